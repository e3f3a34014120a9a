"""The view out of doors: the places that the party knows, the hexes that it has seen, and the ways on."""

from typing import get_args

from tenfoot_engine.game.maps.overland_map import index_of
from tenfoot_engine.game.overland.wayfinding import turns_left
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view import records
from tenfoot_engine.game.view.records import Label
from tenfoot_engine.game.world.outdoors import is_known_place
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.model.overland import COMPASS, Amenity
from tenfoot_engine.model.story import TOWN


def country_view(state: State, reveal_all: bool) -> records.CountryView | None:
    overland = state.adventure.overland
    if overland is None:
        return None
    known = {place for place in overland.places if reveal_all or is_known_place(state, place)}
    here, pace = index_of(state.square), party_pace(state)
    hex_here = next((e.to for e in overland.legs.get(here, []) if e.kind == "step" and e.to in overland.hex_at), here)
    seen = {hex_here, *[leg.to for leg in overland.legs.get(hex_here, [])]}
    return records.CountryView(
        places=tuple([_place(state, each) for each in overland.places if each in known]),
        hexes=tuple(
            [
                records.HexView(
                    *each.position,
                    terrain=each.terrain if reveal_all or index in seen or state.dungeons.seen[index] else None,
                    places=tuple([place for place in each.places if place in known]),
                    here=index == hex_here,
                )
                for index, each in overland.hex_at.items()
                if reveal_all or index in seen or state.dungeons.seen[index] or not known.isdisjoint(each.places)
            ]
        ),
        ways=tuple(
            [
                records.WayView(
                    leg.leads_to or ("" if leg.end is None else leg.end.name),
                    Label(leg.route.id, leg.route.name, leg.route.description) if leg.route is not None else None,
                    COMPASS[leg.direction] if leg.kind == "cross" else None,
                    turns_left(state, overland.legs[leg.to][0] if leg.kind == "set_out" else leg, pace),
                )
                for leg in overland.legs_near(here)
                if leg.to != here and (leg.leads_to in known or leg.kind == "cross")
            ]
        ),
        miles_a_day=pace.land // overland.rules.feet_to_miles,
        in_open=state.in_open_country(),
        services=tuple([each for each in get_args(Amenity) if has_service(state, each)]),
    )


def _place(state: State, place: str) -> Label:
    square = state.overland().places[place]
    if square is None:
        return Label(TOWN, state.adventure.module.town.name)
    return Label(place, square.room.definition.name if square.outdoors and square.room else square.dungeon.name)
