"""Routes over the map as the players have seen it."""

from collections.abc import Callable, Container

from tenfoot_engine.content.geometry import STEPS, Direction, Square
from tenfoot_engine.crawl.views.records import PlaceView, SquareView

Side = tuple[Square, Direction]


def beyond(square: Square, direction: Direction) -> Square:
    return square[0] + STEPS[direction][0], square[1] + STEPS[direction][1]


def landmarks(place: PlaceView) -> dict[str, set[Square]]:
    """What can be walked to, by name. A room is walked to where its treasure lies, if any does."""
    rooms = {room.id: room.name for room in place.rooms}
    found: dict[str, set[Square]] = {}
    for each in place.squares:
        names = [*(feature.name for feature in each.features), rooms.get(each.room or "")]
        names += ["entrance" * each.entrance, "treasure" * bool(each.treasure)]
        names += [door.name for door in each.doors.values()]
        names += [f"{side} door" for side, way in each.ways.items() if way != "open" and not each.doorway]
        if each.link:
            names.append(
                f"{each.link} {'up' if each.link_rises else 'down'}" if each.link in ("stairs", "ladder") else each.link
            )
        for name in filter(None, names):
            found.setdefault(name, set()).add((each.x, each.y))
    return {
        name: (name in rooms.values() and squares & found.get("treasure", set())) or squares
        for name, squares in found.items()
    }


def route(
    place: PlaceView, arrived: Callable[[SquareView], object], barred: Container[Side] = ()
) -> list[Direction] | None:
    """The shortest way to the nearest square that will do."""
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
            onward = beyond(square, direction)
            if onward in squares and onward not in came_by and (square, direction) not in barred:
                came_by[onward] = square, direction
                queue.append(onward)
    return None


def frontier(place: PlaceView, barred: Container[Side]) -> list[Direction] | None:
    """The way to the nearest square that has not been seen, ending with the step into it."""
    seen = {(each.x, each.y) for each in place.squares}
    exits: list[Direction] = []

    def leads_on(square: Square, direction: Direction, way: str) -> bool:
        """A door that fills its square is no mystery once both sides of it have been seen."""
        onward = beyond(square, direction)
        known = onward in seen or (way != "open" and not place.thin_walls and beyond(onward, direction) in seen)
        return not known and (square, direction) not in barred

    def has_exit(each: SquareView) -> bool:
        exits[:] = [direction for direction, way in each.ways.items() if leads_on((each.x, each.y), direction, way)]
        return bool(exits)

    steps = route(place, has_exit, barred)
    return None if steps is None else [*steps, exits[0]]
