"""The situations that choices lead to, worked out as they are asked for."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import TypeVar

from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.problem import Puzzle
from tenfoot.analysis.solver.safe_steps import Arrival, Budget, Deed, Restraint, Settler, Situation, TangleError
from tenfoot.analysis.solver.zones import TOWN_ZONE
from tenfoot_engine.game.state.dungeon_map import Square

T = TypeVar("T")
_Key = tuple[frozenset[tuple[str, int]], int]  # facts, and a zone

_FACTS_LOOKED_UP_IN_A_STEP = 32  # so that the budget follows the time taken


@dataclass(frozen=True, eq=False)
class Trail:
    """A situation, and the choices that led to it."""

    now: Situation
    deeds: list[Deed]  # the harmless ones, since the last choice
    choice: Deed | None = None
    earlier: "Trail | None" = None

    def legs(self) -> list["Trail"]:
        legs = [self]
        while legs[-1].earlier is not None:
            legs.append(legs[-1].earlier)
        return legs[::-1]


class Search:
    def __init__(self, puzzle: Puzzle, budget: Budget, restraint: Restraint | None = None) -> None:
        self.puzzle, self.budget, self.restraint = puzzle, budget, restraint or Restraint()
        self.settler = Settler(puzzle, self.restraint, budget)
        self._arrivals: dict[_Key, Arrival] = {}
        self._situations: dict[_Key, Situation] = {}
        self._winnable: dict[Situation, bool] = {}

    def outset(self) -> Trail:
        return self.start(self.puzzle.start, None)

    def start(self, facts: Facts, spot: Square | None) -> Trail:
        key = frozenset((name, value) for name, value in facts.items() if value), self.puzzle.ground.zone(spot)
        if key not in self._arrivals:
            arrival = self.settler.settle(facts, spot)
            settled = frozenset(arrival.now.facts.items()), min(arrival.now.region)
            self._arrivals[key] = Arrival(self._situations.setdefault(settled, arrival.now), arrival.deeds)
        self.budget.spend(1 + len(facts) // _FACTS_LOOKED_UP_IN_A_STEP)
        return Trail(self._arrivals[key].now, self._arrivals[key].deeds)

    def after(self, trail: Trail, choice: Deed) -> Trail:
        onward = self.start(trail.now.facts | choice.attempt.changes, choice.attempt.spot)
        return Trail(onward.now, onward.deeds, choice, trail)

    def won(self, now: Situation) -> bool:
        return self.puzzle.won(now.facts) if self.puzzle.wins else TOWN_ZONE in now.region

    def ahead(self, trail: Trail, worth: Callable[[Situation], bool] = lambda _: True) -> Iterator[Trail]:
        """Every situation that can follow, pressing on from those where most has been done."""
        heap: list[tuple[int, int, Trail, Deed]] = []
        seen, order = set[Situation](), count()
        while True:
            if trail.now not in seen:
                seen.add(trail.now)
                yield trail
                for choice in trail.now.choices if worth(trail.now) else ():
                    heappush(heap, (-len(trail.now.facts), next(order), trail, choice))
            if not heap:
                return
            _, _, earlier, choice = heappop(heap)
            trail = self.after(earlier, choice)

    def nearest(self, worth: Callable[[Situation], bool] = lambda _: True) -> Iterator[Trail]:
        """Every choice from the outset on, the nearest first. A situation comes once for each way into it."""
        waiting = deque([self.outset()])
        seen = {waiting[0].now}
        yield waiting[0]
        while waiting:
            earlier = waiting.popleft()
            for choice in earlier.now.choices:
                yield (trail := self.after(earlier, choice))
                if trail.now not in seen and worth(trail.now):
                    seen.add(trail.now)
                    waiting.append(trail)

    def win(self) -> Trail | None:
        return next((trail for trail in self.ahead(self.outset()) if self.won(trail.now)), None)

    def winnable(self, start: Trail) -> bool:
        known, passed = self._winnable, []
        if start.now in known:
            return known[start.now]
        for trail in self.ahead(start, lambda now: now not in known):
            if known.get(trail.now) or self.won(trail.now):
                known.update({leg.now: True for leg in trail.legs()})
                return True
            passed.append(trail.now)
        known.update(dict.fromkeys(passed, False))
        return False


def untangling(puzzle: Puzzle, budget: Budget, question: Callable[[Search], T]) -> T:
    """Ask again each time that the search finds a fact to be tangled. Raises LimitError."""
    while True:
        try:
            return question(Search(puzzle, budget))
        except TangleError as error:
            puzzle.tangle(error.facts)


def fewest(things: list[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """Some that are enough, with none to spare. All of them are enough."""
    size = len(things)
    while size:
        start = 0
        while start < len(things):
            rest = things[:start] + things[start + size :]
            if enough(rest):
                things = rest
            else:
                start += size
        size = min(len(things), (size + 1) // 2) if size > 1 else 0
    return things
