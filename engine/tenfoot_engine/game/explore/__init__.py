"""Handlers for the commands used in the dungeon between encounters."""
