"""Plays with a clock, on which timers run out whether the party likes it or not.

The main search lets the party outrun any timer. This checks that it can, at the quickest pace that the rules allow.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from operator import ge

from tenfoot.analysis.solver.facts import LOST, Facts, fact
from tenfoot.analysis.solver.journey_times import JourneyTimes, usual_pace
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.safe_steps import SafeStepRunner
from tenfoot.analysis.solver.search_state import Restriction, StepLimit, StepResult
from tenfoot.analysis.solver.steps import UNPLACED, Step
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.overland_map import Pace
from tenfoot_engine.model.dungeon import Dungeon
from tenfoot_engine.model.record import record

_Goal = Callable[[Facts], bool]
_Due = tuple[int, int | None]  # the first round in which a delay can end, and the last
_TAKE_A_TURN = ("take", "find", "pick", "earn", "linger")
_TAKE_A_ROUND = ("use", "answer", "misanswer", "cast", "activate", "try", "ask", "hire")
_SQUARES_SEARCHED_IN_A_STEP = 16  # so that the budget follows the time taken
_MAX_PLAYS = 8  # that a replay keeps, when rolls that it has no say in can fall several ways
_MAX_DAYS = 400  # a deadline that is further off than this is not reported


@record
class Moment:
    facts: Facts
    square: Square | None
    dues: dict[str, _Due]
    clock: int = 0  # in rounds
    odometer: int = 0  # as the engine keeps it
    walked: int = 0  # a bit for each square
    result: StepResult | None = None
    earlier: "Moment | None" = None

    def play(self) -> list[StepResult]:
        results, moment = [], self
        while moment.earlier is not None:
            results += [moment.result] if moment.result else []
            moment = moment.earlier
        return results[::-1]


class TimedSearch:
    """`early` has the rounds by which some timers run out sooner than they should."""

    def __init__(
        self, problem: Problem, budget: StepLimit, early: Mapping[str, int] | None = None, pace: Pace | None = None
    ) -> None:
        self._problem, self._budget, self._early = problem, budget, early or {}
        self._runner = SafeStepRunner(problem, Restriction(), budget)
        self._context, self._delays = problem.context, problem.model.delays
        self._rules = problem.context.world.rules
        overland = problem.context.overland
        self._journeys = overland and JourneyTimes(problem, overland, pace or usual_pace(problem.context), budget)
        self._paths: dict[int, dict[int, Square]] = {}  # from each square, the one before each other

    def replay(self, plan: list[StepResult], goal: _Goal) -> Moment | None:
        """Take these steps, leaving out any wait for a timer that has run out already."""
        moments = list(self._start())
        for planned in (each.step for each in plan):
            later = []
            for moment in moments:
                if planned.verb == "wait" and planned.things[0] not in moment.dues:
                    later.append(moment)
                elif self._problem.zones.zone(moment.square) == self._problem.zones.zone(planned.square):
                    later += self._take(moment, planned, as_planned=True)
            moments = [each for each in later if goal(each.facts) or LOST not in each.facts][:_MAX_PLAYS]
            if done := next((each for each in moments if goal(each.facts)), None):
                return done
        return None

    def quickest(self, goal: _Goal, excluded: Container[Step] = (), any_will_do: bool = False) -> Moment | None:
        """Dijkstra's algorithm. A state is gone back to only if some timer then has longer to run."""
        order, problem = count(), self._problem
        heap = [(each.clock, each.odometer, next(order), each) for each in self._start()]
        seen = defaultdict[object, list[list[int]]](list)
        while heap:
            moment = heappop(heap)[-1]
            if goal(moment.facts):
                return moment
            left = [last - moment.clock for _, (_, last) in sorted(moment.dues.items()) if last is not None]
            rivals = seen[frozenset(moment.facts.items()), moment.square]
            if any(all(map(ge, rival, left)) for rival in rivals):
                continue
            rivals.append(left)
            for step in problem.steps[problem.zones.zone(moment.square)]:
                for later in () if step in excluded or problem.is_useless(step) else self._take(moment, step):
                    if any_will_do and goal(later.facts):
                        return later
                    if later.facts != moment.facts or later.square is not step.square:
                        heappush(heap, (later.clock, later.odometer, next(order), later))
        return None

    def _start(self) -> Iterator[Moment]:
        dues = {key: self._due(key, 0) for key, delay in self._delays.items() if delay.from_outset}
        return self._run_out(Moment(dict(self._problem.start), None, dues))

    def _due(self, key: str, start: int) -> _Due:
        delay, start = self._delays[key], start - self._early.get(key, 0)
        return start + delay.least, None if delay.most is None else start + delay.most

    def _take(self, moment: Moment, step: Step, as_planned: bool = False) -> Iterator[Moment]:
        self._budget.spend(1)  # working out the time costs as much as a step that is not remembered
        ready = self._get_ready(moment, step)
        for before in self._run_out(ready, step.things[0] if step.verb == "wait" else "") if ready else ():
            if (
                LOST in before.facts
                or before.square is not (ready and ready.square)
                or (before is not ready and self._problem.won(before.facts))
            ):
                yield before
                continue
            results = self._runner.outcomes(step, before.facts)
            for result in (each for each in results if each.step is step) if as_planned else results:
                after = self._after(before, result)
                # A win is told before the time that it took has passed.
                yield from [after] if self._problem.won(after.facts) else self._run_out(after)

    def _get_ready(self, moment: Moment, step: Step) -> Moment | None:
        """After the walk to its square, and any journey or wait that comes before it."""
        if step.verb == "wait":
            due = moment.dues.get(step.things[0])
            return None if due is None else replace(moment, clock=max(moment.clock, due[0]), odometer=0)
        if step.verb not in UNPLACED and moment.square and step.square:
            moment = self._go(moment, moment.square, step.square)
        if step.leg and self._journeys:
            moment = replace(moment, clock=moment.clock + self._journeys.of_leg(step.leg), odometer=0)
        if isinstance(step.subject, Dungeon):
            moment = replace(moment, clock=moment.clock + self._context.to_rounds(step.subject.travel, "turn"))
        return moment

    def _after(self, moment: Moment, result: StepResult) -> Moment:
        step, attempt = result.step, result.attempt
        facts = {name: value for name, value in (moment.facts | attempt.changes).items() if value}
        dues = {key: due for key, due in moment.dues.items() if fact("running", key) in facts}
        if step.verb == "wait" and (key := step.things[0]) in dues:
            delay, (first, last) = self._delays[key], dues[key]
            dues[key] = first + delay.least, (last or 0) + (delay.most or 0)
        dues |= {key: self._due(key, moment.clock) for key in attempt.started if fact("running", key) in facts}
        square = moment.square if attempt.square is step.square and not attempt.carried else attempt.square
        after = Moment(
            facts, square, dues, moment.clock + attempt.rounds, moment.odometer, moment.walked, result, moment
        )
        if step.to and square is step.to and (step.leg or step.to.outdoors):
            after = self._find(after, step.to)
        elif step.verb in ("go", "link") and step.square and step.to and square is step.to:
            threshold = step.doorway.threshold() if step.doorway else None
            after = self._walk(after, [step.to] if threshold is None else [threshold, step.to])
        turns = attempt.battles + (step.verb in _TAKE_A_TURN)
        if turns:
            turn = self._rules.time.rounds_in_turn
            return replace(after, clock=(after.clock // turn + turns) * turn, odometer=0)
        return replace(after, clock=after.clock + (step.verb in _TAKE_A_ROUND))

    def _run_out(self, moment: Moment, before: str = "") -> Iterator[Moment]:
        """Let the timers that are due act, in order, up to the one named. Their rolls may fall any way."""
        waiting = [moment]
        while waiting:
            moment = waiting.pop()
            due = [(last, key) for key, (_, last) in moment.dues.items() if last is not None and last <= moment.clock]
            if not due or min(due)[1] == before or LOST in moment.facts or self._problem.won(moment.facts):
                yield moment
                continue
            steps = self._problem.steps[self._problem.zones.zone(moment.square)]
            step = next(each for each in steps if each.verb == "wait" and each.things == (min(due)[1],))
            waiting += [self._after(moment, each) for each in self._runner.outcomes(step, moment.facts)][::-1]

    def _go(self, moment: Moment, start: Square, end: Square) -> Moment:
        """Within a zone."""
        if not (self._journeys and start.outdoors):
            return self._walk(moment, self._path(start, end))
        return self._find(replace(moment, square=end, clock=moment.clock + self._journeys.within_zone(start, end)), end)

    def _find(self, moment: Moment, place: Square) -> Moment:
        if not self._journeys or moment.walked >> place.index & 1 or not (rounds := self._journeys.of_finding(place)):
            return moment
        return replace(moment, clock=moment.clock + rounds, walked=moment.walked | 1 << place.index)

    def _walk(self, moment: Moment, squares: list[Square]) -> Moment:
        exploring, turn = self._rules.exploring, self._rules.time.rounds_in_turn
        clock, odometer, walked = moment.clock, moment.odometer, moment.walked
        allowance = self._context.world.tables.speed * exploring.familiar_pace
        for square in squares:
            pace = 1 if walked >> square.index & 1 else exploring.familiar_pace
            cost = min(kind.cost for kind in self._context.kinds_of(square.terrain)) if square.terrain else 1
            odometer, walked = odometer + exploring.square_feet * pace * cost, walked | 1 << square.index
            if odometer >= allowance:
                clock, odometer = (clock // turn + 1) * turn, odometer - allowance
        return replace(
            moment, square=squares[-1] if squares else moment.square, clock=clock, odometer=odometer, walked=walked
        )

    def _path(self, start: Square, end: Square) -> list[Square]:
        """Within their zone, without `start`."""
        if start.index not in self._paths:
            zone, squares = self._problem.zones.zone, self._context.dungeon_map.squares
            came_from, queue = {start.index: start}, [start]
            for square in queue:
                for way in square.ways:
                    if (
                        way.to not in came_from
                        and way.door not in self._problem.door_needs
                        and zone(squares[way.to]) == zone(start)
                    ):
                        came_from[way.to] = square
                        queue.append(squares[way.to])
            self._budget.spend(len(queue) // _SQUARES_SEARCHED_IN_A_STEP)
            self._paths[start.index] = came_from
        came_from, path = self._paths[start.index], [end]
        while path[-1] is not start:
            path.append(came_from.get(path[-1].index, start))
        return path[-2::-1]


def time_to_spare(problem: Problem, budget: StepLimit, plan: list[StepResult], timer: str) -> int | None:
    """How many rounds sooner a timer could run out, and the plan still win. None if it does not matter."""
    context, delay = problem.context, problem.model.delays[timer]

    def loses(rounds: int) -> bool:
        return TimedSearch(problem, budget, {timer: rounds}).replay(plan, problem.won) is None

    limit = context.to_rounds(_MAX_DAYS, "day") if delay.repeats else delay.most or 0
    most = 1
    while not loses(most):
        if most >= limit:
            return None
        most = min(limit, most * 2)
    return bisect_left(range(most), True, most // 2, key=loses) - 1
