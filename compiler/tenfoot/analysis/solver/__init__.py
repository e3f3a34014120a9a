"""Decides whether an adventure can be won, and whether it can be lost for good. `docs/solver.md` has the method."""
