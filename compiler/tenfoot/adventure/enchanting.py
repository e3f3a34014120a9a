"""Works a table of enchantments into the rows that call for it, as more tables and more magic items."""

from dataclasses import replace

from tenfoot.adventure.scope import Scope
from tenfoot.adventure.source import content
from tenfoot.reading.names import slug
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.items import Enchantment, Item, MagicItem
from tenfoot_engine.content.tables import TableRow, WeightedTable
from tenfoot_engine.content.treasure import ItemLot, Lot, TableLot


def magic_kind(scope: Scope, item: Item) -> str:
    """The kind of magic item that a weapon or armour becomes."""
    if item.armour:
        return "armour"
    kind = item.like or item.id
    return kind if kind in scope.world.rules.magic.item_kinds else "weapon"


class Enchanter:
    def __init__(self, scope: Scope, own: list[Item | MagicItem]) -> None:
        self._scope = scope
        self._items = scope.world.equipment | scope.world.magic_items | {item.id: item for item in own}
        self.tables: dict[str, WeightedTable] = {}
        self.magic_items: list[MagicItem] = []

    def enchant(self, written: dict[str, list[str | content.Row]], owner: Node) -> None:
        """The scope's tables are changed, and the new ones join them."""
        scope = self._scope
        for key, rows in written.items():
            lowered = list(scope.tables[key].rows)
            for index, row in enumerate(rows):
                if isinstance(row, content.Row) and row.enchant:
                    lowered[index] = self._row(lowered[index], row.enchant, owner / key / index / "enchant")
            if tuple(lowered) != scope.tables[key].rows:
                scope.tables[key] = scope.note_entry(replace(scope.tables[key], rows=tuple(lowered)), owner, key)
        scope.tables |= self.tables

    def _row(self, row: TableRow, odds_id: str, at: Node) -> TableRow:
        scope = self._scope
        if not scope.kind_of(odds_id, at, "table") or odds_id not in scope.tables:
            return row
        if not any(each.plus or each.cursed for each in scope.tables[odds_id].rows):
            remedy = "write its rows like `{plus: 1, weight: 2}`"
            scope.error("bad-value", at, f"no row of `{odds_id}` has a `plus`, or is `cursed`", remedy)
            return row
        enchanted = self._each(row, scope.tables[odds_id])
        if enchanted == row and not scope.findings.failed:
            scope.findings.warn("no-effect", at.span, "this row has no plain arms or armour to enchant", "remove this")
        return enchanted

    def _each(self, row: TableRow, odds: WeightedTable) -> TableRow:
        return replace(row, lots=tuple(self._lot(lot, odds) for lot in row.lots))

    def _lot(self, lot: Lot, odds: WeightedTable) -> Lot:
        if isinstance(lot, TableLot) and (table := self._scope.tables.get(lot.table)):
            key = f"{table.id}_{odds.id}"
            rows = self.tables[key].rows if key in self.tables else tuple(self._each(row, odds) for row in table.rows)
            return lot if rows == table.rows else self._roll(key, table.name, odds, rows, lot.count)
        item = self._items.get(lot.item) if isinstance(lot, ItemLot) else None
        if isinstance(lot, ItemLot) and isinstance(item, Item) and item.kind in ("weapon", "armour"):
            rows = tuple(
                replace(row, lots=(ItemLot(self._forged(item, row), Dice.fixed(1)),), plus=0, cursed=False, text="")
                for row in odds.rows
            )
            return self._roll(f"{item.id}_{odds.id}", item.name, odds, rows, lot.count)
        return lot

    def _roll(self, key: str, name: str, odds: WeightedTable, rows: tuple[TableRow, ...], count: Dice) -> TableLot:
        self.tables[key] = WeightedTable(key, f"{name}, with {odds.name.lower()}", rows)
        return TableLot(key, count)

    def _forged(self, item: Item, row: TableRow) -> str:
        """The id of the item as a row leaves it. One that the catalog has already is not made again."""
        if not (row.plus or row.cursed):
            return item.id
        name = f"{item.name} {row.plus:+}" if row.plus else item.name
        if row.cursed:
            name += ", Cursed"
        if slug(name) not in self._items:
            kind, does = magic_kind(self._scope, item), Enchantment({item.id: 1}, row.plus, row.cursed)
            forged = MagicItem(slug(name), name, kind, 0, item.description, "automated", kind=kind, enchantment=does)
            self._items[forged.id] = forged
            self.magic_items.append(forged)
        return slug(name)
