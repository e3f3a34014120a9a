"""Decides whether an adventure can be won, and whether it can be lost for good. See `docs/reference/methods.md`."""
