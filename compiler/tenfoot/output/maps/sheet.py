"""Lays out a FloorPlan on a page, with its title and legend."""

from collections.abc import Iterator
from math import ceil

from tenfoot.output.maps.plan import CAPTION_SIZE, Plan
from tenfoot.output.maps.shapes import Disc, Lines, Patches, Shape, Sheet, Words, box, placed
from tenfoot.output.maps.symbols import SYMBOLS, WALL
from tenfoot.output.text.quotes import curly

_NARROWEST = 22  # squares, which leaves room for a legend
_USUAL_WIDTH = 32  # squares: on a wider map, text is scaled up
_COLUMN = 5.2  # width of a legend column
_LETTER = 0.6  # approximate width of a letter, as a fraction of its height
_NORTH = (Patches((((0, -0.45), (0.22, 0.4), (0, 0.2), (-0.22, 0.4)),), "line"), Words("N", (-0.55, 0.1), 0.55))


def bare(plan: Plan, title: str) -> Sheet:
    frame = box(plan.left, plan.top, plan.left + plan.width, plan.top + plan.height)
    return Sheet(title, plan.left, plan.top, plan.width, plan.height, (Patches((frame,), "rock"), *drawing(plan)))


def titled(plan: Plan, title: str, feet: int) -> Sheet:
    width, margin = max(plan.width + 1, _NARROWEST), 0.5
    unit = max(1, width / _USUAL_WIDTH, plan.height / (_USUAL_WIDTH * 1.3))
    width = max(width, ceil(_NARROWEST * unit))
    left, top, bottom = plan.left - (width - plan.width) / 2, plan.top - margin, plan.top + plan.height + margin
    frame = box(left, top, left + width, bottom)
    symbols = [symbol for symbol in SYMBOLS if any(mark.symbol == symbol for mark in plan.marks)]
    columns = int((width / unit - 0.6) // _COLUMN)
    height = 2.1 + 1.2 * ceil(len(symbols) / columns)
    panel = [*_heading(curly(title), width / unit, feet), *_legend(symbols, columns)]
    shapes = (
        Patches((frame,), "rock", 0.1),
        *drawing(plan),
        Patches((box(left, bottom, left + width, bottom + height * unit),), "paper", 0.1),
        *(placed(shape, (left, bottom), scale=unit) for shape in panel),
    )
    return Sheet(title, left - 0.05, top - 0.05, width + 0.1, bottom - top + height * unit + 0.1, shapes)


def drawing(plan: Plan) -> Iterator[Shape]:
    yield Lines(plan.walls, 0.7, "shadow")
    yield Patches(plan.floor)
    yield Lines(plan.grid, 0.03, "grid")
    yield from linework(plan)


def linework(plan: Plan) -> Iterator[Shape]:
    yield Lines(plan.thresholds, 0.07)
    yield Lines(plan.walls, WALL)
    for mark in plan.marks:
        yield from (placed(shape, mark.at, mark.turns, mark.scale) for shape in SYMBOLS[mark.symbol])
    for label in plan.labels:
        if label.ringed:
            yield Disc(label.at, label.size * 0.6, edge=0.04)
        yield Words(label.text, label.at, label.size, halo=not label.ringed)
    for caption in plan.captions:
        (x, y), (half_width, half_height) = caption.at, caption.half
        yield Lines((((x - half_width + half_height, y), (x + half_width - half_height, y)),), 2 * half_height, "paper")
        yield Words(caption.text, caption.at, CAPTION_SIZE, bold=False)


def _heading(title: str, width: float, feet: int) -> Iterator[Shape]:
    yield Words(title, (0.6, 1), min(0.9, (width - 8) / (_LETTER * max(1, len(title)))), centred=False)
    yield Words(f"1 square = {feet} feet", (width - 6.9, 1.05), 0.55, centred=False, bold=False)
    yield from (placed(shape, (width - 0.9, 1)) for shape in _NORTH)


def _legend(symbols: list[str], columns: int) -> Iterator[Shape]:
    for index, symbol in enumerate(symbols):
        x, y = 1.1 + index % columns * _COLUMN, 2.45 + index // columns * 1.2
        yield from (placed(shape, (x, y), scale=0.9) for shape in SYMBOLS[symbol])
        yield Words(symbol, (x + 0.8, y), 0.55, centred=False, bold=False)
