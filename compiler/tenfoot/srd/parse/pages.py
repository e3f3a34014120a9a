"""Parses Markdown pages into sections of paragraphs, bullets and tables, each with its source position."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from tenfoot.syntax.files import read_source
from tenfoot.syntax.findings import Source, Span, UsageError

# Most text is never used, so inline markup is parsed lazily.
if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"\]\(|[*_\\<&`]")
# Fast path: nearly all markup is simple links and bold, and the parser is slow on them.
_SHORTCUTS = (
    re.compile(r'(?<![!\\])\[(?P<text>[^][\\]*)\]\((?:[^\s()]|\([^\s()]*\))+(?: "[^"]*")?\)'),
    re.compile(r"(?<![^\s(])(\*{1,3})(?P<text>\w[^*\\]*?)(?<!\s)\1(?![*\w])"),
)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\ufeff]")
_CONTENTS_LINE = re.compile(r" *- \[[\d.]+ .*\]\(#")
_LABEL = re.compile(r"\*\*(.+?)\*\*:?\s*(.*)", re.DOTALL)


@lru_cache(maxsize=4096)
def _strip_markup(markdown: str) -> str:
    for shortcut in _SHORTCUTS:
        markdown = shortcut.sub(r"\g<text>", markdown)
    if _MARKUP.search(markdown):
        tokens = _parser(inline=True).parseInline(markdown)[0].children or []
        markdown = "".join(" " if token.type.endswith("break") else token.content for token in tokens)
    return " ".join(_INVISIBLE.sub("", markdown).split())


@dataclass(slots=True)
class Text:
    """A cell, a heading, a paragraph or a bullet."""

    markdown: str
    span: Span
    children: "list[Text]" = field(default_factory=list)  # of a bullet

    def __str__(self) -> str:
        return _strip_markup(self.markdown)

    def split_label(self) -> tuple[str, str]:
        """The leading bold label, if any, and the rest of the text."""
        found = _LABEL.fullmatch(self.markdown)
        return (_strip_markup(found[1]).rstrip(":"), _strip_markup(found[2])) if found else ("", str(self))

    def links(self) -> list[tuple[str, str]]:
        """Each link's label and the name of its target page."""
        tokens = _parser(inline=True).parseInline(self.markdown)[0].children or []
        return [
            (label.content, unquote(str(token.attrs["href"])).rpartition("/")[2].removesuffix(".md"))
            for token, label in pairwise(tokens)
            if token.type == "link_open"
        ]

    def lines(self, indent: str = "") -> Iterator[str]:
        """Format as a bullet, followed by its nested bullets."""
        yield f"{indent}- {self}"
        for child in self.children:
            yield from child.lines(indent + "  ")


Row = dict[str, Text]


@dataclass
class Table:
    caption: str
    rows: list[list[Text]]

    @property
    def header(self) -> list[Text]:
        """The row of column names: the second row if the first has titles that span columns."""
        spanning = len(self.rows) > 1 and not all(cell.markdown for cell in self.rows[0])
        return self.rows[1 if spanning else 0]

    def records(self) -> list[Row]:
        """Each row keyed by column name. A repeated column name becomes `NAME 2`."""
        names: list[str] = []
        for name in map(str, self.header):
            names.append(f"{name} 2" if name in names else name)
        body = self.rows[1:] if self.header is self.rows[0] else self.rows[2:]
        return [dict(zip(names, row, strict=True)) for row in body]

    def by_label(self) -> dict[str, Text]:
        """Read a two-column table as labels and values. The header counts as an ordinary row."""
        return {str(row[0]): row[1] for row in self.rows if len(row) == 2}


@dataclass(eq=False)
class Section:
    heading: Text
    level: int
    paragraphs: list[Text] = field(default_factory=list)
    bullets: list[Text] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    def texts(self) -> list[Text]:
        return sorted(self.paragraphs + self.bullets, key=lambda text: text.span.line)

    def texts_by_label(self) -> dict[str, Text]:
        return {label: text for text in self.texts() if (label := text.split_label()[0])}

    def plain_text(self, without: Container[Text] = ()) -> str:
        """The section's text, with one line per paragraph, bullet and table row."""
        lines = [(text.span.line, str(text)) for text in self.paragraphs if text not in without]
        lines += [(bullet.span.line, "\n".join(bullet.lines())) for bullet in self.bullets]
        lines += [(row[0].span.line, " | ".join(map(str, row))) for table in self.tables for row in table.rows]
        return "\n".join(line for _, line in sorted(lines))


