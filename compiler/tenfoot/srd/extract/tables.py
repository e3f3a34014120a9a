"""Reads the attack, save, XP, reaction and ability tables."""

import re
from typing import get_args

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.dice_tables import check_column
from tenfoot.srd.extract.swords import read_sentience
from tenfoot.srd.extract.wilderness import read_evasion, read_water_evasion
from tenfoot.srd.parse.cell_values import (
    PAIR_SUM,
    parse_bracketed_pair,
    parse_number,
    parse_number_or_zero,
    parse_number_range,
    parse_upper_bound,
    require_match,
)
from tenfoot.srd.parse.pages import Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import Attribute, ScoreBand, XpTier
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.mechanics import Mechanics, Stance, Stat
from tenfoot_engine.model.rules import (
    AttackRow,
    Check,
    HiringResult,
    HiringRow,
    LoadRow,
    ReactionRow,
    Rules,
    RuleTables,
    SaveRow,
    XpRow,
)

_STATS: dict[str, tuple[Stat, ...]] = {
    "Melee": ("melee_attack", "melee_damage"),
    "Magic Saves": ("magic_saves",),
    "AC": ("ac",),
    "Missile": ("missile_attack",),
    "Initiative": ("initiative",),
    "Hit Points": ("hit_points",),
    "NPC Reactions": ("reactions",),
    "Max #": ("retainers",),
    "Loyalty": ("loyalty",),
}
_HIRING_RESULTS: dict[str, HiringResult] = {
    "ill will": "ill_will",
    "refused": "refused",
    "again": "again",
    "loyalty": "eager",
    "accepted": "accepted",
}


def read_tables(edition: SrdEdition, rules: Rules) -> RuleTables:
    saves, xp, reactions = map(
        edition.table, ("Monster Saving Throws", "XP Awards for Defeated Monsters", "Monster Reaction Roll")
    )
    hiring, matrix = edition.table("Retainer Hiring Reactions"), edition.table("Attack Matrix")
    for table, column in ((saves, "Hit Dice"), (reactions, "2d6"), (hiring, "2d6"), (matrix, "Monster HD")):
        last = table.records()[-1]
        if edition.parse_column(table, last, column, parse_upper_bound) is not None:
            cell = last[column]
            edition.check(table.caption, "the last row", cell, cell, "`or more`", "having no upper limit")
    check_column(edition, edition.table("Prime Requisite Modifiers"), "Prime Requisite", rules.creation.scores)
    return RuleTables(
        attack=_read_attack_matrix(edition, rules.battle.attack),
        saves=tuple(
            SaveRow(
                edition.parse_column(saves, row, "Hit Dice", parse_upper_bound),
                {save.id: edition.parse_column(saves, row, save.name, parse_number) for save in rules.saves},
            )
            for row in saves.records()
        ),
        xp=tuple(
            XpRow(
                *edition.parse_column(xp, row, "Monster HD", _parse_xp_range),
                base=edition.parse_column(xp, row, "Base XP", parse_number),
                per_special=edition.parse_column(xp, row, "Bonus XP / Ability", parse_number),
            )
            for row in xp.records()
        ),
        xp_per_extra_die=_xp_per_extra_die(edition),
        evasion=tuple(read_evasion(edition)),
        water_evasion=tuple(read_water_evasion(edition)),
        reactions=tuple(
            ReactionRow(
                edition.parse_column(reactions, row, "2d6", parse_upper_bound),
                edition.parse_column(reactions, row, "Result", _parse_reaction),
            )
            for row in reactions.records()
        ),
        coins=_read_coin_values(edition, rules.standard_coin),
        speed=max(read_speeds(edition).values()),
        loads=_read_encumbrance_rows(edition),
        sentience=read_sentience(edition),
        hiring=tuple(
            HiringRow(
                edition.parse_column(hiring, row, "2d6", parse_upper_bound),
                edition.parse_column(hiring, row, "Result", _parse_hiring_result),
            )
            for row in hiring.records()
        ),
    )


def _read_attack_matrix(edition: SrdEdition, attack: Check) -> tuple[AttackRow, ...]:
    table, rows = edition.table("Attack Matrix"), []
    for record in table.records():
        thac0 = read_bracketed_pair(edition, table.caption, "THAC0", record["THAC0"])
        rows.append(AttackRow(edition.parse_column(table, record, "Monster HD", parse_upper_bound), thac0))
        for ac in (column for column in record if re.fullmatch(r"-?\d+", column)):
            printed, needed = edition.parse_column(table, record, ac, parse_number), roll_needed(attack, thac0, int(ac))
            edition.check(table.caption, f"the roll to hit AC {ac}", record[ac], printed, needed, f"THAC0 {thac0}")
    return tuple(rows)


def roll_needed(attack: Check, thac0: int, ac: int) -> int:
    return min(max(thac0 - ac, attack.needs_at_least or 1), attack.needs_at_most or thac0 - ac)


def read_bracketed_pair(edition: SrdEdition, entry: str, field: str, cell: Text) -> int:
    descending, ascending = edition.parse_cell(entry, field, cell, parse_bracketed_pair)
    check_bracketed_pair(edition, entry, field, cell, descending, ascending)
    return descending


