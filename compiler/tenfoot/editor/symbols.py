"""Every place where an id stands: its declaration, the references to it, and its glyph."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from tenfoot.language.declarations import declaring_nodes, other_declaring_nodes
from tenfoot.language.includes import real_path
from tenfoot.language.name_log import NameLog
from tenfoot.syntax.findings import NO_SPAN, Source, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.record import record

Symbol = tuple[str, str]  # a kind and an id


@record
class Cursor:
    """Lines and columns count from 1."""

    path: Path  # real
    line: int
    column: int

    def is_in(self, span: Span) -> bool:
        within = span.line == self.line and span.column <= self.column <= span.column + span.width
        return within and path_of(span.source) == self.path


@record
class Mention:
    symbol: Symbol
    span: Span
    role: Literal["declaration", "reference", "glyph"]


def path_of(source: Source) -> Path:
    return real_path(Path(source.name))


class SymbolIndex:
    def __init__(self, names: NameLog) -> None:
        self.entries: dict[Symbol, Node] = {}
        self.mentions = _outermost(list(dict.fromkeys(each for each in self._find(names) if each.span is not NO_SPAN)))

    def _find(self, names: NameLog) -> Iterator[Mention]:
        for root in (*names.file_trees, *names.trees):
            for kind, owner, field in (*declaring_nodes(root), *other_declaring_nodes(root)):
                for entry_id, entry in owner.entries(field).items():
                    self.entries[kind, entry_id] = entry
                    key = Node(entry_id, (owner / field).key_span(entry_id))
                    yield Mention((kind, entry_id), key.substring_span(entry_id), "declaration")
        for use in names.uses:
            text = use.node if isinstance(use.node.value, str) else Node(use.written, use.node.span)
            yield from (Mention((use.kind, use.id), span, "reference") for span in text.occurrences(use.written))
        for glyph in names.glyphs:
            yield from (Mention((glyph.kind, glyph.id), span, "glyph") for span in glyph.spans())

    def at(self, cursor: Cursor) -> Mention | None:
        """One that the cursor is on, or else one that it is just after."""
        touching = [each for each in self.mentions if cursor.is_in(each.span)]
        return max(touching, key=lambda each: each.span.column, default=None)

    def of(self, symbol: Symbol) -> list[Mention]:
        return [each for each in self.mentions if each.symbol == symbol]

    def definitions(self, mention: Mention) -> list[Span]:
        """From a declaration or its `at`, the glyph on the map. A flag that is not declared is wherever it is used."""
        others = [each for each in self.of(mention.symbol) if each != mention]
        declared = [each.span for each in others if each.role == "declaration"]
        glyphs = [each.span for each in self.of(mention.symbol) if each.role == "glyph"]
        if glyphs and (mention.role == "declaration" or mention.span == glyphs[0]):
            return [span for span in glyphs[1:] if not _is_after_at(span)] or declared
        if mention.role == "declaration":
            return [mention.span]
        return declared or [each.span for each in others if mention.symbol[0] == "flag"]


def _is_after_at(span: Span) -> bool:
    return span.text[: span.column - 1].rstrip(" '\"").endswith("at:")


def _outermost(mentions: list[Mention]) -> list[Mention]:
    """In `2 goblins and a goblin chief`, the chief's first word is no mention of a goblin."""
    by_line = defaultdict(list)
    for each in mentions:
        if each.role == "reference":
            by_line[each.span.source.name, each.span.line].append(each.span)

    def is_inside_another(span: Span) -> bool:
        return any(
            other.width > span.width and other.column <= span.column < other.column + other.width
            for other in by_line.get((span.source.name, span.line), ())
        )

    return [each for each in mentions if not is_inside_another(each.span)]
