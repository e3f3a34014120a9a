"""How a level's squares connect, and each room's exits."""

from collections.abc import Iterator
from dataclasses import dataclass

from tenfoot_engine.model.dungeon import Door, Level, Link, Room
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Square

_MAX_ROOMS_LISTED = 5  # the most rooms listed for one exit


@dataclass(frozen=True)
class Exit:
    direction: Direction
    door: Door | None
    by_corridor: bool
    rooms: tuple[tuple[Room, tuple[Door, ...]], ...]  # nearest first, each with the other doors on the way to it
    squares: tuple[Square, ...]  # the corridor squares on the way
    truncated: bool  # it leads to more rooms than are listed


class LevelConnections:
    def __init__(self, level: Level) -> None:
        self.floor, self._walls = set(level.floor), set(level.walls)
        self.rooms = {square: room for room in level.rooms for square in room.squares}
        self._doors = {edge: door for door in level.doors for edge in door.edges}
        self._doorways = {square for door in level.doors for square in door.squares}

    def neighbours(self, square: Square) -> Iterator[tuple[Direction, Square]]:
        for direction, (dx, dy) in DIRECTION_OFFSETS.items():
            beyond = square[0] + dx, square[1] + dy
            if beyond in self.floor and (min(square, beyond), max(square, beyond)) not in self._walls:
                yield direction, beyond

    def door(self, one: Square, other: Square) -> Door | None:
        return self._doors.get((min(one, other), max(one, other)))

    def exits(self, room: Room) -> list[Exit]:
        """Clockwise from north. A wide opening counts as one exit."""
        found, seen = [], set[tuple[Direction, Square, int]]()
        for square in sorted(room.squares):
            for direction, beyond in self.neighbours(square):
                if self.rooms.get(beyond) is not room:
                    door, (x, y) = self.door(square, beyond), beyond
                    key = id(door or self.rooms.get(beyond))
                    if seen.isdisjoint({(direction, (x - 1, y), key), (direction, (x, y - 1), key)}):
                        found.append(self._exit(room, direction, door, beyond))
                    seen.add((direction, beyond, key))
        return sorted(found, key=lambda each: list(DIRECTION_OFFSETS).index(each.direction))

    def _exit(self, room: Room, direction: Direction, door: Door | None, start: Square) -> Exit:
        behind: dict[Square, tuple[Door, ...]] = {start: ()}
        queue, corridor, reached = [start], [], dict[str, tuple[Room, tuple[Door, ...]]]()
        for square in queue:
            if other := self.rooms.get(square):
                reached.setdefault(other.id, (other, behind[square]))
                if len(reached) > _MAX_ROOMS_LISTED:
                    break
                continue
            corridor.append(square)
            for _, beyond in self.neighbours(square):
                if beyond not in behind and self.rooms.get(beyond) is not room:
                    doors, passed = behind[square], self.door(square, beyond)
                    behind[beyond] = doors if passed is None or passed in (door, *doors) else (*doors, passed)
                    queue.append(beyond)
        length = len(set(corridor) - self._doorways)
        return Exit(
            direction,
            door,
            by_corridor=length > (0 if door else 1),  # with no door, one square is only an archway
            rooms=tuple(reached.values())[:_MAX_ROOMS_LISTED],
            squares=tuple(corridor),
            truncated=len(reached) > _MAX_ROOMS_LISTED,
        )


def leads_up(link: Link, level: Level) -> bool:
    words = link.name.lower().split()
    return "up" in words or ("down" not in words and link.to.level < level.number)
