"""A Module's map as a graph of squares, built once and shared by every game."""

from typing import Final

from tenfoot_engine.model.dungeon import Door, Dungeon, Feature, Level, Link, Room, RoomMonsters, Terrain
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Location
from tenfoot_engine.model.geometry import Square as Coordinates
from tenfoot_engine.model.overland import OverlandTerrain
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import ItemLot, Lot
from tenfoot_engine.rules.events import Named

NO_DOOR: Final = -1


class PlacedTrap(Named):
    """A trap at a particular place on the map."""

    def __init__(self, trap_id: str, trap: Trap, owner: str) -> None:
        self.id = trap_id
        self.owner = owner  # the id that an author calls it by: its own, or its room's, door's or feature's
        self.definition = trap


class TreasureCache:
    """Treasure at a particular place on the map."""

    def __init__(self, cache_id: str, key: str, lots: tuple[Lot, ...], trap: Trap | None) -> None:
        self.id = cache_id
        self.key = key  # unique in the adventure, unlike `id`
        self.lots = lots
        self.trap = PlacedTrap(key, trap, cache_id.removeprefix("room:")) if trap else None
        self.stream_name = f"treasure:{key}"  # a separate dice stream, so the contents do not depend on earlier rolls

    def names(self) -> list[str]:
        """The ids that an author may call it by: its room's or feature's, and those of the items that it lists."""
        return [self.id.removeprefix("room:")] + [lot.item for lot in self.lots if isinstance(lot, ItemLot)]


class PlacedRoom:
    """A room, with its squares."""

    def __init__(self, room: Room) -> None:
        self.id = room.id
        self.definition = room
        self.squares: list[Square] = []
        self.length = max(len({x for x, _ in room.squares}), len({y for _, y in room.squares}))  # in squares
        trap = room.trap
        self.trap = PlacedTrap(f"room:{room.id}", trap, room.id) if trap and trap.springs == "enter" else None
        self.restock = room.restock
        self.has_alarm = room.residents is not None and room.residents.alarm is not None


class Way:
    """A step to an adjacent square. It holds only the indexes of the square and door, so it reveals no secrets."""

    def __init__(self, direction: Direction, to: int, door: int) -> None:
        self.direction = direction
        self.to = to
        self.door = door


class Square:
    """A floor square and everything on it."""

    def __init__(self, index: int, dungeon: Dungeon, level: Level, position: Coordinates) -> None:
        self.index = index
        self.dungeon = dungeon
        self.level = level
        self.x, self.y = position
        self.lit = level.lit
        self.outdoors = dungeon.outdoors
        self.name = ""  # out of doors, where coordinates mean nothing
        self.route = ""  # the id of the one that it stands for
        self.ground: OverlandTerrain | None = None
        self.wandering = level.wandering
        self.entrance = position == level.entrance
        self.scene = f"{dungeon.id}/{level.number}"  # replaced by the room's id if the square is in a room
        self.ways: list[Way] = []
        self.way_towards: dict[Direction, Way] = {}
        self.next_to_secret_door = False
        self.room: PlacedRoom | None = None
        self.link: Link | None = None
        self.trap: PlacedTrap | None = None
        self.terrain: Terrain | None = None
        self.level_has_terrain = bool(level.terrain)
        self.features: list[Feature] = []
        self.tricks: list[Feature] = []
        self.caches: list[TreasureCache] = []
        self.visible_by_radius: dict[int, list[int]] = {}  # the cache of `DungeonMap.visible_squares`

    @property
    def key(self) -> str:
        """The square's name in commands and saves. Unlike the index, it survives edits elsewhere on the map."""
        if self.name:
            return f"cell:{self.dungeon.id}:{self.name}"
        return f"cell:{self.dungeon.id}:{self.level.number}:{self.x},{self.y}"

    def way(self, direction: Direction) -> Way | None:
        return self.way_towards.get(direction)


