"""Ids for what an import names."""

from itertools import chain, count


class IdAllocator:
    """Allocates unique ids within one namespace."""

    def __init__(self, *taken: str) -> None:
        self._taken = set(taken)

    def claim(self, *choices: str) -> str:
        """Take the first unused choice, or else the last choice with a numeric suffix."""
        numbered = (f"{choices[-1]}_{n}" for n in count(2))
        chosen = next(each for each in chain(choices, numbered) if each and each not in self._taken)
        self._taken.add(chosen)
        return chosen
