"""Older books print a roll as its range: `2-8` for 2d4."""

from collections import Counter
from itertools import product

from tenfoot_engine.model.dice import MAX_DICE, Dice

_SIDES = (6, 4, 8, 10, 12, 20, 100, 3, 2)  # in order of preference: `3-18` is 3d6
_MULTIPLIERS = (10_000, 1_000, 100, 10, 1)
_MAX_DICE_WITH_BONUS = 4  # `12-47` is not meant as 7d6+5


def dice_for_range(low: int, high: int) -> Dice:
    """The usual roll with exactly these bounds, or failing that one die with a side for each number.

    `2-8` is 2d4, `3-10` is 1d8+2, and `100-600` is 1d6 × 100. Raises ValueError if the range runs backwards.
    """
    if low > high:
        raise ValueError("a range runs from low to high, like 2-8")
    if low == high:
        return Dice.fixed(low)
    times = next(each for each in _MULTIPLIERS if low % each == high % each == 0)
    # Prefer a roll with no bonus, and then the fewest dice.
    for scale in (times, 1):
        count = low // scale
        for sides in _SIDES:
            if 1 <= count <= MAX_DICE and count * sides * scale == high:
                return Dice(count, sides, times=scale)
    low, spread = low // times, (high - low) // times
    for count in range(1, _MAX_DICE_WITH_BONUS + 1):
        for sides in _SIDES:
            if count * (sides - 1) == spread and (count == 1 or sides > 3):
                return Dice(count, sides, low - count, times)
    return Dice(1, spread + 1, low - 1, times)


def ways_to_roll(dice: Dice) -> Counter[int]:
    """How many ways there are to roll each total, before any multiplier."""
    ways = Counter({dice.bonus: 1})
    for _ in range(dice.count):
        before, ways = ways, Counter[int]()
        for face, (total, count) in product(range(1, dice.sides + 1), before.items()):
            ways[total + face] += count
    return ways
