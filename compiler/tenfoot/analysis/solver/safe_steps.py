"""Taking every harmless step that there is, so that only real choices are left."""

from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass, field

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.problem import Puzzle
from tenfoot.analysis.solver.steps import ANYWHERE, Step
from tenfoot_engine.game.state.dungeon_map import Square

_FACTS_COPIED_IN_A_STEP = 8  # so that the budget follows the time taken


class TangleError(Exception):
    """Some facts were taken for harmless and are not. The search starts again with them tangled."""

    def __init__(self, facts: set[str]) -> None:
        self.facts = facts


class LimitError(Exception):
    """The search has done all the work that it is allowed."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise LimitError


@dataclass(frozen=True)
class Restraint:
    """What the party keeps from doing."""

    facts: frozenset[tuple[str, int]] = frozenset()  # it lets none of these reach its value
    steps: frozenset[Step] = frozenset()


@dataclass(eq=False, slots=True)
class Deed:
    """A step as it went."""

    step: Step
    start: int  # zones
    end: int
    attempt: Attempt
    before: Facts  # the old values of what it changed
    harmless: bool


@dataclass(eq=False)
class Situation:
    """All that is harmless has been done. From any zone of the region, the party can reach any other."""

    facts: Facts
    region: Collection[int]
    choices: list[Deed] = field(default_factory=list)
    moves: dict[Step, Deed] = field(default_factory=dict)  # the harmless ones within the region
    witnessed: list[Attempt] = field(default_factory=list)  # all in which the wiring heard something


@dataclass(frozen=True)
class Arrival:
    """A situation, and one way in which it came about."""

    now: Situation
    deeds: list[Deed]  # that changed something or led somewhere new, in order


class Settler:
    def __init__(self, puzzle: Puzzle, restraint: Restraint, budget: Budget) -> None:
        self._puzzle, self._budget = puzzle, budget
        self._barred_facts = dict(sorted(restraint.facts, reverse=True))  # of two values, the lower is kept
        self._barred_steps = restraint.steps

    def settle(self, facts: Facts, spot: Square | None) -> Arrival:
        """A step is tried again whenever a fact that it read changes. Raises TangleError."""
        puzzle, zone = self._puzzle, self._puzzle.ground.zone(spot)
        region, deeds = {zone}, list[Deed]()
        now = Situation(dict(facts), region)
        self._budget.spend(len(facts) // _FACTS_COPIED_IN_A_STEP)
        waiting = deque(puzzle.anywhere + puzzle.steps[zone])
        readers = defaultdict[str, dict[Step, None]](dict)
        latest: dict[Step, Deed | None] = {}
        drops: dict[Step, None] = {}  # harmless moves with no way back as yet
        doubts = set[str]()  # facts that prove not to be harmless
        settled = -1  # how many deeds had been done when the drops were last tried
        while waiting or (drops and settled < len(deeds)):
            if not waiting:
                waiting, drops, settled = deque(drops), {}, len(deeds)
            step = waiting.popleft()
            attempt, deed = self.trial(step, now.facts, spot)
            latest[step] = deed
            for name in attempt.reads:
                readers[name][step] = None
            if not attempt.barred and (attempt.happenings or attempt.rooms):
                now.witnessed.append(attempt)
            if deed is None:
                continue
            doubts |= attempt.fleeting if deed.harmless else attempt.guards
            if not deed.harmless or self._untracked(step) or (deed.end in now.region and not attempt.changes):
                continue
            now.facts.update(attempt.changes)
            if deed.end not in now.region:
                if not self.returns(now.facts, deed, now.region):
                    now.facts.update(deed.before)
                    drops[step] = None
                    continue
                region.add(deed.end)
                waiting += puzzle.steps[deed.end]
            deeds.append(deed)
            for name in attempt.changes:
                waiting += readers.pop(name, ())
        now.facts = {name: value for name, value in now.facts.items() if value}
        doubts |= self._classify(now, [deed for deed in latest.values() if deed])
        if doubts := doubts - puzzle.tangled:
            raise TangleError(doubts)
        return Arrival(now, deeds)

    def returns(self, facts: Facts, move: Deed, zones: Collection[int]) -> bool:
        """Whether harmless moves lead back from where one ends. What the way back depends on is added to its reads."""
        reached: dict[int, Deed | None] = {move.end: None}
        waiting = deque(self._puzzle.steps[move.end])
        if move.step.back:
            waiting.appendleft(move.step.back)
        while waiting:
            step = waiting.popleft()
            deed = None if self._untracked(step) else self.trial(step, facts, move.attempt.spot)[1]
            # The way back from a move is no way back if the move whisked the party elsewhere.
            if deed is not None and deed.harmless and deed.start in reached and deed.end not in reached:
                if deed.end in zones:
                    while deed is not None:
                        move.attempt.reads |= deed.attempt.reads
                        deed = reached[deed.start]
                    return True
                reached[deed.end] = deed
                waiting += self._puzzle.steps[deed.end]
        return False

    def trial(self, step: Step, facts: Facts, here: Square | None) -> tuple[Attempt, Deed | None]:
        """There is no deed if the party cannot or will not."""
        puzzle = self._puzzle
        self._budget.spend(1)
        attempt = puzzle.attempt(step, facts, here)
        if attempt.barred or step in self._barred_steps:
            return attempt, None
        before = {name: facts.get(name, 0) for name in attempt.changes}
        harmless = puzzle.harmless(attempt, facts)
        for name, value in attempt.changes.items() if harmless else ():
            # A harmless fact falls only when a switch is turned off, and that gains nothing.
            if value < before[name] or value >= self._barred_facts.get(name, value + 1):
                return attempt, None
        start = puzzle.ground.zone(here if step.verb in ANYWHERE else step.spot)
        return attempt, Deed(step, start, puzzle.ground.zone(attempt.spot), attempt, before, harmless)

    def _untracked(self, step: Step) -> bool:
        """Whether it springs a trap that is not yet remembered as sprung."""
        return step.verb == "spring" and step.things[0] not in self._puzzle.tangled

    def _classify(self, now: Situation, deeds: list[Deed]) -> set[str]:
        """Files each deed as a move or a choice, and gives the facts that the choices change or depend on.

        A choice must be the same whatever was left undone.
        """
        doubts = set[str]()
        for deed in deeds:
            attempt = deed.attempt
            if deed.harmless and deed.end in now.region and not attempt.changes:
                if deed.start != deed.end:
                    now.moves[deed.step] = deed
            else:
                now.choices.append(deed)
                doubts |= attempt.changes.keys() | attempt.guards
                if self._untracked(deed.step):
                    doubts.update(deed.step.things)
        return doubts
