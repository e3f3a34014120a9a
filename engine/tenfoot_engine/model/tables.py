"""Random tables."""

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot


@record
class TableRow:
    weight: int  # its probability relative to the other rows
    bands: tuple[MonsterGroupSpec, ...] = ()  # groups of monsters
    adventurers: str = ""  # an NPC party, instead of monsters
    lots: tuple[Lot, ...] = ()  # treasure
    text: str = ""  # for the referee to read
    name: str = ""  # the name of a room or feature, which `text` describes
    trap: Trap | None = None  # a trap for a room or its treasure
    plus: int = 0  # an enchantment's bonus
    cursed: bool = False  # whether the enchantment is cursed
    min_depth: int = 1  # the first dungeon level on which it can be rolled
    max_depth: int | None = None  # the last dungeon level on which it can be rolled
    home: str = ""  # the room whose monsters these are drawn from
    faction: str = ""  # that these monsters belong to


@record
class WeightedTable(CatalogEntry):
    rows: tuple[TableRow, ...]  # the possible results


@record
class EncounterTable(CatalogEntry):
    from_level: int
    rows: tuple[TableRow, ...]


@record
class RandomTableRow:
    roll: str  # as printed
    weight: int  # how many ways the dice can give it
    result: str


@record
class RandomTable(CatalogEntry):
    dice: Dice
    rows: tuple[RandomTableRow, ...]


@record
class StockingTableRow(CatalogEntry):
    """One possible result of stocking a room at random."""

    weight: int
    treasure: Chance | None
