"""The map as a graph of areas, which are its rooms, corridors and terrain. Shared by every game."""

from typing import Final

from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, DungeonMap, Square, Way

_MAX_AREA_SQUARES: Final = 128  # a larger place is several areas, so that the work within one is bounded
_MAX_CACHED_SQUARES: Final = 100_000


class Exit:
    """A way out of an area."""

    def __init__(self, square: int, way: Way, steps: int, secret: bool) -> None:
        self.square = square
        self.way = way
        self.steps = steps  # to the square beyond
        self.secret = secret  # the party may not know of it


class Paths:
    """The shortest ways from one square to the rest of its area, over squares that have been seen."""

    def __init__(self, start: int, area: int, room: str | None) -> None:
        self.start = start
        self.area = area
        self.room = room
        self.steps = {start: 0}
        self.exits: list[Exit] = []
        self.nearest_unseen: int | None = None
        self.came_by: dict[int, tuple[int, Way]] = {}

    def route_to(self, square: int) -> list[Way]:
        """In reverse order."""
        route = []
        while square != self.start:
            square, way = self.came_by[square]
            route.append(way)
        return route


class Areas:
    """A set of squares within one area is a bit mask."""

    def __init__(self, dungeon_map: DungeonMap) -> None:
        self._map = dungeon_map
        self.area_of = [-1] * len(dungeon_map.squares)
        self.bit_of = [0] * len(dungeon_map.squares)
        self.squares: list[list[int]] = []  # by area
        self.whole: list[int] = []  # the mask of each area
        for square in dungeon_map.squares:
            if self.area_of[square.index] < 0:
                self._add_area(square)
        self.plain = [
            self._is_plain(square) for square in dungeon_map.squares
        ]  # no door, treasure, terrain, link, entrance, dead end or area boundary
        self._cache: dict[tuple[int, int, int], Paths] = {}
        self._cached_squares = 0

    def paths(self, start: int, seen: int, barred: int) -> Paths:
        """A path may end on a square that is unseen or barred, but does not go on from it."""
        paths = self._cache.get((start, seen, barred))
        if paths is None:
            if self._cached_squares > _MAX_CACHED_SQUARES:
                self._cache, self._cached_squares = {}, 0
            paths = self._cache[start, seen, barred] = self._find_paths(start, seen, barred)
            self._cached_squares += len(paths.steps) + len(paths.exits)
        return paths

    def _find_paths(self, start: int, seen: int, barred: int) -> Paths:
        squares, area = self._map.squares, self.area_of[start]
        room = squares[start].room
        paths = Paths(start, area, room.id if room is not None and seen else None)
        queue = [start]
        for square in queue:
            if not seen & self.bit_of[square]:
                if paths.nearest_unseen is None:
                    paths.nearest_unseen = square
                continue
            steps = paths.steps[square] + 1
            for way in [] if barred & self.bit_of[square] else squares[square].ways:
                if way.door != NO_DOOR or self.area_of[way.to] != area:
                    paths.exits.append(Exit(square, way, steps, self._is_secret(way)))
                elif way.to not in paths.steps:
                    paths.steps[way.to], paths.came_by[way.to] = steps, (square, way)
                    queue.append(way.to)
        return paths

    def _add_area(self, first: Square) -> None:
        area, members = len(self.squares), [first.index]
        self.area_of[first.index] = area
        for place, square in enumerate(members):
            self.bit_of[square] = 1 << place
            for way in self._map.squares[square].ways:
                beyond = self._map.squares[way.to]
                joined = way.door == NO_DOOR and beyond.room is first.room and beyond.terrain is first.terrain
                if joined and self.area_of[way.to] < 0 and len(members) < _MAX_AREA_SQUARES:
                    self.area_of[way.to] = area
                    members.append(way.to)
        self.squares.append(members)
        self.whole.append((1 << len(members)) - 1)

    def _is_plain(self, square: Square) -> bool:
        if (
            square.caches
            or square.terrain is not None
            or square.link is not None
            or square.entrance
            or len(square.ways) < 2
        ):
            return False
        area = self.area_of[square.index]
        return all(way.door == NO_DOOR and self.area_of[way.to] == area for way in square.ways)

    def _is_secret(self, way: Way) -> bool:
        return way.door != NO_DOOR and self._map.doorways[way.door].secret
