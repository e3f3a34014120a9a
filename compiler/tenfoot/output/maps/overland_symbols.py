"""The symbols of terrain and places out of doors."""

from dataclasses import dataclass
from math import cos, pi, sin

from tenfoot.output.maps.shapes import Circle, Lines, Point, Polygons, Shape, TextShape, box


@dataclass(frozen=True)
class MapPlace:
    name: str
    kind: str  # one of PLACE_SYMBOLS


def _peak(x: float, y: float, size: float) -> tuple[Point, ...]:
    return (x - size, y + size * 0.6), (x, y - size * 0.8), (x + size, y + size * 0.6)


def _hump(x: float, y: float, size: float) -> tuple[Point, ...]:
    return tuple((x + size * cos(n * pi / 8), y - size * 0.7 * sin(n * pi / 8)) for n in range(9))


def _wave(y: float) -> tuple[Point, ...]:
    return tuple((n / 16 * 1.4 - 0.7, y + 0.07 * sin(n * pi / 4)) for n in range(17))


def _tuft(x: float, y: float) -> list[tuple[Point, ...]]:
    return [((x + lean * 0.08, y), (x + lean * 0.2, y - 0.26 + abs(lean) * 0.05)) for lean in (-1, 0, 1)]


def _tree(x: float, y: float) -> list[Shape]:
    return [Lines((((x, y), (x, y + 0.42)),), 0.05), Circle((x, y), 0.22, outline_width=0.05)]


_WAVES: list[Shape] = [Lines((_wave(-0.2), _wave(0.15), _wave(0.5)), 0.04)]
# By the id of the SRD's terrain that a kind is based on.
TERRAIN_SYMBOLS: dict[str, list[Shape]] = {
    "grasslands": [Lines((*_tuft(-0.35, 0.1), *_tuft(0.35, 0.45)), 0.04)],
    "settled": [Lines(tuple(((-0.5, y), (0.5, y - 0.12)) for y in (-0.05, 0.15, 0.35, 0.55)), 0.04)],
    "city": [Polygons((box(-0.5, 0, -0.1, 0.45), box(0.05, -0.2, 0.5, 0.45)), outline_width=0.05)],
    "barren": [Lines((((-0.6, 0.2), (-0.25, 0), (0, 0.3), (0.3, 0.05), (0.6, 0.3)), ((0, 0.3), (-0.1, 0.6))), 0.04)],
    "hills": [Lines((_hump(-0.28, 0.15, 0.4), _hump(0.3, 0.5, 0.4)), 0.05)],
    "forest": [*_tree(-0.42, 0.15), *_tree(0.42, 0.15), *_tree(0, -0.15)],
    "desert": [
        Circle((x, y), 0.04, "line") for x, y in ((-0.5, 0.3), (-0.2, -0.1), (0.1, 0.45), (0.3, 0), (0.55, 0.35))
    ],
    "mountains": [Lines((_peak(-0.22, 0.1, 0.5), ((0.12, 0.15), (0.35, -0.1), (0.72, 0.4))), 0.07)],
    "jungle": [
        *_tree(-0.3, -0.1),
        *_tree(0.3, -0.1),
        Lines((*_tuft(0, 0.65), *_tuft(-0.55, 0.6), *_tuft(0.55, 0.6)), 0.04),
    ],
    "swamp": [
        Lines((*_tuft(-0.3, 0.1), ((-0.65, 0.12), (0.05, 0.12)), *_tuft(0.3, 0.5), ((-0.05, 0.52), (0.65, 0.52))), 0.04)
    ],
    "river": _WAVES,
    "lake": _WAVES,
    "sea": _WAVES,
}
PLACE_SYMBOLS: dict[str, list[Shape]] = {
    "Town": [Circle((0, 0), 0.36, outline_width=0.07), Circle((0, 0), 0.22, "line")],
    "Settlement": [Circle((0, 0), 0.24, "line")],
    "Dungeon": [Polygons((_peak(0, 0.05, 0.36),), "line")],
    "Site": [Polygons((box(-0.2, -0.2, 0.2, 0.2),), outline_width=0.08)],
    "Hidden": [Circle((0, 0), 0.3, outline_width=0.05), TextShape("?", (0, 0), 0.45)],
}
