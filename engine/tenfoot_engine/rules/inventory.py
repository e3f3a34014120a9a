"""Things that can be carried: the contents of a pack, a cache or a pile on the floor."""

from typing import Final

from tenfoot_engine.model.items import Enchantment, Item, MagicItem
from tenfoot_engine.rules.events import Named

_NO_ENCHANTMENT: Final = Enchantment()

# For each limited use or power: the number of times it has been used, and the round in which that count resets.
UseCounts = dict[str, tuple[int, int]]


class SwordPersonality:
    """The mind of a sentient sword."""

    def __init__(self, intelligence: int, ego: int, alignment: str, powers: list[str], purpose: str) -> None:
        self.intelligence = intelligence
        self.ego = ego
        self.alignment = alignment
        self.powers = powers
        self.purpose = purpose  # the tag of what it was made to kill, if anything


class ItemInstance(Named):
    """A valuable or a magic item. Unlike equipment, each has an id of its own."""

    def __init__(self, piece_id: str, kind: str, weight: int, worth: int | None, name: str = "") -> None:
        self.id = piece_id
        self.kind = kind
        self.name = name  # a custom name, if any
        self.weight = weight
        self.worth = worth  # in standard coins; None if it has no fixed price
        self.magic: MagicItem | None = None
        self.form: Item | None = None  # its base weapon or armour
        self.charges: int | None = None
        self.spells: list[str] = []  # the spells written on it
        self.identified = True
        self.worn = False  # worn or wielded; it stays in its owner's `pieces`
        self.stuck = False  # a curse prevents removing it
        self.weakened = 0  # how much of its plus it has lost
        self.mind: SwordPersonality | None = None
        self.used: UseCounts = {}

    @property
    def plus(self) -> int:
        return self.enchantment.plus - self.weakened

    @property
    def enchantment(self) -> Enchantment:
        if self.magic is None:
            return _NO_ENCHANTMENT
        return self.magic.enchantment or _NO_ENCHANTMENT


class Goods:
    def __init__(self) -> None:
        self.coins: dict[str, int] = {}
        self.items: dict[str, int] = {}
        self.pieces: list[ItemInstance] = []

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
        return self.items.get(kind, 0) + sum([piece.kind == kind for piece in self.pieces])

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
