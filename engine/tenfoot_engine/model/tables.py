"""Random tables."""

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.monsters import Band
from tenfoot_engine.model.record import Entry, record
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot


@record
class TableRow:
    weight: int  # how likely it is, beside the others
    bands: tuple[Band, ...] = ()  # of monsters
    adventurers: str = ""  # an NPC party instead
    lots: tuple[Lot, ...] = ()  # of treasure
    text: str = ""  # for the referee to read
    name: str = ""  # of a room or a feature, which `text` describes
    trap: Trap | None = None  # for a room or its treasure
    plus: int = 0  # of an enchantment
    cursed: bool = False  # likewise
    min_depth: int = 1  # the first level on which it comes up
    max_depth: int | None = None  # and the last


@record
class WeightedTable(Entry):
    rows: tuple[TableRow, ...]  # its results


@record
class EncounterTable(Entry):
    from_level: int
    rows: tuple[TableRow, ...]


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
