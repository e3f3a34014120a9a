"""Draws terrain as areas, each kind with its own fill and marks."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from math import cos, dist, pi, sin

import shapely
from shapely.geometry.base import BaseGeometry

from tenfoot.output.maps.geometry import area_of, around, middle, natural, noise, polylines
from tenfoot.output.maps.shapes import Circle, Lines, Point, Polygons, Polyline, Shape, transform_shape
from tenfoot.output.maps.symbols import FLAME, wave
from tenfoot.prose import id_as_words
from tenfoot_engine.model.dungeon import FLOOR, Level
from tenfoot_engine.model.geometry import Square

_Painter = Callable[[BaseGeometry, Sequence[Square]], Iterator[Shape]]
_OTHER = "Other terrain"


def terrain_squares(level: Level) -> dict[str, list[Square]]:
    """By the name in the legend, in the order of drawing."""
    found: dict[str, list[Square]] = {name: [] for name in _PAINTERS}
    for each in (each for each in level.terrain if each.like != FLOOR):
        found.get(id_as_words(each.like).capitalize(), found[_OTHER]).extend(each.squares)
    return {name: sorted(squares) for name, squares in found.items() if squares}


def draw_terrain(kinds: dict[str, list[Square]], open_squares: Collection[Square], floor: BaseGeometry) -> list[Shape]:
    shapes: list[Shape] = []
    for name, squares in kinds.items():
        covered = {*squares, *(kinds.get("Deep water", ()) if name == "Water" else ())}
        # Carried on into the rock, so that it meets the walls. Rock that other floor touches is left out.
        rock = {each for each in around(covered) if each not in open_squares}
        dry = {each for each in around(rock) if each in open_squares} - covered
        area = natural(area_of(covered | rock), swell=0.14, roughness=0.05 if name in ("Chasm", "Cliff", "Rock") else 0)
        beyond = area_of(dry - around(covered)).buffer(0.5, join_style="mitre")
        shapes += _PAINTERS[name](area.difference(beyond).intersection(floor), squares)
    return shapes


def legend_sample(name: str) -> list[Shape]:
    sample = _PAINTERS[name](shapely.box(0.05, 0.05, 0.95, 0.95), [(0, 0)])
    return [transform_shape(each, (-0.5, -0.5)) for each in sample]


def _spots(area: BaseGeometry, squares: Iterable[Square], each: int = 1, spread: float = 0.2) -> Iterator[Point]:
    """So many points scattered on each square, where those are within the area."""
    inner = area.buffer(-0.12)
    shapely.prepare(inner)
    for x, y in map(middle, squares):
        for n in range(each):
            square = x + spread * noise(x, y, n, "x"), y + spread * noise(x, y, n, "y")
            if shapely.contains_xy(inner, *square):
                yield square


def _alternate(squares: Iterable[Square]) -> list[Square]:
    return [(x, y) for x, y in squares if (x + y) % 2 == 0]


def _ripples(area: BaseGeometry, squares: Sequence[Square]) -> tuple[Polyline, ...]:
    spots = _spots(area.buffer(-0.15), _alternate(squares), spread=0.12)
    return tuple(tuple((x + dx, y + dy) for dx, dy in wave(0, 0.26)) for x, y in spots)


def _water(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "wash", 0.05)
    yield Lines(_ripples(area, squares), 0.04)


def _deep_water(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "deep", 0.05)
    yield Lines(_ripples(area, squares), 0.05, "paper")


def _ice(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "wash", 0.025)
    glints = [
        (x + shift, y + shift) for x, y in _spots(area, _alternate(squares), spread=0.1) for shift in (-0.07, 0.07)
    ]
    yield Lines(tuple(((x - 0.14, y + 0.14), (x + 0.14, y - 0.14)) for x, y in glints), 0.035)


def _fire(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "wash")
    yield from (transform_shape(FLAME, at, scale=1 + 0.25 * noise(at)) for at in _spots(area, squares, spread=0.14))


def _rubble(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    for x, y in _spots(area, squares, 5, 0.42):
        size = 0.12 + 0.07 * noise(x, y)
        corners = [(2 * pi * (n + 0.35 * noise(x, y, n)) / 5 + x) for n in range(5)]
        yield Polygons((tuple((x + size * cos(each), y + size * sin(each)) for each in corners),), "paper", 0.035)


def _web(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    threads: list[list[Point]] = []
    for x, y in map(middle, _alternate(squares) or squares):
        spokes = [(cos(angle), sin(angle)) for angle in (2 * pi * (n + 0.3 * noise(x, y, n)) / 7 for n in range(7))]
        threads += [[(x, y), (x + 0.95 * dx, y + 0.95 * dy)] for dx, dy in spokes]
        threads += [[(x + out * dx, y + out * dy) for dx, dy in (*spokes, spokes[0])] for out in (0.2, 0.42, 0.66)]
    yield Lines(polylines(shapely.MultiLineString(threads).intersection(area)), 0.02)


def _hachures(area: BaseGeometry, length: float) -> Lines:
    """Short strokes in from the edge, as a drop is shown."""
    strokes = []
    for ring in polylines(area):
        points = list(shapely.LineString(ring).segmentize(0.16).coords)
        for (x, y), (x2, y2) in pairwise(points):
            reach = length * (0.75 + 0.25 * noise(round(x, 2), round(y, 2))) / (dist((x, y), (x2, y2)) or 1)
            strokes.append([(x, y), (x + (y2 - y) * reach, y - (x2 - x) * reach)])
    return Lines(polylines(shapely.MultiLineString(strokes).intersection(area)), 0.035)


def _chasm(area: BaseGeometry, _squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "deep", 0.07)
    yield Polygons(polylines(area.buffer(-0.26, quad_segs=2)), "line")
    yield _hachures(area, 0.3)


def _cliff(area: BaseGeometry, _squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "wash", 0.07)
    yield _hachures(area, 0.36)


def _rock(area: BaseGeometry, _squares: Sequence[Square]) -> Iterator[Shape]:
    yield Polygons(polylines(area), "line")


def _other(area: BaseGeometry, squares: Sequence[Square]) -> Iterator[Shape]:
    yield Lines(polylines(area), 0.025)
    yield from (Circle(at, 0.03, "line") for at in _spots(area, squares, 7, 0.45))


_PAINTERS: dict[str, _Painter] = {
    "Water": _water,
    "Deep water": _deep_water,
    "Ice": _ice,
    "Fire": _fire,
    "Rubble": _rubble,
    "Web": _web,
    "Cliff": _cliff,
    "Chasm": _chasm,
    "Rock": _rock,
    _OTHER: _other,
}
