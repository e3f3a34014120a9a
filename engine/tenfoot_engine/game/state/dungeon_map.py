"""A Module's geometry as linked squares, worked out once and shared by every game."""

from typing import Final

from tenfoot_engine.model.dungeon import Door, Dungeon, Feature, Level, Link, Room
from tenfoot_engine.model.geometry import STEPS, Direction, Location, Square
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot
from tenfoot_engine.rules.events import Named

NO_DOOR: Final = -1


class Snare(Named):
    """A trap where it is set."""

    def __init__(self, snare_id: str, trap: Trap) -> None:
        self.id = snare_id
        self.trap = trap


class Cache:
    """Treasure where it lies."""

    def __init__(self, cache_id: str, key: str, lots: tuple[Lot, ...], trap: Trap | None) -> None:
        self.id = cache_id
        self.key = key  # unlike `id`, unique in the adventure
        self.lots = lots
        self.snare = Snare(key, trap) if trap else None
        self.stream_name = f"treasure:{key}"  # its own dice, so that what it holds does not depend on what came first


class Chamber:
    """A room, with its squares."""

    def __init__(self, room: Room) -> None:
        self.id = room.id
        self.room = room
        self.spots: list[Spot] = []
        self.length = max(len({x for x, _ in room.squares}), len({y for _, y in room.squares}))  # in squares
        self.snare = Snare(f"room:{room.id}", room.trap) if room.trap and room.trap.springs == "enter" else None


class Doorway:
    """A door where it stands."""

    def __init__(self, index: int, door: Door, near: list["Spot"]) -> None:
        self.index = index
        # Saves name it by where it stands. One that touches no floor has only its id.
        self.key = f"door:{near[0].key}:{near[-1].x},{near[-1].y}" if near else f"door:{door.id}"
        self.door = door
        self.secret = door.secret
        self.near = near  # the squares that it fills or touches
        self.snare = Snare(self.key, door.trap) if door.trap else None


class Way:
    """A step from one square to the next. It names both by index, so that players may be shown it."""

    def __init__(self, direction: Direction, to: int, door: int) -> None:
        self.direction = direction
        self.to = to
        self.door = door


class Spot:
    """A floor square, and all that is on it."""

    def __init__(self, index: int, dungeon: Dungeon, level: Level, square: Square) -> None:
        self.index = index
        self.dungeon = dungeon
        self.level = level
        self.x, self.y = square
        self.lit = level.lit
        self.entrance = square == level.entrance
        self.scene = f"{dungeon.id}/{level.number}"  # or the room's id, if it is in one
        self.ways: list[Way] = []
        self.by_secret_door = False
        self.chamber: Chamber | None = None
        self.link: Link | None = None
        self.snare: Snare | None = None
        self.features: list[Feature] = []
        self.tricks: list[Feature] = []
        self.caches: list[Cache] = []
        self.views: dict[int, list[Spot]] = {}  # what `Atlas.in_view` has worked out, by radius

    @property
    def key(self) -> str:
        """How commands and saves name it. Unlike its index, this outlasts an edit elsewhere on the map."""
        return f"cell:{self.dungeon.id}:{self.level.number}:{self.x},{self.y}"

    def way(self, direction: Direction) -> Way | None:
        for way in self.ways:
            if way.direction == direction:
                return way
        return None


