"""Simulated parties. They play through `Game.execute` and know only what players would know."""
