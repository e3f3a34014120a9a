"""The secret doors, locks and rolls that a win cannot do without, and the odds of getting past them."""

from collections import defaultdict
from collections.abc import Callable
from math import prod

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.search import Search, SearchPath, minimal_subset
from tenfoot.analysis.solver.search_state import Restriction, SearchState, StepResult
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot_engine.model.record import record
from tenfoot_engine.model.skills import PICK_LOCKS, SECRET_DOORS


@record
class Route:
    search: Search
    path: SearchPath
    luck: list[Step]  # that it needs


def any_route(search: Search) -> Route | None:
    path = search.win()
    return Route(search, path, []) if path else None


def least_lucky(free: Search) -> Route | None:
    """A winning route with no unnecessary lucky step. It prefers to meet monsters in their own rooms."""
    luck_steps = [step for steps in free.problem.steps.values() for step in steps if step.luck]

    lures = {step for steps in free.problem.steps.values() for step in steps if step.verb == "lure"}

    def route(luck: list[Step]) -> Route | None:
        allowed = {step.luck for step in luck}
        excluded = frozenset(step for step in luck_steps if step.luck not in allowed)
        for steps in dict.fromkeys((excluded | lures, excluded)):
            search = Search(free.problem, free.budget, Restriction(steps=steps)) if steps else free
            if path := search.win():
                return Route(search, path, luck)
        return None

    if (sure := route([])) or not luck_steps or not (lucky := route(luck_steps)):
        return sure
    used = [result.step for result in walkthrough(free, lucky.path) if result.step.luck]
    return route(minimal_subset(list(dict.fromkeys(used)), lambda luck: route(luck) is not None))


def odds(context: SolverContext, step: Step) -> float:
    """Of finding the door or picking the lock, if every member has their one try at it; or of hearing the rumour."""
    if step.verb == "hear":
        return 1 - (1 - 1 / len(context.rumours)) ** len(context.usual_party)
    skill, members = PICK_LOCKS if step.verb == "pick" else SECRET_DOORS, context.usual_party
    return 1 - prod(1 - each.stats.skills[skill].probability for each in members if skill in each.stats.skills)


@record
class Gamble:
    """The rolls that cannot be tried again."""

    odds: float  # of winning, for a party that makes the best choices
    rolls: list[tuple[StepResult, float]]  # on the best way, each with the odds of its going as well


_Options = list[list[tuple[StepResult, SearchPath]]]  # for each choice, every way in which its rolls can fall
_CERTAIN = 0.9999
_MAX_SWEEPS = 5_000


def gamble(search: Search) -> Gamble | None:
    """None if the party can be sure of winning, or can try each roll until it succeeds."""
    start = search.initial()
    if any(search.won(each.now) for each in search.best_first(start, lucky=False)):
        return None
    options = _options(search, start)
    odds = defaultdict[SearchState, float](float, {now: 1 for now in options if search.won(now)})
    best: dict[SearchState, list[tuple[StepResult, SearchPath]]] = {}
    for _ in range(_MAX_SWEEPS):
        changed = False
        for now, choices in reversed(options.items()):
            search.budget.spend(1)
            for outcomes in choices:
                if (value := _odds_of(now, outcomes, odds.__getitem__)) > odds[now] + 1e-9:
                    odds[now], best[now], changed = value, outcomes, True
        if not changed:
            break
    if odds[start.now] >= _CERTAIN:
        return None
    rolls, now = [], start.now
    while outcomes := best.pop(now, []):
        result, after = max((each for each in outcomes if each[1].now is not now), key=lambda each: odds[each[1].now])
        if odds[now] < odds[after.now] * _CERTAIN:
            as_well = {each.now for _, each in outcomes if odds[each.now] >= odds[after.now] * _CERTAIN}
            rolls.append((result, _odds_of(now, outcomes, as_well.__contains__)))
        now = after.now
    return Gamble(odds[start.now], rolls)


def _odds_of(
    now: SearchState, outcomes: list[tuple[StepResult, SearchPath]], value: Callable[[SearchState], float]
) -> float:
    """A result that changes nothing is rolled again."""
    again = sum(result.odds for result, after in outcomes if after.now is now)
    total = sum(result.odds * value(after.now) for result, after in outcomes if after.now is not now)
    return min(1, total / (1 - again)) if again < 1 - 1e-9 else 0


def _options(search: Search, start: SearchPath) -> dict[SearchState, _Options]:
    """For each state from which the party can win."""
    options, waiting = dict[SearchState, _Options](), [start]
    for path in waiting:
        if path.now not in options and search.winnable(path):
            grouped = defaultdict[object, list[tuple[StepResult, SearchPath]]](list)
            for choice in () if search.won(path.now) else search.choices(path.now):
                chosen = tuple(roll.result for roll in choice.attempt.rolls if roll.odds is None)
                waiting.append(SearchPath(search.after(path, choice).now, []))
                grouped[choice.step.origin or choice.step, chosen].append((choice, waiting[-1]))
            options[path.now] = list(grouped.values())
    return options
