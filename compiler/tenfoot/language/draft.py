"""The result of compiling an adventure, with or without errors."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tenfoot.language.name_log import NameLog
from tenfoot.syntax.findings import NO_SPAN, Findings, Source, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.record import record
from tenfoot_engine.model.world import World

T = TypeVar("T")


@record
class Reference:
    """A reference to an entry by its id."""

    kind: str
    id: str


class SourceMap:
    """The source location of each record of a Module. Keyed by identity, since equal records may occur many times."""

    def __init__(self) -> None:
        self._locations: dict[int, tuple[object, Node, Span]] = {}
        self._by_type: dict[type, list[Any]] = {}

    def register(self, record: T, node: Node, span: Span | None = None) -> T:
        self._locations[id(record)] = record, node, span or node.span
        self._by_type.clear()
        return record

    def records_of_type(self, kind: type[T]) -> list[T]:
        if kind not in self._by_type:
            self._by_type[kind] = [record for record, _, _ in self._locations.values() if isinstance(record, kind)]
        return list(self._by_type[kind])

    def node(self, record: object) -> Node:
        return self._locations[id(record)][1]

    def span(self, record: object, name: str = "") -> Span:
        """The location of a record, or of its field `name` if the source has that field."""
        if id(record) not in self._locations:
            return NO_SPAN
        _, node, span = self._locations[id(record)]
        return (node / name).span if name in node.keys else span


@dataclass
class Draft:
    world: World
    module: Module | None = None  # incomplete if there are errors
    findings: Findings = field(default_factory=Findings)
    source_map: SourceMap = field(default_factory=SourceMap)
    names: NameLog = field(default_factory=NameLog)
    sources: list[Source] = field(default_factory=list)  # empty for a compiled module
    own_sources: list[Source] = field(default_factory=list)  # the sources that are not from packs
    watched_paths: list[Path] = field(default_factory=list)  # files whose changes might change the findings
