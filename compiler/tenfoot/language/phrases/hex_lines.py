"""Reads the lines of a hex map, in Text Mapper's notation."""

import re
from collections.abc import Iterator
from functools import partial
from math import dist, sqrt

from tenfoot_engine.model.overland import HexPosition, hexes_around
from tenfoot_engine.model.record import record

MAX_COORDINATE = 999

_POINT = r"-?\d\d+\.-?\d\d+(?:\.\d\d+)?|-?\d\d-?\d\d(?:\d\d)?"
_LINE = re.compile(rf"(?P<points>(?:{_POINT})(?:-(?:{_POINT}))*)(?:\s+(?P<rest>.*))?", re.ASCII)
_PARTS = re.compile(r"(-?\d\d+)\.(-?\d\d+)(?:\.(\d\d+))?-?|(-?\d\d)(-?\d\d)(\d\d)?-?")
_LABEL = re.compile(r"""(?:\b(?P<tag>[a-z]+)=)?["“](?P<text>[^"”]*)["”]\s*\d*(?:\s*[a-z]+\([^)]*\))*""")
_MAX_LINE = 2_000


@record
class HexLine:
    """One hex, or a path through several."""

    points: list[HexPosition]
    words: list[str]
    label: str
    depth: int  # Text Mapper's third coordinate


def read_hex_line(line: str) -> HexLine | None:
    found = _LINE.fullmatch(line.strip()) if len(line) <= _MAX_LINE else None
    if found is None:
        return None
    points = [[int(each) for each in parts if each] for parts in _PARTS.findall(found["points"])]
    rest = found["rest"] or ""
    label = next((each["text"] for each in _LABEL.finditer(rest) if each["tag"] in (None, "name")), "")
    words = _LABEL.sub(" ", rest).partition("#")[0].split()
    return HexLine([(each[0], each[1]) for each in points], words, label.strip(), max(sum(e[2:]) for e in points))


def hexes_along(points: list[HexPosition]) -> Iterator[HexPosition]:
    """Each hex of a path that goes straight from one point to the next."""
    here = points[0]
    yield here
    for goal in points[1:]:
        while here != goal:
            here = min(hexes_around(here), key=partial(_distance, goal))
            yield here


def hex_centre(position: HexPosition) -> tuple[float, float]:
    """In hexes' widths across the flats."""
    column, row = position
    return column * sqrt(3) / 2, row - column % 2 / 2


def _distance(one: HexPosition, other: HexPosition) -> float:
    return round(dist(hex_centre(one), hex_centre(other)), 6)
