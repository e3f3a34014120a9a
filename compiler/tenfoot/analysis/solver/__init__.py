"""Can an adventure be won, and can it be lost for good? `docs/solver.md` has the method."""
