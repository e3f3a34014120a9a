"""Measures what monsters are worth in a fight."""