class Atlas:
    def __init__(self, dungeons: tuple[Dungeon, ...]) -> None:
        self.spots: list[Spot] = []
        self.doorways: list[Doorway] = []
        self.levels: dict[tuple[str, int], dict[Square, Spot]] = {}
        self.entrances: dict[str, Spot] = {}
        self.room_centres: dict[str, Spot] = {}
        self._by_key: dict[str, Spot] = {}
        for dungeon in dungeons:
            for level in dungeon.levels:
                grid = self._lay_floor(dungeon, level)
                self._join(level, grid)
                self._lay_rooms(level, grid)
                self._furnish(level, grid)

    def find(self, place: str | Location) -> Spot:
        """A room's centre, or a square."""
        if isinstance(place, str):
            return self.room_centres[place]
        return self.levels[place.dungeon, place.level][place.square]

    def keyed(self, key: str) -> Spot | None:
        if not self._by_key:
            self._by_key = {spot.key: spot for spot in self.spots}
        return self._by_key.get(key)

    def in_view(self, spot: Spot, radius: int) -> list[Spot]:
        """What shows within `radius` squares: the room, and each straight passage as far as a door."""
        view = spot.views.get(radius)
        if view is None:
            room = spot.chamber.spots if spot.chamber else [spot]
            view = [other for other in room if abs(other.x - spot.x) <= radius and abs(other.y - spot.y) <= radius]
            for direction in STEPS:
                view += self._passage(spot, direction, radius)
            spot.views[radius] = view
        return view

    def _passage(self, spot: Spot, direction: Direction, length: int) -> list[Spot]:
        way = spot.way(direction)
        if length == 0 or way is None or way.door != NO_DOOR:
            return []
        return [self.spots[way.to], *self._passage(self.spots[way.to], direction, length - 1)]

    def _lay_floor(self, dungeon: Dungeon, level: Level) -> dict[Square, Spot]:
        grid: dict[Square, Spot] = {}
        for square in level.floor:
            grid[square] = Spot(len(self.spots), dungeon, level, square)
            self.spots.append(grid[square])
        self.levels[dungeon.id, level.number] = grid
        if level.entrance is not None:
            self.entrances.setdefault(dungeon.id, grid[level.entrance])
        return grid

    def _join(self, level: Level, grid: dict[Square, Spot]) -> None:
        walls = set(level.walls)
        doors = {}
        for door in level.doors:
            touched = {square for edge in door.edges for square in edge} | set(door.squares)
            doorway = Doorway(len(self.doorways), door, [grid[square] for square in sorted(touched)])
            self.doorways.append(doorway)
            for spot in doorway.near:
                spot.by_secret_door = spot.by_secret_door or door.secret
            for edge in door.edges:
                doors[edge] = doorway.index
        for square, spot in grid.items():
            for direction, step in STEPS.items():
                beyond = (square[0] + step[0], square[1] + step[1])
                edge = (square, beyond) if square < beyond else (beyond, square)
                if beyond in grid and edge not in walls:
                    spot.ways.append(Way(direction, grid[beyond].index, doors.get(edge, NO_DOOR)))

    def _lay_rooms(self, level: Level, grid: dict[Square, Spot]) -> None:
        for room in level.rooms:
            chamber = Chamber(room)
            for square in room.squares:
                spot = grid[square]
                spot.chamber, spot.scene = chamber, room.id
                chamber.spots.append(spot)
            centre = self.room_centres[room.id] = grid[room.centre]
            if room.treasure:
                trap = room.trap if chamber.snare is None else None
                centre.caches.append(Cache(f"room:{room.id}", f"room:{room.id}", room.treasure, trap))

    def _furnish(self, level: Level, grid: dict[Square, Spot]) -> None:
        for feature in level.features:
            spot = grid[feature.square]
            if feature.trick:
                spot.tricks.append(feature)
                continue
            spot.features.append(feature)
            key, trap = f"feature:{feature.id}:{spot.x},{spot.y}", feature.trap
            if trap is not None and trap.springs == "enter":
                spot.snare, trap = Snare(key, trap), None
            # Even a bare lever has a cache, or a refusal to inspect it would say that it is safe.
            spot.caches.append(Cache(feature.id, key, feature.treasure, trap))
        for link in level.links:
            grid[link.square].link = link
        for floor_trap in level.traps:
            spot = grid[floor_trap.square]
            if floor_trap.trap.springs == "enter":
                spot.snare = Snare(f"trap:{spot.key}", floor_trap.trap)


def location_of(spot: Spot) -> Location:
    return Location(spot.dungeon.id, spot.level.number, (spot.x, spot.y))
