"""Saves and restores a game, by the types and annotations of the structs that hold its state."""
