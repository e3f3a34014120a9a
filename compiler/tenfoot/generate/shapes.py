"""The shapes that rooms come in. Each is a list of squares, from a corner at (0, 0)."""

from collections.abc import Callable
from itertools import product

from tenfoot.generate.random_choices import Rng
from tenfoot_engine.model.geometry import Square

Shape = Callable[[Rng], list[Square]]


def _rectangle(width: int, height: int, left: int = 0, top: int = 0) -> list[Square]:
    return list(product(range(left, left + width), range(top, top + height)))


def chamber(rng: Rng) -> list[Square]:
    return _rectangle(rng.between(3, 5), rng.between(3, 5))


def cell(rng: Rng) -> list[Square]:
    return _rectangle(rng.between(2, 3), rng.between(2, 3))


def gallery(rng: Rng) -> list[Square]:
    long, narrow = rng.between(6, 9), rng.between(2, 3)
    return _rectangle(long, narrow) if rng.one_in(2) else _rectangle(narrow, long)


def pillared_hall(rng: Rng) -> list[Square]:
    length = rng.pick((7, 9))
    squares = [(x, y) for x, y in _rectangle(length, 5) if not (x % 2 and y % 2)]
    return squares if rng.one_in(2) else [(y, x) for x, y in squares]


def rotunda(rng: Rng) -> list[Square]:
    radius = rng.pick((2, 2, 3))
    side = 2 * radius + 1
    return [(x, y) for x, y in _rectangle(side, side) if (x - radius) ** 2 + (y - radius) ** 2 <= radius * radius + 1]


def cross(rng: Rng) -> list[Square]:
    width, height = rng.pick(((7, 5), (5, 7), (7, 7)))
    arms = _rectangle(width, 3, 0, (height - 3) // 2) + _rectangle(3, height, (width - 3) // 2)
    return list(dict.fromkeys(arms))


def l_shape(rng: Rng) -> list[Square]:
    width, height = rng.between(5, 6), rng.between(5, 6)
    arms = _rectangle(width, rng.between(2, 3)) + _rectangle(3, height, rng.pick((0, width - 3)))
    flipped = rng.one_in(2)
    return list(dict.fromkeys((x, height - 1 - y if flipped else y) for x, y in arms))


def niched_vault(rng: Rng) -> list[Square]:
    length = rng.pick((5, 7))
    squares = _rectangle(length, 3, 0, 1) + [(x, y) for x in range(1, length, 2) for y in (0, 4)]
    return squares if rng.one_in(2) else [(y, x) for x, y in squares]


def cave(rng: Rng) -> list[Square]:
    """Small blocks, each overlapping the last."""
    squares, (x, y) = _rectangle(3, 3, 2, 2), (2, 2)
    for _ in range(rng.between(6, 10)):
        x, y = (min(max(each + rng.between(-1, 1), 0), 6) for each in (x, y))
        squares += _rectangle(rng.between(2, 3), rng.between(2, 3), x, y)
    return list(dict.fromkeys(squares))


COMMON_SHAPES: dict[Shape, int] = {chamber: 9, cell: 4, gallery: 3, rotunda: 2, l_shape: 2, niched_vault: 2, cave: 2}
LARGE_SHAPES: list[Shape] = [pillared_hall, cross, rotunda]  # each level has one or two
