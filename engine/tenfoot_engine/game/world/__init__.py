"""Procedures that every mode of play shares: time, sight, spawning and experience."""
