"""Larger and smaller figures, of the kinds that an author would write."""

import math
from collections.abc import Iterable
from functools import cache

from tenfoot_engine.model.dice import Chance, Dice

FACTORS = (1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 4 / 5, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4)
_SIDES = (2, 3, 4, 6, 8, 10, 12)
_OTHER_DIE_PENALTY = 0.12  # as a logarithm: another die must come this much nearer than the same one
_CHANCES = (*(Chance(1, sides) for sides in (100, 50, 30, 20, 12, 8)), *(Chance(needed, 6) for needed in (1, 2, 3, 4)))


def rounded(amount: float) -> int:
    """To two significant digits, and at least 1."""
    return max(1, int(round(amount, min(0, 2 - len(str(int(amount)))))))


@cache
def scaled_rolls(dice: Dice, factors: tuple[float, ...] = FACTORS) -> list[Dice]:
    """Each has a different mean."""
    by_mean = {each.mean: each for each in (_scaled(dice, factor) for factor in factors)}
    return [each for mean, each in by_mean.items() if mean != dice.mean]


def _scaled(dice: Dice, factor: float) -> Dice:
    mean = dice.mean * factor
    if not dice.count or mean < 1.3:
        return Dice.fixed(rounded(mean))
    if dice.times > 1:
        return Dice(dice.count, dice.sides, dice.bonus, rounded(dice.times * factor))
    rolls = [
        Dice(max(1, round((mean - bonus) / ((sides + 1) / 2))), sides, bonus)
        for sides in dict.fromkeys((dice.sides, *_SIDES))
        for bonus in dict.fromkeys((0, max(0, dice.bonus)))
    ]
    return min(
        rolls, key=lambda each: abs(math.log(each.mean / mean)) + _OTHER_DIE_PENALTY * (each.sides != dice.sides)
    )


def scaled_chances(chance: Chance) -> Iterable[Chance]:
    if chance.sides == 100:
        others = {Chance(rounded(chance.needed * factor), 100): None for factor in FACTORS}
    else:
        others = dict.fromkeys(_CHANCES)
    least, most = chance.probability / 20, min(chance.probability * 4, 0.7)
    return (each for each in others if least <= each.probability <= most and each.probability != chance.probability)
