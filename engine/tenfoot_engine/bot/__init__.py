"""Parties that play themselves, through `Game.execute` and knowing only what players know."""
