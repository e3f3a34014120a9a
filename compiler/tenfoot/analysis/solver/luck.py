"""The secret doors and locks that a win cannot do without, and the odds of getting past them."""

from dataclasses import dataclass
from math import prod

from tenfoot.analysis.solver.safe_steps import Restriction
from tenfoot.analysis.solver.search import Search, SearchPath, minimal_subset
from tenfoot.analysis.solver.steps import BY_LUCK, Step
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.skills import PICK_LOCKS, SECRET_DOORS
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Route:
    search: Search
    path: SearchPath
    luck: list[Step]  # that it needs


def any_route(search: Search) -> Route | None:
    path = search.win()
    return Route(search, path, []) if path else None


def least_lucky(free: Search) -> Route | None:
    """A way to win with no luck to spare."""
    chancy = [step for steps in free.problem.steps.values() for step in steps if step.verb in BY_LUCK]

    def route(luck: list[Step]) -> Route | None:
        allowed = {(step.verb, step.doorway) for step in luck}
        shunned = frozenset(step for step in chancy if (step.verb, step.doorway) not in allowed)
        search = Search(free.problem, free.budget, Restriction(steps=shunned)) if shunned else free
        path = search.win()
        return Route(search, path, luck) if path else None

    if (sure := route([])) or not chancy or not (lucky := route(chancy)):
        return sure
    used = [result.step for result in walkthrough(free, lucky.path) if result.step.verb in BY_LUCK]
    return route(minimal_subset(list(dict.fromkeys(used)), lambda luck: route(luck) is not None))


def odds(world: World, module: Module, size: int, level: int, luck: list[Step]) -> list[float]:
    """Of each step, if every member has their one try at it."""
    members = PartyRoller(Rulebook(world, module), (MemberSpec(level=level),) * size).roll(0)
    skills = [PICK_LOCKS if step.verb == "pick" else SECRET_DOORS for step in luck]
    return [
        1 - prod(1 - each.stats.skills[skill].probability for each in members if skill in each.stats.skills)
        for skill in skills
    ]
