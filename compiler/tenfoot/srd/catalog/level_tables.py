"""Tables as they are on one level of a dungeon."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from tenfoot_engine.model.tables import EncounterTable, TableRow, WeightedTable
from tenfoot_engine.model.treasure import TableLot, UnguardedTreasure
from tenfoot_engine.model.world import World

ByDepth = TypeVar("ByDepth", EncounterTable, UnguardedTreasure)

BESTIARY, DROPS = "bestiary", "drops"  # tables that are found by their names


def for_depth(tables: Iterable[ByDepth], depth: int) -> ByDepth | None:
    """Of tables that each begin at some level, as the SRD's do."""
    begun = [table for table in tables if table.from_level <= max(depth, 1)]
    return max(begun, key=lambda table: table.from_level, default=None)


def within_depth(row: TableRow, depth: int) -> bool:
    """Anything above the first level counts as the first."""
    return row.min_depth <= max(depth, 1) <= (row.max_depth or max(depth, 1))


def rows_at(tables: Mapping[str, WeightedTable], table_id: str, depth: int) -> tuple[TableRow, ...]:
    """Those that can come up. A row that only rolls on tables with no rows there cannot."""
    found: dict[str, tuple[TableRow, ...]] = {}

    def rows_of(key: str) -> tuple[TableRow, ...]:
        if key not in found:
            found[key] = tuple(filter(comes_up, tables[key].rows if key in tables else ()))
        return found[key]

    def comes_up(row: TableRow) -> bool:
        barren = row.lots and all(isinstance(lot, TableLot) and not rows_of(lot.table) for lot in row.lots)
        return within_depth(row, depth) and not barren

    return rows_of(table_id)


def at_depth(tables: Mapping[str, WeightedTable], depth: int) -> dict[str, WeightedTable]:
    """Those that have rows there, with those rows alone."""
    rows = {key: found for key in tables if (found := rows_at(tables, key, depth))}

    def fitted(row: TableRow) -> TableRow:
        return replace(row, lots=tuple(lot for lot in row.lots if not isinstance(lot, TableLot) or lot.table in rows))

    return {key: replace(tables[key], rows=tuple(map(fitted, found))) for key, found in rows.items()}


def wanderers(world: World, tables: Mapping[str, WeightedTable], depth: int) -> tuple[TableRow, ...]:
    """What lives on a level: the table called `bestiary` where it has rows, or else the level's encounter table."""
    usual = for_depth(world.encounter_tables.values(), depth)
    return rows_at(tables, BESTIARY, depth) or (usual.rows if usual else ())
