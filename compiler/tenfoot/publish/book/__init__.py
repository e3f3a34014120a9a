"""The printable module."""
