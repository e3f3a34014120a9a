"""Weighs the ways across country: by their time, by their danger, and by what stands in them."""

from typing import Final

from tenfoot_engine.bot.goals import CLOSED
from tenfoot_engine.bot.memory.known_map import Barrier, KnownMap, link_key
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.bot.requirements import Requirements
from tenfoot_engine.game.events.encounters import Evaded
from tenfoot_engine.game.maps.overland_map import TOWN_INDEX, Leg, LegSearch
from tenfoot_engine.game.view.overland_view import OverlandView
from tenfoot_engine.game.view.story_view import StoryView
from tenfoot_engine.model.story import leaves
from tenfoot_engine.rules.events import Event

_DANGER_WEIGHT: Final = 2  # a day that is sure to bring wandering monsters counts as this many more
_WATER: Final = link_key(1 << 30)  # among the barriers, for water that it has no boat for; no square is so high


class Navigator(Observer):
    def __init__(
        self, player: Player, overland: OverlandView, story: StoryView, known_map: KnownMap, requirements: Requirements
    ) -> None:
        self._requirements = requirements
        self._view = player.view
        self._overland = overland
        self._story = story
        self._map = known_map
        self._pace = overland.pace()
        self._hurried = False
        self._escapes_by_scene: dict[str, int] = {}  # by scene: how often the party has fled there
        self._from_town: LegSearch | None = None
        self._settled: set[int] = set()  # by that search
        player.subscribe(self, (Evaded,))

    def on_event(self, event: Event) -> None:
        if self._view.in_open_country():
            scene = self._view.scene(self._view.here())
            self._escapes_by_scene[scene] = self._escapes_by_scene.get(scene, 0) + 1

    def search(self, start: int) -> LegSearch:
        """Under a deadline, only time counts."""
        pace = self._overland.pace()
        if pace.land > self._pace.land or pace.inland_water != self._pace.inland_water:
            self.forget_distances()
        if pace.inland_water:
            self._map.barriers.pop(_WATER, None)
        self._pace, self._hurried = pace, self._story.deadline() is not None
        return LegSearch(self._overland.map, start, self._cost)

    def forget_distances(self) -> None:
        self._from_town, self._settled = None, set()

    def turns_from_town(self, index: int) -> int:
        """It is taken to be as far back. 0 if no way is known."""
        if self._from_town is None:
            self._from_town = LegSearch(self._overland.map, TOWN_INDEX, self._time_if_open)
        while index not in self._settled and (nearest := self._from_town.next_nearest()) is not None:
            self._settled.add(nearest)
        return self._from_town.costs.get(index, 0)

    def turns_along(self, legs: list[Leg]) -> int:
        return sum([self._time(leg) or 0 for leg in legs])

    def note_refusal(self, leg: Leg) -> None:
        wants = self._overland.requirement(leg)
        self._map.add_barrier(link_key(leg.to), Barrier(leg.to, True, wants, self._story.believes(wants)))

    def note_passing(self, leg: Leg) -> None:
        if self._map.barriers.pop(link_key(leg.to), None) is not None:
            self.forget_distances()

    def note_places_over_water(self) -> None:
        """At the outset: if only a boat can reach some place, that is a barrier which the party will pay to pass."""
        boats, overland = self._overland.boats(), self._overland.map
        if not any(leaves(boats)):
            return
        on_foot = LegSearch(overland, TOWN_INDEX, self._time_if_open)
        while on_foot.next_nearest() is not None:
            pass
        for index in [each for each in overland.place_at if each not in on_foot.costs][:1]:
            self._map.add_barrier(_WATER, Barrier(index, True, boats, False))

    def _time(self, leg: Leg) -> int | None:
        """In turns, with the days that it can expect to lose its way."""
        turns, lost = self._overland.turns_left(leg, self._pace), leg.lost_chance()
        return turns if turns is None or lost is None else turns * lost.sides // max(1, lost.sides - lost.needed)

    def _time_if_open(self, leg: Leg) -> int | None:
        shut = leg.gate is not None and self._story.believes(self._overland.requirement(leg)) is False
        return None if shut else self._time(leg)

    def _cost(self, leg: Leg) -> int | None:
        if leg.leads_to and not self._overland.knows(leg.leads_to):
            return None
        turns, danger, through = self._time(leg), leg.danger(), leg.through
        if turns is None:
            return None
        if danger is not None and through is not None and not self._hurried:
            frights = self._escapes_by_scene.get(through.scene, 0)
            turns += turns * (_DANGER_WEIGHT + frights) * danger.needed // danger.sides
        if self._map.barriers or leg.gate is not None:
            turns += self._gate_cost(leg)
        if leg.end is not None and leg.end.room is not None and self._map.room_costs:
            turns += self._map.room_costs.get(leg.end.room.id, 0)
        return turns + 1 if turns < CLOSED else None

    def _gate_cost(self, leg: Leg) -> int:
        wants, barrier = self._overland.requirement(leg), self._map.barriers.get(link_key(leg.to))
        if wants is None:  # something else has stopped it before
            return 0 if barrier is None else barrier.cost
        belief = self._story.believes(wants)
        if belief is False and (barrier is None or not barrier.cost) and self._requirements.can_give_effect(wants):
            return 0
        if belief is False:
            if barrier is None:
                self.note_refusal(leg)
            return CLOSED
        if barrier is not None and (belief is None or barrier.belief):
            return barrier.cost
        return self._overland.map.turns_in_day if self._story.costs_money(wants) else 0
