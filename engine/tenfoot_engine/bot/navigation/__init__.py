"""How the simulated party gets from place to place."""
