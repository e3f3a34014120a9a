"""Lowers weighted tables, and the wandering monsters that are rolled on them."""

from tenfoot.adventure import phrases, treasure
from tenfoot.adventure.scope import LONGEST_PHRASE, Scope, for_depth, title
from tenfoot.adventure.source import content, places
from tenfoot.reading.names import slug
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dungeon import Wandering
from tenfoot_engine.content.tables import TableRow, WeightedTable


def table(scope: Scope, table_id: str, rows: list[str | content.Row], at: Node) -> WeightedTable:
    lowered = (
        _row(scope, _plain_row(scope, row, at / index) if isinstance(row, str) else row, at / index)
        for index, row in enumerate(rows)
    )
    return WeightedTable(table_id, title(table_id), tuple(lowered))


def _plain_row(scope: Scope, text: str, at: Node) -> content.Row:
    """A row with no fields is monsters or treasure if it reads as such, and otherwise text."""
    if 0 < len(text) <= LONGEST_PHRASE:
        name = phrases.uncounted(text)
        if scope.monster_names.find(name) or slug(name) in scope.world.npc_parties:
            return content.Row.model_construct(monsters=text)
        if treasure.names_treasure(scope, text, name):
            return content.Row.model_construct(treasure=text)
        if text[0].isdigit():
            remedy = (
                scope.monster_names.suggest(name)
                or scope.item_names.suggest(name)
                or "if it is, write `text:` before it"
            )
            scope.doubt(at, f"`{name}` is no monster or treasure, so this row is only text", remedy)
    return content.Row.model_construct(text=text)


def _row(scope: Scope, row: content.WanderingRow, at: Node) -> TableRow:
    party = phrases.adventurers(scope, row.monsters, at / "monsters") if isinstance(row.monsters, str) else None
    bands = () if party else phrases.bands(scope, row.monsters, at / "monsters")
    lots = treasure.lots(scope, row.treasure, at / "treasure", bands) if isinstance(row, content.Row) else ()
    return TableRow(row.weight, bands, party[0] if party else "", lots, row.text.strip())


def wandering(scope: Scope, level: places.Level, depth: int, at: Node) -> Wandering | None:
    if level.wandering == "none":
        return None
    written, usual = level.wandering or places.Wandering.model_construct(), scope.world.rules.exploring
    if written.table is None:
        rows = for_depth(scope.world.encounter_tables.values(), depth).rows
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
    chance = scope.chance(written.chance, at / "chance") if written.chance else None
    every = phrases.turns(scope, written.every, at / "every") if written.every else usual.wandering_every
    return Wandering(chance or usual.wandering_chance, max(1, every), rows)
