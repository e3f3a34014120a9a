"""Checks every dice table for gaps and overlaps, and extracts those with text-only results."""

import re
from collections.abc import Iterator

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.parse.cell_values import parse_number_range
from tenfoot.srd.parse.pages import Page, Table, Text
from tenfoot.syntax.dice_ranges import ways_to_roll
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.tables import RandomTable, RandomTableRow

_DIE = re.compile(r"(?:([BX]): )?(\d?d(?:\d{1,3}|%))")
_TIERS = {"B": "Basic", "X": "Expert"}
# These have catalogs of their own.
_READ_ELSEWHERE = re.compile(
    r"Encounter|^Magic (?!Armour Type)|Magic Items|Gem Values|Other Languages|Room Contents|Class and Level"
)


def check_roll_coverage(edition: SrdEdition, entry: str, column: str, cells: list[Text], dice: Dice) -> None:
    """Check that the ranges in `cells` cover each result of `dice` exactly once."""
    expected, cell = dice.lowest, cells[0]
    for cell in filter(str, cells):
        low, high = edition.parse_cell(entry, column, cell, lambda text: parse_roll_range(text, dice))
        edition.check(entry, f"the start of this {column} row", cell, low, expected, "the row before")
        edition.check(entry, f"the end of this {column} row", cell, high, max(low, high), "its start")
        expected = high + 1
    edition.check(entry, f"the end of {column}", cell, expected - 1, dice.highest, f"a roll of {dice}")


def check_column(edition: SrdEdition, table: Table, column: str, dice: Dice) -> None:
    cells = [edition.cell(table, row, column) for row in table.records()]
    check_roll_coverage(edition, table.caption, column, cells or table.header[:1], dice)


def split_wide_table(table: Table) -> list[Table]:
    """Split a wide table that is printed in parts, each with its own header row."""
    starts = [place for place, row in enumerate(table.rows) if place and row[0].markdown == table.rows[0][0].markdown]
    if not starts or not _DIE.fullmatch(str(table.rows[0][0])):
        return [table]
    return [Table(table.caption, table.rows[a:b]) for a, b in zip([0, *starts], [*starts, None], strict=True)]


def check_dice_tables(edition: SrdEdition) -> None:
    for page in edition.pages:
        for table in (part for whole in page.tables() for part in split_wide_table(_with_full_caption(page, whole))):
            with edition.reading_entry(table.caption):
                for column, _, dice in _dice_columns(table):
                    check_column(edition, table, column, dice)
                if len(table.rows) > 1 and len(table.header) > 2 and table.rows[1][1].markdown.startswith("01–"):
                    _check_horizontal_ranges(edition, table)


def _check_horizontal_ranges(edition: SrdEdition, table: Table) -> None:
    """Check percentile ranges that run along each row."""
    if not _dice_columns(table):
        for label, *cells in table.rows[1:]:
            check_roll_coverage(edition, table.caption, str(label), cells, Dice(1, 100))


def read_random_tables(edition: SrdEdition) -> Iterator[tuple[RandomTable, Text]]:
    """Yields one table per combination of dice column and result column."""
    for page in edition.pages:
        for table in (_with_full_caption(page, table) for table in page.tables()):
            dice_columns = _dice_columns(table)
            if not dice_columns or _READ_ELSEWHERE.search(table.caption):
                continue
            results = [str(cell) for cell in table.header[len(dice_columns) :]]
            # Columns headed by classes or kinds of magic are alternatives. Others are parts of one result.
            apart = len(results) > 1 and (len(dice_columns) > 1 or "By Class" in table.caption)
            for column, tier, dice in dice_columns:
                for shown in [[result] for result in results] if apart else [results]:
                    qualifier = ", ".join(filter(None, (shown[0] if apart else "", tier)))
                    name = f"{table.caption} ({qualifier})" if qualifier else table.caption
                    rows = tuple(_outcomes(edition, table, column, dice, shown))
                    yield RandomTable(slug(name), name, dice, rows), table.header[0]


def _outcomes(edition: SrdEdition, table: Table, column: str, dice: Dice, shown: list[str]) -> Iterator[RandomTableRow]:
    ways = ways_to_roll(dice)
    for row in table.records():
        if roll := str(row[column]):
            low, high = edition.parse_column(table, row, column, lambda text: parse_roll_range(text, dice))
            # Skip cells that are sentences: their wording varies between editions.
            others = [f"{name} {row[name]}" for name in shown[1:] if not str(row[name]).endswith(".")]
            result = f"{row[shown[0]]} ({', '.join(others)})" if others else str(row[shown[0]])
            weight = sum(count for total, count in ways.items() if low <= total <= high)
            yield RandomTableRow(roll, weight, result.partition(" (e.g.")[0])


def _with_full_caption(page: Page, table: Table) -> Table:
    """Use the page title if a table has no caption, or as a prefix to a one-word caption."""
    if " " in table.caption:
        return table
    return Table(f"{page.title}: {table.caption}" if table.caption else page.title, table.rows)


def _dice_columns(table: Table) -> list[tuple[str, str, Dice]]:
    found = (_DIE.fullmatch(cell.markdown.strip("*")) for cell in table.header[:2])
    return [(die[0], _TIERS.get(die[1], ""), Dice.parse(die[2])) for die in found if die]


def parse_roll_range(text: str, dice: Dice) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d+) or (less|more)", text):
        return (dice.lowest, int(found[1])) if found[2] == "less" else (int(found[1]), dice.highest)
    return parse_number_range(text)
