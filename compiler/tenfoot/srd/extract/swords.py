"""Reads the sentient sword pages. Their text-only tables are read with the other random tables."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tenfoot.srd.edition import Edition
from tenfoot.srd.parse.figures import DICE, faces, first, matched, number, yes_or_no
from tenfoot.srd.parse.pages import Page, Text, prose
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.items import SwordMind, SwordPower
from tenfoot_engine.model.rules import Sentience

_KINDS: tuple[Literal["sensory", "extraordinary"], ...] = ("sensory", "extraordinary")


def read_sentience(edition: Edition) -> Sentience:
    def figure(page: Page, heading: str, label: str, pattern: str, example: str) -> str:
        for section in page.sections:
            if str(section.heading) == heading and label in section.labelled():
                cell = section.labelled()[label]
                return edition.read(heading, label, cell, lambda text: first(pattern, text, example))
        raise edition.fault(page.heading, f"{page.title} has no **{label}:** under {heading}")

    swords, minds = edition.page_with("Magic Swords")[0], edition.page_with("Communication")[0]
    chance, rolling = r"\d{1,3}%|\d-in-[1-9]\d?", "Rolling a Sentient Sword"
    return Sentience(
        chance=Chance.parse(figure(swords, "Sentient Swords", "Probability", chance, "30%")),
        purpose=Chance.parse(figure(swords, "Swords With a Special Purpose", "Probability", chance, "1-in-20")),
        intelligence=Dice.parse(figure(minds, rolling, "Intelligence and personality", DICE, "1d6+6")),
        ego=Dice.parse(figure(minds, rolling, "Ego", DICE, "1d12")),
    )


def read_sword_minds(edition: Edition, intelligence: Dice) -> Iterator[tuple[SwordMind, Text]]:
    speech, powers = edition.table("Communication"), edition.table("Powers")
    for score, (speech_row, powers_row) in enumerate(
        zip(speech.records(), powers.records(), strict=False), intelligence.lowest
    ):
        for table, row in ((speech, speech_row), (powers, powers_row)):
            printed = edition.value(table, row, "INT", number)
            expected = min(score, intelligence.highest)
            edition.check(table.caption, "INT", row["INT"], printed, expected, str(intelligence))
        sensory, extraordinary = edition.value(powers, powers_row, "Powers", _powers)
        speaks = edition.value(
            speech, speech_row, "Communication", lambda text: matched("Empathy|(Speech)", text, "Speech")[1]
        )
        reads = edition.value(speech, speech_row, "Reading", yes_or_no)
        yield (
            SwordMind(f"int_{score}", f"INT {score}", score, bool(speaks), reads, sensory, extraordinary),
            speech_row["INT"],
        )


def _powers(text: str) -> tuple[int, int]:
    found = matched(r"(\d) sensory powers?(?: \+ (\d) extraordinary)?", text, "3 sensory powers + 1 extraordinary")
    return int(found[1]), int(found[2] or 0)


def read_sword_powers(edition: Edition) -> Iterator[tuple[SwordPower, Text]]:
    for kind in _KINDS:
        page, table = edition.page_with(f"Sentient Sword {kind.title()} Powers")
        sections = {slug(str(section.heading)): section for section in page.sections}
        for row in table.records():
            name = re.sub(r" \(.*\)", "", edition.value(table, row, "Power", str))
            if name.startswith("Roll "):
                continue
            with edition.entry(name):
                if slug(name) not in sections:
                    raise edition.fault(row["Power"], f"no heading on this page describes {name}")
                weight, described = edition.value(table, row, "d100", faces), prose(page.under(sections[slug(name)]))
                power = SwordPower(slug(name), name, kind, weight, described)
                if override := edition.overrides.sword_powers.get(power.id):
                    use, text = override.use().use, f"{described} {page.sections[0].prose()}"
                    edition.tie(override).check(use, text, sections[power.id].heading, name)
                    power = replace(power, support="automated", use=use)
                yield power, row["Power"]
