"""Reads the kinds of NPC party."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tenfoot.srd.edition import Edition
from tenfoot.srd.parse.figures import DICE, faces, first
from tenfoot.srd.parse.pages import Section, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass, NpcGroup, NpcParty, Recruit
from tenfoot_engine.model.dice import Chance, Dice

_EXAMPLE = "Leader (cleric of level 1d6+6), 1d3 fighters (level 1d6)"


def read_npc_parties(edition: Edition, classes: dict[str, CharacterClass]) -> Iterator[tuple[NpcParty, Text]]:
    page, _ = edition.page_with("NPC Adventurer Class and Level")
    table = edition.table("NPC Adventurer Alignment")
    alignments = {
        slug(edition.value(table, row, "Alignment", str)): edition.value(table, row, "d6", faces)
        for row in table.records()
    }
    recruits = {tier: tuple(_recruits(edition, classes, tier)) for tier in ("Basic", "Expert")}
    magic, mounted = 0, None
    for section in page.sections:
        if composition := section.labelled().get("Composition"):
            name = str(section.heading)
            any_class = recruits["Basic" if name.startswith("Basic") else "Expert"]
            groups = edition.read(name, "Composition", composition, partial(_groups, classes, any_class))
            # High-level parties reuse the previous party's chances of mounts and magic items.
            if "Magic items" in section.labelled():
                magic, mounted = _chance(edition, section, "Magic items").needed, _chance(edition, section, "Mounts")
            yield NpcParty(slug(name), name, groups, alignments, magic, mounted), section.heading


def _chance(edition: Edition, section: Section, label: str) -> Chance:
    text = section.labelled().get(label, section.heading)
    return edition.read(str(section.heading), label, text, lambda value: Chance.parse(first(r"\d+%", value, "75%")))


def _recruits(edition: Edition, classes: dict[str, CharacterClass], tier: str) -> Iterator[Recruit]:
    table = edition.table("NPC Adventurer Class and Level")
    for row in table.records():
        name, level = edition.value(table, row, "Class", str), edition.value(table, row, tier, Dice.parse)
        if slug(name) in classes:
            most = len(classes[slug(name)].levels)
            edition.check(table.caption, tier, row[tier], level.highest, min(level.highest, most), f"the {name} class")
        elif name not in edition.unread:
            raise edition.fault(row["Class"], f"there is no class {name}")
        yield Recruit(slug(name), level, edition.value(table, row, "d8", faces))


def _groups(classes: dict[str, CharacterClass], any_class: tuple[Recruit, ...], text: str) -> tuple[NpcGroup, ...]:
    groups = []
    for part in re.split(rf"[,;](?: and)? (?={DICE} \w)(?![^(]*\))", text.partition(": ")[2]):
        count, level = re.match(DICE, part), re.search(rf"level ({DICE})", part)
        if not count and not level:
            raise ValueError(f"write it like `{_EXAMPLE}`")
        named = [Recruit(each.id, Dice.fixed(1)) for each in classes.values() if each.name.lower() in part.lower()]
        recruits = (replace(each, level=Dice.parse(level[1])) for each in named or any_class) if level else any_class
        groups.append(NpcGroup(Dice.parse(count[0] if count else "1"), tuple(recruits)))
    return tuple(groups)
