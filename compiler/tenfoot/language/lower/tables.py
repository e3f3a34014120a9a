"""Lowers weighted tables, and the wandering monsters that are rolled on them."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from tenfoot.language.lower import traps
from tenfoot.language.lower.turns import parse_turns
from tenfoot.language.phrases import monsters, treasure
from tenfoot.language.phrases.entries import TABLE_ROLL, normalise_phrase
from tenfoot.language.schema import content, places
from tenfoot.language.scope import MAX_PHRASE_LENGTH, Scope
from tenfoot.language.table_rolls import check_table_rows
from tenfoot.prose import title_from_id
from tenfoot.srd.catalog.level_tables import wandering_rows, within_depth
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import MAX_DICE
from tenfoot_engine.model.dungeon import WanderingMonsters
from tenfoot_engine.model.tables import TableRow, WeightedTable
from tenfoot_engine.model.treasure import TableLot

_MAX_NESTING = 10  # levels of tables within tables


def lower_tables(scope: Scope, written: dict[str, list[str | content.Row]], owner: Node) -> None:
    """Adds each table to the scope."""
    for key, rows in written.items():
        lowered = tuple(
            _lower_row(scope, _expand_shorthand(scope, row, owner / key / n), owner / key / n)
            for n, row in enumerate(rows)
        )
        scope.tables[key] = scope.record_entry_origin(WeightedTable(key, title_from_id(key), lowered), owner, key)
    while problem := _find_nesting_error(scope):
        keys, rule, message = problem
        key = next((each for each in keys if each in written), keys[0])
        scope.findings.error(rule, owner.key_span(key), message, "list that table's rows here")
        scope.tables[key] = replace(
            scope.tables[key], rows=tuple(_without_nested_rolls(row) for row in scope.tables[key].rows)
        )


def _nested_rolls(row: TableRow) -> list[TableLot]:
    return [lot for lot in row.lots if isinstance(lot, TableLot)]


def _without_nested_rolls(row: TableRow) -> TableRow:
    return replace(
        row, lots=tuple(treasure.ERROR_PLACEHOLDER if isinstance(lot, TableLot) else lot for lot in row.lots)
    )


def _find_nesting_error(scope: Scope) -> tuple[list[str], str, str] | None:
    """Find a cycle, or nesting that is too deep or too large. Returns the table ids, the rule and the message."""
    inner = {
        key: [lot.table for row in table.rows for lot in _nested_rolls(row)] for key, table in scope.tables.items()
    }
    rolls: dict[str, int] = {}
    depths: dict[str, int] = {}
    try:
        order = [key for key in TopologicalSorter(inner).static_order() if key in inner]
    except CycleError as error:
        cycle = error.args[1][::-1]
        return cycle, "circular", f"these tables roll on each other: {' → '.join(cycle)}"
    for key in order:
        each_row = (
            sum(e.count.highest * rolls.get(e.table, 1) for e in _nested_rolls(row)) for row in scope.tables[key].rows
        )
        rolls[key] = max([1, *each_row])
        depths[key] = 1 + max((depths.get(other, 0) for other in inner[key]), default=0)
        if rolls[key] > MAX_DICE or depths[key] > _MAX_NESTING:
            return [key], "too-large", f"a roll on `{key}` may lead to over {MAX_DICE:,} more, or {_MAX_NESTING} deep"
    return None


def _expand_shorthand(scope: Scope, row: str | content.Row, at: Node) -> content.Row:
    """Expand a shorthand row. A plain phrase is monsters or treasure if it parses as such, and otherwise text."""
    if isinstance(row, str):
        return content.Row().changed(**{_guess_column(scope, row, at): row})
    if row.result is None:
        return row
    column = _guess_column(scope, row.result, at / "result")
    return row.changed(**{"name" if column == "text" and row.text else column: row.result})


def _guess_column(scope: Scope, text: str, at: Node) -> str:
    phrase = normalise_phrase(scope, text, at) if len(text) <= MAX_PHRASE_LENGTH else ""
    monster_reader, treasure_reader = monsters.MonsterReader(scope), treasure.TreasureReader(scope)
    as_monsters, found = monster_reader.parser.parse(phrase), treasure_reader.parse_entries(phrase)
    if not (as_monsters and found):
        return "text"
    if all(monster_reader.is_known_name(each.name) for each in as_monsters):
        return "monsters"
    unknown = [
        each
        for each in found
        if not (
            treasure_reader.is_known_name(each.name)
            or TABLE_ROLL.fullmatch(each.name)
            or (each.has_count and "price" in each.modifiers)
        )
    ]
    if not unknown:
        return "treasure"
    if phrase[0].isdigit():
        name = next((each.name for each in unknown if not monster_reader.is_known_name(each.name)), phrase)
        remedy = scope.monster_names.suggest(name) or scope.item_names.suggest(name)
        message = f"`{name}` is no monster or treasure, so this row is only text"
        scope.warn_ambiguous(at, message, remedy or "if it is, write `text:` before it")
    return "text"


def _lower_row(scope: Scope, row: content.WanderingRow, at: Node) -> TableRow:
    found = monsters.parse_encounter(scope, row.monsters, at / "monsters")
    bands = tuple(found.bands)
    if found.parties and (len(found) > 1 or found.parties[0].count):
        message = "in a table, an NPC party has a row to itself, and comes in its usual number"
        scope.error("bad-value", at / "monsters", message, "write its name alone")
    if row.max_depth is not None and row.max_depth < row.min_depth:
        scope.error("bad-value", at / "max_depth", "this row can come up on no level", "swap the two depths")
    if (
        row.from_ is not None
        and scope.resolve_kind(row.from_, at / "from", "room")
        and not (row.monsters or at.dropped)
    ):
        scope.error("missing-field", at, "this does not say which monsters come", "add `monsters:` to it")
    lowered = TableRow(
        weight=row.weight,
        bands=bands,
        adventurers=found.parties[0].party if found.parties else "",
        text=row.text.strip(),
        min_depth=row.min_depth,
        max_depth=row.max_depth,
        home=row.from_ or "",
        faction=scope.resolve_faction(row.faction, at / "faction"),
    )
    scope.record_origin(lowered, at)
    if not isinstance(row, content.Row):
        return lowered
    if row.trap and row.trap.move_to:
        scope.error("bad-value", at / "trap" / "move_to", "a table knows no rooms to move to", "remove this")
    return replace(
        lowered,
        lots=treasure.parse_treasure(scope, row.treasure, at / "treasure", bands),
        name=row.name,
        trap=traps.lower_trap(scope, row.trap, at / "trap", row.trap.springs or "enter", None) if row.trap else None,
        plus=row.plus,
        cursed=row.cursed,
    )


def lower_wandering(scope: Scope, level: places.Level, depth: int, at: Node) -> WanderingMonsters | None:
    if level.wandering == "none":
        return None
    written, usual = level.wandering or places.Wandering(), scope.world.rules.exploring
    if written.table is None:
        rows = wandering_rows(scope.world, scope.tables, depth)
    else:
        rows = lower_wandering_rows(scope, written.table, at / "table", depth)
    chance = scope.parse_chance(written.chance, at / "chance") if written.chance else None
    every = parse_turns(scope, written.every, at / "every") if written.every else usual.wandering_every
    rows = tuple(row for row in rows if within_depth(row, depth))
    return WanderingMonsters(chance or usual.wandering_chance, max(1, every), rows) if rows else None


def lower_wandering_rows(
    scope: Scope, table: str | list[str | content.WanderingRow], at: Node, depth: int
) -> tuple[TableRow, ...]:
    if isinstance(table, str):
        return check_table_rows(scope, table, at, "monsters", depth)
    listed = (content.WanderingRow(monsters=e) if isinstance(e, str) else e for e in table)
    return tuple(_lower_row(scope, row, at / index) for index, row in enumerate(listed))
