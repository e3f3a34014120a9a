"""Reads the kinds of NPC party."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.parse.cell_values import DICE, count_faces, require_search
from tenfoot.srd.parse.pages import Section, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass, NpcClassOption, NpcGroup, NpcParty
from tenfoot_engine.model.dice import Chance, Dice

_EXAMPLE = "Leader (cleric of level 1d6+6), 1d3 fighters (level 1d6)"


def read_npc_parties(edition: SrdEdition, classes: dict[str, CharacterClass]) -> Iterator[tuple[NpcParty, Text]]:
    page, _ = edition.page_with_table("NPC Adventurer Class and Level")
    table = edition.table("NPC Adventurer Alignment")
    alignments = {
        slug(edition.parse_column(table, row, "Alignment", str)): edition.parse_column(table, row, "d6", count_faces)
        for row in table.records()
    }
    recruits = {tier: tuple(_read_member_options(edition, classes, tier)) for tier in ("Basic", "Expert")}
    magic, mounted = 0, None
    for section in page.sections:
        if composition := section.texts_by_label().get("Composition"):
            name = str(section.heading)
            any_class = recruits["Basic" if name.startswith("Basic") else "Expert"]
            groups = edition.parse_cell(name, "Composition", composition, partial(_parse_groups, classes, any_class))
            # High-level parties reuse the previous party's chances of mounts and magic items.
            if "Magic items" in section.texts_by_label():
                magic, mounted = (
                    _read_chance(edition, section, "Magic items").needed,
                    _read_chance(edition, section, "Mounts"),
                )
            yield NpcParty(slug(name), name, groups, alignments, magic, mounted), section.heading


def _read_chance(edition: SrdEdition, section: Section, label: str) -> Chance:
    text = section.texts_by_label().get(label, section.heading)
    return edition.parse_cell(
        str(section.heading), label, text, lambda value: Chance.parse(require_search(r"\d+%", value, "75%"))
    )


def _read_member_options(
    edition: SrdEdition, classes: dict[str, CharacterClass], tier: str
) -> Iterator[NpcClassOption]:
    table = edition.table("NPC Adventurer Class and Level")
    for row in table.records():
        name, level = edition.parse_column(table, row, "Class", str), edition.parse_column(table, row, tier, Dice.parse)
        if slug(name) in classes:
            most = len(classes[slug(name)].levels)
            edition.check(table.caption, tier, row[tier], level.highest, min(level.highest, most), f"the {name} class")
        elif name not in edition.failed_entries:
            raise edition.report_unreadable(row["Class"], f"there is no class {name}")
        yield NpcClassOption(slug(name), level, edition.parse_column(table, row, "d8", count_faces))


def _parse_groups(
    classes: dict[str, CharacterClass], any_class: tuple[NpcClassOption, ...], text: str
) -> tuple[NpcGroup, ...]:
    groups = []
    for part in re.split(rf"[,;](?: and)? (?={DICE} \w)(?![^(]*\))", text.partition(": ")[2]):
        count, level = re.match(DICE, part), re.search(rf"level ({DICE})", part)
        if not count and not level:
            raise ValueError(f"write it like `{_EXAMPLE}`")
        named = [
            NpcClassOption(each.id, Dice.fixed(1)) for each in classes.values() if each.name.lower() in part.lower()
        ]
        recruits = (replace(each, level=Dice.parse(level[1])) for each in named or any_class) if level else any_class
        groups.append(NpcGroup(Dice.parse(count[0] if count else "1"), tuple(recruits)))
    return tuple(groups)
