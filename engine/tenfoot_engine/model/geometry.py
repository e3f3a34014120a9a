"""The one geometry: floor squares, with each edge between two of them open, a wall or part of a door."""

from typing import Literal

from tenfoot_engine.model.record import record

Direction = Literal["north", "east", "south", "west"]
Square = tuple[int, int]  # x grows to the east and y to the south
Edge = tuple[Square, Square]  # two neighbours, the lesser first

STEPS: dict[Direction, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@record
class Location:
    dungeon: str  # its id
    level: int  # its number
    square: Square  # east and south
