"""Pathfinding over the explored part of the map."""

from collections.abc import Callable, Container, Iterator

from tenfoot_engine.game.view.records import PlaceView, SquareView
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Square

Side = tuple[Square, Direction]


def adjacent_square(square: Square, direction: Direction) -> Square:
    return square[0] + DIRECTION_OFFSETS[direction][0], square[1] + DIRECTION_OFFSETS[direction][1]


def landmarks(place: PlaceView) -> dict[str, set[Square]]:
    """Destinations by name. For a room with treasure, the destination is the treasure's squares."""
    rooms = {room.id: room.name for room in place.rooms}
    found: dict[str, set[Square]] = {}
    for each in place.squares:
        for name in filter(None, _names_of(each, rooms.get(each.room or "", ""))):
            found.setdefault(name, set()).add((each.x, each.y))
    treasure = found.get("treasure", set())
    for name in found.keys() & rooms.values():
        found[name] = found[name] & treasure or found[name]
    return found


def _names_of(square: SquareView, room_name: str) -> Iterator[str]:
    yield from (feature.name for feature in square.features)
    yield room_name
    if square.entrance:
        yield "entrance"
    if square.treasure:
        yield "treasure"
    yield from (door.name for door in square.doors.values())
    if not square.doorway:
        yield from (f"{side} door" for side, way in square.ways.items() if way != "open")
    if square.link in ("stairs", "ladder"):
        yield f"{square.link} {'up' if square.link_rises else 'down'}"
    elif square.link:
        yield square.link


def find_route(
    place: PlaceView, arrived: Callable[[SquareView], object], blocked: Container[Side] = ()
) -> list[Direction] | None:
    """The shortest path to a square for which `arrived` is true."""
    squares = {(each.x, each.y): each for each in place.squares}
    queue: list[Square] = [(place.x, place.y)]
    came_by: dict[Square, Side | None] = {queue[0]: None}
    for square in queue:
        if arrived(squares[square]):
            steps = []
            while (side := came_by[square]) is not None:
                square, direction = side
                steps.append(direction)
            return steps[::-1]
        for direction in squares[square].ways:
            onward = adjacent_square(square, direction)
            if onward in squares and onward not in came_by and (square, direction) not in blocked:
                came_by[onward] = square, direction
                queue.append(onward)
    return None


def route_to_unexplored(place: PlaceView, blocked: Container[Side]) -> list[Direction] | None:
    """The path to the nearest unseen square, including the step into it."""
    seen = {(each.x, each.y) for each in place.squares}
    exits: list[Direction] = []

    def leads_on(square: Square, direction: Direction, way: str) -> bool:
        """Whether this side leads somewhere unseen. A square-filling door counts as seen once both sides are."""
        onward = adjacent_square(square, direction)
        known = onward in seen or (
            way != "open" and not place.thin_walls and adjacent_square(onward, direction) in seen
        )
        return not known and (square, direction) not in blocked

    def has_exit(each: SquareView) -> bool:
        exits[:] = [direction for direction, way in each.ways.items() if leads_on((each.x, each.y), direction, way)]
        return bool(exits)

    steps = find_route(place, has_exit, blocked)
    return None if steps is None else [*steps, exits[0]]
