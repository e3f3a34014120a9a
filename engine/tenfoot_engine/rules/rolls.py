"""Rolls that record their dice and modifiers, so that an event can show the arithmetic."""

from typing import Final

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.rules import Check
from tenfoot_engine.rules.dice_streams import DiceStream

_UNBOUNDED: Final = 1 << 40  # larger than any roll
_single_dice: Final[dict[int, "PreparedDice"]] = {}  # by number of sides


class Roll:
    discarded: int | None = None  # the other natural roll, with advantage or disadvantage

    def __init__(
        self, prepared: "PreparedDice", faces: list[int], modifier: int, total: int, needed: int | None, passed: bool
    ) -> None:
        self.prepared = prepared
        self.faces = faces
        self.modifier = modifier
        self.total = total
        self.needed = needed
        self.passed = passed

    def __repr__(self) -> str:
        needed = "" if self.needed is None else f", needs {self.needed}"
        return f"<{self.prepared.dice} {self.faces} {self.modifier:+} = {self.total}{needed}>"


class PreparedDice:
    """Dice unpacked for rolling. Compiled code reads these fields several times faster than a record's."""

    def __init__(self, dice: Dice, under: bool = False) -> None:
        self.dice = dice
        self.under = under  # a low roll passes
        self._count = dice.count
        self._sides = dice.sides
        self._bonus = dice.bonus
        self._times = dice.times
        self.single_die = dice.sides if dice.count == dice.times == 1 and not dice.bonus else 0  # its sides

    def roll(self, stream: DiceStream, modifier: int = 0) -> Roll:
        if self.single_die:
            face = stream.roll_die(self.single_die)
            return Roll(self, [face], modifier, face + modifier, None, False)
        natural, faces = 0, []
        for _ in range(self._count):
            face = stream.roll_die(self._sides)
            natural += face
            faces.append(face)
        return Roll(self, faces, modifier, (natural + self._bonus) * self._times + modifier, None, False)

    def total(self, stream: DiceStream) -> int:
        """Roll without recording each die."""
        total = self._bonus
        for _ in range(self._count):
            total += stream.roll_die(self._sides)
        return total * self._times


class PreparedCheck:
    """A Check unpacked for rolling."""

    def __init__(self, check: Check) -> None:
        self.check = check
        self._dice = PreparedDice(check.dice, check.under)
        self._under = check.under
        self._always = _UNBOUNDED if check.always is None else check.always
        self._never = _UNBOUNDED if check.never is None else check.never
        self._min_needed = -_UNBOUNDED if check.needs_at_least is None else check.needs_at_least
        self._max_needed = _UNBOUNDED if check.needs_at_most is None else check.needs_at_most

    def attempt(self, stream: DiceStream, needed: int, modifier: int = 0) -> Roll:
        if needed < self._min_needed:
            needed = self._min_needed
        elif needed > self._max_needed:
            needed = self._max_needed
        dice = self._dice
        if dice.single_die:  # most checks, so it saves a call
            natural = stream.roll_die(dice.single_die)
            faces = [natural]
        else:
            rolled = dice.roll(stream)
            natural, faces = rolled.total, rolled.faces
        total = natural + modifier
        passed = natural == self._always or (total <= needed if self._under else total >= needed)
        return Roll(dice, faces, modifier, total, needed, passed and natural != self._never)


def roll_chance(chance: Chance, stream: DiceStream, bonus: int = 0) -> Roll:
    """Roll an x-in-y chance. The bonus is added to x."""
    prepared = _single_dice.get(chance.sides)
    if prepared is None:
        prepared = _single_dice[chance.sides] = PreparedDice(Dice(1, chance.sides), under=True)
    face, needed = stream.roll_die(chance.sides), chance.needed + bonus
    return Roll(prepared, [face], 0, face, needed, face <= needed)
