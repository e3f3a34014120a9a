"""YAML as a tree with source positions. Every scalar stays a string until a schema gives it a type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from tenfoot.syntax.findings import Edit, Findings, Span
from tenfoot.syntax.remedies import end_of_block

_WORD = re.compile(r"\w")


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    span: Span
    style: str = ""  # a scalar's quoting style, or the opening bracket of a flow list or mapping
    keys: dict[str, Span] = field(default_factory=dict)
    lines: int = 1  # how many source lines a scalar covers
    dropped: bool = False  # some direct children were reported as errors and removed
    closing: Span | None = None  # the brace that ends a flow mapping

    def __truediv__(self, step: str | int) -> "Node":
        """The child, or this node if there is none, so that an error still has a nearby position."""
        if isinstance(self.value, dict):
            return self.value.get(str(step), self)
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        return self

    def entries(self, name: str) -> "dict[str, Node]":
        """The entries of the mapping under `name`; empty if there is no such mapping."""
        child = self.value.get(name) if isinstance(self.value, dict) else None
        return child.value if child and isinstance(child.value, dict) else {}

    def key_span(self, name: str) -> Span:
        return self.keys.get(name, self.span)

    def substring_span(self, text: str, after: str = "") -> Span:
        """The span of a substring of this scalar, or of the whole scalar if it is not found."""
        return next(self.occurrences(text, after), self.span)

    def occurrences(self, text: str, after: str = "") -> Iterator[Span]:
        """Where this scalar has a substring as whole words; or, if it nowhere has, as a part of one."""
        source, first = self.span.source, self.span.line
        if not text or not isinstance(self.value, str):
            return
        start = self.span.column - 1
        stop = start + self.span.width if self.lines == 1 and self.span.width > 1 else None
        whole, partial = list[Span](), list[Span]()
        for number, line in enumerate(source.lines[first - 1 : first - 1 + self.lines], first):
            column = line.find(after + text, start if number == first else 0, stop)
            while column >= 0:
                begin = column + len(after)
                joined = _WORD.match(line[begin - 1 : begin]) or _WORD.match(line, begin + len(text))
                (partial if joined else whole).append(source.span(number, begin + 1, len(text)))
                column = line.find(after + text, begin + len(text), stop)
        yield from whole or partial

    def edit_to_add_entry(self, field: str, entry: str) -> Edit | None:
        """Adds `id: {...}` to the mapping under one of its fields. None if the layout allows no simple edit."""
        owner = self / field
        if field not in self.keys:
            return self.edit_to_append_fields(f"{field}:" + (f" {{{entry}}}" if self.style else f"\n  {entry}"))
        if isinstance(owner.value, dict):
            return owner.edit_to_append_fields(entry)
        key = self.keys[field]
        empty = owner.value == "" and not (self.style or owner.style)
        return Edit(end_of_block(key), f"\n{' ' * (key.column + 1)}{entry}") if empty else None

    def edit_to_append_fields(self, fields: str) -> Edit | None:
        """An edit that adds fields, written in this mapping's style. None if it has an anchor, or no braces."""
        start, first = self.span, self.span.text[self.span.column - 1 : self.span.column]
        if first == "&" or (self.style and first != "{"):  # with an anchor, its aliases would change too
            return None
        if self.closing and (before := self.closing.text[: self.closing.column - 1].rstrip()):
            comma = {",": " ", "{": ""}.get(before[-1], ", ")
            return Edit(start.source.span(self.closing.line, len(before) + 1, 0), comma + fields)
        if self.style:
            return Edit(start.source.span(start.line, start.column + 1, 0), fields + (", " if self.keys else ""))
        own = [each for each in self.keys.values() if each.source == start.source and each.line >= start.line]
        key = max(own, key=lambda each: each.line, default=start)
        return Edit(end_of_block(key), ("\n" + fields).replace("\n", "\n" + " " * (key.column - 1)))

    def walk(self) -> "Iterator[Node]":
        yield self
        if not isinstance(self.value, str):
            for child in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from child.walk()

    def has_dropped_entries(self) -> bool:
        return any(node.dropped for node in self.walk())

    def texts_under(self, key: str) -> Iterator[str]:
        """All the text under every field of that name, however deep."""
        if isinstance(self.value, dict):
            for name, child in self.value.items():
                yield from child.texts() if name == key else child.texts_under(key)
        elif isinstance(self.value, list):
            for child in self.value:
                yield from child.texts_under(key)

    def texts(self) -> list[str]:
        return [text for node in self.walk() for text in ([node.value] if isinstance(node.value, str) else node.keys)]


def as_node(value: Any, span: Span) -> Node:
    """Convert plain data to nodes located at `span`. A value with its own `span` attribute keeps that."""
    if isinstance(value, Node):
        return value
    span = getattr(value, "span", None) or span
    if isinstance(value, dict):
        children = {str(name): as_node(child, span) for name, child in value.items()}
        return Node(children, span, keys={name: child.span for name, child in children.items()})
    if isinstance(value, list):
        return Node([as_node(child, span) for child in value], span)
    if value is None:
        return Node("null", span)
    return Node(value, span, '"') if isinstance(value, str) else Node(str(value).lower(), span)


def report_duplicate_key(owner: Node, name: str, span: Span, value: Node, findings: Findings) -> None:
    remedy = f"rename or remove one of the two; the first is on {owner.keys[name].describe_relative_to(span)}"
    findings.error("duplicate-key", span, f"`{name}` is given twice", remedy)
    findings.skipped_text += value.texts()
    owner.dropped = True
