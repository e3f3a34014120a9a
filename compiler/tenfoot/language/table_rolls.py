"""Rolls on weighted tables. Each is fitted to the level where it is made, so that the engine need know no depths."""

from dataclasses import replace

from tenfoot.language.scope import Scope
from tenfoot.srd.catalog.level_tables import rows_at
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.treasure import Lot, TableLot


def rolled(scope: Scope, table_id: str, at: Node, column: str, depth: int) -> tuple[TableRow, ...]:
    """The rows of a table that is rolled on for its `monsters` or its `treasure`."""
    if not scope.kind_of(table_id, at, "table") or table_id not in scope.tables:
        return ()
    rows = rows_at(scope.tables, table_id, depth)
    every = scope.tables[table_id].rows
    if not any(row.lots if column == "treasure" else row.bands or row.adventurers for row in every):
        remedy = f"write its rows like `{{{column}: ..., weight: 2}}`"
        scope.error("bad-value", at, f"no row of `{table_id}` has {column}", remedy, table_id)
    elif not rows:
        scope.error("bad-value", at, f"no row of `{table_id}` comes up on level {depth}", "see to its depths", table_id)
    return rows


def fitted(scope: Scope, table_id: str, depth: int) -> str:
    """The id of the table as it is on one level, which joins those that the Module carries."""
    table, fitted_id = scope.tables.get(table_id), f"{table_id}_level_{max(depth, 1)}"
    if table is None or (table_id in scope.rolled and scope.rolled[table_id] is table):
        return table_id
    if fitted_id not in scope.rolled:
        rows = tuple(
            replace(row, lots=_lots(scope, row.lots, depth), min_depth=1, max_depth=None)
            for row in rows_at(scope.tables, table_id, depth)
        )
        if rows == table.rows:
            scope.rolled[table_id] = table
            return table_id
        scope.rolled[fitted_id] = replace(table, id=fitted_id, name=f"{table.name}, level {max(depth, 1)}", rows=rows)
    return fitted_id


def _lots(scope: Scope, lots: tuple[Lot, ...], depth: int) -> tuple[Lot, ...]:
    return tuple(
        replace(lot, table=fitted(scope, lot.table, depth)) if isinstance(lot, TableLot) else lot
        for lot in lots
        if not isinstance(lot, TableLot) or rows_at(scope.tables, lot.table, depth)
    )
