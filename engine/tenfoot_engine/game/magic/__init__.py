"""Spells, magic items and turning, in battle and out of it."""
