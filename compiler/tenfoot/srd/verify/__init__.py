"""Checks on a built World: the census, references, and values that are printed twice."""
