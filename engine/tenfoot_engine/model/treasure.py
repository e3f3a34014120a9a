"""What a hoard may hold, and the tables that roll it."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import Entry, record


@record
class BaseLot:
    """What any lot may say."""

    chance: Chance | None = field(default=None, kw_only=True)  # that it is there at all
    within: str = field(default="", kw_only=True)  # the author's words for its container


@record
class CoinLot(BaseLot):
    coins: str  # the denomination
    count: Dice  # how many


@record
class ValuableLot(BaseLot):
    valuables: str  # their kind
    count: Dice  # how many
    worth: Dice | None = None  # of each, in standard coins; rolled on the kind's table if not given
    name: str = ""  # the author's own, such as `silver goblet`
    weight: int | None = None  # of each, if not the kind's


@record
class ItemLot(BaseLot):
    item: str  # equipment, a magic item, or one of the adventure's own
    count: Dice  # how many
    charges: Dice | None = None  # of each, if not as many as usual


@record
class MagicLot(BaseLot):
    magic: tuple[str, ...]  # the magic tables to draw from
    count: Dice  # how many
    evenly: bool = False  # pick a table at even odds, and not by its weight


@record
class TypeLot(BaseLot):
    type: str  # of treasure


@record
class UnguardedLot(BaseLot):
    unguarded: str  # the table for some depth


@record
class TableLot(BaseLot):
    table: str  # one of the adventure's own
    count: Dice  # of rolls


Lot = CoinLot | ValuableLot | ItemLot | MagicLot | TypeLot | UnguardedLot | TableLot


@record
class TreasureLine:
    lots: tuple[Lot, ...]
    chance: Chance | None = None


@record
class TreasureType(Entry):
    kind: Literal["hoard", "individual", "group"]
    average: float  # as printed, in standard coins
    lines: tuple[TreasureLine, ...]


@record
class UnguardedTreasure(Entry):
    from_level: int
    lines: tuple[TreasureLine, ...]


@record
class WorthRow:
    weight: int
    worth: Dice


@record
class Valuable(Entry):
    """A kind of treasure that is sold at its worth."""

    weight: int
    rows: tuple[WorthRow, ...]
    aliases: tuple[str, ...] = ()


@record
class MagicRow:
    name: str
    weights: tuple[int, ...]  # one for each tier of party
    items: tuple[str, ...]
    count: tuple[Dice, ...] = ()  # of arrows, or of wishes; one for each tier


@record
class MagicTable(Entry):
    weights: tuple[int, ...]  # of this table among the others, for each tier of party
    rows: tuple[MagicRow, ...]
