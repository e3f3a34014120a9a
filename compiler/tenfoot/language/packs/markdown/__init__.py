"""Transcribes homebrew Markdown into the fields that a pack's YAML has, each with its place on the page."""
