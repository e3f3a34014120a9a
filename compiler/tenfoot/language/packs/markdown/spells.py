"""Finds spells: any section that opens with a level line."""

import re

from tenfoot.language.packs.markdown.page import Fields, Transcript, node, title_of
from tenfoot.srd.parse.pages import Page, Section, Text, prose
from tenfoot.syntax.names import slug

_LEVEL_LINES = (
    re.compile(r"(?P<level>\d)(?:st|nd|rd|th)?[- ]level (?P<list>[\w -]+?) spell", re.IGNORECASE),
    re.compile(r"level (?P<level>\d) (?P<list>[\w -]+?) spell", re.IGNORECASE),
    re.compile(
        r"(?:level: )?(?P<list>[a-z][a-z -]+?)(?: spell)?,? (?:level )?(?P<level>\d)(?=$| duration| range)",
        re.IGNORECASE,
    ),
)
_FIGURE = re.compile(r"\b(duration|range): (.*?)[ ,;|]*(?=\b(?:duration|range):|$)", re.IGNORECASE)


def level_line(section: Section) -> re.Match[str] | None:
    texts = [str(text) for text in section.texts()]
    if not any(_FIGURE.search(text) for text in texts[:3]):
        return _LEVEL_LINES[0].fullmatch(texts[0]) if texts else None
    return next(filter(None, (pattern.match(texts[0]) for pattern in _LEVEL_LINES)), None)


def spell(page: Page, section: Section, line: re.Match[str]) -> Transcript:
    title, texts = title_of(section), section.texts()
    name = str(title).partition(" (")[0]
    fields: Fields = {
        "name": node(title, name),
        "class": node(texts[0], slug(line["list"])),
        "level": node(texts[0], line["level"]),
    }
    stats, own = _figures_and_prose(texts, line[0])
    fields |= stats
    under = page.under(section)[1:]
    reversal = next((each for each in under if str(each.heading).startswith("Reversed")), None)
    others = [f"{each.heading}\n{each.prose()}" for each in under if not reversal or each not in page.under(reversal)]
    fields["description"] = node(title, "\n".join([own, *others]))
    if reversal:
        heading = reversal.heading
        fields["reversed"] = {
            "name": node(heading, str(heading).partition(": ")[2]),
            "description": node(heading, prose(page.under(reversal))),
        }
    yield "spells", slug(name), title, fields


def _figures_and_prose(texts: list[Text], level: str) -> tuple[Fields, str]:
    """The first duration and range, and the remaining text without those lines or the level line."""
    fields: Fields = {}
    rest = []
    for text in texts:
        for written in text.markdown.split("\n"):
            plain = str(Text(written, text.span))
            stats = {
                label.lower(): node(text, stat) for label, stat in _FIGURE.findall(plain) if label.lower() not in fields
            }
            fields |= stats
            if not stats and plain != level:
                rest.append(plain)
        rest += [each for child in text.children for each in child.lines()]
        rest.append("\n")
    return fields, re.sub(r" ?(?:\n ?)+", "\n", " ".join(rest)).strip()
