"""Applies enchantment tables to the rows that have `enchant`, generating new tables and magic items."""

from dataclasses import replace

from tenfoot.language.implied_items import make_enchanted
from tenfoot.language.schema import content
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.tables import TableRow, WeightedTable
from tenfoot_engine.model.treasure import ItemLot, Lot, TableLot


class EnchantmentExpander:
    def __init__(self, scope: Scope, own: list[Item | MagicItem], at: Node) -> None:
        self._scope = scope
        self._at = at  # the current row
        self._items = scope.world.equipment | scope.world.magic_items | {item.id: item for item in own}
        self.tables: dict[str, WeightedTable] = {}

    def expand(self, written: dict[str, list[str | content.Row]], owner: Node) -> None:
        """Update the scope's tables, and add the generated ones."""
        scope = self._scope
        for key, rows in written.items():
            lowered = list(scope.tables[key].rows)
            for index, row in enumerate(rows):
                if isinstance(row, content.Row) and row.enchant:
                    lowered[index] = self._expand_row(lowered[index], row.enchant, owner / key / index / "enchant")
            if tuple(lowered) != scope.tables[key].rows:
                scope.tables[key] = scope.record_entry_origin(
                    replace(scope.tables[key], rows=tuple(lowered)), owner, key
                )
        scope.tables |= self.tables

    def _expand_row(self, row: TableRow, odds_id: str, at: Node) -> TableRow:
        scope = self._scope
        if not scope.resolve_kind(odds_id, at, "table") or odds_id not in scope.tables:
            return row
        if not any(each.plus or each.cursed for each in scope.tables[odds_id].rows):
            remedy = "write its rows like `{plus: 1, weight: 2}`"
            scope.error("bad-value", at, f"no row of `{odds_id}` has a `plus`, or is `cursed`", remedy)
            return row
        self._at = at
        changed = self._enchant_row(row, scope.tables[odds_id])
        if changed == row and not scope.findings.failed:
            scope.findings.warn("no-effect", at.span, "this row has no plain arms or armour to enchant", "remove this")
        return changed

    def _enchant_row(self, row: TableRow, odds: WeightedTable) -> TableRow:
        return replace(row, lots=tuple(self._enchant_treasure(lot, odds) for lot in row.lots))

    def _enchant_treasure(self, lot: Lot, odds: WeightedTable) -> Lot:
        if isinstance(lot, TableLot) and (table := self._scope.tables.get(lot.table)):
            key = f"{table.id}_{odds.id}"
            rows = (
                self.tables[key].rows
                if key in self.tables
                else tuple(self._enchant_row(row, odds) for row in table.rows)
            )
            return lot if rows == table.rows else self._add_table(key, table.name, odds, rows, lot)
        item = self._items.get(lot.item) if isinstance(lot, ItemLot) else None
        if isinstance(lot, ItemLot) and isinstance(item, Item) and item.kind in ("weapon", "armour"):
            rows = tuple(
                replace(
                    row,
                    lots=(ItemLot(self._enchanted_item_id(item, row), Dice.fixed(1)),),
                    plus=0,
                    cursed=False,
                    text="",
                )
                for row in odds.rows
            )
            return self._add_table(f"{item.id}_{odds.id}", item.name, odds, rows, lot)
        return lot

    def _add_table(
        self, key: str, name: str, odds: WeightedTable, rows: tuple[TableRow, ...], lot: ItemLot | TableLot
    ) -> TableLot:
        self.tables[key] = WeightedTable(key, f"{name}, with {odds.name.lower()}", rows)
        return TableLot(key, lot.count, chance=lot.chance, within=lot.within)

    def _enchanted_item_id(self, item: Item, row: TableRow) -> str:
        """The id of the item with the row's enchantment. Reuses a catalog item if there is one."""
        if not (row.plus or row.cursed):
            return item.id
        return self._scope.add_implied_item(make_enchanted(self._scope.world, item, row.plus, row.cursed), self._at)
