"""Generates dungeons from a seed and a depth, and stocks rooms."""
