"""Reads the sentient sword pages. Their text-only tables are read with the other random tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.parse.cell_values import DICE, count_faces, parse_number, parse_yes_no, require_match, require_search
from tenfoot.srd.parse.pages import Page, Text, sections_text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.items import SwordIntelligenceRow, SwordPower
from tenfoot_engine.model.rules import SentienceRolls

_KINDS: tuple[Literal["sensory", "extraordinary"], ...] = ("sensory", "extraordinary")


def read_sentience(edition: SrdEdition) -> SentienceRolls:
    def figure(page: Page, heading: str, label: str, pattern: str, example: str) -> str:
        for section in page.sections:
            if str(section.heading) == heading and label in section.texts_by_label():
                cell = section.texts_by_label()[label]
                return edition.parse_cell(heading, label, cell, lambda text: require_search(pattern, text, example))
        raise edition.report_unreadable(page.heading, f"{page.title} has no **{label}:** under {heading}")

    swords, minds = edition.page_with_table("Magic Swords")[0], edition.page_with_table("Communication")[0]
    chance, rolling = r"\d{1,3}%|\d-in-[1-9]\d?", "Rolling a Sentient Sword"
    return SentienceRolls(
        chance=Chance.parse(figure(swords, "Sentient Swords", "Probability", chance, "30%")),
        purpose=Chance.parse(figure(swords, "Swords With a Special Purpose", "Probability", chance, "1-in-20")),
        intelligence=Dice.parse(figure(minds, rolling, "Intelligence and personality", DICE, "1d6+6")),
        ego=Dice.parse(figure(minds, rolling, "Ego", DICE, "1d12")),
    )


def read_sword_intelligence(edition: SrdEdition, intelligence: Dice) -> Iterator[tuple[SwordIntelligenceRow, Text]]:
    speech, powers = edition.table("Communication"), edition.table("Powers")
    for score, (speech_row, powers_row) in enumerate(
        zip(speech.records(), powers.records(), strict=False), intelligence.lowest
    ):
        for table, row in ((speech, speech_row), (powers, powers_row)):
            printed = edition.parse_column(table, row, "INT", parse_number)
            expected = min(score, intelligence.highest)
            edition.check(table.caption, "INT", row["INT"], printed, expected, str(intelligence))
        sensory, extraordinary = edition.parse_column(powers, powers_row, "Powers", _parse_power_counts)
        speaks = edition.parse_column(
            speech, speech_row, "Communication", lambda text: require_match("Empathy|(Speech)", text, "Speech")[1]
        )
        reads = edition.parse_column(speech, speech_row, "Reading", parse_yes_no)
        yield (
            SwordIntelligenceRow(f"int_{score}", f"INT {score}", score, bool(speaks), reads, sensory, extraordinary),
            speech_row["INT"],
        )


def _parse_power_counts(text: str) -> tuple[int, int]:
    found = require_match(
        r"(\d) sensory powers?(?: \+ (\d) extraordinary)?", text, "3 sensory powers + 1 extraordinary"
    )
    return int(found[1]), int(found[2] or 0)


def read_sword_powers(edition: SrdEdition) -> Iterator[tuple[SwordPower, Text]]:
    for kind in _KINDS:
        page, table = edition.page_with_table(f"Sentient Sword {kind.title()} Powers")
        sections = {slug(str(section.heading)): section for section in page.sections}
        for row in table.records():
            name = re.sub(r" \(.*\)", "", edition.parse_column(table, row, "Power", str))
            if name.startswith("Roll "):
                continue
            with edition.reading_entry(name):
                if slug(name) not in sections:
                    raise edition.report_unreadable(row["Power"], f"no heading on this page describes {name}")
                weight, described = (
                    edition.parse_column(table, row, "d100", count_faces),
                    sections_text(page.with_subsections(sections[slug(name)])),
                )
                power = SwordPower(slug(name), name, kind, weight, described)
                if override := edition.overrides.sword_powers.get(power.id):
                    use, text = override.use().use, f"{described} {page.sections[0].plain_text()}"
                    edition.override_checker(override).check(use, text, sections[power.id].heading, name)
                    power = replace(power, support="automated", use=use)
                yield power, row["Power"]
