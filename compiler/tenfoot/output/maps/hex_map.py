"""Draws the wilderness: hexes, their terrain, roads and rivers, and the places in them."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from math import ceil, cos, dist, pi, sin, sqrt
from textwrap import shorten, wrap

from tenfoot.language.phrases.hex_lines import hex_centre
from tenfoot.output.maps.overland_symbols import PLACE_SYMBOLS, TERRAIN_SYMBOLS, MapPlace
from tenfoot.output.maps.page_layout import heading
from tenfoot.output.maps.shapes import Drawing, Lines, Point, Polygons, Shape, TextShape, box, transform_shape
from tenfoot.output.text.quotes import curly
from tenfoot.prose import counted
from tenfoot_engine.model.overland import Hex, HexPosition, Overland, OverlandTerrain, TrackKind, hex_label

_HEX = 2.6  # across the flats
_CORNERS = tuple((cos(n * pi / 3) * _HEX / sqrt(3), sin(n * pi / 3) * _HEX / sqrt(3)) for n in range(6))
_BLANK = Polygons((tuple((x * 0.35, y * 0.35) for x, y in _CORNERS),), outline_width=0.04)
_MIN_WIDTH = 22
_KEY_COLUMN = 5.2


def draw_hexes(overland: Overland, places: Mapping[str, MapPlace], title: str) -> Drawing:
    """`places` are those to show."""
    centres = {each.position: _centre(each.position) for each in overland.hexes}
    terrains = {each.id: each for each in overland.terrains}
    outlines = {at: tuple((x + dx, y + dy) for dx, dy in _CORNERS) for at, (x, y) in centres.items()}
    shapes: list[Shape] = [
        Polygons(tuple(outlines[e.position] for e in overland.hexes if terrains[e.terrain].water), "wash"),
        Lines(tuple((*each, each[0]) for each in outlines.values()), 0.04, "grid"),
    ]
    for each in overland.hexes:
        x, y = centres[each.position]
        shapes.append(TextShape(hex_label(each.position), (x, y - 1.02), 0.3, bold=False))
        if places.keys().isdisjoint(each.places):
            shapes += (transform_shape(shape, (x, y)) for shape in TERRAIN_SYMBOLS.get(terrains[each.terrain].like, ()))
    for track in overland.tracks:
        shapes += _track(
            track.kind, [(centres[a], centres[b]) for a, b in pairwise(track.through) if a in centres and b in centres]
        )
    for each in overland.hexes:
        shapes += _contents(
            each, [places[e] for e in each.places if e in places], centres[each.position], terrains[each.terrain]
        )
    key = {terrains[e.terrain].name: TERRAIN_SYMBOLS.get(terrains[e.terrain].like, [_BLANK]) for e in overland.hexes}
    key |= {e.kind.capitalize(): list(_track(e.kind, [((-0.6, 0), (0.6, 0))])) for e in overland.tracks}
    key |= {e.kind: PLACE_SYMBOLS[e.kind] for e in places.values()}
    return framed(shapes, centres.values(), title, f"1 hex = {counted(overland.scale, 'mile')}", key)


def _centre(position: HexPosition) -> Point:
    x, y = hex_centre(position)
    return x * _HEX, y * _HEX


def _track(kind: TrackKind, steps: list[tuple[Point, Point]]) -> Iterator[Shape]:
    if kind == "trail":
        yield Lines(tuple(each for step in steps for each in dashes(*step)), 0.08)
    else:
        yield Lines(tuple(steps), 0.24 if kind == "river" else 0.1, "grid" if kind == "river" else "line")


def dashes(start: Point, end: Point) -> Iterator[tuple[Point, ...]]:
    count = max(1, round(dist(start, end) / 0.45))
    for n in range(count):
        yield tuple(
            (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t)
            for t in ((n + 0.2) / count, (n + 0.7) / count)
        )


def _contents(shown: Hex, places: list[MapPlace], centre: Point, terrain: OverlandTerrain) -> Iterator[Shape]:
    """Where a hex has places, its terrain's symbol is drawn small beside them."""
    x, y = centre
    for shape in TERRAIN_SYMBOLS.get(terrain.like, ()) if places else ():
        yield transform_shape(shape, (x + 0.8, y - 0.5), scale=0.42)
    for number, place in enumerate(places):
        at = x + 0.7 * (number - (len(places) - 1) / 2), y - 0.1
        yield from (transform_shape(shape, at) for shape in PLACE_SYMBOLS[place.kind])
    names = ", ".join(each.name for each in places) or shown.name
    for number, line in enumerate(wrap(curly(names), 14, max_lines=2, placeholder="…")):
        yield TextShape(line, (x, y + 0.58 + 0.4 * number), 0.37, bold=bool(places), halo=True)


def framed(
    shapes: list[Shape], points: Collection[Point], title: str, scale: str, key: Mapping[str, list[Shape]]
) -> Drawing:
    """With a margin round the points, and a title and key below."""
    (left, right), (top, bottom) = ((min(each) - _HEX, max(each) + _HEX) for each in zip(*points, strict=True))
    unit = max(1, (right - left) / 40)
    width = max(right - left, _MIN_WIDTH * unit)
    left -= (width - (right - left)) / 2
    columns = int((width / unit - 0.6) // _KEY_COLUMN)
    height = (2.1 + 1.3 * ceil(len(key) / columns)) * unit
    panel = list(heading(curly(title), width / unit, scale))
    for index, (name, symbol) in enumerate(key.items()):
        x, y = 1.2 + index % columns * _KEY_COLUMN, 2.45 + index // columns * 1.3
        panel += [
            *(transform_shape(e, (x, y), scale=0.75) for e in symbol),
            TextShape(shorten(name, 16, placeholder="…"), (x + 0.8, y), 0.5, False, False),
        ]
    frame = Polygons(
        (box(left, top, left + width, bottom), box(left, bottom, left + width, bottom + height)), "paper", 0.1
    )
    below = (transform_shape(shape, (left, bottom), scale=unit) for shape in panel)
    return Drawing(title, left - 0.05, top - 0.05, width + 0.1, bottom - top + height + 0.1, (frame, *shapes, *below))
