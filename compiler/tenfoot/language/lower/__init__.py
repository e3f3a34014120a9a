"""Lowers each part of an adventure from its schema model to the engine's records."""
