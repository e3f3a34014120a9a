"""Finds where an adventure that can be won can also be lost for good.

The search takes every safe step, but players may not: they can leave a key and jump down a chute. So wherever a
step cannot be taken back, it is tried again with all that is safe undone. If that is lost, the search is run
again for a party that refrains from one of the things that it would miss.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from tenfoot.analysis.solver.facts import MONEY, MONEY_GAINED, Facts, fact, kind_of
from tenfoot.analysis.solver.safe_steps import RiskyFactsError
from tenfoot.analysis.solver.search import Search, SearchPath, minimal_subset
from tenfoot.analysis.solver.search_state import Restriction, SearchState, StepResult
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot.analysis.solver.zones import TOWN_ZONE
from tenfoot_engine.model.record import record

_MARKS = ("fired", "emptied", "cleared", "uses")  # that something was done, as against what it gave
_COUNTS = ("gained", "spent", "count")


@record
class FatalStep:
    way_in: list[StepResult]
    step: StepResult
    lost: SearchPath


def fatal_steps(free: Search, fatal: set[int], deep: bool) -> Iterator[FatalStep]:
    """One for each fatal step. `fatal` has the identities of the doors, links and so on that are known to be.

    It grows as more are found.
    """
    attacks, supplies = free.problem.unprovoked_attacks, free.problem.supplies
    # A party that can win without attacking the peaceful is taken not to.
    if attacks and Search(free.problem, free.budget, Restriction(steps=attacks)).win() is None:
        attacks = frozenset()
    waiting = deque([Restriction(steps=attacks)])
    if supplies.money_wanted and supplies.spending_repeats:  # a rich party would never see its money run out
        waiting.append(Restriction(frozenset({(MONEY_GAINED, 1)}), attacks))
    tried = set(waiting)
    while waiting:
        restriction = waiting.popleft()
        sweep = _Sweep(
            free, Search(free.problem, free.budget, restriction) if restriction != Restriction() else free, fatal
        )
        for found in chain(sweep.walk(deep), sweep.missed()):
            if isinstance(found, FatalStep):
                fatal.add(id(found.step.step.subject))
                yield found
            elif (stricter := Restriction(restriction.facts | {found}, attacks)) not in tried:
                tried.add(stricter)
                waiting.append(stricter)


class _Sweep:
    """Every state that a party can reach under one restriction, which it is free to drop at any time."""

    def __init__(self, free: Search, held: Search, fatal: set[int]) -> None:
        self._fatal = fatal
        self._free, self._held, self._problem = free, held, free.problem
        self._paths: dict[SearchState, SearchPath] = {}
        self._survived: list[tuple[SearchPath, StepResult]] = []

    def walk(self, deep: bool) -> Iterator[FatalStep]:
        held, free = self._held, self._free
        for path in (held.explore_novel if deep else held.explore)(lambda now: now in self._paths):
            if path.earlier is not None and path.choice is not None:
                after = self._unrestricted(path.earlier.now, path.choice)
                if not free.winnable(after):
                    if id(path.choice.step.subject) not in self._fatal and not self._is_fair(
                        path.earlier.now, path.choice
                    ):
                        yield FatalStep(walkthrough(held, path.earlier, path.choice), path.choice, after)
                    continue
                if path.choice.step.verb == "use" and self._problem.is_useless(path.choice.step):
                    # Once such a lever is known to be fatal, there is no need to try it with every other one.
                    yield from self._fatal_if_reached_directly(path.earlier, path.choice)
                    if id(path.choice.step.subject) in self._fatal:
                        continue
                if path.choice.step.verb != "wait" and not path.choice.attempt.rolls:
                    self._survived.append((path.earlier, path.choice))
            if not self._over(path.now):
                self._paths.setdefault(path.now, path)

    def missed(self) -> Iterator[FatalStep | tuple[str, int]]:
        """The safe facts that a party might be lost without, after some step that it cannot take back."""
        steps = list(self._survived)
        for now, path in self._paths.items():
            steps += [(path, move) for move in now.moves.values() if not _retraced(now, move)]
        for path, result in steps:
            if id(result.step.subject) not in self._fatal:
                yield from self._missed_at(path, result)

    def _is_fair(self, now: SearchState, losing: StepResult) -> bool:
        """A loss by waiting, bad luck, an authored ending or failure, or an unprovoked attack is no soft-lock."""
        if losing.step in self._problem.unprovoked_attacks or losing.attempt.unprovoked:
            return True
        if losing.step.verb == "wait" or any(kind_of(name) in ("ending", "failed") for name in losing.attempt.changes):
            return True
        luckier = (each for each in now.choices if each is not losing and each.is_same_choice(losing))
        return any(self._free.winnable(self._unrestricted(now, each)) for each in luckier)

    def _unrestricted(self, now: SearchState, choice: StepResult) -> SearchPath:
        return self._free.start(now.facts | choice.attempt.changes, choice.attempt.square)

    def _over(self, now: SearchState) -> bool:
        return self._problem.won(self._risky_only(now.facts))

    def _risky_only(self, facts: Facts) -> Facts:
        """With all that is safe undone."""
        return {name: facts[name] for name in sorted(facts.keys() & self._problem.risky)}

    def _missed_at(self, path: SearchPath, step: StepResult) -> Iterator[FatalStep | tuple[str, int]]:
        free, supplies = self._free, self._problem.supplies
        bare = self._risky_only(path.now.facts) | self._risky_only(step.attempt.changes)
        # Most stairs can be retraced with nothing at all, and that is much quicker to find out.
        if step.safe and free.runner.returns(bare, step, {step.start}):
            return
        bare |= dict.fromkeys(self._doors_passed[step.start], 1)
        if step.safe and free.runner.returns(bare, step, {step.start}):
            return

        def having_done(results: list[StepResult]) -> SearchPath:
            facts = dict(bare)
            for result in results:
                for name, value in result.attempt.changes.items():
                    facts[name] = (
                        facts.get(name, 0) + value - result.before[name] if kind_of(name) in _COUNTS else value
                    )
            return free.start(facts, step.attempt.square)

        lazy, thorough = having_done([]).now.facts, self._unrestricted(path.now, step).now.facts
        # Keys that were enough for every gate may not be enough for a party that left some behind.
        shared = [item for item, takers in supplies.takers.items() if takers > 1 and item not in supplies.endless]
        shared = [item for item in shared if item != MONEY or supplies.money_wanted]
        self._mark_risky({fact("spent", item) for item in shared if _counts(lazy, item) != _counts(thorough, item)})
        if free.winnable(having_done([])):
            return
        if found := self._fatal_if_reached_directly(path, step):
            yield from found
            return
        done = [result for leg in path.legs() for result in leg.results if result.attempt.changes]
        for result in minimal_subset(done, lambda results: free.winnable(having_done(results))):
            self._mark_risky(result.attempt.guards | (result.attempt.changes.keys() & self._problem.risks.switches))
            yield from _gains(result)

    def _fatal_if_reached_directly(self, path: SearchPath, step: StepResult) -> list[FatalStep]:
        """The step, if it is fatal to a party that comes straight to it."""
        way_in = [] if id(step.step.subject) in self._fatal else walkthrough(self._held, path, step)
        facts = self._problem.start | {name: value for each in way_in for name, value in each.attempt.changes.items()}
        if way_in and not self._free.winnable(lost := self._free.start(facts, way_in[-1].attempt.square)):
            return [FatalStep(way_in, step, lost)]
        return []

    def _mark_risky(self, facts: set[str]) -> None:
        """Start the search again if any of these was taken to be safe."""
        if facts := facts - self._problem.risky:
            raise RiskyFactsError(facts)

    @cached_property
    def _doors_passed(self) -> dict[int, frozenset[str]]:
        """For each zone, the doors that are on every way to it and never shut again. Any party there opened them."""
        exits = defaultdict[int, dict[tuple[int, str], None]](dict)
        for now in self._paths:
            for result in (*now.moves.values(), *now.choices):
                exits[result.start][result.end, self._opened_for_good(result)] = None
        passed: dict[int, frozenset[str]] = {TOWN_ZONE: frozenset()}
        waiting = deque([TOWN_ZONE])
        while waiting:
            zone = waiting.popleft()
            for end, door in exits[zone]:
                doors = passed[zone] | {door} if door else passed[zone]
                if end not in passed or not passed[end] <= doors:
                    passed[end] = doors & passed.get(end, doors)
                    waiting.append(end)
        return passed

    def _opened_for_good(self, result: StepResult) -> str:
        doorway, problem = result.step.doorway, self._problem
        if (
            result.step.verb != "go"
            or doorway is None
            or len(problem.context.dungeon_map.doorways_by_id[doorway.door.id]) > 1
        ):
            return ""
        name = fact("open", doorway.door.id)
        return name if problem.stays_passable(doorway) and name in problem.model.door_facts else ""


def _counts(facts: Facts, item: str) -> tuple[int | None, int | None]:
    return facts.get(fact("gained", item)), facts.get(fact("spent", item))


def _retraced(now: SearchState, move: StepResult) -> bool:
    back = now.moves.get(move.step.back) if move.step.back else None
    return back is not None and (back.start, back.end) == (move.end, move.start)


def _gains(result: StepResult) -> list[tuple[str, int]]:
    """A party that has not done this lacks at least one of these."""
    changes = result.attempt.changes
    marks = [name for name in changes if kind_of(name) in _MARKS]
    counts = [name for name in changes if kind_of(name) in ("gained", "count")]
    others = [name for name in changes if kind_of(name) not in (*_MARKS, *_COUNTS)]
    names = others + (marks or counts) if counts else others
    return [(name, changes[name]) for name in names]
