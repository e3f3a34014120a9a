"""Things that can be carried: the contents of a pack, a cache or a pile on the floor."""

from dataclasses import field
from typing import Final

from tenfoot_engine.model.items import Enchantment, Item, MagicItem
from tenfoot_engine.model.saved import (
    Derived,
    ItemId,
)
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.events import Named

_NO_ENCHANTMENT: Final = Enchantment()

# For each limited use or power: the number of times it has been used, and the round in which that count resets.
UseCounts = dict[str, tuple[int, int]]


@struct
class SwordPersonality:
    """The mind of a sentient sword."""

    intelligence: int
    ego: int
    alignment: str
    powers: list[str]
    purpose: str  # the tag of what it was made to kill, if anything


@struct
class ItemInstance(Named):
    """A valuable or a magic item. Unlike equipment, each has an id of its own."""

    id: str
    kind: ItemId
    weight: int
    worth: int | None  # in standard coins; None if it has no fixed price
    name: str  # a custom name, if any
    magic: Derived[MagicItem | None] = None
    base_item: Item | None = None  # its base weapon or armour
    charges: int | None = None
    spells: list[str] = field(default_factory=list)  # the spells written on it
    identified: bool = True
    worn: bool = False  # worn or wielded; it stays in its owner's `pieces`
    stuck: bool = False  # a curse prevents removing it
    weakened: int = 0  # how much of its plus it has lost
    personality: SwordPersonality | None = None
    used: UseCounts = field(default_factory=dict)

    @property
    def plus(self) -> int:
        return self.enchantment.plus - self.weakened

    @property
    def enchantment(self) -> Enchantment:
        if self.magic is None:
            return _NO_ENCHANTMENT
        return self.magic.enchantment or _NO_ENCHANTMENT


@struct
class Goods:
    coins: dict[str, int] = field(default_factory=dict)
    items: dict[ItemId, int] = field(default_factory=dict)
    pieces: list[ItemInstance] = field(default_factory=list)

    @property
    def empty(self) -> bool:
        return not (self.coins or self.items or self.pieces)

    def add_coins(self, denomination: str, count: int) -> None:
        _adjust(self.coins, denomination, count)

    def add_item(self, item_id: str, count: int) -> None:
        _adjust(self.items, item_id, count)

    def add(self, other: "Goods") -> None:
        for denomination, count in other.coins.items():
            self.add_coins(denomination, count)
        for item_id, count in other.items.items():
            self.add_item(item_id, count)
        self.pieces += other.pieces

    def count(self, kind: str) -> int:
        count = self.items.get(kind, 0)
        for piece in self.pieces:
            if piece.kind == kind:
                count += 1
        return count

    def remove_one(self, kind: str) -> None:
        """Remove one. The caller must have checked that it is present."""
        if kind in self.items:
            self.add_item(kind, -1)
        else:
            self.pieces.remove(next(piece for piece in self.pieces if piece.kind == kind))

    def find_piece(self, piece_id: str) -> ItemInstance | None:
        for piece in self.pieces:
            if piece.id == piece_id:
                return piece
        return None

    def kinds(self) -> list[str]:
        """The id of everything but coins, once for each unit."""
        kinds = [piece.kind for piece in self.pieces]
        for item_id, count in self.items.items():
            kinds += [item_id] * count
        return kinds


def _adjust(counts: dict[str, int], key: str, change: int) -> None:
    total = counts.get(key, 0) + change
    if total > 0:
        counts[key] = total
    else:
        counts.pop(key, None)
