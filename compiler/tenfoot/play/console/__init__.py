"""The terminal playtest: typed lines in, and the game's words out."""
