"""Positions given by coordinates, for maps with thin walls and for things that a map letter cannot mark."""

from typing import Annotated

from tenfoot.language.schema.fields import Count
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot_engine.model.geometry import Direction

Coordinate = Annotated[int, Limits(minimum=-100_000, maximum=100_000)]


class Point(Model):
    """One square of a map, such as `{x: 3, y: 0}`."""

    x: Coordinate = required_field(
        "The square's column, counting from west to east. The left column of a drawn map is 0."
    )
    y: Coordinate = required_field("The square's row, counting from north to south. The top row of a drawn map is 0.")


class Area(Point):
    """A rectangle of squares. `x` and `y` give its north-west corner."""

    width: Count = optional_field("The rectangle's size from west to east, in squares.", 1)
    height: Count = optional_field("The rectangle's size from north to south, in squares.", 1)


class Side(Point):
    """One side of a square, where a wall or door can go, such as `{x: 0, y: 1, side: east}`."""

    side: Direction = required_field("Which side of the square the wall or door is on.")
    length: Count = optional_field(
        "How many squares the wall or door runs along, going east or south from this one.", 1
    )


class Position(Point):
    """One square anywhere in the adventure, such as `{dungeon: crypt, level: 2, x: 4, y: 1}`."""

    level: int | None = optional_field(
        "The level that the square is on. You can leave this out for the current level, or if there is only one."
    )
    dungeon: str | None = optional_field(
        "The dungeon that the square is in. You can leave this out for the current dungeon, or if there is only one."
    )


class Column(Model):
    """Where to draw a column. Whole numbers give the north-west corner of a square, and halves such as `2.5` give its
    middle.
    """

    x: Annotated[float, Limits(minimum=-100_000, maximum=100_000)] = required_field(
        "How far the column is from the west of the map, in squares."
    )
    y: Annotated[float, Limits(minimum=-100_000, maximum=100_000)] = required_field(
        "How far the column is from the north of the map, in squares."
    )


class ListedMap(Model):
    """A map given by coordinates, which can have thin walls. Floor squares that touch are open to each other, unless
    you put a wall or a door between them.
    """

    floor: list[Area] = optional_field(
        "The areas that are corridors. You do not need to list the rooms, which are floor already.", []
    )
    walls: list[Side] = optional_field("The thin walls that run between two floor squares.", [])
    entrance: Point | None = optional_field("The square where the party comes in from town.")