class Doorway:
    """A door at a particular place on the map."""

    def __init__(self, index: int, door: Door, near: list[Square]) -> None:
        self.index = index
        # Saves identify a door by its position, or by its id if it touches no floor.
        self.key = f"door:{near[0].key}:{near[-1].x},{near[-1].y}" if near else f"door:{door.id}"
        self.door = door
        self.open, self.secret, self.locked = door.open, door.secret, door.locked  # at the start; copied for speed
        self.adjacent_squares = near  # the squares that it fills or touches
        self.trap = PlacedTrap(self.key, door.trap, door.id) if door.trap else None
        self.plain = not (door.stuck or door.gate or door.trap)

    def threshold(self) -> Square | None:
        """A square that it fills, if it is drawn on one."""
        return next((each for each in self.adjacent_squares if (each.x, each.y) in self.door.squares), None)


class DungeonMap:
    def __init__(self, dungeons: tuple[Dungeon, ...]) -> None:
        self.squares: list[Square] = []
        self.doorways: list[Doorway] = []
        self.inhabited_rooms: list[PlacedRoom] = []
        self.doorways_by_id: dict[str, list[Doorway]] = {}
        self.levels: dict[tuple[str, int], dict[Coordinates, Square]] = {}
        self.entrances: dict[str, Square] = {}
        self.room_centres: dict[str, Square] = {}
        self.terrain: dict[str, Terrain] = {}
        self.terrain_squares: dict[str, list[Square]] = {}
        self.feature_squares: dict[str, list[int]] = {}
        self._by_key: dict[str, Square] = {}
        for dungeon in dungeons:
            for level in dungeon.levels:
                grid = self._add_squares(dungeon, level)
                self._connect_squares(level, grid)
                self._add_rooms(level, grid)
                self._add_features(level, grid)
                self._add_terrain(level, grid)

    def add_outdoor_square(self, outdoors: Dungeon, name: str) -> Square:
        """For a route or a hex."""
        level = outdoors.levels[0]
        square = Square(len(self.squares), outdoors, level, (len(self.squares), 1))
        square.name = name
        self.squares.append(square)
        self.levels[outdoors.id, level.number][square.x, square.y] = square
        return square

    def find(self, place: str | Location) -> Square:
        """A room's centre, or a square."""
        if isinstance(place, str):
            return self.room_centres[place]
        return self.levels[place.dungeon, place.level][place.square]

    def room(self, room_id: str) -> PlacedRoom:
        room = self.room_centres[room_id].room
        assert room is not None
        return room

    def keyed_monsters(self, room_id: str) -> RoomMonsters | None:
        """As the adventure has them. None if it has no such room."""
        centre = self.room_centres.get(room_id)
        return None if centre is None or centre.room is None else centre.room.definition.residents

    def traps_of(self, owner: str) -> list[PlacedTrap]:
        """By the id of a trap, or of the room, door or feature that has one."""
        found = [each.trap for each in self.doorways]
        found += [each.room.trap for each in self.room_centres.values() if each.room is not None]
        for square in self.squares:
            found += [square.trap, *[cache.trap for cache in square.caches]]
        return [each for each in found if each is not None and each.owner == owner]

    def square_by_key(self, key: str) -> Square | None:
        if not self._by_key:
            self._by_key = {square.key: square for square in self.squares}
        return self._by_key.get(key)

    def visible_squares(self, square: Square, radius: int) -> list[int]:
        """The squares visible within `radius`: the room, and each straight passage up to the first door."""
        view = square.visible_by_radius.get(radius)
        if view is None:
            room = square.room.squares if square.room else [square]
            near = [other for other in room if abs(other.x - square.x) <= radius and abs(other.y - square.y) <= radius]
            for direction in DIRECTION_OFFSETS:
                near += self._passage(square, direction, radius)
            view = square.visible_by_radius[radius] = list(dict.fromkeys([other.index for other in near]))
        return view

    def _passage(self, square: Square, direction: Direction, length: int) -> list[Square]:
        way = square.way(direction)
        if length == 0 or way is None or way.door != NO_DOOR:
            return []
        return [self.squares[way.to], *self._passage(self.squares[way.to], direction, length - 1)]

    def _add_squares(self, dungeon: Dungeon, level: Level) -> dict[Coordinates, Square]:
        grid: dict[Coordinates, Square] = {}
        for position in level.floor:
            grid[position] = Square(len(self.squares), dungeon, level, position)
            self.squares.append(grid[position])
        self.levels[dungeon.id, level.number] = grid
        if level.entrance is not None:
            self.entrances.setdefault(dungeon.id, grid[level.entrance])
        return grid

    def _connect_squares(self, level: Level, grid: dict[Coordinates, Square]) -> None:
        walls = set(level.walls)
        doors = {}
        for door in level.doors:
            touched = {position for edge in door.edges for position in edge} | set(door.squares)
            doorway = Doorway(len(self.doorways), door, [grid[position] for position in sorted(touched)])
            self.doorways.append(doorway)
            self.doorways_by_id.setdefault(door.id, []).append(doorway)
            for square in doorway.adjacent_squares:
                square.next_to_secret_door = square.next_to_secret_door or door.secret
            for edge in door.edges:
                doors[edge] = doorway.index
        for position, square in grid.items():
            for direction, step in DIRECTION_OFFSETS.items():
                beyond = (position[0] + step[0], position[1] + step[1])
                edge = (position, beyond) if position < beyond else (beyond, position)
                if beyond in grid and edge not in walls:
                    square.way_towards[direction] = Way(direction, grid[beyond].index, doors.get(edge, NO_DOOR))
            square.ways = list(square.way_towards.values())

    def _add_rooms(self, level: Level, grid: dict[Coordinates, Square]) -> None:
        for room in level.rooms:
            placed_room = PlacedRoom(room)
            if room.residents is not None:
                self.inhabited_rooms.append(placed_room)
            for position in room.squares:
                square = grid[position]
                square.room, square.scene = placed_room, room.id
                square.name = room.id if square.outdoors else ""
                placed_room.squares.append(square)
            centre = self.room_centres[room.id] = grid[room.centre]
            if room.treasure:
                trap = room.trap if placed_room.trap is None else None
                centre.caches.append(TreasureCache(f"room:{room.id}", f"room:{room.id}", room.treasure, trap))

    def _add_terrain(self, level: Level, grid: dict[Coordinates, Square]) -> None:
        for terrain in level.terrain:
            self.terrain[terrain.id] = terrain
            self.terrain_squares[terrain.id] = [grid[position] for position in terrain.squares]
            for position in terrain.squares:
                grid[position].terrain = terrain

    def _add_features(self, level: Level, grid: dict[Coordinates, Square]) -> None:
        for feature in level.features:
            square = grid[feature.square]
            if feature.trick:
                square.tricks.append(feature)
                continue
            square.features.append(feature)
            self.feature_squares.setdefault(feature.id, []).append(square.index)
            key, trap = f"feature:{feature.id}:{square.name or f'{square.x},{square.y}'}", feature.trap
            if trap is not None and trap.springs == "enter":
                square.trap, trap = PlacedTrap(key, trap, feature.id), None
            # Every feature gets a cache, even a plain lever. Otherwise a refusal to inspect it would show it is safe.
            square.caches.append(TreasureCache(feature.id, key, feature.treasure, trap))
        for link in level.links:
            grid[link.square].link = link
        for floor_trap in level.traps:
            square = grid[floor_trap.square]
            if floor_trap.trap.springs == "enter":
                square.trap = PlacedTrap(f"trap:{square.key}", floor_trap.trap, floor_trap.id)


def location_of(square: Square) -> Location:
    return Location(square.dungeon.id, square.level.number, (square.x, square.y))


def places_of(square: Square | None) -> tuple[str, ...]:
    """The ids of the places that hold a square. None is the town."""
    if square is None:
        return (TOWN,)
    if square.route:
        return (square.dungeon.id, square.route)
    return (square.dungeon.id,) if square.room is None else (square.dungeon.id, square.room.id)


def places_left(start: Square | None, end: Square | None) -> list[str]:
    """The smallest first."""
    staying = places_of(end)
    return [place for place in places_of(start)[::-1] if place not in staying]
