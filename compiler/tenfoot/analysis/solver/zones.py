"""Splits the floor into zones, within which walking changes nothing."""

from collections import defaultdict
from collections.abc import Container, Iterator

from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Doorway, DungeonMap, Square
from tenfoot_engine.game.maps.overland_map import Leg, OverlandMap
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.record import record
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.model.story import TOWN

TOWN_ZONE = -1


@record
class Passage:
    """From one room or corridor into the next."""

    start: Square
    end: Square
    doorway: Doorway | None


def _has_repeating_toll(passage: Passage) -> bool:
    """A party can waste what it carries on such a door, even if there is a way round."""
    gate = passage.doorway.door.gate if passage.doorway else None
    return gate is not None and gate.each_time


def is_found_only_by_lore(overland: OverlandMap, place: str) -> bool:
    return place in overland.definition.hidden and not overland.definition.hidden[place].needed


class Areas:
    """Each room, corridor and stretch of terrain is an area, identified by the index of its first square.

    So is each stretch of hexes, of land or of water.
    """

    def __init__(self, rules: Rules, module: Module) -> None:
        self.dungeon_map = dungeon_map = DungeonMap(module.dungeons)
        self.overland = OverlandMap(rules, module, dungeon_map) if module.overland else None
        self.legs: list[Leg] = []  # from one area to another, besides those that are passages
        self.areas = [-1] * len(dungeon_map.squares)
        self.passages: list[Passage] = []
        sides = [list(self._sides(doorway)) for doorway in dungeon_map.doorways]
        for square in dungeon_map.squares:
            if self.areas[square.index] < 0:
                self._flood(square)
        if self.overland is not None:
            self._sort_legs(self.overland)
        for doorway, squares in zip(dungeon_map.doorways, sides, strict=True):
            apart = list({self.areas[square.index]: square for square in squares}.values())
            self.passages += [Passage(one, other, doorway) for one in apart for other in apart if one is not other]
            for square in doorway.adjacent_squares:  # whatever is put in a doorway counts as just beside it
                if apart and square not in squares:
                    self.areas[square.index] = self.areas[apart[0].index]

    def _sort_legs(self, overland: OverlandMap) -> None:
        """A site that a party can always find is as open as a room with no door."""
        for leg in (leg for legs in overland.legs.values() for leg in legs):
            start, end = leg.start, leg.end
            if start and end and leg.kind == "step" and start.outdoors and end.outdoors:
                site = overland.place_at.get(start.index) or overland.place_at[end.index]
                if not is_found_only_by_lore(overland, site):
                    self.passages.append(Passage(start, end, None))
                    continue
            if not (start and end and self.areas[start.index] == self.areas[end.index]):
                self.legs.append(leg)

    def _sides(self, doorway: Doorway) -> Iterator[Square]:
        """The squares from which it is opened. Its own counts only where another door follows at once."""
        for square in doorway.adjacent_squares:
            doors = [way.door for way in square.ways]
            if doorway.index in doors and ((square.x, square.y) not in doorway.door.squares or len(set(doors)) > 1):
                yield square

    def _flood(self, start: Square) -> None:
        squares, waiting, borders = self.dungeon_map.squares, [start], {}
        self.areas[start.index] = start.index
        for square in waiting:
            for leg in self.overland.legs[square.index] if self.overland and square.outdoors else ():
                if (
                    leg.kind == "cross"
                    and self.areas[leg.to] < 0
                    and start.ground
                    and leg.water() == start.ground.water
                ):
                    self.areas[leg.to] = start.index
                    waiting.append(squares[leg.to])
            for way in square.ways:
                if way.door != NO_DOOR:
                    continue
                if squares[way.to].room is not start.room or squares[way.to].terrain is not start.terrain:
                    borders[way.to] = Passage(square, squares[way.to], None)
                elif self.areas[way.to] < 0:
                    self.areas[way.to] = start.index
                    waiting.append(squares[way.to])
        self.passages += borders.values()


class Zones:
    """Areas are merged unless a door between them can bar the way, or entering one of them matters."""

    def __init__(
        self, floor: Areas, doors: Container[int], rooms: Container[str], terrain: Container[str], every_way: bool
    ) -> None:
        """With `every_way`, all the passages between two zones are kept, since one may be the shorter way."""
        self.dungeon_map = floor.dungeon_map
        self._areas, self._rooms, self._terrain = floor.areas, rooms, terrain
        self._parents: dict[int, int] = {}  # a union-find forest of areas, whose roots are the zones
        barriers = []
        for passage in floor.passages:
            barred = passage.doorway is not None and passage.doorway.index in doors
            if barred or self._relevant_ids(passage.start) != self._relevant_ids(passage.end):
                barriers.append(passage)
            else:
                first, last = sorted((self.zone(passage.start), self.zone(passage.end)))
                if first != last:
                    self._parents[last] = first
        crossings = {
            (self.zone(each.start), self.zone(each.end), each if every_way else each.doorway): each for each in barriers
        }
        self.passages = [
            each
            for (start, end, _), each in crossings.items()
            if start != end or _has_repeating_toll(each) or (every_way and each.doorway)
        ]
        self.sides = defaultdict[int, dict[int, Passage]](dict)  # of each door, by zone
        for passage in barriers:
            if passage.doorway:
                self.sides[passage.doorway.index].setdefault(self.zone(passage.start), passage)

    def zone(self, square: Square | None) -> int:
        if square is None:
            return TOWN_ZONE
        area = zone = self._areas[square.index]
        while zone in self._parents:
            zone = self._parents[zone]
        if zone != area:
            self._parents[area] = zone
        return zone

    def find(self, place: str | Location) -> Square | None:
        """None is the town."""
        return None if place == TOWN else self.dungeon_map.find(place)

    def _relevant_ids(self, square: Square) -> tuple[str, str]:
        room, terrain = square.room.id if square.room else "", square.terrain.id if square.terrain else ""
        return room if room in self._rooms else "", terrain if terrain in self._terrain else ""
