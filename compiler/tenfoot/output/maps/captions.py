"""The words beside a link or a landing, which say where its other end is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil, dist, floor, hypot

from tenfoot.output.maps.plan import Caption, Plan
from tenfoot.output.maps.shapes import Point
from tenfoot.output.text.passages import Passages
from tenfoot_engine.model.geometry import Square

_STEP = 0.25  # between the places that are tried
_FURTHEST = 1.6  # from its square, beyond which it would seem to belong to something else
_MARGIN = 0.12  # that it keeps from a wall
_OFF_THE_FLOOR = 0.4  # a place in the rock counts as this much further away
_OFF_THE_SHEET = 0.6  # and so does one for which the sheet must grow
_MARK = 0.42  # half the width of a symbol
_DIGIT = 0.3  # half the width of one, for its height
_NEAR = 12  # squares, beyond which nothing can be in a caption's way


@dataclass(frozen=True)
class _Box:
    middle: Point
    across: float  # from its middle to its side
    down: float

    def gap(self, other: "_Box") -> float:
        """Nothing, if they touch."""
        across = abs(self.middle[0] - other.middle[0]) - self.across - other.across
        down = abs(self.middle[1] - other.middle[1]) - self.down - other.down
        return hypot(max(across, 0), max(down, 0))

    def squares(self) -> set[Square]:
        (x, y), across, down = self.middle, self.across + _MARGIN, self.down + _MARGIN
        columns, rows = range(floor(x - across), ceil(x + across)), range(floor(y - down), ceil(y + down))
        return {(column, row) for column in columns for row in rows}


def captioned(plan: Plan, passages: Passages, wanted: Iterable[tuple[Square, str]]) -> Plan:
    """One that has no clear place near its square is left out, and the key must tell it."""
    taken = [_Box(mark.at, _MARK * mark.scale, _MARK * mark.scale) for mark in plan.marks]
    taken += [
        _Box(label.at, label.size * max(_DIGIT * len(label.text), 0.6), label.size * 0.6) for label in plan.labels
    ]
    told: list[tuple[Square, str]] = []
    for square, text in wanted:
        widens = any(text == said and dist(square, other) <= 1 for other, said in told)  # a stair of several squares
        told.append((square, text))
        if not widens and (box := _place(plan, passages, square, Caption(text, square).half, taken)):
            taken.append(box)
            plan = _holding(replace(plan, captions=(*plan.captions, Caption(text, box.middle))), box)
    return plan


def _place(plan: Plan, passages: Passages, square: Square, half: Point, taken: list[_Box]) -> _Box | None:
    """Wholly on the floor of its own room, or wholly in the rock."""
    home = _Box((square[0] + 0.5, square[1] + 0.5), _MARK, _MARK)
    near = [each for each in taken if each.gap(home) < _NEAR]
    best: tuple[float, _Box] | None = None
    for box in _around(home, half):
        cost = box.gap(home) + dist(box.middle, home.middle) / 4
        if best and cost >= best[0]:
            continue
        under = box.squares()
        if passages.floor.isdisjoint(under):
            cost += _OFF_THE_FLOOR + (0 if _holding(plan, box) == plan else _OFF_THE_SHEET)
        elif not _is_open(passages, under, square):
            continue
        if (best is None or cost < best[0]) and all(box.gap(each) for each in near):
            best = cost, box
    return best[1] if best else None


def _around(home: _Box, half: Point) -> Iterator[_Box]:
    (x, y), (across, down) = home.middle, (ceil((each + _MARK + _FURTHEST) / _STEP) for each in half)
    for row in range(down, -down - 1, -1):
        for column in range(across, -across - 1, -1):
            box = _Box((x + column * _STEP, y + row * _STEP), *half)
            if box.gap(home) <= _FURTHEST:
                yield box


def _is_open(passages: Passages, squares: set[Square], home: Square) -> bool:
    """Whether they are floor of the same room as `home`, with no wall or door among them."""
    room = passages.rooms.get(home)
    if not all(each in passages.floor and passages.rooms.get(each) is room for each in squares):
        return False
    pairs = [((x, y), other) for x, y in squares for other in ((x + 1, y), (x, y + 1)) if other in squares]
    return all(
        other in dict(passages.ways_from(one)).values() and not passages.door(one, other) for one, other in pairs
    )


def _holding(plan: Plan, box: _Box) -> Plan:
    """Grown, if need be."""
    (x, y), across, down = box.middle, box.across, box.down
    left, top = min(plan.left, floor(x - across)), min(plan.top, floor(y - down))
    right, bottom = max(plan.left + plan.width, ceil(x + across)), max(plan.top + plan.height, ceil(y + down))
    return replace(plan, left=left, top=top, width=right - left, height=bottom - top)
