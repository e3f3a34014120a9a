"""Places the captions that say where a link leads, or where a one-way link comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import ceil, dist, floor, hypot

from tenfoot.output.maps.plan import Caption, FloorPlan
from tenfoot.output.maps.shapes import Point
from tenfoot.output.text.passages import LevelConnections
from tenfoot_engine.model.geometry import Square

_STEP = 0.25  # between candidate positions
_MAX_DISTANCE = 1.6  # any further from its square, and a caption would seem to label something else
_MARGIN = 0.12  # clearance from walls
_ROCK_PENALTY = 0.4  # distance penalty for a position in solid rock
_ENLARGE_PENALTY = 0.6  # further penalty if the map must be enlarged
_SYMBOL_HALF_WIDTH = 0.42  # half the width of a symbol
_DIGIT_HALF_WIDTH = 0.3  # half a digit's width, as a fraction of its height
_NEAR = 12  # squares: anything further away cannot overlap a caption


@dataclass(frozen=True)
class _Box:
    middle: Point
    half_width: float
    half_height: float

    def gap(self, other: "_Box") -> float:
        """The distance between the boxes: 0 if they touch or overlap."""
        dx = abs(self.middle[0] - other.middle[0]) - self.half_width - other.half_width
        dy = abs(self.middle[1] - other.middle[1]) - self.half_height - other.half_height
        return hypot(max(dx, 0), max(dy, 0))

    def squares(self) -> set[Square]:
        (x, y), half_width, half_height = self.middle, self.half_width + _MARGIN, self.half_height + _MARGIN
        columns, rows = (
            range(floor(x - half_width), ceil(x + half_width)),
            range(floor(y - half_height), ceil(y + half_height)),
        )
        return {(column, row) for column in columns for row in rows}


def add_captions(plan: FloorPlan, passages: LevelConnections, wanted: Iterable[tuple[Square, str]]) -> FloorPlan:
    """A caption with no free position near its square is omitted. The room key still has the information."""
    taken = [_Box(mark.at, _SYMBOL_HALF_WIDTH * mark.scale, _SYMBOL_HALF_WIDTH * mark.scale) for mark in plan.marks]
    taken += [
        _Box(label.at, label.size * max(_DIGIT_HALF_WIDTH * len(label.text), 0.6), label.size * 0.6)
        for label in plan.labels
    ]
    seen: list[tuple[Square, str]] = []
    for square, text in wanted:
        # A stair of several squares gets one caption.
        duplicate = any(text == other_text and dist(square, other) <= 1 for other, other_text in seen)
        seen.append((square, text))
        if not duplicate and (box := _find_position(plan, passages, square, Caption(text, square).half_size, taken)):
            taken.append(box)
            plan = _enlarge_to_fit(replace(plan, captions=(*plan.captions, Caption(text, box.middle))), box)
    return plan


def _find_position(
    plan: FloorPlan, passages: LevelConnections, square: Square, half: Point, taken: list[_Box]
) -> _Box | None:
    """The best free position that is entirely on the floor of the square's room, or entirely in rock."""
    home = _Box((square[0] + 0.5, square[1] + 0.5), _SYMBOL_HALF_WIDTH, _SYMBOL_HALF_WIDTH)
    near = [each for each in taken if each.gap(home) < _NEAR]
    best: tuple[float, _Box] | None = None
    for box in _candidate_boxes(home, half):
        cost = box.gap(home) + dist(box.middle, home.middle) / 4
        if best and cost >= best[0]:
            continue
        under = box.squares()
        if passages.floor.isdisjoint(under):
            cost += _ROCK_PENALTY + (0 if _enlarge_to_fit(plan, box) == plan else _ENLARGE_PENALTY)
        elif not _is_open(passages, under, square):
            continue
        if (best is None or cost < best[0]) and all(box.gap(each) for each in near):
            best = cost, box
    return best[1] if best else None


def _candidate_boxes(home: _Box, half: Point) -> Iterator[_Box]:
    (x, y), (x_steps, y_steps) = (
        home.middle,
        (ceil((each + _SYMBOL_HALF_WIDTH + _MAX_DISTANCE) / _STEP) for each in half),
    )
    for row in range(y_steps, -y_steps - 1, -1):
        for column in range(x_steps, -x_steps - 1, -1):
            box = _Box((x + column * _STEP, y + row * _STEP), *half)
            if box.gap(home) <= _MAX_DISTANCE:
                yield box


def _is_open(passages: LevelConnections, squares: set[Square], home: Square) -> bool:
    """Whether all the squares are floor in the same room as `home`, with no wall or door between them."""
    room = passages.rooms.get(home)
    if not all(each in passages.floor and passages.rooms.get(each) is room for each in squares):
        return False
    pairs = [((x, y), other) for x, y in squares for other in ((x + 1, y), (x, y + 1)) if other in squares]
    return all(
        other in dict(passages.neighbours(one)).values() and not passages.door(one, other) for one, other in pairs
    )


def _enlarge_to_fit(plan: FloorPlan, box: _Box) -> FloorPlan:
    """The plan, enlarged if necessary to contain the box."""
    (x, y), half_width, half_height = box.middle, box.half_width, box.half_height
    left, top = min(plan.left, floor(x - half_width)), min(plan.top, floor(y - half_height))
    right, bottom = (
        max(plan.left + plan.width, ceil(x + half_width)),
        max(plan.top + plan.height, ceil(y + half_height)),
    )
    return replace(plan, left=left, top=top, width=right - left, height=bottom - top)
