"""Lint rules, grouped by topic. Each owns its name, its explanation and its check."""
