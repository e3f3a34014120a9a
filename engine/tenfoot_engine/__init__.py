"""Tenfoot's rules engine. It uses only the standard library, and reads no file, clock or global random source."""

__all__: list[str] = []
