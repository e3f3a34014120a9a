"""Selects and filters tables for one dungeon level."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from tenfoot_engine.model.tables import EncounterTable, TableRow, WeightedTable
from tenfoot_engine.model.treasure import TableLot, UnguardedTreasure
from tenfoot_engine.model.world import World

ByDepth = TypeVar("ByDepth", EncounterTable, UnguardedTreasure)

BESTIARY, DROPS = "bestiary", "drops"  # table ids with a special meaning


def table_for_depth(tables: Iterable[ByDepth], depth: int) -> ByDepth | None:
    """The table with the highest `from_level` that `depth` reaches."""
    eligible = [table for table in tables if table.from_level <= max(depth, 1)]
    return max(eligible, key=lambda table: table.from_level, default=None)


def within_depth(row: TableRow, depth: int) -> bool:
    """A depth below 1 counts as 1."""
    return row.min_depth <= max(depth, 1) <= (row.max_depth or max(depth, 1))


def rows_at_depth(tables: Mapping[str, WeightedTable], table_id: str, depth: int) -> tuple[TableRow, ...]:
    """The rows that can be rolled at `depth`. Excludes rows that only roll on tables with no rows at that depth."""
    found: dict[str, tuple[TableRow, ...]] = {}

    def rows_of(key: str) -> tuple[TableRow, ...]:
        if key not in found:
            found[key] = tuple(filter(can_be_rolled, tables[key].rows if key in tables else ()))
        return found[key]

    def can_be_rolled(row: TableRow) -> bool:
        only_empty_tables = row.lots and all(isinstance(lot, TableLot) and not rows_of(lot.table) for lot in row.lots)
        return within_depth(row, depth) and not only_empty_tables

    return rows_of(table_id)


def tables_at_depth(tables: Mapping[str, WeightedTable], depth: int) -> dict[str, WeightedTable]:
    """The tables that have rows at `depth`, reduced to those rows."""
    rows = {key: found for key in tables if (found := rows_at_depth(tables, key, depth))}

    def without_empty_tables(row: TableRow) -> TableRow:
        return replace(row, lots=tuple(lot for lot in row.lots if not isinstance(lot, TableLot) or lot.table in rows))

    return {key: replace(tables[key], rows=tuple(map(without_empty_tables, found))) for key, found in rows.items()}


def wandering_rows(world: World, tables: Mapping[str, WeightedTable], depth: int) -> tuple[TableRow, ...]:
    """A level's default monsters: the `bestiary` table if it has rows there, or else the level's encounter table."""
    usual = table_for_depth(world.encounter_tables.values(), depth)
    return rows_at_depth(tables, BESTIARY, depth) or (usual.rows if usual else ())
