"""The letters that a map and its key use for things outside any room."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_lowercase

from tenfoot_engine.model.dungeon import Door, Feature, FloorTrap, Level, Link
from tenfoot_engine.model.geometry import Square

MapObject = Door | Feature | FloorTrap | Link


def corridor_objects(level: Level) -> dict[Square, list[MapObject]]:
    """In reading order. Includes a door if it is no room's exit and has details that its symbol does not show."""
    room_squares = {square for room in level.rooms for square in room.squares}
    things: dict[Square, list[MapObject]] = {}
    placed: tuple[Feature | FloorTrap | Link, ...] = (*level.links, *level.traps, *level.features)
    for each in placed:
        if each.square not in room_squares:
            things.setdefault(each.square, []).append(each)
    for door in level.doors:
        sides = [square for edge in door.edges for square in edge]
        if _needs_key_entry(door) and sides and room_squares.isdisjoint(sides):
            things.setdefault((door.squares or sides)[0], []).append(door)
    return dict(sorted(things.items(), key=lambda each: each[0][::-1]))


def _needs_key_entry(door: Door) -> bool:
    detailed = door.gate or door.key or door.trap or door.name or door.description or door.riddle
    return bool(detailed) or (door.secret and (door.locked or door.stuck))


def corridor_letters(level: Level) -> dict[str, list[Square]]:
    """Squares with the same contents share a letter."""
    alike: dict[tuple[tuple[type, str], ...], list[Square]] = {}
    for square, things in corridor_objects(level).items():
        alike.setdefault(tuple((type(each), each.id) for each in things), []).append(square)
    taken = {room.label.lower() for room in level.rooms}
    return dict(zip((each for each in _letters() if each not in taken), alike.values(), strict=False))


def _letters() -> Iterator[str]:
    return ("".join(each) for length in count(1) for each in product(ascii_lowercase, repeat=length))
