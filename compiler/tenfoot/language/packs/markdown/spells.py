"""Finds spells: any section that opens with a level line."""

import re

from tenfoot.language.packs.markdown.page import Fields, PageEntries, text_node, title_of
from tenfoot.srd.parse.pages import Page, Section, Text, sections_text
from tenfoot.syntax.names import slug

_LEVEL_LINES = (
    re.compile(r"(?P<level>\d)(?:st|nd|rd|th)?[- ]level (?P<list>[\w -]+?) spell", re.IGNORECASE),
    re.compile(r"level (?P<level>\d) (?P<list>[\w -]+?) spell", re.IGNORECASE),
    re.compile(
        r"(?:level: )?(?P<list>[a-z][a-z -]+?)(?: spell)?,? (?:level )?(?P<level>\d)(?=$| duration| range)",
        re.IGNORECASE,
    ),
)
_DURATION_OR_RANGE = re.compile(r"\b(duration|range): (.*?)[ ,;|]*(?=\b(?:duration|range):|$)", re.IGNORECASE)


def level_line(section: Section) -> re.Match[str] | None:
    texts = [str(text) for text in section.texts()]
    if not any(_DURATION_OR_RANGE.search(text) for text in texts[:3]):
        return _LEVEL_LINES[0].fullmatch(texts[0]) if texts else None
    return next(filter(None, (pattern.match(texts[0]) for pattern in _LEVEL_LINES)), None)


def read_spell(page: Page, section: Section, line: re.Match[str]) -> PageEntries:
    title, texts = title_of(section), section.texts()
    name = str(title).partition(" (")[0]
    fields: Fields = {
        "name": text_node(title, name),
        "class": text_node(texts[0], slug(line["list"])),
        "level": text_node(texts[0], line["level"]),
    }
    stats, own = _stats_and_prose(texts, line[0])
    fields |= stats
    under = page.with_subsections(section)[1:]
    reversal = next((each for each in under if str(each.heading).startswith("Reversed")), None)
    others = [
        f"{each.heading}\n{each.plain_text()}"
        for each in under
        if not reversal or each not in page.with_subsections(reversal)
    ]
    fields["description"] = text_node(title, "\n".join([own, *others]))
    if reversal:
        heading = reversal.heading
        fields["reversed"] = {
            "name": text_node(heading, str(heading).partition(": ")[2]),
            "description": text_node(heading, sections_text(page.with_subsections(reversal))),
        }
    yield "spells", slug(name), title, fields


def _stats_and_prose(texts: list[Text], level: str) -> tuple[Fields, str]:
    """The first duration and range, and the remaining text without those lines or the level line."""
    fields: Fields = {}
    rest = []
    for text in texts:
        for written in text.markdown.split("\n"):
            plain = str(Text(written, text.span))
            stats = {
                label.lower(): text_node(text, stat)
                for label, stat in _DURATION_OR_RANGE.findall(plain)
                if label.lower() not in fields
            }
            fields |= stats
            if not stats and plain != level:
                rest.append(plain)
        rest += [each for child in text.children for each in child.lines()]
        rest.append("\n")
    return fields, re.sub(r" ?(?:\n ?)+", "\n", " ".join(rest)).strip()
