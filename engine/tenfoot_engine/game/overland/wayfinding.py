"""Finds the quickest way that the party knows, or says why there is none."""

from tenfoot_engine.game.maps.overland_map import Leg, LegSearch, Pace, index_of
from tenfoot_engine.game.refusals.exploring import NotAtEntrance
from tenfoot_engine.game.refusals.general import UnknownLocation
from tenfoot_engine.game.refusals.overland import NoWayThere
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import holds
from tenfoot_engine.game.world.outdoors import is_known_place
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.rules.events import RefusalError


def plan_journey(state: State, destination: str, route_id: str | None) -> list[Leg]:
    """If only a gate is in the way, the party goes as far as that. This changes nothing."""
    overland, start = state.overland(), index_of(state.square)
    if start not in overland.legs:
        raise RefusalError(NotAtEntrance())
    if destination in overland.places and is_known_place(state, destination):
        target = index_of(overland.places[destination])
    elif destination in overland.hexes:
        target = overland.hexes[destination].index
    else:
        raise RefusalError(UnknownLocation(destination))
    if target == start:
        raise RefusalError(NoWayThere("already_there"))
    pace = party_pace(state)
    for heeds_gates in (True, False):
        if legs := LegSearch(overland, start, _Costs(state, pace, route_id, heeds_gates).of).way_to(target):
            return legs
    afloat = _Costs(state, Pace(pace.land, 1, 1), route_id, False)
    raise RefusalError(NoWayThere("water" if LegSearch(overland, start, afloat.of).way_to(target) else "none_known"))


def next_stops(state: State) -> list[str]:
    """The places and hexes that are one route or one hex away."""
    overland, stops = state.overland(), list[str]()
    for leg in overland.legs_near(index_of(state.square)):
        if leg.leads_to:
            stops += [leg.leads_to] if is_known_place(state, leg.leads_to) else []
        elif leg.end is not None and leg.kind == "cross":
            stops.append(leg.end.name)
    return [each for each in dict.fromkeys(stops) if each != overland.place_at.get(index_of(state.square))]


def turns_left(state: State, leg: Leg, pace: Pace) -> int | None:
    """Less what the party has covered of it. None if the party has no way to travel it."""
    journey, turns = state.journey, state.overland().turns(leg, pace)
    if turns is None or leg.start is not state.square or not journey.covered:
        return turns
    if leg.kind == "turn_back":
        return journey.covered
    partway = leg.through is not None and leg.through.key == journey.towards
    return turns - journey.covered * turns // journey.length if partway else turns


def is_paid(state: State, leg: Leg) -> bool:
    return leg.gate_key() in state.dungeons.paid


class _Costs:
    def __init__(self, state: State, pace: Pace, route_id: str | None, heeds_gates: bool) -> None:
        self._state = state
        self._pace = pace
        self._route_id = route_id
        self._heeds_gates = heeds_gates

    def of(self, leg: Leg) -> int | None:
        state, route = self._state, leg.route
        if self._route_id is not None and (route is None or route.id != self._route_id):
            return None
        if leg.leads_to and not is_known_place(state, leg.leads_to):
            return None
        if self._heeds_gates and leg.gate is not None and not (is_paid(state, leg) or holds(state, leg.gate.requires)):
            return None
        turns = turns_left(state, leg, self._pace)
        return None if turns is None else turns + 1
