"""Tenfoot: a ten-foot pole for people who write B/X dungeon adventures. Its interface is the `tenfoot` command."""

__all__: list[str] = []
