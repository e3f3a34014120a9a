"""The terminal playtest: reads typed commands and prints the game's narration."""
