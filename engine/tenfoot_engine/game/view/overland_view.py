"""What the players know out of doors. They are taken to know the lie of the land, and each place that is not hidden."""

from tenfoot_engine.game.maps.overland_map import TOWN_INDEX, Leg, LegSearch, Pace, index_of
from tenfoot_engine.game.overland.wayfinding import is_paid, turns_left
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.outdoors import is_known_place
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.overland import boat_requirement
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.rules.shops import places_selling

__all__ = ["TOWN_INDEX", "Leg", "LegSearch", "OverlandView", "Pace"]  # bots may not import the map's modules


class OverlandView:
    """For the simulated party."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.map = state.overland()

    def here(self) -> int:
        return index_of(self._state.square)

    def pace(self) -> Pace:
        return party_pace(self._state)

    def knows(self, place: str) -> bool:
        return is_known_place(self._state, place)

    def index_of(self, name: str) -> int:
        """Of a place or a hex."""
        return index_of(self.map.places[name] if name in self.map.places else self.map.hexes[name])

    def name_of(self, index: int) -> str:
        """Of a place or a hex, as `Travel` takes it."""
        return self.map.place_at.get(index) or self._state.dungeon_map.squares[index].name

    def is_site(self, index: int) -> bool:
        return index != TOWN_INDEX and index in self.map.place_at and self._state.dungeon_map.squares[index].outdoors

    def is_in_hex(self, index: int) -> bool:
        """Whether it is a place that no route leads from."""
        return all(leg.kind == "step" for leg in self.map.legs[index])

    def has_inn(self, index: int) -> bool:
        settlement = self.map.settlements.get(self.map.place_at.get(index, ""))
        return settlement is not None and "inn" in settlement.services

    def stock(self, place: str) -> list[Item]:
        return self._state.adventure.shops.stock.get(place, [])

    def places_selling(self, item_id: str) -> list[str]:
        return places_selling(self._state.adventure.module, item_id)

    def turns_left(self, leg: Leg, pace: Pace) -> int | None:
        return turns_left(self._state, leg, pace)

    def requirement(self, leg: Leg) -> Requirement | None:
        return None if leg.gate is None or is_paid(self._state, leg) else leg.gate.requires

    def boats(self) -> Requirement:
        """To have one of those that there are."""
        return boat_requirement(self._state.adventure.module.items, "inland")

    def is_due_a_rest(self) -> bool:
        return self._state.journey.turns_unrested >= self.map.rules.days_between_rests * self.map.turns_in_day
