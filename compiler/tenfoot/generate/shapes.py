"""The shapes that rooms come in. Each is a list of squares, from a corner at (0, 0)."""

from collections.abc import Callable
from itertools import product

from tenfoot.generate.random_choices import Luck
from tenfoot_engine.model.geometry import Square

Shape = Callable[[Luck], list[Square]]


def _block(width: int, height: int, left: int = 0, top: int = 0) -> list[Square]:
    return list(product(range(left, left + width), range(top, top + height)))


def chamber(rng: Luck) -> list[Square]:
    return _block(rng.between(3, 5), rng.between(3, 5))


def cell(rng: Luck) -> list[Square]:
    return _block(rng.between(2, 3), rng.between(2, 3))


def gallery(rng: Luck) -> list[Square]:
    long, narrow = rng.between(6, 9), rng.between(2, 3)
    return _block(long, narrow) if rng.one_in(2) else _block(narrow, long)


def pillared_hall(rng: Luck) -> list[Square]:
    length = rng.pick((7, 9))
    squares = [(x, y) for x, y in _block(length, 5) if not (x % 2 and y % 2)]
    return squares if rng.one_in(2) else [(y, x) for x, y in squares]


def rotunda(rng: Luck) -> list[Square]:
    radius = rng.pick((2, 2, 3))
    side = 2 * radius + 1
    return [(x, y) for x, y in _block(side, side) if (x - radius) ** 2 + (y - radius) ** 2 <= radius * radius + 1]


def cross(rng: Luck) -> list[Square]:
    width, height = rng.pick(((7, 5), (5, 7), (7, 7)))
    arms = _block(width, 3, 0, (height - 3) // 2) + _block(3, height, (width - 3) // 2)
    return list(dict.fromkeys(arms))


def elbow(rng: Luck) -> list[Square]:
    width, height = rng.between(5, 6), rng.between(5, 6)
    arms = _block(width, rng.between(2, 3)) + _block(3, height, rng.pick((0, width - 3)))
    flipped = rng.one_in(2)
    return list(dict.fromkeys((x, height - 1 - y if flipped else y) for x, y in arms))


def niched_vault(rng: Luck) -> list[Square]:
    length = rng.pick((5, 7))
    squares = _block(length, 3, 0, 1) + [(x, y) for x in range(1, length, 2) for y in (0, 4)]
    return squares if rng.one_in(2) else [(y, x) for x, y in squares]


def cave(rng: Luck) -> list[Square]:
    """Small blocks, each overlapping the last."""
    squares, (x, y) = _block(3, 3, 2, 2), (2, 2)
    for _ in range(rng.between(6, 10)):
        x, y = (min(max(each + rng.between(-1, 1), 0), 6) for each in (x, y))
        squares += _block(rng.between(2, 3), rng.between(2, 3), x, y)
    return list(dict.fromkeys(squares))


USUAL: dict[Shape, int] = {chamber: 9, cell: 4, gallery: 3, rotunda: 2, elbow: 2, niched_vault: 2, cave: 2}
GRAND: list[Shape] = [pillared_hall, cross, rotunda]  # each level has one or two
