"""The quickest way from town to each place, and what a party can expect on it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil

from tenfoot_engine.game.maps.overland_map import TOWN_INDEX, Leg, LegSearch, OverlandMap, Pace
from tenfoot_engine.model.dungeon import WanderingMonsters
from tenfoot_engine.model.story import TOWN


@dataclass(frozen=True)
class Journey:
    place: str
    name: str
    turns: int
    by_water: bool
    days_lost: float  # expected, on top of its length
    encounters: float  # expected
    monster_xp: float  # of those encounters


def quickest_journeys(
    overland: OverlandMap, feet: int, xp_of: Callable[[WanderingMonsters], float] = lambda _: 0
) -> list[Journey]:
    """At that movement rate, with every gate open, and by boat only where no way leads over land."""
    found: dict[str, Journey] = {}
    for pace in (Pace(feet, 0, 0), Pace(feet, feet, feet)):
        search = LegSearch(overland, TOWN_INDEX, partial(overland.turns, pace=pace))
        while (index := search.next_nearest()) is not None:
            place = overland.place_at.get(index, TOWN)
            if place != TOWN and place not in found:
                found[place] = _journey(overland, place, search.legs_to(index), pace, xp_of)
        if len(found) == len(overland.places) - 1:
            break
    return list(found.values())


def _journey(
    overland: OverlandMap, place: str, legs: list[Leg], pace: Pace, xp_of: Callable[[WanderingMonsters], float]
) -> Journey:
    turns, days_lost, encounters, xp = 0, 0.0, 0.0, 0.0
    for leg in legs:
        length, lost = overland.turns(leg, pace) or 0, leg.lost_chance()
        days = length / overland.turns_in_day
        wasted = days * lost.probability / (1 - lost.probability) if lost else 0
        turns, days_lost = turns + length, days_lost + wasted
        if leg.through and (wandering := leg.through.wandering):
            met = (ceil(days) if leg.route else days + wasted) * wandering.chance.probability
            encounters, xp = encounters + met, xp + met * xp_of(wandering)
    square, by_water = legs[-1].end, any(leg.water() for leg in legs)
    assert square is not None
    name = square.room.definition.name if square.outdoors and square.room else square.dungeon.name
    return Journey(place, name, turns, by_water, round(days_lost, 2), round(encounters, 2), round(xp, 2))
