"""Turns a search path, which takes every safe step, into a play that takes only those that it needs."""

from collections import deque
from collections.abc import Collection, Iterator

from tenfoot.analysis.solver.facts import MONEY, MONEY_SPENT, Facts
from tenfoot.analysis.solver.safe_steps import SafeStepRunner
from tenfoot.analysis.solver.search import Search, SearchPath, minimal_subset
from tenfoot.analysis.solver.search_state import StepLimit, StepResult
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.zones import TOWN_ZONE

Leg = tuple[StepResult, Collection[int]]  # and the region in which it is done

_MAX_TRIMMED = 100  # choices; each one that is tried without costs a replay
_UNLIMITED = 1 << 62  # replaying a path is bounded by its length


def walkthrough(
    search: Search, path: SearchPath, last: StepResult | None = None, trim: bool = False
) -> list[StepResult]:
    """Every step, moves included, as far as victory or else `last`. `trim` drops the choices that it can do without."""
    legs: list[Leg] = []
    for leg in path.legs():
        if leg.choice and leg.earlier:
            legs.append((leg.choice, leg.earlier.now.region))
        legs += [(result, leg.now.region) for result in leg.results]
    legs = [*legs, (last, path.now.region)] if last else _until_won(search, legs)
    choices = {last, *(leg.choice for leg in path.legs())}
    if trim:
        whole = legs

        def keeping(kept: list[StepResult]) -> list[Leg]:
            return [leg for leg in whole if leg[0] not in choices or leg[0] in kept]

        made = [result for result, _ in legs if result in choices]
        if len(made) <= _MAX_TRIMMED and _Replayer(search).play(legs, choices):
            legs = keeping(minimal_subset(made, lambda kept: _wins(search, keeping(kept), choices)))
    # The short way can miss a way back that the long one opened in passing.
    plays = (
        _Replayer(search).play(each, choices) for each in (*_with_least_money(_needed(legs, choices), choices), legs)
    )
    return next(filter(None, plays), [])


def _wins(search: Search, legs: list[Leg], choices: set[StepResult | None]) -> bool:
    played = _Replayer(search).play(legs, choices)
    return bool(played) and search.problem.won(played[-1].attempt.changes)


def _with_least_money(legs: list[Leg], choices: set[StepResult | None]) -> Iterator[list[Leg]]:
    """With none of the steps that only bring money, and then with more of them. Wandering monsters come last."""
    earners = [result for result, _ in legs if result.step.things == (MONEY,) and result not in choices]
    earners.sort(key=lambda result: (result.step.verb == "earn", result.step.verb == "loot"))
    kept = 0
    while kept < len(earners):
        dropped = set(earners[kept:])
        yield [leg for leg in legs if leg[0] not in dropped]
        kept += 1 + kept // 4
    yield legs


def _until_won(search: Search, legs: list[Leg]) -> list[Leg]:
    for index, (result, _) in enumerate(legs):
        if search.problem.won(result.attempt.changes):
            return legs[: index + 1]
    return []


def _needed(legs: list[Leg], choices: set[StepResult | None]) -> list[Leg]:
    """Working backwards: the choices, and whatever changed what they read or led to where they are made."""
    kept, facts, zones = list[Leg](), set[str](), set[int]()
    for result, region in reversed(legs):
        leads_on = result.end in zones and result.end != result.start
        if not kept or result in choices or leads_on or not facts.isdisjoint(result.attempt.changes):
            kept.append((result, region))
            facts.update(result.attempt.reads)
            zones = {result.start} if result in choices else zones | {result.start}
    return kept[::-1]


class _Replayer:
    def __init__(self, search: Search) -> None:
        self._problem = search.problem
        self._runner = SafeStepRunner(search.problem, search.restriction, StepLimit(_UNLIMITED))
        self._facts: Facts = dict(search.problem.start)
        self._zone = TOWN_ZONE
        self._played: list[StepResult] = []

    def play(self, legs: list[Leg], choices: set[StepResult | None]) -> list[StepResult]:
        """Nothing, if it cannot be done."""
        for result, region in legs:
            adds_to_facts = any(self._facts.get(name, 0) < value for name, value in result.attempt.changes.items())
            if result not in choices and not adds_to_facts:
                continue
            route = self._route(result.start, region)
            if route is None:
                return []
            for step in (*route, result.step):
                if not self._take(step):
                    return []
                if self._problem.won(self._facts):
                    return self._played
        # It has not won, which is right only if it was meant to end at some other choice.
        last = legs[-1][0] if legs else None
        return self._played if last and last in choices and not self._problem.won(last.attempt.changes) else []

    def _take(self, step: Step) -> bool:
        result = self._runner.try_step(step, self._facts)[1]
        if result is not None:
            self._facts.update(result.attempt.changes)
            self._zone = result.end
            self._played.append(result)
        return result is not None

    def _route(self, goal: int, region: Collection[int]) -> list[Step] | None:
        reached: dict[int, StepResult | None] = {self._zone: None}
        waiting = deque([self._zone])
        while waiting and goal not in reached:
            for step in self._problem.steps[waiting.popleft()]:
                result = None if step.verb == "spring" else self._runner.try_step(step, self._facts)[1]
                plain = result is not None and (result.safe or result.attempt.changes.keys() == {MONEY_SPENT})
                if result is not None and plain and result.end in region and result.end not in reached:
                    reached[result.end] = result
                    waiting.append(result.end)
        if goal not in reached:
            return None
        route = []
        while (result := reached[goal]) is not None:
            route.append(result.step)
            goal = result.start
        return route[::-1]
