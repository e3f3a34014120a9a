"""Random tables whose results are words or numbers."""

from tenfoot_engine.content.dice import Chance, Dice
from tenfoot_engine.content.record import Entry, record


@record
class Outcome:
    roll: str  # as printed
    weight: int  # how many ways the dice can give it
    result: str


@record
class RandomTable(Entry):
    dice: Dice
    rows: tuple[Outcome, ...]


@record
class Stocking(Entry):
    """What a room stocked at random may hold."""

    weight: int
    treasure: Chance | None
