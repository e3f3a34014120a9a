"""Values with their own game notation: dice, chances and durations."""

import re
from typing import Literal

from tenfoot_engine.model.record import record

MAX_DICE = 1_000
MAX_NUMBER = 1_000_000_000

TimeUnit = Literal["round", "turn", "day"]

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)"
_DICE = re.compile(
    rf"(?:(?P<count>\d*)d(?P<sides>\d+|%)(?:\s*(?P<sign>[-+−–])\s*(?P<bonus>{_NUMBER}))?|(?P<fixed>{_NUMBER}))"
    rf"(?:\s*[x×*]\s*(?P<times>{_NUMBER}))?",
    re.IGNORECASE,
)
_CHANCE = re.compile(r"(?P<needed>\d{1,6})(?:[-\s]*in[-\s]*(?P<sides>\d{1,6})|\s*%)", re.IGNORECASE)
_DURATION = re.compile(r"(?P<amount>.+?)\s*(?P<unit>round|turn|day)s?", re.IGNORECASE)
_UNITS: dict[str, TimeUnit] = {"round": "round", "turn": "turn", "day": "day"}


def _match(notation: re.Pattern[str], text: str, error_message: str) -> re.Match[str]:
    found = notation.fullmatch(text.strip())
    if not found:
        raise ValueError(error_message)
    return found


def _number(text: str) -> int:
    digits = text.replace(",", "")
    if len(digits) > len(str(MAX_NUMBER)) or int(digits) > MAX_NUMBER:
        raise ValueError(f"the largest number allowed is {MAX_NUMBER:,}")
    return int(digits)


@record
class Dice:
    """`(count d sides + bonus) × times`. With no dice it is a fixed number."""

    count: int
    sides: int
    bonus: int = 0
    times: int = 1

    @staticmethod
    def fixed(number: int) -> "Dice":
        return Dice(0, 0, number)

    @staticmethod
    def parse(text: str) -> "Dice":
        found = _match(_DICE, text, "dice are written like 3, 2d6, 1d4+1 or 1d6 × 100")
        times = _number(found["times"] or "1")
        if found["fixed"]:
            return Dice.fixed(_number(found["fixed"]) * times)
        count = _number(found["count"] or "1")
        sides = 100 if found["sides"] == "%" else _number(found["sides"])
        if not 1 <= count <= MAX_DICE or sides < 1:
            raise ValueError(f"a roll has 1 to {MAX_DICE:,} dice, of at least one side each")
        bonus = _number(found["bonus"] or "0")
        return Dice(count, sides, bonus if found["sign"] in ("+", None) else -bonus, times)

    @property
    def mean(self) -> float:
        return (self.count * (self.sides + 1) / 2 + self.bonus) * self.times

    @property
    def lowest(self) -> int:
        return (self.count + self.bonus) * self.times

    @property
    def highest(self) -> int:
        return (self.count * self.sides + self.bonus) * self.times

    def __str__(self) -> str:
        if not self.count:
            return str(self.lowest)
        bonus = f"{self.bonus:+}" if self.bonus else ""
        times = f" × {self.times}" if self.times != 1 else ""
        return f"{self.count}d{self.sides}{bonus}{times}"


@record
class Chance:
    """Succeeds when one die of `sides` shows `needed` or less."""

    needed: int
    sides: int

    @staticmethod
    def parse(text: str) -> "Chance":
        error_message = "a chance is written like 2-in-6 or 15%"
        found = _match(_CHANCE, text, error_message)
        sides = int(found["sides"] or 100)
        if sides < 1:
            raise ValueError(error_message)
        return Chance(int(found["needed"]), sides)

    @property
    def probability(self) -> float:
        return min(1.0, self.needed / self.sides)

    def __str__(self) -> str:
        return f"{self.needed}%" if self.sides == 100 else f"{self.needed}-in-{self.sides}"


@record
class Duration:
    amount: Dice
    unit: TimeUnit

    @staticmethod
    def parse(text: str) -> "Duration":
        found = _match(_DURATION, text, "a span of time is written like 3 rounds, 2d4 turns or 1 day")
        return Duration(Dice.parse(found["amount"]), _UNITS[found["unit"].lower()])

    def __str__(self) -> str:
        return f"{self.amount} {self.unit}{'' if self.amount == Dice.fixed(1) else 's'}"
