"""Tenfoot: a ten-foot pole for people who write B/X dungeon adventures. Front ends import `tenfoot.api`."""

__all__: list[str] = []
