"""Reads the attack, save, XP, reaction and ability tables."""

import re
from typing import get_args

from tenfoot.srd.edition import Edition
from tenfoot.srd.extract.dice_tables import check_column
from tenfoot.srd.extract.swords import read_sentience
from tenfoot.srd.parse.figures import PAIR_SUM, matched, number, number_or_nothing, pair, span_of, up_to
from tenfoot.srd.parse.pages import Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import Attribute, ScoreBand, XpTier
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.mechanics import Mechanics, Stance, Stat
from tenfoot_engine.model.rules import AttackRow, Check, LoadRow, ReactionRow, Rules, SaveRow, Tables, XpRow

_STATS: dict[str, tuple[Stat, ...]] = {
    "Melee": ("melee_attack", "melee_damage"),
    "Magic Saves": ("magic_saves",),
    "AC": ("ac",),
    "Missile": ("missile_attack",),
    "Initiative": ("initiative",),
    "Hit Points": ("hit_points",),
    "NPC Reactions": ("reactions",),
}


def read_tables(edition: Edition, rules: Rules) -> Tables:
    saves, xp, reactions = map(
        edition.table, ("Monster Saving Throws", "XP Awards for Defeated Monsters", "Monster Reaction Roll")
    )
    for table, column in ((saves, "Hit Dice"), (reactions, "2d6"), (edition.table("Attack Matrix"), "Monster HD")):
        last = table.records()[-1]
        if edition.value(table, last, column, up_to) is not None:
            cell = last[column]
            edition.check(table.caption, "the last row", cell, cell, "`or more`", "having no upper limit")
    check_column(edition, edition.table("Prime Requisite Modifiers"), "Prime Requisite", rules.creation.scores)
    return Tables(
        attack=_attack_matrix(edition, rules.battle.attack),
        saves=tuple(
            SaveRow(
                edition.value(saves, row, "Hit Dice", up_to),
                {save.id: edition.value(saves, row, save.name, number) for save in rules.saves},
            )
            for row in saves.records()
        ),
        xp=tuple(
            XpRow(
                *edition.value(xp, row, "Monster HD", _xp_band),
                base=edition.value(xp, row, "Base XP", number),
                per_special=edition.value(xp, row, "Bonus XP / Ability", number),
            )
            for row in xp.records()
        ),
        xp_per_extra_die=_xp_per_extra_die(edition),
        reactions=tuple(
            ReactionRow(edition.value(reactions, row, "2d6", up_to), edition.value(reactions, row, "Result", _stance))
            for row in reactions.records()
        ),
        coins=_coins(edition, rules.standard_coin),
        speed=max(read_speeds(edition).values()),
        loads=_loads(edition),
        sentience=read_sentience(edition),
    )


def _attack_matrix(edition: Edition, attack: Check) -> tuple[AttackRow, ...]:
    table, rows = edition.table("Attack Matrix"), []
    for record in table.records():
        thac0 = read_pair(edition, table.caption, "THAC0", record["THAC0"])
        rows.append(AttackRow(edition.value(table, record, "Monster HD", up_to), thac0))
        for ac in (column for column in record if re.fullmatch(r"-?\d+", column)):
            printed, needed = edition.value(table, record, ac, number), roll_needed(attack, thac0, int(ac))
            edition.check(table.caption, f"the roll to hit AC {ac}", record[ac], printed, needed, f"THAC0 {thac0}")
    return tuple(rows)


def roll_needed(attack: Check, thac0: int, ac: int) -> int:
    return min(max(thac0 - ac, attack.needs_at_least or 1), attack.needs_at_most or thac0 - ac)


def read_pair(edition: Edition, entry: str, field: str, cell: Text) -> int:
    descending, ascending = edition.read(entry, field, cell, pair)
    check_pair(edition, entry, field, cell, descending, ascending)
    return descending


def check_pair(edition: Edition, entry: str, field: str, cell: Text, descending: int, ascending: int) -> None:
    printed, derived = f"{descending} [{ascending}]", f"{descending} [{PAIR_SUM - descending}]"
    edition.check(entry, field, cell, printed, derived, f"the rule that the two add up to {PAIR_SUM}")


