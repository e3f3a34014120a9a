"""Game sessions for players and front ends: narration, JSON, saves and replay."""
