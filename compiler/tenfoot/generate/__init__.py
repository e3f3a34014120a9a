"""Dungeons from a seed and a depth, and the stocking of rooms."""