def _xp_band(text: str) -> tuple[int, bool]:
    if text == "Less than 1":
        return 0, False
    found = matched(r"(\d+)(\+?)(?:[-–]\d+\+?)?", text, "9–10+")
    return int(found[1]), bool(found[2])


def _xp_per_extra_die(edition: Edition) -> int:
    page, _ = edition.page_with("XP Awards for Defeated Monsters")
    for paragraph in (paragraph for section in page.sections for paragraph in section.paragraphs):
        label, text = paragraph.labelled()
        if label == "Higher HD monsters" and (found := re.search(r"(\d+) ?XP", text)):
            return int(found[1])
    raise edition.lacks("the XP for **Higher HD monsters**")


def _stance(text: str) -> Stance:
    for stance in get_args(Stance):
        if stance in text.lower():
            return stance  # type: ignore[no-any-return]
    raise ValueError(f"a reaction is one of: {', '.join(get_args(Stance))}")


def _coins(edition: Edition, standard: str) -> dict[str, int]:
    """Parsed from bullets such as `1gp = 10sp`."""
    sections = (section for page in edition.pages for section in page.sections)
    rates = next((section for section in sections if section.heading.markdown == "Coin Conversion Rates"), None)
    if rates is None:
        raise edition.lacks("the Coin Conversion Rates")
    edition.claim(rates.heading)
    worth = {standard: 1.0}
    for bullet in rates.bullets:
        one, count, other = edition.read(
            "Coins", "rate", bullet, lambda text: matched(r"1(\w+) = ([1-9]\d*)(\w+)", text, "1gp = 10sp").groups()
        )
        worth |= {other: 1 / int(count)} if one == standard else {one: int(count)}
    least = min(worth.values())
    return {coin: round(worth[coin] / least) for coin in sorted(worth, key=lambda coin: -worth[coin])}


def read_speeds(edition: Edition) -> dict[str, int]:
    """Movement rate, by the armour worn."""
    table = edition.table("Basic Encumbrance")
    return {
        edition.value(table, row, "Armour Worn", str): edition.value(table, row, "Without Treasure", _rate)
        for row in table.records()
    }


def _loads(edition: Edition) -> tuple[LoadRow, ...]:
    table = edition.table("Detailed Encumbrance")
    return tuple(
        LoadRow(edition.value(table, row, "Encumbrance", _load), edition.value(table, row, "Movement Rate", _rate))
        for row in table.records()
    )


def _load(text: str) -> int:
    return number(matched(r"Up to ([\d,]+) coins", text, "Up to 400 coins")[1])


def _rate(text: str) -> int:
    return int(matched(r"(\d+)\D.*", text, "120’ (40’)")[1])


def read_attributes(edition: Edition, scores: Dice) -> dict[str, Attribute]:
    page, _ = edition.page_with("Prime Requisite Modifiers")
    attributes = {}
    for section in page.sections:
        if (found := re.fullmatch(r"(\w+) \((\w+)\)", str(section.heading))) and section.tables:
            check_column(edition, section.tables[0], found[2], scores)
            bands = tuple(_score_band(edition, section.tables[0], row, found[2]) for row in section.tables[0].records())
            attributes[slug(found[2])] = Attribute(slug(found[2]), found[1], bands, page=page.title)
    return attributes


def _score_band(edition: Edition, table: Table, row: dict[str, Text], score: str) -> ScoreBand:
    modifiers: dict[Stat, int] = {}
    skills, notes = {}, {}
    for column in row:
        if column in _STATS:
            amount = edition.value(table, row, column, number_or_nothing)
            modifiers |= {stat: amount for stat in _STATS[column] if amount}
        elif column == "Open Doors":
            skills[slug(column)] = edition.value(table, row, column, Chance.parse)
        elif column != score:
            notes[slug(column)] = str(row[column])
    return ScoreBand(edition.value(table, row, score, span_of)[1], Mechanics(modifiers, skills=skills), notes)


def read_xp_tiers(edition: Edition, prime_requisite: str) -> tuple[XpTier, ...]:
    """For a class with one prime requisite, best first."""
    table = edition.table("Prime Requisite Modifiers")
    return tuple(
        XpTier(
            edition.value(table, row, "XP Modifier", number_or_nothing),
            {prime_requisite: edition.value(table, row, "Prime Requisite", span_of)[0]},
        )
        for row in reversed(table.records())
    )
