"""What the compiler learns about names as it resolves them. An editor finds, completes and renames them from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tenfoot.syntax.findings import Span
from tenfoot.syntax.nodes import Node

Choices = Callable[[], Iterable[tuple[str, str]]]  # each name that would do, and its kind


@dataclass(slots=True)
class NameUse:
    kind: str
    id: str
    written: str
    node: Node


@dataclass(slots=True)
class GlyphUse:
    """An entry's letter or number, on the map or after an `at`."""

    kind: str
    id: str
    spans: Callable[[], Iterable[Span]]


@dataclass
class NameLog:
    trees: list[Node] = field(default_factory=list)  # each pack's, and then the adventure's
    file_trees: list[Node] = field(default_factory=list)  # before merging, since files may share a dungeon
    uses: list[NameUse] = field(default_factory=list)
    glyphs: list[GlyphUse] = field(default_factory=list)
    unknown: dict[str, Choices] = field(default_factory=dict)  # by what was written
