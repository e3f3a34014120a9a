"""Finds tables to roll on: any whose first column is headed by dice."""

import re
from collections.abc import Iterator

from tenfoot.language.packs.markdown.page import Fields, PageEntries, text_node, title_of
from tenfoot.srd.extract.dice_tables import parse_roll_range
from tenfoot.srd.parse.cell_values import DASHES
from tenfoot.srd.parse.pages import Section, Table, Text
from tenfoot.syntax.dice_ranges import ways_to_roll
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice

_DIE = re.compile(r"(?:roll \(?)?([1-9]?d(?:[1-9]\d?|100|%))\)?(?: roll)?", re.IGNORECASE)
_LEVELS = re.compile(r"level (\d{1,3})(?:\s*[-–]\s*(\d{1,3})|(\+))?", re.IGNORECASE)
_COUNTED = re.compile(r"(.+?)(?: \S+HD)? \((\d*d\d+[-+\d]*|\d+)\)")
_SRD_CAPTION = "dungeon encounter by level"


def die_of(table: Table) -> Dice | None:
    found = _DIE.fullmatch(str(table.header[0]))
    return Dice.parse(found[1].lower()) if found and len(table.header) > 1 and table.records() else None


def read_tables(section: Section, table: Table, dice: Dice, findings: Findings) -> PageEntries:
    """Columns headed by dungeon levels become rows with depth limits or, under the SRD's caption, one table each."""
    name = table.caption or str(title_of(section))
    title, rolls = Text(name, table.header[0].span), list(_weighted_rows(table, dice, findings))
    levels = {place: found for place, cell in enumerate(table.header) if (found := _LEVELS.fullmatch(str(cell)))}
    if not levels:
        yield "tables", slug(name), title, [_row(cells[1:], weight) for cells, weight in rolls]
    elif name.lower().startswith(_SRD_CAPTION):
        for place, found in levels.items():
            rows = [_row([cells[place]], weight) for cells, weight in rolls]
            table_id = slug(found[0].replace("+", "").replace("–", " ").replace("-", " "))
            yield "tables", table_id, table.header[place], rows
    else:
        rows = [
            _row([cells[place]], weight)
            | {"min_depth": found[1], "max_depth": None if found[3] else found[2] or found[1]}
            for place, found in levels.items()
            for cells, weight in rolls
            if str(cells[place]) not in (*DASHES, "")
        ]
        yield "tables", slug(name), title, rows


def _weighted_rows(table: Table, dice: Dice, findings: Findings) -> Iterator[tuple[list[Text], int]]:
    """Each row, with the number of ways to roll it. Warns unless the rows cover each result exactly once."""
    ways, expected, roll = ways_to_roll(dice), dice.lowest, table.header[0]
    for record in table.records():
        cells = list(record.values())
        roll = cells[0]
        try:
            low, high = parse_roll_range(re.sub(r"^(\d+)\+$", r"\1 or more", str(roll)), dice)
        except ValueError as error:
            findings.error("bad-value", roll.span, f"cannot read the roll `{roll}`", str(error))
            return
        if low != expected:
            message = f"this row starts at {low}, and the one before it leaves off at {expected - 1}"
            findings.warn("stat-mismatch", roll.span, message, "give each roll one row")
        expected = high + 1
        if weight := sum(count for total, count in ways.items() if low <= total <= high):
            yield cells, weight
    if expected - 1 != dice.highest:
        message = f"the last row ends at {expected - 1}, but {dice} goes up to {dice.highest}"
        findings.warn("stat-mismatch", roll.span, message, "give each roll one row")


def _row(cells: list[Text], weight: int) -> Fields:
    """`Goblin (2d4)` becomes `2d4 Goblin`. So does a name column followed by a dice column."""
    first, *notes = (str(cell) for cell in cells)
    if notes and _COUNTED.fullmatch(f"{first} ({notes[0]})"):
        first = f"{first} ({notes.pop(0)})"
    counted = _COUNTED.fullmatch(first)
    result = f"{counted[2]} {counted[1]}" if counted else first
    text = {"text": text_node(cells[-1], " ".join(notes))} if any(notes) else {}
    return {"result": text_node(cells[0], result), "weight": weight} | text
