"""Takes every safe step that there is, so that only real choices are left."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterator
from copy import copy

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.search_state import Restriction, SearchState, StepLimit, StepResult
from tenfoot.analysis.solver.steps import Step
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.model.record import record

_COST_IF_KNOWN = 0.2  # of a step
_FACTS_COPIED_IN_A_STEP = 8  # so that the budget follows the time taken


class RiskyFactsError(Exception):
    """Some facts were taken to be safe and are not. The search starts again with them marked as risky."""

    def __init__(self, facts: set[str]) -> None:
        self.facts = facts


@record
class Expansion:
    """A state, and one way in which it came about."""

    now: SearchState
    results: list[StepResult]  # that changed something or led somewhere new, in order


class SafeStepRunner:
    def __init__(self, problem: Problem, restriction: Restriction, budget: StepLimit) -> None:
        self._problem, self._budget = problem, budget
        self._barred_facts = dict(sorted(restriction.facts, reverse=True))  # of two values, the lower is kept
        self._barred_steps = restriction.steps

    def expand(self, facts: Facts, square: Square | None) -> Expansion:
        """A step is tried again whenever a fact that it read changes. Raises RiskyFactsError."""
        problem, zone = self._problem, self._problem.zones.zone(square)
        region, results = {zone}, list[StepResult]()
        now = SearchState(dict(facts), region)
        self._budget.spend(len(facts) // _FACTS_COPIED_IN_A_STEP)
        waiting = deque(problem.steps[zone])
        readers = defaultdict[str, dict[Step, None]](dict)
        latest: dict[Step, StepResult | None] = {}
        one_way: dict[Step, None] = {}  # safe moves with no way back as yet
        suspects = set[str]()  # facts that prove not to be safe
        settled = -1  # how many steps had been taken when the one-way moves were last tried
        while waiting or (one_way and settled < len(results)):
            if not waiting:
                waiting, one_way, settled = deque(one_way), {}, len(results)
            step = waiting.popleft()
            attempt, result = self.try_step(step, now.facts)
            latest[step] = result
            if attempt.rolls:
                waiting += problem.variants(step, attempt)
            for name in attempt.reads:
                readers[name][step] = None
            if attempt.events or attempt.rooms:
                (now.blocked if attempt.barred else now.observed).append(attempt)
            if result is None:
                continue
            suspects |= attempt.last_chance if result.safe else attempt.guards
            if not result.safe or self._is_unrecorded_trap(step) or (result.end in now.region and not attempt.changes):
                continue
            now.facts.update(attempt.changes)
            if result.end not in now.region:
                if not self.returns(now.facts, result, now.region):
                    now.facts.update(result.before)
                    one_way[step] = None
                    continue
                region.add(result.end)
                waiting += problem.steps[result.end]
            results.append(result)
            for name in attempt.changes:
                waiting += readers.pop(name, ())
        now.facts = {name: value for name, value in now.facts.items() if value}
        suspects |= self._classify(now, [result for result in latest.values() if result])
        if suspects := suspects - problem.risky:
            raise RiskyFactsError(suspects)
        return Expansion(now, results)

    def returns(self, facts: Facts, move: StepResult, zones: Collection[int]) -> bool:
        """Whether safe moves lead back from where one ends. What the way back depends on is added to its reads."""
        reached: dict[int, StepResult | None] = {move.end: None}
        waiting = deque(self._problem.steps[move.end])
        if move.step.back:
            waiting.appendleft(move.step.back)
        while waiting:
            step = waiting.popleft()
            result = None if self._is_unrecorded_trap(step) else self.try_step(step, facts)[1]
            # The way back from a move is no way back if the move sent the party elsewhere.
            if result is not None and result.safe and result.start in reached and result.end not in reached:
                if result.end in zones:
                    move.attempt = copy(move.attempt)  # other states share it
                    while result is not None:
                        move.attempt.reads = move.attempt.reads | result.attempt.reads
                        result = reached[result.start]
                    return True
                reached[result.end] = result
                waiting += self._problem.steps[result.end]
        return False

    def try_step(self, step: Step, facts: Facts) -> tuple[Attempt, StepResult | None]:
        """There is no result if the party cannot or will not take it."""
        problem = self._problem
        known = problem.attempts.find(step, facts)
        self._budget.spend(1 if known is None else _COST_IF_KNOWN)
        attempt = known or problem.attempt(step, facts)
        if attempt.barred or (step.origin or step) in self._barred_steps:
            return attempt, None
        before = {name: facts.get(name, 0) for name in attempt.changes}
        safe = problem.is_safe(attempt, facts)
        for name, value in attempt.changes.items() if safe else ():
            # A safe fact falls only when a switch is turned off, and that gains nothing.
            if value < before[name] or value >= self._barred_facts.get(name, value + 1):
                return attempt, None
        start = problem.zones.zone(step.square)
        return attempt, StepResult(step, start, problem.zones.zone(attempt.square), attempt, before, safe)

    def outcomes(self, step: Step, facts: Facts) -> Iterator[StepResult]:
        """For each way in which its rolls can fall."""
        attempt, result = self.try_step(step, facts)
        if result is not None:
            yield result
        for variant in self._problem.variants(step, attempt):
            yield from self.outcomes(variant, facts)

    def _is_unrecorded_trap(self, step: Step) -> bool:
        """Whether it springs a trap that is not yet recorded as sprung."""
        return step.verb == "spring" and step.things[0] not in self._problem.risky

    def _classify(self, now: SearchState, results: list[StepResult]) -> set[str]:
        """Sorts each result into moves and choices, and returns the facts that the choices change or depend on.

        A choice must be the same whatever was left undone.
        """
        suspects, waits = set[str](), dict[object, int]()
        for result in results:
            attempt = result.attempt
            # Where the party waits is no choice, unless that changes what comes of it.
            waiting = result.step.verb == "wait" and result.start == result.end and not attempt.rolls
            if (
                waiting
                and waits.setdefault((result.step.things, *attempt.changes.items()), result.start) != result.start
            ):
                continue
            if result.safe and result.end in now.region and not attempt.changes:
                if result.start != result.end:
                    now.moves[result.step] = result
            else:
                now.choices.append(result)
                suspects |= attempt.changes.keys() | attempt.guards
                if self._is_unrecorded_trap(result.step):
                    suspects.update(result.step.things)
        return suspects
