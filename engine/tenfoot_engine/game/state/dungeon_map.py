"""A Module's map as a graph of squares, built once and shared by every game."""

from typing import Final

from tenfoot_engine.model.dungeon import Door, Dungeon, Feature, Level, Link, Room
from tenfoot_engine.model.geometry import STEPS, Direction, Location
from tenfoot_engine.model.geometry import Square as Coordinates
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot
from tenfoot_engine.rules.events import Named

NO_DOOR: Final = -1


class Snare(Named):
    """A trap at a particular place on the map."""

    def __init__(self, trap_id: str, trap: Trap) -> None:
        self.id = trap_id
        self.trap = trap


class Cache:
    """Treasure at a particular place on the map."""

    def __init__(self, cache_id: str, key: str, lots: tuple[Lot, ...], trap: Trap | None) -> None:
        self.id = cache_id
        self.key = key  # unique in the adventure, unlike `id`
        self.lots = lots
        self.snare = Snare(key, trap) if trap else None
        self.stream_name = f"treasure:{key}"  # a separate dice stream, so the contents do not depend on earlier rolls


class Chamber:
    """A room, with its squares."""

    def __init__(self, room: Room) -> None:
        self.id = room.id
        self.room = room
        self.spots: list[Spot] = []
        self.length = max(len({x for x, _ in room.squares}), len({y for _, y in room.squares}))  # in squares
        self.snare = Snare(f"room:{room.id}", room.trap) if room.trap and room.trap.springs == "enter" else None


class Way:
    """A step to an adjacent square. It holds only the indexes of the square and door, so it reveals no secrets."""

    def __init__(self, direction: Direction, to: int, door: int) -> None:
        self.direction = direction
        self.to = to
        self.door = door


class Spot:
    """A floor square and everything on it."""

    def __init__(self, index: int, dungeon: Dungeon, level: Level, position: Coordinates) -> None:
        self.index = index
        self.dungeon = dungeon
        self.level = level
        self.x, self.y = position
        self.lit = level.lit
        self.entrance = position == level.entrance
        self.scene = f"{dungeon.id}/{level.number}"  # replaced by the room's id if the square is in a room
        self.ways: list[Way] = []
        self.by_secret_door = False
        self.chamber: Chamber | None = None
        self.link: Link | None = None
        self.snare: Snare | None = None
        self.features: list[Feature] = []
        self.tricks: list[Feature] = []
        self.caches: list[Cache] = []
        self.views: dict[int, list[Spot]] = {}  # cached results of `DungeonMap.visible_squares`, by radius

    @property
    def key(self) -> str:
        """The square's name in commands and saves. Unlike the index, it survives edits elsewhere on the map."""
        return f"cell:{self.dungeon.id}:{self.level.number}:{self.x},{self.y}"

    def way(self, direction: Direction) -> Way | None:
        for way in self.ways:
            if way.direction == direction:
                return way
        return None


class Doorway:
    """A door at a particular place on the map."""

    def __init__(self, index: int, door: Door, near: list[Spot]) -> None:
        self.index = index
        # Saves identify a door by its position, or by its id if it touches no floor.
        self.key = f"door:{near[0].key}:{near[-1].x},{near[-1].y}" if near else f"door:{door.id}"
        self.door = door
        self.secret = door.secret
        self.near = near  # the squares that it fills or touches
        self.snare = Snare(self.key, door.trap) if door.trap else None


class Atlas:
    def __init__(self, dungeons: tuple[Dungeon, ...]) -> None:
        self.spots: list[Spot] = []
        self.doorways: list[Doorway] = []
        self.levels: dict[tuple[str, int], dict[Coordinates, Spot]] = {}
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
            self._by_key = {square.key: square for square in self.spots}
        return self._by_key.get(key)

    def in_view(self, square: Spot, radius: int) -> list[Spot]:
        """The squares visible within `radius`: the room, and each straight passage up to the first door."""
        view = square.views.get(radius)
        if view is None:
            room = square.chamber.spots if square.chamber else [square]
            view = [other for other in room if abs(other.x - square.x) <= radius and abs(other.y - square.y) <= radius]
            for direction in STEPS:
                view += self._passage(square, direction, radius)
            square.views[radius] = view
        return view

    def _passage(self, square: Spot, direction: Direction, length: int) -> list[Spot]:
        way = square.way(direction)
        if length == 0 or way is None or way.door != NO_DOOR:
            return []
        return [self.spots[way.to], *self._passage(self.spots[way.to], direction, length - 1)]

    def _lay_floor(self, dungeon: Dungeon, level: Level) -> dict[Coordinates, Spot]:
        grid: dict[Coordinates, Spot] = {}
        for position in level.floor:
            grid[position] = Spot(len(self.spots), dungeon, level, position)
            self.spots.append(grid[position])
        self.levels[dungeon.id, level.number] = grid
        if level.entrance is not None:
            self.entrances.setdefault(dungeon.id, grid[level.entrance])
        return grid

    def _join(self, level: Level, grid: dict[Coordinates, Spot]) -> None:
        walls = set(level.walls)
        doors = {}
        for door in level.doors:
            touched = {position for edge in door.edges for position in edge} | set(door.squares)
            doorway = Doorway(len(self.doorways), door, [grid[position] for position in sorted(touched)])
            self.doorways.append(doorway)
            for square in doorway.near:
                square.by_secret_door = square.by_secret_door or door.secret
            for edge in door.edges:
                doors[edge] = doorway.index
        for position, square in grid.items():
            for direction, step in STEPS.items():
                beyond = (position[0] + step[0], position[1] + step[1])
                edge = (position, beyond) if position < beyond else (beyond, position)
                if beyond in grid and edge not in walls:
                    square.ways.append(Way(direction, grid[beyond].index, doors.get(edge, NO_DOOR)))

    def _lay_rooms(self, level: Level, grid: dict[Coordinates, Spot]) -> None:
        for room in level.rooms:
            placed_room = Chamber(room)
            for position in room.squares:
                square = grid[position]
                square.chamber, square.scene = placed_room, room.id
                placed_room.spots.append(square)
            centre = self.room_centres[room.id] = grid[room.centre]
            if room.treasure:
                trap = room.trap if placed_room.snare is None else None
                centre.caches.append(Cache(f"room:{room.id}", f"room:{room.id}", room.treasure, trap))

    def _furnish(self, level: Level, grid: dict[Coordinates, Spot]) -> None:
        for feature in level.features:
            square = grid[feature.square]
            if feature.trick:
                square.tricks.append(feature)
                continue
            square.features.append(feature)
            key, trap = f"feature:{feature.id}:{square.x},{square.y}", feature.trap
            if trap is not None and trap.springs == "enter":
                square.snare, trap = Snare(key, trap), None
            # Every feature gets a cache, even a plain lever. Otherwise a refusal to inspect it would show it is safe.
            square.caches.append(Cache(feature.id, key, feature.treasure, trap))
        for link in level.links:
            grid[link.square].link = link
        for floor_trap in level.traps:
            square = grid[floor_trap.square]
            if floor_trap.trap.springs == "enter":
                square.snare = Snare(f"trap:{square.key}", floor_trap.trap)


def location_of(square: Spot) -> Location:
    return Location(square.dungeon.id, square.level.number, (square.x, square.y))
