"""Finds stat blocks: in a vertical or horizontal table, on one line, or with one stat per line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from tenfoot.language.packs.markdown.hit_dice_variants import split_by_hit_dice
from tenfoot.language.packs.markdown.page import Fields, PageEntries, text_node, title_of
from tenfoot.srd.parse import pasted_block
from tenfoot.srd.parse.pages import Page, Section, Table, Text
from tenfoot.syntax.names import slug, stem, words_of

_SEE_ABOVE = "see main entry"
_KEY_STATS = {pasted_block.LABELS["AC"], pasted_block.LABELS["HD"]}  # every block has one of these
_LONGEST_ROW = 120  # characters, in a block with one stat per line
_LONGEST_LABEL = 40  # characters, for a monster or ability name that is not in bold


@dataclass
class _StatBlock:
    title: Text
    prose: list[Text]
    rows: list[Text]
    abilities: list[Text] = field(default_factory=list)

    @property
    def stats(self) -> Text:
        return Text("\n".join(row.markdown for row in self.rows), self.rows[0].span)

    def is_continued_by(self, text: Text) -> bool:
        label = pasted_block.leading_label(text.markdown)
        short = len(str(text)) <= _LONGEST_ROW or len(pasted_block.split_block(text.markdown).cells) > 1
        return (
            bool(label)
            and short
            and not self.abilities
            and label not in pasted_block.split_block(self.stats.markdown).cells
        )


def has_monsters(section: Section) -> bool:
    return bool(_blocks(section))


def read_monsters(page: Page, section: Section) -> PageEntries:
    above = page.ancestors(section)
    for block in _blocks(section):
        name = str(block.title).removesuffix(" (Monster)").rstrip(":.")
        family = above[-1] if above and _is_family(above[-1], name, block) else None
        prose = [*(family.paragraphs[:1] if family else ()), *block.prose]
        stats, last = text_node(block.stats, block.stats.markdown), block.rows[-1]
        stats.lines = last.span.line + last.markdown.count("\n") + 1 - stats.span.line
        fields: Fields = {"name": text_node(block.title, name), "stats": stats}
        if prose:
            fields["description"] = text_node(prose[0], " ".join(map(str, prose)))
        fields["abilities"] = _abilities([*(family.bullets if family else ()), *block.abilities])
        for variant in split_by_hit_dice(fields, stats):
            yield "monsters", slug(variant["name"].value), block.title, variant


def _is_family(section: Section, name: str, block: _StatBlock) -> bool:
    """Whether a parent section's text applies to a monster under it, as "Bear" does to each kind of bear."""
    related = set(map(stem, words_of(str(section.heading)))) & set(map(stem, words_of(name)))
    refers = any(_SEE_ABOVE in str(each).lower() for each in block.abilities)
    return bool(section.bullets and (related or refers)) and not has_monsters(section)


def _abilities(bullets: list[Text]) -> Fields:
    found: Fields = {}
    for bullet in bullets:
        label, text = bullet.split_label()
        if not label:
            label, _, text = text.partition(": ") if ": " in text[:_LONGEST_LABEL] else ("Special", "", text)
        if _SEE_ABOVE not in text.lower():
            label = label.rstrip(".")
            earlier = [found[label].value] if label in found else []
            found[label] = text_node(bullet, " ".join([*earlier, text, *map(str, bullet.children)]).strip())
    return found


def _blocks(section: Section) -> list[_StatBlock]:
    texts = sorted([*section.texts(), *(each for table in section.tables for each in _as_texts(table))], key=_line)
    blocks: list[_StatBlock] = []
    title, prose = None, list[Text]()
    for text, following in zip_longest(texts, texts[1:]):
        label, rest = text.split_label()
        latest = blocks[-1] if blocks and not title else None  # a new title ends the previous block
        if latest and latest.is_continued_by(text):
            latest.rows.append(text)
        elif _opens_block(text):
            title, stats = _split_name(text, title)
            blocks.append(_StatBlock(title or title_of(section), prose, [stats]))
            title, prose = None, []
        elif label and text not in section.bullets and (not rest or (following and _is_unnamed(following))):
            title, prose = Text(label, text.span), [Text(rest, text.span)] if rest else []
        elif latest and (label or text in section.bullets):
            latest.abilities.append(text)
        else:
            (latest.prose if latest else prose).append(text)
    return [block for block in blocks if len(pasted_block.split_block(block.stats.markdown).cells) > 1]


def _line(text: Text) -> int:
    return text.span.line


def _opens_block(text: Text) -> bool:
    """Prose that mentions one or two stats does not start a block."""
    cells = pasted_block.split_block(text.markdown).cells
    if pasted_block.leading_label(text.markdown):
        return bool(cells.keys() & _KEY_STATS)
    terse = [label for label, cell in cells.items() if not re.search(r"[a-z]{2,} [a-z]+ [a-z]{2,}|, and ", cell.text)]
    return len(terse) > 2 and not _KEY_STATS.isdisjoint(terse)


def _is_unnamed(text: Text) -> bool:
    return _opens_block(text) and _split_name(text, None)[0] is None


def _split_name(text: Text, title: Text | None) -> tuple[Text | None, Text]:
    """Split off a name before the stats: one in bold or, with no heading, one that ends in a colon."""
    label = text.split_label()[0] or pasted_block.split_block(text.markdown).before.partition(":")[0]
    has_name = (
        label.strip(" *|\n")
        and not pasted_block.leading_label(text.markdown)
        and (text.split_label()[0] or ":" in text.markdown[:_LONGEST_LABEL])
    )
    if not has_name or len(label) > _LONGEST_LABEL:
        return title, text
    return Text(label, text.span), Text(text.markdown.partition(label)[2].lstrip("*:. \n"), text.span)


def _as_texts(table: Table) -> Iterator[Text]:
    """A vertical table is one stat block. A horizontal table has one block per row."""
    labels = [pasted_block.standard_label(str(cell)) for cell in table.header]
    if len(set(labels) - {""}) > 1 and _KEY_STATS & set(labels):
        for record in table.records():
            cells = list(record.values())
            name = f"**{cells[0]}** " if not labels[0] else ""
            figures = [f"{label} {cell}" for label, cell in zip(labels, cells, strict=False) if label and str(cell)]
            yield Text(name + " | ".join(figures), cells[0].span)
    elif _KEY_STATS & {pasted_block.standard_label(str(row[0])) for row in table.rows}:
        first = next(row[0] for row in table.rows if pasted_block.standard_label(str(row[0])))
        lines = first.span.source.lines[first.span.line - 1 : table.rows[-1][0].span.line]
        yield Text("\n".join(line.lstrip("> |") for line in lines), first.span)
