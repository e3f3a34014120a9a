"""Draws the routes between places. Graphviz only places the points, so no author's text reaches it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from textwrap import wrap

from pygraphviz import AGraph

from tenfoot.output.maps.hex_map import dashes, framed
from tenfoot.output.maps.overland_symbols import PLACE_SYMBOLS, MapPlace
from tenfoot.output.maps.shapes import Circle, Drawing, Lines, Point, Polygons, Shape, TextShape, transform_shape
from tenfoot.output.text.quotes import curly
from tenfoot_engine.model.overland import Route

_SPACING = 9  # the length of a route on the page
_BOW = 2.2  # between the middles of two routes that join the same places
_POINTS_IN_INCH = 72


def draw_routes(routes: Sequence[tuple[Route, str]], places: Mapping[str, MapPlace], title: str) -> Drawing:
    """Each route comes with its length, in words."""
    at = _lay_out([route for route, _ in routes])
    joining = defaultdict[tuple[str, ...], list[tuple[Route, str]]](list)
    for route, length in routes:
        joining[tuple(sorted((route.start, route.end)))].append((route, length))
    lines, labels, points = list[Shape](), list[Shape](), list(at.values())
    for (one, other), parallel in joining.items():
        for number, (route, length) in enumerate(parallel):
            middle = _beside(at[one], at[other], _BOW * (number - (len(parallel) - 1) / 2))
            lines += _line(route, at[route.start], middle, at[route.end])
            named = "/" not in route.id  # or it stands for a dungeon's `travel`
            labels += _caption([*wrap(route.name, 20, max_lines=2, placeholder="…")] * named + [length], middle, False)
            points.append(middle)
    for place, (x, y) in at.items():
        labels += [
            Circle((x, y), 0.6),
            *(transform_shape(e, (x, y), scale=1.3) for e in PLACE_SYMBOLS[places[place].kind]),
        ]
        name = wrap(places[place].name, 18, max_lines=2, placeholder="…")
        labels += _caption(name, (x, y + 0.7 + 0.28 * len(name)), True)
    key = {places[each].kind: PLACE_SYMBOLS[places[each].kind] for each in at}
    return framed([*lines, *labels], points, title, "", key)


def _lay_out(routes: list[Route]) -> dict[str, Point]:
    names = {place: str(n) for n, place in enumerate(dict.fromkeys(e for r in routes for e in (r.start, r.end)))}
    graph = AGraph(start=1, maxiter=200, mode="sgd")  # the default mode can leave a ring twisted
    graph.add_edges_from((names[route.start], names[route.end]) for route in routes)
    graph.layout("neato")
    found = {place: [float(e) for e in graph.get_node(name).attr["pos"].split(",")] for place, name in names.items()}
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*found.values(), strict=True))
    scale, wide = _SPACING / _POINTS_IN_INCH, right - left >= bottom - top
    return {place: (x * scale, y * scale) if wide else (y * scale, x * scale) for place, (x, y) in found.items()}


def _beside(start: Point, end: Point, offset: float) -> Point:
    """The middle of a line, moved sideways."""
    share = offset / (dist(start, end) or 1)
    return (start[0] + end[0]) / 2 + (end[1] - start[1]) * share, (start[1] + end[1]) / 2 - (end[0] - start[0]) * share


def _line(route: Route, start: Point, middle: Point, end: Point) -> Iterator[Shape]:
    yield Lines(((start, middle, end),) if route.road else (*dashes(start, middle), *dashes(middle, end)), 0.09)
    if route.one_way:
        tip, tail = (_towards(end, middle, each) for each in (0.75, 1.45))
        yield Polygons(((tip, *(_across(tail, tip, each) for each in (-0.4, 0.4))),), "line")


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _across(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[1] - start[1]) * share, start[1] - (end[0] - start[0]) * share


def _caption(lines: list[str], centre: Point, bold: bool) -> Iterator[Shape]:
    for number, line in enumerate(lines):
        at = centre[0], centre[1] + 0.55 * (number - (len(lines) - 1) / 2)
        yield Lines((((at[0] - 0.11 * len(line), at[1]), (at[0] + 0.11 * len(line), at[1])),), 0.56, "paper")
        yield TextShape(curly(line), at, 0.5 if bold else 0.44, bold=bold)
