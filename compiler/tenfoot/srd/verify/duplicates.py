"""Checks that values which the SRD prints in two places agree."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import zip_longest

from tenfoot.srd.edition import SrdEdition, file_and_line
from tenfoot.srd.extract.encounters import MonsterNameResolver
from tenfoot.srd.parse import stat_cells
from tenfoot.srd.parse.attack_cells import parse_routines
from tenfoot.srd.parse.cell_values import ARMOUR_PAIR, PAIR_SUM, require_match
from tenfoot.srd.parse.one_line_block import is_one_line_block, split_one_line_block
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot_engine.model.monsters import Monster

_FIELD_MATCHERS: dict[str, Callable[[Monster, str], bool]] = {
    "Armour Class": lambda monster, text: stat_cells.parse_bracketed_pairs(text)[0][0] == monster.ac,
    "Hit Dice": lambda monster, text: _hit_dice_match(text, monster),
    "Attacks": lambda monster, text: parse_routines(text, 0, monster.hit_dice.count) == monster.routines,
    "THAC0": lambda monster, text: stat_cells.parse_bracketed_pairs(text)[0][0] == monster.thac0,
    "Movement": lambda monster, text: stat_cells.parse_movement(text) == monster.movement,
    "Saving Throws": lambda monster, text: stat_cells.parse_saves(text).printed == list(monster.saves.values()),
    "Morale": lambda monster, text: stat_cells.parse_morale(text)[0] == monster.morale,
    "Alignment": lambda monster, text: stat_cells.parse_alignments(text) == monster.alignments,
    "XP": lambda monster, text: stat_cells.parse_xp(text)[0] == [monster.xp],
}


def _hit_dice_match(text: str, monster: Monster) -> bool:
    build = stat_cells.parse_hit_dice(text if "hp" in text else f"{text} ({monster.average_hp}hp)")[0]
    return (build.hit_dice, build.printed_hp) == (monster.hit_dice, monster.average_hp)


def check_one_line_blocks(edition: SrdEdition, monsters: dict[str, Monster]) -> None:
    names = MonsterNameResolver(edition, monsters)
    for section in (section for page in edition.pages for section in page.sections):
        for text in filter(is_one_line_block, section.texts()):
            name = str(section.heading)
            family = [monster for monster in monsters.values() if monster.page == name]
            with edition.reading_entry(f"the one-line block of {name}"):
                kinds = family or [monsters[each] for each in names.find(name) or ()]
                _check_block(edition, name, split_one_line_block(text), kinds)


def _check_block(edition: SrdEdition, name: str, cells: Row, kinds: list[Monster]) -> None:
    count = re.match(r"\d*", str(cells["Hit Dice"]))
    variants = [monster for monster in kinds if count and str(monster.hit_dice.count) == count[0]] or kinds[:1]
    for monster in variants:
        page = file_and_line(edition.page_titled(monster.page).heading)
        for field, cell in cells.items():
            matcher = _FIELD_MATCHERS.get(field)
            if matcher and not edition.parse_cell(name, field, cell, partial(matcher, monster)):
                edition.check(name, field, cell, cell, "otherwise", f"the block of the {monster.name} ({page})")


def check_repeated_tables(edition: SrdEdition) -> None:
    seen: dict[str, Table] = {}
    for table in (table for page in edition.pages for table in page.tables() if table.caption):
        original = seen.setdefault(table.caption, table)
        if original is not table:
            edition.claim(table.header[0])
            edition.claim(original.header[0])
            for row, other in zip_longest(table.rows, original.rows, fillvalue=list[Text]()):
                cell, basis = (
                    (row or table.header)[0],
                    f"its other printing ({file_and_line((other or original.header)[0])})",
                )
                edition.check(table.caption, "a row", cell, _format_row(row), _format_row(other), basis)


def _format_row(row: list[Text]) -> str:
    return f"`{' | '.join(map(str, row))}`" if row else "nothing"


def check_bracketed_pairs(edition: SrdEdition) -> None:
    """Check every pair like `6 [13]`, including in prose. Skip lines that already have a finding."""
    reported = {(finding.span.source, finding.span.line) for finding in edition.findings.in_order()}
    pattern = re.compile(rf"(?<![\d–-]){ARMOUR_PAIR}")
    for page in edition.pages:
        source = page.heading.span.source
        for number, line in enumerate(source.lines, 1):
            if " [" not in line or (source, number) in reported:
                continue
            for found in pattern.finditer(line):
                cell = Text(found[0], source.span(number, found.start() + 1, len(found[0])))
                ascending = PAIR_SUM - int(found[1])
                basis = f"the rule that the two add up to {PAIR_SUM}"
                edition.check(page.title, "a bracketed figure", cell, int(found[2]), ascending, basis)


def check_coin_rates(edition: SrdEdition, coins: dict[str, int]) -> None:
    table = edition.table("Coin Conversion Rates")

    def parse(text: str) -> int:
        return coins[require_match(f".* ({'|'.join(coins)})", text, "1 gp")[1].lower()]

    def worth(cell: Text) -> int:
        return edition.parse_cell(table.caption, "coin", cell, parse)

    for label, *cells in table.rows[1:]:
        for heading, cell in zip(table.rows[0][1:], cells, strict=True):
            derived = str(Fraction(worth(heading), worth(label)))
            edition.check(table.caption, str(heading), cell, str(cell), derived, "the list of rates")
