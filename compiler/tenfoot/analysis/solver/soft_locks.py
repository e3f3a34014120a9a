"""Where an adventure that can be won can also be lost for good.

The search takes every harmless step, but players may not: they can leave a key and jump down a chute. So wherever a
step cannot be taken back, it is tried again with all that is harmless undone. If that is lost, the search is run
afresh for a party that keeps from doing one of the things that it would miss.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from tenfoot.analysis.solver.facts import Facts, fact, kind_of
from tenfoot.analysis.solver.safe_steps import Deed, Restraint, Situation, TangleError
from tenfoot.analysis.solver.search import Search, Trail, fewest
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot.analysis.solver.zones import TOWN_ZONE

_MARKS = ("fired", "emptied", "cleared")  # that something was done, as against what it gave
_COUNTS = ("gained", "spent")


@dataclass(frozen=True)
class Pitfall:
    way_in: list[Deed]
    step: Deed
    lost: Trail


def pitfalls(free: Search, fatal: set[int]) -> Iterator[Pitfall]:
    """One for each fatal step. `fatal` has the identities of the doors, links and so on that are known to be.

    It grows as more are found.
    """
    waiting, tried = deque([Restraint()]), {Restraint()}
    while waiting:
        restraint = waiting.popleft()
        sweep = _Sweep(free, Search(free.puzzle, free.budget, restraint) if restraint.facts else free, fatal)
        for found in chain(sweep.walk(), sweep.missed()):
            if isinstance(found, Pitfall):
                fatal.add(id(found.step.step.subject))
                yield found
            elif (stricter := Restraint(restraint.facts | {found})) not in tried:
                tried.add(stricter)
                waiting.append(stricter)


class _Sweep:
    """All that a party can come to under one restraint, which it is free to drop at any time."""

    def __init__(self, free: Search, held: Search, fatal: set[int]) -> None:
        self._fatal = fatal
        self._free, self._held, self._puzzle = free, held, free.puzzle
        self._trails: dict[Situation, Trail] = {}
        self._survived: list[tuple[Trail, Deed]] = []

    def walk(self) -> Iterator[Pitfall]:
        held, free = self._held, self._free
        for trail in held.nearest(lambda now: now in self._trails):
            if trail.earlier is not None and trail.choice is not None:
                after = self._unrestrained(trail.earlier.now, trail.choice)
                if not free.winnable(after):
                    if id(trail.choice.step.subject) not in self._fatal:
                        yield Pitfall(walkthrough(held, trail.earlier, trail.choice), trail.choice, after)
                    continue
                self._survived.append((trail.earlier, trail.choice))
            if not self._over(trail.now):
                self._trails.setdefault(trail.now, trail)

    def missed(self) -> Iterator[Pitfall | tuple[str, int]]:
        """The harmless facts that a party might be lost without, after some step that it cannot take back."""
        steps = list(self._survived)
        for now, trail in self._trails.items():
            steps += [(trail, move) for move in now.moves.values() if not _retraced(now, move)]
        opened = self._doors_passed() if steps else {}
        for trail, deed in steps:
            if id(deed.step.subject) not in self._fatal:
                yield from self._missed_at(trail, deed, dict.fromkeys(opened[deed.start], 1))

    def _unrestrained(self, now: Situation, choice: Deed) -> Trail:
        return self._free.start(now.facts | choice.attempt.changes, choice.attempt.spot)

    def _over(self, now: Situation) -> bool:
        return self._puzzle.won(self._bare(now.facts))

    def _bare(self, facts: Facts) -> Facts:
        """With all that is harmless undone."""
        return {name: value for name, value in facts.items() if name in self._puzzle.tangled}

    def _missed_at(self, trail: Trail, step: Deed, opened: Facts) -> Iterator[Pitfall | tuple[str, int]]:
        free, plot = self._free, self._puzzle.plot
        bare = self._bare(trail.now.facts | step.attempt.changes) | opened
        if step.harmless and free.settler.returns(bare, step, {step.start}):
            return

        def having_done(deeds: list[Deed]) -> Trail:
            facts = dict(bare)
            for deed in deeds:
                for name, value in deed.attempt.changes.items():
                    facts[name] = facts.get(name, 0) + value - deed.before[name] if kind_of(name) in _COUNTS else value
            return free.start(facts, step.attempt.spot)

        idle, diligent = having_done([]).now.facts, self._unrestrained(trail.now, step).now.facts
        # Keys that were enough for every gate may not be enough for a party that left some behind.
        shared = [
            item for item, takers in plot.takers.items() if takers > 1 and item not in self._puzzle.setting.endless
        ]
        self._doubt({fact("spent", item) for item in shared if _counts(idle, item) != _counts(diligent, item)})
        if free.winnable(having_done([])):
            return
        # Most often, a party that comes straight here is lost.
        way_in = walkthrough(self._held, trail, step)
        hasty = self._puzzle.start | {name: value for deed in way_in for name, value in deed.attempt.changes.items()}
        if way_in and not free.winnable(lost := free.start(hasty, way_in[-1].attempt.spot)):
            yield Pitfall(way_in, step, lost)
            return
        done = [deed for leg in trail.legs() for deed in leg.deeds if deed.attempt.changes]
        for deed in fewest(done, lambda deeds: free.winnable(having_done(deeds))):
            self._doubt(deed.attempt.guards | (deed.attempt.changes.keys() & plot.switches))
            yield from _gains(deed)

    def _doubt(self, facts: set[str]) -> None:
        """Start the search again if any of these was taken for harmless."""
        if facts := facts - self._puzzle.tangled:
            raise TangleError(facts)

    def _doors_passed(self) -> dict[int, frozenset[str]]:
        """For each zone, the doors that are on every way to it and never shut again. Even the idlest opened those."""
        exits = defaultdict[int, dict[tuple[int, str], None]](dict)
        for now in self._trails:
            for deed in (*now.moves.values(), *now.choices):
                exits[deed.start][deed.end, self._opened_for_good(deed)] = None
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

    def _opened_for_good(self, deed: Deed) -> str:
        doorway, puzzle = deed.step.doorway, self._puzzle
        if deed.step.verb != "go" or doorway is None or len(puzzle.setting.doorways[doorway.door.id]) > 1:
            return ""
        name, hinges = fact("open", doorway.door.id), puzzle.hinges(doorway)
        steady = hinges.isdisjoint(puzzle.tangled) and hinges.isdisjoint(puzzle.plot.switches)
        return name if steady and name in puzzle.setting.fastenings else ""


def _counts(facts: Facts, item: str) -> tuple[int | None, int | None]:
    return facts.get(fact("gained", item)), facts.get(fact("spent", item))


def _retraced(now: Situation, move: Deed) -> bool:
    back = now.moves.get(move.step.back) if move.step.back else None
    return back is not None and (back.start, back.end) == (move.end, move.start)


def _gains(deed: Deed) -> list[tuple[str, int]]:
    """A party that has not done this lacks at least one of these."""
    changes = deed.attempt.changes
    marks = [name for name in changes if kind_of(name) in _MARKS]
    counts = [name for name in changes if kind_of(name) == "gained"]
    others = [name for name in changes if kind_of(name) not in (*_MARKS, *_COUNTS)]
    names = others + (marks or counts) if counts else others
    return [(name, changes[name]) for name in names]
