"""Drawing primitives. The unit is one map square."""

from dataclasses import dataclass, replace
from typing import Literal

Point = tuple[float, float]
Ink = Literal["paper", "rock", "shadow", "grid", "wash", "line"]


@dataclass(frozen=True)
class Lines:
    polylines: tuple[tuple[Point, ...], ...]
    width: float = 0.08
    ink: Ink = "line"


@dataclass(frozen=True)
class Polygons:
    outlines: tuple[tuple[Point, ...], ...]
    fill: Ink = "paper"
    outline_width: float = 0  # outline width


@dataclass(frozen=True)
class Circle:
    centre: Point
    radius: float
    fill: Ink = "paper"
    outline_width: float = 0


@dataclass(frozen=True)
class TextShape:
    text: str
    at: Point  # the centre of the text, or of its left edge
    size: float
    centred: bool = True
    bold: bool = True
    halo: bool = False  # a blank outline that hides the grid behind the text


Shape = Lines | Polygons | Circle | TextShape


@dataclass(frozen=True)
class Drawing:
    title: str
    left: float
    top: float
    width: float
    height: float
    shapes: tuple[Shape, ...]


@dataclass(frozen=True)
class Style:
    """One colour on white, and its intensity (0 to 1) for each ink."""

    colour: tuple[int, int, int]
    tones: dict[Ink, float]

    def rgb(self, tone: float) -> list[int]:
        return [round(255 - (255 - part) * tone) for part in self.colour]


STYLES = {
    "blue": Style((36, 112, 176), {"paper": 0, "rock": 1, "shadow": 1, "grid": 0.45, "wash": 0.16, "line": 1}),
    "bw": Style((0, 0, 0), {"paper": 0, "rock": 0, "shadow": 0.2, "grid": 0.3, "wash": 0.1, "line": 1}),
}


def box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def transform_shape(shape: Shape, at: Point, turns: int = 0, scale: float = 1) -> Shape:
    """Rotates clockwise about the origin in quarter turns, then scales and moves. Text stays upright."""

    def moved(point: Point) -> Point:
        x, y = point
        for _ in range(turns % 4):
            x, y = -y, x
        return at[0] + x * scale, at[1] + y * scale

    match shape:
        case Lines():
            return replace(
                shape, polylines=tuple(tuple(map(moved, run)) for run in shape.polylines), width=shape.width * scale
            )
        case Polygons():
            outlines = tuple(tuple(map(moved, outline)) for outline in shape.outlines)
            return replace(shape, outlines=outlines, outline_width=shape.outline_width * scale)
        case Circle():
            return replace(
                shape,
                centre=moved(shape.centre),
                radius=shape.radius * scale,
                outline_width=shape.outline_width * scale,
            )
        case TextShape():
            return replace(shape, at=moved(shape.at), size=shape.size * scale)
