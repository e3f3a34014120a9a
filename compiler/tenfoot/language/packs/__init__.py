"""Packs: folders of Markdown and YAML that add to a World, or replace parts of it."""