def check_bracketed_pair(
    edition: SrdEdition, entry: str, field: str, cell: Text, descending: int, ascending: int
) -> None:
    printed, derived = f"{descending} [{ascending}]", f"{descending} [{PAIR_SUM - descending}]"
    edition.check(entry, field, cell, printed, derived, f"the rule that the two add up to {PAIR_SUM}")


def _parse_xp_range(text: str) -> tuple[int, bool]:
    if text == "Less than 1":
        return 0, False
    found = require_match(r"(\d+)(\+?)(?:[-–]\d+\+?)?", text, "9–10+")
    return int(found[1]), bool(found[2])


def _xp_per_extra_die(edition: SrdEdition) -> int:
    page, _ = edition.page_with_table("XP Awards for Defeated Monsters")
    for paragraph in (paragraph for section in page.sections for paragraph in section.paragraphs):
        label, text = paragraph.split_label()
        if label == "Higher HD monsters" and (found := re.search(r"(\d+) ?XP", text)):
            return int(found[1])
    raise edition.report_missing("the XP for **Higher HD monsters**")


def _parse_reaction(text: str) -> Stance:
    for stance in get_args(Stance):
        if stance in text.lower():
            return stance  # type: ignore[no-any-return]
    raise ValueError(f"a reaction is one of: {', '.join(get_args(Stance))}")


def _parse_hiring_result(text: str) -> HiringResult:
    for words, result in _HIRING_RESULTS.items():
        if words in text.lower():
            return result
    raise ValueError(f"the answer to an offer says one of: {', '.join(_HIRING_RESULTS)}")


def _read_coin_values(edition: SrdEdition, standard: str) -> dict[str, int]:
    """Parsed from bullets such as `1gp = 10sp`."""
    sections = (section for page in edition.pages for section in page.sections)
    rates = next((section for section in sections if section.heading.markdown == "Coin Conversion Rates"), None)
    if rates is None:
        raise edition.report_missing("the Coin Conversion Rates")
    edition.claim(rates.heading)
    worth = {standard: 1.0}
    for bullet in rates.bullets:
        one, count, other = edition.parse_cell(
            "Coins",
            "rate",
            bullet,
            lambda text: require_match(r"1(\w+) = ([1-9]\d*)(\w+)", text, "1gp = 10sp").groups(),
        )
        worth |= {other: 1 / int(count)} if one == standard else {one: int(count)}
    least = min(worth.values())
    return {coin: round(worth[coin] / least) for coin in sorted(worth, key=lambda coin: -worth[coin])}


def read_speeds(edition: SrdEdition) -> dict[str, int]:
    """Movement rate, by the armour worn."""
    table = edition.table("Basic Encumbrance")
    return {
        edition.parse_column(table, row, "Armour Worn", str): edition.parse_column(
            table, row, "Without Treasure", _parse_base_rate
        )
        for row in table.records()
    }


def _read_encumbrance_rows(edition: SrdEdition) -> tuple[LoadRow, ...]:
    table = edition.table("Detailed Encumbrance")
    return tuple(
        LoadRow(
            edition.parse_column(table, row, "Encumbrance", _parse_encumbrance),
            edition.parse_column(table, row, "Movement Rate", _parse_base_rate),
        )
        for row in table.records()
    )


def _parse_encumbrance(text: str) -> int:
    return parse_number(require_match(r"Up to ([\d,]+) coins", text, "Up to 400 coins")[1])


def _parse_base_rate(text: str) -> int:
    return int(require_match(r"(\d+)\D.*", text, "120’ (40’)")[1])


def read_attributes(edition: SrdEdition, scores: Dice) -> dict[str, Attribute]:
    page, _ = edition.page_with_table("Prime Requisite Modifiers")
    attributes = {}
    for section in page.sections:
        if (found := re.fullmatch(r"(\w+) \((\w+)\)", str(section.heading))) and section.tables:
            check_column(edition, section.tables[0], found[2], scores)
            bands = tuple(_score_band(edition, section.tables[0], row, found[2]) for row in section.tables[0].records())
            attributes[slug(found[2])] = Attribute(slug(found[2]), found[1], bands, page=page.title)
    return attributes


def _score_band(edition: SrdEdition, table: Table, row: dict[str, Text], score: str) -> ScoreBand:
    modifiers: dict[Stat, int] = {}
    skills, notes = {}, {}
    for column in row:
        if column in _STATS:
            amount = edition.parse_column(table, row, column, parse_number_or_zero)
            modifiers |= {stat: amount for stat in _STATS[column] if amount}
        elif column == "Open Doors":
            skills[slug(column)] = edition.parse_column(table, row, column, Chance.parse)
        elif column != score:
            notes[slug(column)] = str(row[column])
        if column == "Spoken Languages" and (extra := re.search(r"\+ (\d)", str(row[column]))):
            modifiers["languages"] = int(extra[1])
    return ScoreBand(
        edition.parse_column(table, row, score, parse_number_range)[1], Mechanics(modifiers, skills=skills), notes
    )


def read_xp_tiers(edition: SrdEdition, prime_requisite: str) -> tuple[XpTier, ...]:
    """For a class with one prime requisite, best first."""
    table = edition.table("Prime Requisite Modifiers")
    return tuple(
        XpTier(
            edition.parse_column(table, row, "XP Modifier", parse_number_or_zero),
            {prime_requisite: edition.parse_column(table, row, "Prime Requisite", parse_number_range)[0]},
        )
        for row in reversed(table.records())
    )
