"""The ways between an adventure's places, as a graph of squares. Built once and shared by every game.

Each hex is a square. So is each direction of a route, on which the party stands for as long as it follows it.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import pairwise
from typing import Final, Literal

from tenfoot_engine.game.maps.dungeon_map import DungeonMap, Square
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overland import WILDERNESS, Hex, HexPosition, Overland, Route, hex_label, hexes_around
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.wilderness import Water
from tenfoot_engine.rules.arithmetic import divide_up

TOWN_INDEX: Final = -1  # stands for the town among squares' indexes

LegKind = Literal[
    "step",  # between a place and the hex that holds it
    "cross",  # into the next hex
    "set_out",  # onto a route
    "follow",  # to its end
    "turn_back",  # to its start
]


class Pace:
    """Movement rates, in feet. 0 is no way to travel."""

    def __init__(self, land: int, inland_water: int, open_water: int) -> None:
        self.land = land
        self.inland_water = inland_water
        self.open_water = open_water

    def over(self, water: Water | None) -> int:
        return self.land if water is None else self.inland_water if water == "inland" else self.open_water


class Leg:
    def __init__(self, kind: LegKind, start: Square | None, end: Square | None, route: Route | None) -> None:
        self.kind = kind
        self.start = start
        self.end = end
        self.origin = index_of(start)
        self.to = index_of(end)
        self.route = route
        self.gate = route.gate if route is not None and kind == "set_out" else None
        self.through = start if kind == "follow" else end if kind == "cross" else None  # whose ground it crosses
        self.miles = 0 if route is None else route.miles
        self.road = route is not None and route.road
        self.trackless = False  # a party can get lost on it
        self.direction = 0  # in COMPASS
        self.leads_to = ""  # the place that it, or its route, ends at
        self.back: Leg | None = None

    def gate_key(self) -> str:
        return "" if self.route is None else f"route:{self.route.id}"

    def water(self) -> Water | None:
        """What a party needs a boat for. A route that takes a fixed time provides its own."""
        square = self.end if self.kind == "set_out" else self.through
        return square.ground.water if square is not None and square.ground is not None and self.miles else None

    def danger(self) -> Chance | None:
        """Of wandering monsters, each day."""
        wandering = None if self.through is None else self.through.wandering
        return None if wandering is None else wandering.chance

    def lost_chance(self) -> Chance | None:
        ground = None if self.through is None else self.through.ground
        return ground.lost if ground is not None and self.trackless else None


class OverlandMap:
    def __init__(self, rules: Rules, module: Module, dungeon_map: DungeonMap) -> None:
        """It adds its squares to `dungeon_map`."""
        assert module.overland is not None
        assert rules.overland is not None
        overland = self.definition = module.overland
        self.rules = rules.overland
        self.turns_in_day = rules.time.turns_in_day
        self.terrains = {each.id: each for each in overland.terrains}
        self.routes = {each.id: each for each in overland.routes}
        self.settlements = {each.site: each for each in overland.settlements}
        self._map = dungeon_map
        self._outdoors = next(each for each in module.dungeons if each.outdoors)
        self.places: dict[str, Square | None] = {TOWN: None}
        self.places.update(dungeon_map.entrances)
        self.places.update({room.id: dungeon_map.room_centres[room.id] for room in self._outdoors.levels[0].rooms})
        self.place_at = {index_of(square): place for place, square in self.places.items()}
        self.legs: dict[int, list[Leg]] = {index: [] for index in self.place_at}  # by where they start
        self.hexes: dict[str, Square] = {}  # by label
        self.hex_at: dict[int, Hex] = {}
        for route in overland.routes:
            self._add_route(route)
        self._add_hexes(overland)

    def turns(self, leg: Leg, pace: Pace) -> int | None:
        """None if the party has no way to travel it."""
        feet = pace.over(leg.water())
        if not feet:
            return None
        if leg.through is None or leg.through.ground is None:
            return 0
        if leg.route is not None and not leg.miles:
            return leg.route.turns
        ground, rules = leg.through.ground, self.rules
        percent = 100 + rules.road_faster if leg.road and ground.water is None else 100 - ground.slower
        return divide_up(leg.miles * self.turns_in_day * rules.feet_to_miles * 100, feet * max(1, percent))

    def legs_near(self, index: int) -> list[Leg]:
        """Those from a square, and from the hex that holds it."""
        legs = self.legs.get(index, [])
        around = [leg.to for leg in legs if leg.kind == "step" and leg.to in self.hex_at]
        return legs + [leg for each in around for leg in self.legs[each]]

    def hidden_near(self, index: int) -> list[str]:
        """The hidden places that a search from there may find: in its hex, or at the far end of a route."""
        near = [leg.leads_to for leg in self.legs_near(index) if leg.kind == "step" or leg.kind == "set_out"]
        return [place for place in dict.fromkeys(near) if place in self.definition.hidden]

    def _add_leg(self, kind: LegKind, start: Square | None, end: Square | None, route: Route | None = None) -> Leg:
        leg = Leg(kind, start, end, route)
        leg.leads_to = self.place_at.get(leg.to, "")
        self.legs.setdefault(leg.origin, []).append(leg)
        return leg

    def _add_square(self, name: str, terrain: str) -> Square:
        square = self._map.add_outdoor_square(self._outdoors, name)
        ground = square.ground = self.terrains[terrain]
        square.wandering, square.scene = ground.wandering, terrain_scene(terrain)
        self.legs[square.index] = []
        return square

    def _add_route(self, route: Route) -> None:
        directions = [(route.start, route.end)] + ([] if route.one_way else [(route.end, route.start)])
        for start, end in directions:
            square = self._add_square(f"{route.id}>{end}", route.terrain)
            square.route = square.scene = route.id
            square.wandering = self.definition.wandering_on(route)
            setting_out = self._add_leg("set_out", self.places[start], square, route)
            setting_out.leads_to = end
            self._add_leg("follow", square, self.places[end], route)
            if not route.one_way:
                setting_out.back = self._add_leg("turn_back", square, self.places[start], route)

    def _add_hexes(self, overland: Overland) -> None:
        squares = {each.position: self._add_square(hex_label(each.position), each.terrain) for each in overland.hexes}
        tracks: dict[tuple[HexPosition, HexPosition], bool] = {}  # whether a road is among them
        for track in overland.tracks:
            for one, other in pairwise(track.through):
                tracks[one, other] = tracks[other, one] = tracks.get((one, other), False) or track.kind == "road"
        for each in overland.hexes:
            square = self.hexes[hex_label(each.position)] = squares[each.position]
            self.hex_at[square.index] = each
            for direction, position in enumerate(hexes_around(each.position)):
                if position in squares:
                    leg, edge = self._add_leg("cross", square, squares[position]), (each.position, position)
                    leg.miles, leg.direction = overland.scale, direction
                    leg.road, leg.trackless = tracks.get(edge, False), edge not in tracks
            for place in each.places:
                there = self.places[place]
                self._add_leg("step", square, there).back = self._add_leg("step", there, square)
                if there is not None and there.outdoors:
                    there.ground = square.ground


class LegSearch:
    """Dijkstra's algorithm, taken one square at a time. A leg whose cost is None is not taken."""

    def __init__(self, overland: OverlandMap, start: int, cost_of: Callable[[Leg], int | None]) -> None:
        self._legs = overland.legs
        self._cost_of = cost_of
        self._queue = [(0, start)]
        self._came_by: dict[int, Leg] = {}
        self.costs = {start: 0}

    def next_nearest(self) -> int | None:
        while self._queue:
            cost, index = heappop(self._queue)
            if cost == self.costs[index]:
                for leg in self._legs.get(index, []):
                    known = self.costs.get(leg.to)
                    extra = None if known is not None and known <= cost else self._cost_of(leg)
                    if extra is not None and (known is None or cost + extra < known):
                        self.costs[leg.to], self._came_by[leg.to] = cost + extra, leg
                        heappush(self._queue, (cost + extra, leg.to))
                return index
        return None

    def way_to(self, target: int) -> list[Leg] | None:
        """Searches on until it reaches the target."""
        while (index := self.next_nearest()) is not None:
            if index == target:
                return self.legs_to(target)
        return None

    def legs_to(self, index: int) -> list[Leg]:
        """For a square that has been reached."""
        legs = []
        while index in self._came_by:
            legs.append(self._came_by[index])
            index = legs[-1].origin
        return legs[::-1]


def index_of(square: Square | None) -> int:
    return TOWN_INDEX if square is None else square.index


def terrain_scene(terrain: str) -> str:
    """The scene of all the hexes of one kind."""
    return f"{WILDERNESS}/{terrain}"
