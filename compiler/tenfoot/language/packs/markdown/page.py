"""Cleans up and parses a homebrew Markdown page, with helpers for reading entries from it."""

import re
from collections.abc import Iterator
from typing import Any

from tenfoot.srd.parse.pages import Page, Section, Table, Text, parse_sections
from tenfoot.syntax.findings import Source
from tenfoot.syntax.nodes import Node

Fields = dict[str, Any]
PageEntries = Iterator[tuple[str, str, Text, Any]]  # each entry's kind and id, its heading, and its fields or rows

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---$", re.MULTILINE)
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_CLEANUPS = (
    (re.compile(r"^(?: {0,3}> ?)+", re.MULTILINE), ""),  # blockquote markers
    (
        re.compile(r"^ *(?:```|~~~|\{\{|\}\}|___|\\page|\\column).*", re.MULTILINE),
        "",
    ),  # code fences, boxes, and page and column breaks
    (re.compile(r"<br ?/?>|&nbsp;|\xa0"), " "),
    (re.compile(r"^(#{1,6})(?=[A-Z][a-z])", re.MULTILINE), r"\1 "),
    (re.compile(r"__(?=\w)(.+?)__"), r"**\1**"),
    (re.compile(r"^(.*[\d|].*\n) *-{3,} *$", re.MULTILINE), r"\1"),  # a rule under stats is not a heading underline
)


def read_page(source: Source) -> Page:
    """Line numbers are preserved."""
    text = "\n".join(source.lines)
    for hidden in (_FRONT_MATTER, _HTML_COMMENT):
        text = hidden.sub(lambda found: "\n" * found[0].count("\n"), text)
    for pattern, replacement in _CLEANUPS:
        text = pattern.sub(replacement, text)
    return Page(parse_sections(source, text.split("\n")))


def text_node(at: Text, value: object = None) -> Node:
    """A node located at `at` that holds `value`, or the text itself by default."""
    return Node(str(at if value is None else value), at.span, '"', lines=at.markdown.count("\n") + 1)


def title_of(section: Section) -> Text:
    """The section's heading, or the file name if it has none."""
    if section.heading.markdown:
        return section.heading
    stem = re.split(r"[/\\]", section.heading.span.source.name)[-1].rpartition(".")[0]
    return Text(re.sub(r"[-_]+", " ", stem).capitalize(), section.heading.span)


def column_names(table: Table) -> list[str]:
    """The table's column names in lower case, without units."""
    return [re.sub(r" ?\(.*|:$", "", str(cell)).lower().replace("armor", "armour") for cell in table.header]


def rows_of(table: Table) -> list[dict[str, Text]]:
    return [dict(zip(column_names(table), record.values(), strict=False)) for record in table.records()]
