"""Talking to people, hiring and attacking them, and what follows from a built-in flag."""
