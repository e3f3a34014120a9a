"""Catalog lookups, which work on plain JSON data."""
