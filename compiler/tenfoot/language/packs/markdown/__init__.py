"""Converts homebrew Markdown into the same fields as a pack's YAML, keeping source positions."""
