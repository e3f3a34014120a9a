"""Logic shared by every mode of play: time, sight, spawning and experience."""
