"""Treasure contents and treasure tables."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import CatalogEntry, record


@record
class BaseLot:
    """Fields shared by every kind of treasure entry."""

    chance: Chance | None = field(default=None, kw_only=True)  # the chance that it is present
    within: str = field(default="", kw_only=True)  # a description of its container


@record
class CoinLot(BaseLot):
    coins: str  # the denomination
    count: Dice  # how many


@record
class ValuableLot(BaseLot):
    valuables: str  # the kind of valuable
    count: Dice  # how many
    worth: Dice | None = None  # the value of each, in standard coins; rolled on the kind's table if not given
    name: str = ""  # a custom name, such as `silver goblet`
    weight: int | None = None  # the weight of each, overriding the default for its kind


@record
class ItemLot(BaseLot):
    item: str  # equipment, a magic item, or one of the adventure's own
    count: Dice  # how many
    charges: Dice | None = None  # the charges of each, overriding the usual number


@record
class MagicLot(BaseLot):
    magic: tuple[str, ...]  # the magic tables to draw from
    count: Dice  # how many
    evenly: bool = False  # pick each table with equal probability, ignoring the tables' weights


@record
class TypeLot(BaseLot):
    type: str  # a treasure type


@record
class UnguardedLot(BaseLot):
    unguarded: str  # the unguarded treasure table for a dungeon level


@record
class TableLot(BaseLot):
    table: str  # one of the adventure's own tables
    count: Dice  # the number of rolls


Lot = CoinLot | ValuableLot | ItemLot | MagicLot | TypeLot | UnguardedLot | TableLot


@record
class TreasureLine:
    lots: tuple[Lot, ...]
    chance: Chance | None = None


@record
class TreasureType(CatalogEntry):
    kind: Literal["hoard", "individual", "group"]
    average: float  # as printed, in standard coins
    lines: tuple[TreasureLine, ...]


@record
class UnguardedTreasure(CatalogEntry):
    from_level: int
    lines: tuple[TreasureLine, ...]


@record
class WorthRow:
    weight: int
    worth: Dice


@record
class Valuable(CatalogEntry):
    """A kind of treasure, such as gems, that sells for its full value."""

    weight: int
    rows: tuple[WorthRow, ...]
    aliases: tuple[str, ...] = ()


@record
class MagicRow:
    name: str
    weights: tuple[int, ...]  # one for each party tier
    items: tuple[str, ...]
    count: tuple[Dice, ...] = ()  # the number of arrows or wishes, for each party tier


@record
class MagicTable(CatalogEntry):
    weights: tuple[int, ...]  # this table's weight relative to the others, for each party tier
    rows: tuple[MagicRow, ...]
