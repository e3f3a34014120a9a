"""Chooses where to travel next: the place whose best goal most exceeds the cost of getting there."""

from tenfoot_engine.bot.goals import CLOSED, IDLE, LAST_RESORT, Agenda, Goal
from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.navigation.overland import Navigator
from tenfoot_engine.bot.navigation.planning import best_plan
from tenfoot_engine.game.maps.overland_map import TOWN_INDEX, Leg
from tenfoot_engine.game.view.overland_view import OverlandView


class DestinationChooser:
    def __init__(self, navigator: Navigator, overland: OverlandView, known_map: KnownMap, agenda: Agenda) -> None:
        self._navigator = navigator
        self._overland = overland
        self._map = known_map
        self._agenda = agenda
        self._one_way = any(route.one_way for route in overland.map.routes.values())
        self._highest_in_reach = CLOSED  # by the last search, which saves each later one from covering the map

    def reconsider(self) -> None:
        """Call when a better goal may have come within reach."""
        self._highest_in_reach = CLOSED

    def best_way(self, here: int) -> list[Leg] | None:
        """None if there is nothing to do anywhere else, or the next thing is in town."""
        self._agenda.reconsider()
        search, highest = self._navigator.search(here), min(self._agenda.highest_score(), self._highest_in_reach)
        best: Goal | None = None
        place, most = here, IDLE + 1
        while (index := search.next_nearest()) is not None and highest - search.costs[index] > most:
            goal, worth = (None, 0) if index in (here, TOWN_INDEX) else self._weigh(index, most + search.costs[index])
            if goal is not None and (value := worth - search.costs[index]) > most:
                best, place, most = goal, index, value
        if best is None:
            return None
        self._highest_in_reach = best.score
        return None if best.in_town and here != TOWN_INDEX else search.legs_to(place)

    def best_goal_here(self, site: int) -> Goal | None:
        return self._best_outdoors(site, IDLE + 1)

    def _weigh(self, index: int, least: int) -> tuple[Goal | None, int]:
        """The best goal there, and its worth on arrival. A place with no way back is a last resort."""
        if self._map.view.is_outdoors(index):
            goal = self._best_outdoors(index, least)
            worth = 0 if goal is None else goal.score
        else:
            plan = best_plan(self._map, self._agenda, index, None)
            self._agenda.reconsider()
            goal, worth = (None, 0) if plan is None or plan.value <= least else (plan.goal, plan.value)
        if goal is not None and self._one_way and self._navigator.search(index).way_to(TOWN_INDEX) is None:
            return goal, min(worth, LAST_RESORT)
        return goal, worth

    def _best_outdoors(self, index: int, least: int) -> Goal | None:
        known_map, agenda = self._map, self._agenda
        goals = agenda.by_area.get(known_map.areas.area_of[index])
        if goals is None or not (index in self._overland.map.place_at or index in self._overland.map.hex_at):
            return None
        for goal in sorted(goals, key=lambda each: -each.score):
            if goal.score <= least:
                break
            if goal.owner.still_wants(goal):
                return goal
            agenda.remove(goal)
        return None
