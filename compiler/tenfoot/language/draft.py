"""What reading an adventure leaves behind, errors or no."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from tenfoot.syntax.findings import UNWRITTEN, Findings, Source, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

T = TypeVar("T")


@dataclass(frozen=True)
class Mention:
    """A use of something's name."""

    kind: str
    id: str


class Origins:
    """Where each record of a Module was written. Equal records may stand in many places, so they go by identity."""

    def __init__(self) -> None:
        self._noted: dict[int, tuple[object, Node, Span]] = {}

    def note(self, record: T, node: Node, span: Span | None = None) -> T:
        self._noted[id(record)] = record, node, span or node.span
        return record

    def every(self, kind: type[T]) -> list[T]:
        return [record for record, _, _ in self._noted.values() if isinstance(record, kind)]

    def node(self, record: object) -> Node:
        return self._noted[id(record)][1]

    def span(self, record: object, name: str = "") -> Span:
        """Of a record, or of one of its fields if that was written."""
        if id(record) not in self._noted:
            return UNWRITTEN
        _, node, span = self._noted[id(record)]
        return (node / name).span if name in node.keys else span


@dataclass
class Draft:
    world: World
    module: Module | None = None  # with errors, it is only what could be made out
    findings: Findings = field(default_factory=Findings)
    origins: Origins = field(default_factory=Origins)
    sources: list[Source] = field(default_factory=list)  # none, for a compiled module
    own_sources: list[Source] = field(default_factory=list)  # those that are not a pack's
    paths: list[Path] = field(default_factory=list)  # that a change to might change the findings
