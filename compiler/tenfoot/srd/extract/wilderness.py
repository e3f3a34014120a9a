"""Reads the wilderness encounter tables, and the tables of evasion."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tenfoot.srd.edition import SrdEdition, UnreadableError
from tenfoot.srd.extract.dice_tables import split_wide_table
from tenfoot.srd.extract.encounters import MonsterNameResolver
from tenfoot.srd.parse.cell_values import count_faces, require_match
from tenfoot.srd.parse.pages import Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import NpcParty
from tenfoot_engine.model.wilderness import (
    EvasionRow,
    TerrainColumn,
    TerrainRow,
    WaterEvasionRow,
    WildernessRow,
    WildernessTable,
)

_SUB_TABLE = re.compile(r"Wilderness Encounter Sub-Table (\w)(?:: .+)?")


def read_wilderness_tables(
    edition: SrdEdition, names: MonsterNameResolver, parties: dict[str, NpcParty]
) -> Iterator[tuple[WildernessTable, Text]]:
    def row_of(weight: int, text: str) -> WildernessRow:
        if slug(text) in parties:
            return WildernessRow(weight, text, adventurers=slug(text))
        return WildernessRow(weight, text, names.resolve(text.rstrip("*")))

    for table in (table for page in edition.pages for table in page.tables()):
        if not (found := _SUB_TABLE.fullmatch(table.caption)):
            continue
        for heading in table.header[1:]:
            name, rows = f"{found[1]} - {heading}", []
            for record in table.records():
                with suppress(UnreadableError):
                    weight = edition.parse_column(table, record, "d12", count_faces)
                    rows.append(edition.parse_column(table, record, str(heading), partial(row_of, weight)))
            rulings = dict.fromkeys(
                ruling for row in rows for ruling in names.override_reasons(row.printed.rstrip("*"))
            )
            applied = (*edition.applied_errata(table.caption, str(heading)), *rulings)
            yield WildernessTable(slug(name), name, tuple(rows), overrides=applied), heading


def read_terrains(edition: SrdEdition, tables: dict[str, WildernessTable]) -> Iterator[tuple[TerrainColumn, Text]]:
    def sub_table(terrain: str, text: str) -> str:
        """Where a sub-table has a column for each of two terrains, the cell means this terrain's."""
        require_match(r"\w - [a-z ]+", text, "B - Animal")
        for table_id in (slug(text), slug(f"{text} {terrain}")):
            if table_id in tables or text in edition.failed_entries:
                return table_id
        raise ValueError("no sub-table has that column")

    for table in split_wide_table(edition.table("Wilderness Encounter By Terrain")):
        for heading in table.header[1:]:
            name = str(heading)
            with edition.reading_entry(name):
                rows = tuple(
                    TerrainRow(
                        edition.parse_column(table, row, "d8", count_faces),
                        edition.parse_column(table, row, name, partial(sub_table, name)),
                    )
                    for row in table.records()
                )
                yield TerrainColumn(slug(name), name, rows), heading


def read_evasion(edition: SrdEdition) -> Iterator[EvasionRow]:
    table = edition.table("Wilderness Evasion Base Chance")
    for size, *cells in table.rows[1:]:
        fleeing = edition.parse_cell(table.caption, "group size", size, _parse_most)
        for cell in cells:
            yield edition.parse_cell(table.caption, "chance", cell, partial(_parse_evasion, fleeing))


def read_water_evasion(edition: SrdEdition) -> Iterator[WaterEvasionRow]:
    table = edition.table("Waterborne Evasion Chance")
    for speed, chance in table.rows[1:]:
        slower_by = -1 if "slower" not in str(speed) else edition.parse_cell(table.caption, "rate", speed, _parse_most)
        yield WaterEvasionRow(slower_by, edition.parse_cell(table.caption, "chance", chance, _parse_percent))


def _parse_evasion(fleeing: int | None, text: str) -> EvasionRow:
    return EvasionRow(fleeing, _parse_most(text), _parse_percent(text.partition(": ")[2]))


def _parse_most(text: str) -> int | None:
    """The top of the range that the text starts with, or None if it has none."""
    most, endless = require_match(r"(?:\d+’?–)?(\d+)’?(\+)?(?: .*)?", text, "1–4").groups()
    return None if endless else int(most)


def _parse_percent(text: str) -> int:
    return int(require_match(r"(\d+)%", text, "50%")[1])
