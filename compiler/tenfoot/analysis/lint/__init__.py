"""Lint rules, grouped by topic. Each has a name, an explanation and a check."""
