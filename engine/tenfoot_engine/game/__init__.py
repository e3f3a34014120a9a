"""A game in play: commands in, events out."""
