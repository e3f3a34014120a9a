"""Parsers for Markdown pages, table cells and stat blocks."""
