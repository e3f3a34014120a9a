"""The order in which a search tries its choices: best-first width search.

Independent choices multiply the states, and most of those are old facts in a new combination. So a choice comes first
if it gives some fact a value that no state with as much progress has had. Every other choice is still tried, later.
"""

from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

from tenfoot.analysis.solver.facts import Facts, kind_of
from tenfoot.analysis.solver.search_state import StepResult

T = TypeVar("T")
_PROGRESS = ("progress", "tally")
_Novelty = tuple[int, str, int]  # how much progress there was, a fact, and its value


class Frontier(Generic[T]):
    def __init__(self) -> None:
        self._heap: list[tuple[bool, int, int, int, int, T, StepResult]] = []
        self._order = count()
        self._tried: set[_Novelty] = set()

    def add(self, owner: T, facts: Facts, setbacks: int, choices: list[StepResult]) -> None:
        """The choices of one state, which was reached with so many setbacks."""
        progress = sum(value for name, value in facts.items() if name.startswith(_PROGRESS))
        for choice in choices:
            rank = setbacks + _is_setback(choice), -progress, -len(facts), next(self._order)
            heappush(self._heap, (self._is_stale(progress, choice), *rank, owner, choice))

    def take(self) -> tuple[T, StepResult, int] | None:
        """The next choice, with its owner and the count of setbacks after it."""
        while self._heap:
            stale, setbacks, behind, size, order, owner, choice = heappop(self._heap)
            if stale or not self._is_stale(-behind, choice):
                self._tried.update(_novelties(-behind, choice))
                return owner, choice, setbacks
            heappush(self._heap, (True, setbacks, behind, size, order, owner, choice))
        return None

    def _is_stale(self, progress: int, choice: StepResult) -> bool:
        return self._tried.issuperset(_novelties(progress, choice))


def _novelties(progress: int, choice: StepResult) -> list[_Novelty]:
    return [(progress, *change) for change in choice.attempt.changes.items()] or [(progress, "", choice.end)]


def _is_setback(choice: StepResult) -> bool:
    """Whether it is seldom part of a way to win."""
    return (
        choice.step.verb in ("kill", "lose", "dismiss", "wait")
        or choice.attempt.unprovoked
        or any(kind_of(name) in ("failed", "lost") for name in choice.attempt.changes)
    )
