"""Checks on a built World: the census, references, and figures that are printed twice."""
