"""Rolling treasure."""

from typing import assert_never

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.treasure import (
    CoinLot,
    ItemLot,
    Lot,
    MagicLot,
    TableLot,
    TreasureLine,
    TypeLot,
    UnguardedLot,
    ValuableLot,
)
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.magic_items import create_magic_item, roll_sentience
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import roll_chance


class TreasureRoller:
    """Rolls treasure into `goods`. The party level selects the column of the magic tables."""

    def __init__(self, referee: Referee, stream: DiceStream, party_level: int) -> None:
        self.goods = Goods()
        self._referee = referee
        self._world = referee.book.world
        self._stream = stream
        self._tier = max(0, sum([party_level >= level for level in self._world.rules.treasure_tiers]) - 1)

    def roll(self, lots: tuple[Lot, ...]) -> Goods:
        for lot in lots:
            if lot.chance is not None and not roll_chance(lot.chance, self._stream).passed:
                continue
            if isinstance(lot, TypeLot):
                self.roll_type(lot.type)
                continue
            if isinstance(lot, UnguardedLot):
                self._roll_lines(self._world.unguarded_treasure[lot.unguarded].lines)
                continue
            count = max(0, self._stream.roll_total(lot.count))
            if isinstance(lot, CoinLot):
                self.goods.add_coins(lot.coins, count)
            elif isinstance(lot, ItemLot):
                self.add(lot.item, count, lot.charges)
            elif isinstance(lot, ValuableLot):
                self._roll_valuables(lot, count)
            elif isinstance(lot, MagicLot):
                self._roll_magic_items(lot, count)
            elif isinstance(lot, TableLot):
                for _ in range(count):
                    self.roll(self._stream.pick_row(self._referee.book.tables[lot.table].rows).lots)
            else:
                assert_never(lot)
        return self.goods

    def roll_type(self, type_id: str) -> None:
        self._roll_lines(self._world.treasure_types[type_id].lines)

    def add(self, item_id: str, count: int, charges: Dice | None = None) -> None:
        """Equipment stacks. Each magic item, and each item with a `worth`, becomes a separate ItemInstance."""
        referee, pieces = self._referee, self.goods.pieces
        item = referee.book.items.get(item_id)
        if item is None:
            pieces += [self._create_magic_item(item_id, charges) for _ in range(count)]
        elif item.worth is None:
            self.goods.add_item(item_id, count)
        else:
            pieces += [ItemInstance(referee.new_id("item"), item_id, item.weight, item.worth, "") for _ in range(count)]

    def _create_magic_item(self, item_id: str, charges: Dice | None) -> ItemInstance:
        piece = create_magic_item(self._referee, self._referee.book.magic_items[item_id], self._stream, self._tier)
        if charges is not None:
            piece.charges = max(0, self._stream.roll_total(charges))
        return piece

    def _roll_lines(self, lines: tuple[TreasureLine, ...]) -> None:
        for line in lines:
            if line.chance is None or roll_chance(line.chance, self._stream).passed:
                self.roll(line.lots)

    def _roll_valuables(self, lot: ValuableLot, count: int) -> None:
        kind = self._world.valuables[lot.valuables]
        weights = [row.weight for row in kind.rows]
        weight = kind.weight if lot.weight is None else lot.weight
        for _ in range(count):
            worth = max(0, self._stream.roll_total(lot.worth or kind.rows[self._stream.weighted_index(weights)].worth))
            self.goods.pieces.append(ItemInstance(self._referee.new_id("valuable"), kind.id, weight, worth, lot.name))

    def _roll_magic_items(self, lot: MagicLot, count: int) -> None:
        tables = [self._world.magic_tables[table_id] for table_id in lot.magic]
        weights = [1 if lot.evenly else table.weights[self._tier] for table in tables]
        for _ in range(count):
            rows = tables[self._stream.weighted_index(weights)].rows
            row = rows[self._stream.weighted_index([row.weights[self._tier] for row in rows])]
            for item_id in row.items:
                piece = self._create_magic_item(item_id, row.count[self._tier] if row.count else None)
                roll_sentience(self._referee.book, piece, self._stream)
                self.goods.pieces.append(piece)
