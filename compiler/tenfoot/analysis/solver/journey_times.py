"""The least time that travel out of doors takes."""

from collections.abc import Callable
from typing import get_args

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.search_state import StepLimit
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.overland_map import Leg, LegSearch, OverlandMap, Pace
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.items import Item, is_boat_for
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.wilderness import Water

_HEXES_SEARCHED_IN_A_STEP = 3  # so that the budget follows the time taken


def usual_pace(context: SolverContext) -> Pace:
    """Mounted, if the town sells mounts and the party could start with the price of one each."""
    purse = context.purse // context.best_case.standard_coin // context.party_size
    sold = context.module.overland.sells.get(TOWN, ()) if context.module.overland else ()
    return _pace(context, lambda item: item.id in sold and (item.cost or 0) <= purse)


def best_pace(context: SolverContext) -> Pace:
    """On any mount that the adventure has."""
    return _pace(context, lambda _: True)


def _pace(context: SolverContext, may_ride: Callable[[Item], bool]) -> Pace:
    transport = [(item, item.transport) for item in context.module.items if item.transport]
    mounts = [each.feet for item, each in transport if each.kind == "mount" and may_ride(item)]
    inland, open_water = (
        max((each.feet for item, each in transport if is_boat_for(item, water)), default=0) for water in get_args(Water)
    )
    return Pace(max([context.world.tables.speed, *mounts]), inland, open_water)


def has_miles(overland: OverlandMap) -> bool:
    """Whether the party's pace makes any difference."""
    return bool(overland.hexes) or any(each.miles for each in overland.routes.values())


def forced_march_saving(context: SolverContext) -> int:
    """In rounds. The day's rest that must follow a forced march takes longer, so only the last one saves anything."""
    faster = context.overland.rules.forced_march_faster if context.overland else 0
    return context.to_rounds(1, "day") * faster // (100 + faster)


class JourneyTimes:
    def __init__(self, problem: Problem, overland: OverlandMap, pace: Pace, budget: StepLimit) -> None:
        self._context, self._zone = problem.context, problem.zones.zone
        self._overland, self._pace, self._budget = overland, pace, budget
        self._searches: dict[int, tuple[LegSearch, set[int]]] = {}  # by start, each with the squares it has settled

    def of_leg(self, leg: Leg) -> int:
        """In rounds."""
        return self._context.to_rounds(self._overland.turns(leg, self._pace) or 0, "turn")

    def within_zone(self, start: Square, end: Square) -> int:
        if start.index not in self._searches:
            self._searches[start.index] = LegSearch(self._overland, start.index, self._cost_in_zone), set()
        search, settled = self._searches[start.index]
        earlier = len(settled)
        while end.index not in settled and (nearest := search.next_nearest()) is not None:
            settled.add(nearest)
        self._budget.spend((len(settled) - earlier) // _HEXES_SEARCHED_IN_A_STEP)
        return search.costs.get(end.index, 0)

    def of_finding(self, square: Square) -> int:
        """On the first visit."""
        place = self._overland.place_at.get(square.index, "")
        revealed = ("flag", builtin_flag("found", place)) in self._context.writers
        return self._context.to_rounds(place in self._overland.definition.hidden and not revealed, "day")

    def _cost_in_zone(self, leg: Leg) -> int | None:
        return self.of_leg(leg) if self._zone(leg.start) == self._zone(leg.end) else None
