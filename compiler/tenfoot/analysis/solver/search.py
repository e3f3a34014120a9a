"""Searches the states that choices lead to. Each is worked out when it is first asked for."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from tenfoot.analysis.solver.facts import LOST, Facts
from tenfoot.analysis.solver.frontier import Frontier
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.safe_steps import Expansion, RiskyFactsError, SafeStepRunner
from tenfoot.analysis.solver.search_state import Restriction, SearchState, StepLimit, StepResult
from tenfoot.analysis.solver.zones import TOWN_ZONE
from tenfoot_engine.game.maps.dungeon_map import Square

T = TypeVar("T")
_Key = tuple[frozenset[tuple[str, int]], int]  # facts, and a zone

_FACTS_LOOKED_UP_IN_A_STEP = 32  # so that the budget follows the time taken


@dataclass(frozen=True, eq=False)
class SearchPath:
    """A state, and the choices that led to it."""

    now: SearchState
    results: list[StepResult]  # the safe steps since the last choice
    choice: StepResult | None = None
    earlier: "SearchPath | None" = None

    def legs(self) -> list["SearchPath"]:
        legs = [self]
        while legs[-1].earlier is not None:
            legs.append(legs[-1].earlier)
        return legs[::-1]


class Search:
    def __init__(self, problem: Problem, budget: StepLimit, restriction: Restriction | None = None) -> None:
        self.problem, self.budget, self.restriction = problem, budget, restriction or Restriction()
        self.runner = SafeStepRunner(problem, self.restriction, budget)
        self._expansions: dict[_Key, Expansion] = {}
        self._states: dict[_Key, SearchState] = {}
        self._winnable: dict[SearchState, bool] = {}

    def initial(self) -> SearchPath:
        return self.start(self.problem.start, None)

    def start(self, facts: Facts, square: Square | None) -> SearchPath:
        key = frozenset((name, value) for name, value in facts.items() if value), self.problem.zones.zone(square)
        if key not in self._expansions:
            expansion = self.runner.expand(facts, square)
            settled = frozenset(expansion.now.facts.items()), min(expansion.now.region)
            self._expansions[key] = Expansion(self._states.setdefault(settled, expansion.now), expansion.results)
            if settled[0] == key[0]:  # nothing changed, so it would be the same from anywhere in the region
                for zone in expansion.now.region:
                    self._expansions.setdefault((key[0], zone), self._expansions[key])
        self.budget.spend(1 + len(facts) // _FACTS_LOOKED_UP_IN_A_STEP)
        return SearchPath(self._expansions[key].now, self._expansions[key].results)

    def after(self, path: SearchPath, choice: StepResult) -> SearchPath:
        onward = self.start(path.now.facts | choice.attempt.changes, choice.attempt.square)
        return SearchPath(onward.now, onward.results, choice, path)

    def choices(self, now: SearchState) -> list[StepResult]:
        """Of doors that are alike, only the first."""
        ends, first = self.problem.dead_ends, dict[object, StepResult]()
        for choice in now.choices:
            first.setdefault(
                ends[choice.step].kind if choice.step in ends and not choice.attempt.rolls else choice, choice
            )
        return list(first.values())

    def won(self, now: SearchState) -> bool:
        return self.problem.won(now.facts) if self.problem.wins else TOWN_ZONE in now.region and LOST not in now.facts

    def best_first(
        self, path: SearchPath, worth: Callable[[SearchState], bool] = lambda _: True, lucky: bool = True
    ) -> Iterator[SearchPath]:
        """Every state that useful choices lead to, in the order of a Frontier.

        Unless `lucky`, it leaves out the choices that need a roll of the dice.
        """
        frontier, seen = Frontier[SearchPath](), set[SearchState]()
        setbacks = 0
        while True:
            if path.now not in seen:
                seen.add(path.now)
                yield path
                if worth(path.now):
                    useful = [each for each in self.choices(path.now) if not self.problem.is_useless(each.step)]
                    frontier.add(path, path.now.facts, setbacks, [each for each in useful if lucky or each.odds == 1])
            if (taken := frontier.take()) is None:
                return
            earlier, choice, setbacks = taken
            path = self.after(earlier, choice)

    def explore(self, worth: Callable[[SearchState], bool] = lambda _: True) -> Iterator[SearchPath]:
        """Every choice from the start, breadth first. A state comes once for each way into it."""
        waiting = deque([self.initial()])
        seen = {waiting[0].now}
        yield waiting[0]
        while waiting:
            earlier = waiting.popleft()
            for choice in self.choices(earlier.now):
                yield (path := self.after(earlier, choice))
                if path.now not in seen and worth(path.now):
                    seen.add(path.now)
                    waiting.append(path)

    def explore_novel(self, worth: Callable[[SearchState], bool]) -> Iterator[SearchPath]:
        """The same, in the order of a Frontier, which soon tries each choice at every stage of the story."""
        frontier, seen = Frontier[SearchPath](), set[SearchState]()
        path, setbacks = self.initial(), 0
        while True:
            yield path
            if path.now not in seen and (path.earlier is None or worth(path.now)):
                seen.add(path.now)
                frontier.add(path, path.now.facts, setbacks, self.choices(path.now))
            if (taken := frontier.take()) is None:
                return
            earlier, choice, setbacks = taken
            path = self.after(earlier, choice)

    def win(self) -> SearchPath | None:
        return next((path for path in self.best_first(self.initial()) if self.won(path.now)), None)

    def winnable(self, start: SearchPath) -> bool:
        known, passed = self._winnable, []
        if start.now in known:
            return known[start.now]
        for path in self.best_first(start, lambda now: now not in known):
            if known.get(path.now) or self.won(path.now):
                known.update({leg.now: True for leg in path.legs()})
                return True
            passed.append(path.now)
        known.update(dict.fromkeys(passed, False))
        return False


def with_restarts(problem: Problem, budget: StepLimit, question: Callable[[Search], T]) -> T:
    """Ask again each time that the search finds a fact to be risky. Raises LimitError."""
    while True:
        try:
            return question(Search(problem, budget))
        except RiskyFactsError as error:
            problem.add_risky(error.facts)


def minimal_subset(things: list[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """A subset that is enough, and from which none can be removed. The whole list must be enough."""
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
