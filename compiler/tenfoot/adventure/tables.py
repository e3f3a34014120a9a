"""Lowers weighted tables, and the wandering monsters that are rolled on them."""

from tenfoot.adventure import phrases
from tenfoot.adventure.scope import Scope, title
from tenfoot.adventure.source import content, places
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import Chance
from tenfoot_engine.content.dungeon import Wandering
from tenfoot_engine.content.tables import TableRow, WeightedTable


def table(scope: Scope, table_id: str, rows: list[str | content.Row], at: Node) -> WeightedTable:
    lowered = (
        TableRow(1, text=row.strip()) if isinstance(row, str) else _row(scope, row, at / index)
        for index, row in enumerate(rows)
    )
    return WeightedTable(table_id, title(table_id), tuple(lowered))


def _row(scope: Scope, row: content.WanderingRow, at: Node) -> TableRow:
    party = phrases.adventurers(scope, row.monsters, at / "monsters") if isinstance(row.monsters, str) else None
    bands = () if party else phrases.bands(scope, row.monsters, at / "monsters")
    lots = phrases.lots(scope, row.treasure, at / "treasure", bands) if isinstance(row, content.Row) else ()
    return TableRow(row.weight, bands, party[0] if party else "", lots, row.text.strip())


def wandering(scope: Scope, level: places.Level, depth: int, at: Node) -> Wandering | None:
    if level.wandering == "none":
        return None
    written, usual = level.wandering or places.Wandering.model_construct(), scope.world.rules.exploring
    if written.table is None:
        by_depth = sorted(scope.world.encounter_tables.values(), key=lambda each: each.from_level)
        rows = [each for each in by_depth if each.from_level <= max(depth, 1)][-1].rows
    elif isinstance(written.table, str):
        rows = phrases.rolled(scope, written.table, at / "table", "monsters")
    else:
        rows = tuple(
            _row(
                scope,
                content.WanderingRow.model_construct(monsters=row) if isinstance(row, str) else row,
                at / "table" / index,
            )
            for index, row in enumerate(written.table)
        )
    chance = scope.parsed(Chance.parse, written.chance, at / "chance") if written.chance else None
    every = phrases.turns(scope, written.every, at / "every") if written.every else usual.wandering_every
    return Wandering(chance or usual.wandering_chance, max(1, every), rows)
