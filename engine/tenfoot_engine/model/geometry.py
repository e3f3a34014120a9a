"""Map geometry: a grid of floor squares. Each edge between two squares is open, a wall or part of a door."""

from typing import Literal

from tenfoot_engine.model.record import record

Direction = Literal["north", "east", "south", "west"]
Square = tuple[int, int]  # x grows to the east and y to the south
Edge = tuple[Square, Square]  # two adjacent squares, in sorted order

DIRECTION_OFFSETS: dict[Direction, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@record
class Location:
    dungeon: str  # the dungeon's id
    level: int  # the level's number
    square: Square  # x (east) and y (south)


def compass_point(east: int, south: int) -> str:
    """One of eight points of the compass. An offset counts if it is more than half of the other."""
    bearing = ""
    if 2 * abs(south) > abs(east):
        bearing += "south" if south > 0 else "north"
    if 2 * abs(east) > abs(south):
        bearing += "east" if east > 0 else "west"
    return bearing or "here"
