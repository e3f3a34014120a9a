"""The floor in zones: stretches within which walking can change nothing."""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass

from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Atlas, Chamber, Doorway, Spot
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import TOWN

HOME = -1  # the town's zone


@dataclass(frozen=True, slots=True)
class Passage:
    """From one room or corridor into the next."""

    start: Spot
    end: Spot
    doorway: Doorway | None


def _tolled(passage: Passage) -> bool:
    """A party can squander what it carries on such a door, even if there is a way round."""
    gate = passage.doorway.door.gate if passage.doorway else None
    return gate is not None and gate.each_time


class Areas:
    """Each room and corridor is an area, which goes by its first square."""

    def __init__(self, module: Module) -> None:
        self.atlas = atlas = Atlas(module.dungeons)
        self.areas = [-1] * len(atlas.spots)
        self.passages: list[Passage] = []
        sides = [list(self._sides(doorway)) for doorway in atlas.doorways]
        for spot in atlas.spots:
            if self.areas[spot.index] < 0:
                self._flood(spot)
        for doorway, spots in zip(atlas.doorways, sides, strict=True):
            apart = list({self.areas[spot.index]: spot for spot in spots}.values())
            self.passages += [Passage(one, other, doorway) for one in apart for other in apart if one is not other]
            for spot in doorway.near:  # whatever is put in a doorway counts as just beside it
                if apart and spot not in spots:
                    self.areas[spot.index] = self.areas[apart[0].index]

    def _sides(self, doorway: Doorway) -> Iterator[Spot]:
        """The squares from which it is opened. Its own counts only where another door follows at once."""
        for spot in doorway.near:
            doors = [way.door for way in spot.ways]
            if doorway.index in doors and ((spot.x, spot.y) not in doorway.door.squares or len(set(doors)) > 1):
                yield spot

    def _flood(self, start: Spot) -> None:
        spots, waiting, borders = self.atlas.spots, [start], {}
        self.areas[start.index] = start.index
        for spot in waiting:
            for way in spot.ways:
                if way.door != NO_DOOR:
                    continue
                if spots[way.to].chamber is not start.chamber:
                    borders[way.to] = Passage(spot, spots[way.to], None)
                elif self.areas[way.to] < 0:
                    self.areas[way.to] = start.index
                    waiting.append(spots[way.to])
        self.passages += borders.values()


class Ground:
    """Areas are run together unless a door between them can bar the way, or entering one of them matters."""

    def __init__(self, floor: Areas, doors: Container[int], rooms: Container[str]) -> None:
        self.atlas = floor.atlas
        self._areas, self._rooms = floor.areas, rooms
        self._leads: dict[int, int] = {}  # a union-find forest of areas, whose roots are the zones
        barriers = []
        for passage in floor.passages:
            barred = passage.doorway is not None and passage.doorway.index in doors
            if barred or self._watched(passage.start) is not self._watched(passage.end):
                barriers.append(passage)
            else:
                first, last = sorted((self.zone(passage.start), self.zone(passage.end)))
                if first != last:
                    self._leads[last] = first
        crossings = {(self.zone(each.start), self.zone(each.end), each.doorway): each for each in barriers}
        self.passages = [each for (start, end, _), each in crossings.items() if start != end or _tolled(each)]
        self.sides = defaultdict[int, dict[int, Passage]](dict)  # of each door, by zone
        for passage in barriers:
            if passage.doorway:
                self.sides[passage.doorway.index].setdefault(self.zone(passage.start), passage)

    def zone(self, spot: Spot | None) -> int:
        if spot is None:
            return HOME
        area = zone = self._areas[spot.index]
        while zone in self._leads:
            zone = self._leads[zone]
        if zone != area:
            self._leads[area] = zone
        return zone

    def find(self, place: str | Location) -> Spot | None:
        """None is the town."""
        return None if place == TOWN else self.atlas.find(place)

    def _watched(self, spot: Spot) -> Chamber | None:
        return spot.chamber if spot.chamber is not None and spot.chamber.id in self._rooms else None