def sections_text(sections: list[Section], without: Container[Text] = ()) -> str:
    """The plain text of the sections, with every heading but the first."""
    rest = (f"{section.heading}\n{section.plain_text()}" for section in sections[1:])
    return "\n".join([sections[0].plain_text(without), *rest]).strip()


@dataclass(eq=False)
class Page:
    sections: list[Section]

    @property
    def heading(self) -> Text:
        """Falls back to the first paragraph if the page has no heading."""
        first = self.sections[0]
        return first.heading if first.level or not first.paragraphs else first.paragraphs[0]

    @property
    def title(self) -> str:
        return str(self.heading)

    def texts(self) -> Iterator[Text]:
        return (text for section in self.sections for text in section.texts())

    def with_subsections(self, section: Section) -> list[Section]:
        """A section and the sections nested in it."""
        after = self.sections[self.sections.index(section) + 1 :]
        return [section, *takewhile(lambda other: other.level > section.level, after)]

    def ancestors(self, section: Section) -> list[Section]:
        """The sections that contain `section`, outermost first."""
        return [each for each in self.sections if each is not section and section in self.with_subsections(each)]

    def tables(self) -> Iterator[Table]:
        return (table for section in self.sections for table in section.tables)


def read_pages(folder: Path) -> list[Page]:
    """Sorted by title, so that nothing depends on file names."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix.lower() == ".md")
    if not paths:
        raise UsageError(f"there are no Markdown pages in {folder}")
    return sorted((parse_page(read_source(path)) for path in paths), key=lambda page: page.title)


def parse_page(source: Source) -> Page:
    sections = parse_sections(source, source.lines)
    return Page(sections[1:] or sections)


def parse_sections(source: Source, lines: list[str]) -> list[Section]:
    """The first section holds whatever precedes the first heading. `lines` are the source's, or a cleaned-up copy."""
    sections = [Section(Text("", source.span()), 0)]
    open_bullets: list[Text] = []
    tokens = _parser(inline=False).parse("\n".join("" if _CONTENTS_LINE.match(line) else line for line in lines))
    for index, token in enumerate(tokens):
        section = sections[-1]
        match token.type:
            case "heading_open":
                sections.append(Section(_text(source, tokens[index + 1]), int(token.tag[1])))
            case "table_open":
                section.tables.append(Table(_take_caption(section), []))
            case "tr_open":
                section.tables[-1].rows.append([])
            case "th_open" | "td_open":
                row = section.tables[-1].rows[-1]
                row.append(_text(source, tokens[index + 1], row[-1].span.column + row[-1].span.width if row else 0))
            case "list_item_open":
                has_text = tokens[index + 1].type == "paragraph_open"
                bullet = _text(source, tokens[index + 2]) if has_text else Text("", section.heading.span)
                (open_bullets[-1].children if open_bullets else section.bullets).append(bullet)
                open_bullets.append(bullet)
            case "list_item_close":
                open_bullets.pop()
            case "paragraph_open" if not open_bullets:
                section.paragraphs.append(_text(source, tokens[index + 1]))
    # Text after a table of contents belongs to the preceding section.
    for before, section in pairwise(sections):
        if section.heading.markdown == "Contents":
            before.paragraphs += section.paragraphs
            before.tables += section.tables
    return [section for section in sections if section.heading.markdown != "Contents"]


def _text(source: Source, inline: "Token", after: int = 0) -> Text:
    line = inline.map[0] if inline.map else 0
    first_line = inline.content.partition("\n")[0]
    column = max(source.lines[line].find(first_line, after), 0)
    return Text(inline.content, source.span(line + 1, column + 1, len(first_line)))


def _take_caption(section: Section) -> str:
    """Remove and return the caption: an italic line just above a table."""
    if section.paragraphs and re.fullmatch(r"\*[^*]+\*", section.paragraphs[-1].markdown):
        return str(section.paragraphs.pop())
    return ""


@cache
def _parser(*, inline: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # noqa: PLC0415 - slow to import, and a pasted stat block does not need it

    parser = MarkdownIt("commonmark")
    return parser if inline else parser.enable("table").disable(["inline", "reference", "html_block", "code"])
