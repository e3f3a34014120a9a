"""Reads the turning, thief skill, language and high-level attack tables, and checks the classes against them."""

import re
from collections.abc import Iterator
from typing import Literal

from tenfoot.srd.catalog.reference_tables import HighLevelRow, SkillRow
from tenfoot.srd.edition import SrdEdition, UnreadableError, file_and_line
from tenfoot.srd.extract.monster_stats import row_for_hit_dice
from tenfoot.srd.extract.tables import roll_needed
from tenfoot.srd.parse.cell_values import DASHES, SAVE_LETTERS, count_faces, parse_number, parse_number_range
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass, Language, TurningRow
from tenfoot_engine.model.rules import Check, RuleTables

_RESULTS: dict[str, Literal["turns", "destroys"]] = {"T": "turns", "D": "destroys"}
_BEST_THAC0, _WORST_THAC0 = -10, 20


def read_turning(edition: SrdEdition) -> Iterator[tuple[TurningRow, Text]]:
    """Each level's row must be the previous row shifted one column right."""
    table, above = edition.table("Turning the Undead"), list[str]()
    for level, row in enumerate(table.records(), 1):
        printed = edition.parse_column(table, row, "Level", lambda text: parse_number(text.rstrip("+")))
        edition.check(table.caption, "Level", row["Level"], printed, level, "its place")
        columns = list(row)[1:]
        for column, expected in zip(columns[1:], above, strict=False):
            edition.check(table.caption, column, row[column], str(row[column]), expected, "the level before")
        # Continue from the expected values, so that one misprint is not reported again on every later row.
        above = [str(row[columns[0]]), *(above or [str(row[column]) for column in columns[1:]])]
        results = {
            column: edition.parse_column(table, row, column, _parse_turning_result)
            for column in columns
            if str(row[column]) not in DASHES
        }
        yield TurningRow(f"level_{level}", f"Level {row['Level']}", level, results), row["Level"]


def _parse_turning_result(text: str) -> int | Literal["turns", "destroys"]:
    return _RESULTS.get(text) or parse_number(text)


def read_thief_skills(edition: SrdEdition, classes: dict[str, CharacterClass]) -> Iterator[tuple[SkillRow, Text]]:
    page, table = edition.page_with_table("Thief Skills Chance of Success")
    if slug(page.title) not in classes:  # its error is already reported
        raise UnreadableError
    levels = classes[slug(page.title)].levels
    for row, level, before in zip(table.records(), levels, (levels[0], *levels), strict=False):
        for skill, chance in level.mechanics.skills.items():
            best = max(chance, before.mechanics.skills.get(skill, chance), key=lambda each: each.needed)
            edition.check(table.caption, skill, row["Level"], chance, best, "the level before")
        yield SkillRow(f"level_{level.level}", f"Level {row['Level']}", level.mechanics.skills), row["Level"]


def read_languages(edition: SrdEdition) -> Iterator[tuple[Language, Text]]:
    table = edition.table("Other Languages")
    for row in table.records():
        name = edition.parse_column(table, row, "Language", str)
        yield Language(slug(name), name, edition.parse_column(table, row, "d20", count_faces)), row["Language"]


def read_high_level_attacks(
    edition: SrdEdition, attack: Check, classes: dict[str, CharacterClass]
) -> Iterator[tuple[HighLevelRow, Text]]:
    table, worst = edition.table("High-Level Attack Table"), _WORST_THAC0
    for row in table.records():
        bands = {column: str(row[column]) for column in row if column[:1].isalpha() and str(row[column]) not in DASHES}
        name = " ".join(next(iter(bands.items()), ("Row", "?")))
        thac0 = _infer_and_check_thac0(edition, name, row, attack, worst)
        for each in classes.values():
            # Demihumans attack as the first column's class does.
            column = next((column for column in row if each.name in column.split(", ")), next(iter(row)))
            if column in bands:
                _check_class(
                    edition, each, edition.parse_column(table, row, column, parse_number_range), thac0, row[column]
                )
        worst = thac0 - 1
        yield HighLevelRow(slug(name), name, bands, thac0), next(iter(row.values()))


def _infer_and_check_thac0(edition: SrdEdition, name: str, row: Row, attack: Check, worst: int) -> int:
    """The THAC0 that best fits a row. A single cell is not enough, as the best rows bottom out at 2."""
    acs = [column for column in row if re.fullmatch(r"-?\d+", column)]
    printed = {ac: edition.parse_cell(name, f"AC {ac}", row[ac], parse_number) for ac in acs}
    thac0 = max(
        range(worst, min(worst, _BEST_THAC0) - 1, -1),
        key=lambda each: (sum(printed[ac] == roll_needed(attack, each, int(ac)) for ac in acs), each == worst - 1),
    )
    for ac in acs:
        edition.check(name, f"AC {ac}", row[ac], printed[ac], roll_needed(attack, thac0, int(ac)), f"THAC0 {thac0}")
    return thac0


def _check_class(edition: SrdEdition, each: CharacterClass, levels: tuple[int, int], thac0: int, cell: Text) -> None:
    basis = f"the high-level attack table ({file_and_line(cell)})"
    lowest, highest = levels
    progression = list(zip(_progression(edition, each).records(), each.levels, strict=True))
    for row, level in progression[lowest - 1 : highest]:
        edition.check(f"{each.name} {level.level}", "THAC0", row["THAC0"], level.thac0, thac0, basis)


def _progression(edition: SrdEdition, each: CharacterClass) -> Table:
    return edition.table(f"{each.name} Level Progression")


def check_first_level_attacks(edition: SrdEdition, classes: dict[str, CharacterClass]) -> None:
    table = edition.table("1st Level PC Attack Values")
    if not classes:  # their errors are already reported
        return
    thac0 = min(each.levels[0].thac0 for each in classes.values())
    for roll, ac in zip(table.rows[0][1:], table.rows[-1][1:], strict=True):
        derived = thac0 - edition.parse_cell(table.caption, "Attack Roll", roll, parse_number)
        edition.check(table.caption, "AC Hit", ac, str(ac), str(derived), f"THAC0 {thac0}")


def check_fighter_saves(edition: SrdEdition, tables: RuleTables, classes: dict[str, CharacterClass]) -> None:
    """Monsters save as fighters do."""
    basis = f"the monsters' table ({file_and_line(edition.table('Monster Saving Throws').header[0])})"
    for fighter in (each for each in classes.values() if each.name == "Fighter"):
        for row, level in zip(_progression(edition, fighter).records(), fighter.levels, strict=True):
            for letter, (save, figure) in zip(SAVE_LETTERS, level.saves.items(), strict=True):
                derived = row_for_hit_dice(tables.saves, level.level).saves[save]
                edition.check(f"Fighter {level.level}", letter, row[letter], figure, derived, basis)
