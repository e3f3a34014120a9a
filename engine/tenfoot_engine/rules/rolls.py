"""Rolls that record their dice and modifiers, so that an event can show the arithmetic."""

from typing import Final

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.rules import Check
from tenfoot_engine.rules.dice_streams import Stream

_UNBOUNDED: Final = 1 << 40  # larger than any roll
_single_dice: Final[dict[int, "Cup"]] = {}  # by number of sides


class Roll:
    discarded: int | None = None  # the other natural roll, with advantage or disadvantage

    def __init__(self, prepared: "Cup", faces: list[int], modifier: int, total: int) -> None:
        self.cup = prepared
        self.faces = faces
        self.modifier = modifier
        self.total = total
        self.needed: int | None = None
        self.passed = False

    def __repr__(self) -> str:
        needed = "" if self.needed is None else f", needs {self.needed}"
        return f"<{self.cup.dice} {self.faces} {self.modifier:+} = {self.total}{needed}>"


class Cup:
    """Dice unpacked for rolling. Compiled code reads these fields several times faster than a record's."""

    def __init__(self, dice: Dice, under: bool = False) -> None:
        self.dice = dice
        self.under = under  # a low roll passes
        self._count = dice.count
        self._sides = dice.sides
        self._bonus = dice.bonus
        self._times = dice.times
        self._bare = dice.count == dice.times == 1 and not dice.bonus

    def roll(self, stream: Stream, modifier: int = 0) -> Roll:
        if self._bare:
            face = stream.die(self._sides)
            return Roll(self, [face], modifier, face + modifier)
        natural, faces = 0, []
        for _ in range(self._count):
            face = stream.die(self._sides)
            natural += face
            faces.append(face)
        return Roll(self, faces, modifier, (natural + self._bonus) * self._times + modifier)


class Trial:
    """A Check unpacked for rolling."""

    def __init__(self, check: Check) -> None:
        self.check = check
        self._cup = Cup(check.dice, check.under)
        self._under = check.under
        self._always = _UNBOUNDED if check.always is None else check.always
        self._never = _UNBOUNDED if check.never is None else check.never
        self._least = -_UNBOUNDED if check.needs_at_least is None else check.needs_at_least
        self._most = _UNBOUNDED if check.needs_at_most is None else check.needs_at_most

    def attempt(self, stream: Stream, needed: int, modifier: int = 0) -> Roll:
        if needed < self._least:
            needed = self._least
        elif needed > self._most:
            needed = self._most
        roll = self._cup.roll(stream, modifier)
        roll.needed = needed
        natural = roll.total - modifier
        if natural != self._never:
            roll.passed = natural == self._always or (roll.total <= needed if self._under else roll.total >= needed)
        return roll


def try_chance(chance: Chance, stream: Stream, bonus: int = 0) -> Roll:
    """Roll an x-in-y chance. The bonus is added to x."""
    prepared = _single_dice.get(chance.sides)
    if prepared is None:
        prepared = _single_dice[chance.sides] = Cup(Dice(1, chance.sides), under=True)
    roll = prepared.roll(stream)
    roll.needed = needed = chance.needed + bonus
    roll.passed = roll.total <= needed
    return roll
