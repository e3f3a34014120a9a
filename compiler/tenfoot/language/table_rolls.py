"""Rolls on weighted tables. Each table is specialised for its dungeon level, so the engine can ignore depth."""

from dataclasses import replace

from tenfoot.language.scope import Scope
from tenfoot.srd.catalog.level_tables import rows_at_depth
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.treasure import Lot, TableLot


def check_table_rows(scope: Scope, table_id: str, at: Node, column: str, depth: int) -> tuple[TableRow, ...]:
    """The rows that apply at `depth`. Reports an error if the table has nothing in `column`, or no such rows."""
    if not scope.resolve_kind(table_id, at, "table") or table_id not in scope.tables:
        return ()
    rows = rows_at_depth(scope.tables, table_id, depth)
    all_rows = scope.tables[table_id].rows
    if not any(row.lots if column == "treasure" else row.bands or row.adventurers for row in all_rows):
        remedy = f"write its rows like `{{{column}: ..., weight: 2}}`"
        scope.error("bad-value", at, f"no row of `{table_id}` has {column}", remedy, table_id)
    elif not rows:
        scope.error(
            "bad-value",
            at,
            f"no row of `{table_id}` comes up on level {depth}",
            "change a row's `min_depth` or `max_depth`",
            table_id,
        )
    return rows


def add_level_table(scope: Scope, table_id: str, depth: int) -> str:
    """Add the table, specialised for one level, to the Module's tables, and return its id."""
    table, level_table_id = scope.tables.get(table_id), f"{table_id}_level_{max(depth, 1)}"
    if table is None or (table_id in scope.level_tables and scope.level_tables[table_id] is table):
        return table_id
    if level_table_id not in scope.level_tables:
        rows = tuple(
            replace(row, lots=_treasure_for_level(scope, row.lots, depth), min_depth=1, max_depth=None)
            for row in rows_at_depth(scope.tables, table_id, depth)
        )
        if rows == table.rows:
            scope.level_tables[table_id] = table
            return table_id
        scope.level_tables[level_table_id] = replace(
            table, id=level_table_id, name=f"{table.name}, level {max(depth, 1)}", rows=rows
        )
    return level_table_id


def _treasure_for_level(scope: Scope, lots: tuple[Lot, ...], depth: int) -> tuple[Lot, ...]:
    return tuple(
        replace(lot, table=add_level_table(scope, lot.table, depth)) if isinstance(lot, TableLot) else lot
        for lot in lots
        if not isinstance(lot, TableLot) or rows_at_depth(scope.tables, lot.table, depth)
    )
