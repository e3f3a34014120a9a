"""YAML as a tree with source positions. Every scalar stays a string until a schema gives it a type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from tenfoot.syntax.findings import Edit, Findings, Source, Span
from tenfoot.syntax.remedies import end_of_block, quoting, rest_of_line, value_in_braces
from tenfoot.syntax.yaml_scan import UNMASKS, ScannedYaml, column_of, scan, span_of

_WORD = re.compile(r"\w")
_ACCIDENTAL_COMMENT = re.compile(r"(?<=[^\W\d]) #\d\S*|(?<=,) #\S+| #AT\b")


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

    def adding(self, field: str, entry: str) -> Edit | None:
        """An edit that adds `id: {...}` to the mapping under a field of this one. None if that is not plain to do."""
        owner = self / field
        if field not in self.keys:
            return self.appending(f"{field}:" + (f" {{{entry}}}" if self.style else f"\n  {entry}"))
        if isinstance(owner.value, dict):
            return owner.appending(entry)
        key = self.keys[field]
        empty = owner.value == "" and not (self.style or owner.style)
        return Edit(end_of_block(key), f"\n{' ' * (key.column + 1)}{entry}") if empty else None

    def appending(self, fields: str) -> Edit | None:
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


def parse(source: Source, findings: Findings) -> Node:
    """Raises ContentError if the text is not YAML."""
    return compose(scan(source, findings), findings)


def compose(scanned: ScannedYaml, findings: Findings) -> Node:
    return _Composer(scanned.source, scanned.events(), findings).document()


class _Composer:
    def __init__(self, source: Source, events: Iterator[yaml.Event], findings: Findings) -> None:
        self._source = source
        self._events = events
        self._findings = findings
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event)
                if root is not None and node.value != "":
                    message, remedy = "a second document starts here", "remove the `---` above it"
                    raise self._findings.fatal("syntax", node.span, message, remedy)
                root = root or node
        return root or Node("", self._source.span())

    def _node(self, event: yaml.Event) -> Node:
        span = span_of(self._source, event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                words = "put text that starts with * in quotes; an anchor serves only its own file"
                remedy = quoting(words, _text_from(span), safe=False)
                raise self._findings.fatal("syntax", span, f"no anchor above is named `{event.anchor}`", remedy)
            return self._anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, span)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self._children()[0], span, "[" if event.flow_style else "")
        else:
            children, end = self._children()
            node = self._mapping(span, children)
            if getattr(event, "flow_style", False):
                node.style, node.closing = "{", span_of(self._source, end)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: yaml.ScalarEvent, span: Span) -> Node:
        text, style, end = event.value, event.style or "", event.end_mark
        if event.tag == "tag:yaml.org,2002:str":
            style = style or "'"
        elif event.tag and event.tag.startswith("!"):
            remedy = quoting("put it in quotes", _text_from(span), safe=True)
            self._findings.error("syntax", span, f"`{event.tag}` is read as a tag, and not as text", remedy)
        if end is None:
            return Node(text, span, style)
        cut = (
            not style and text and _ACCIDENTAL_COMMENT.match(line := self._source.lines[end.line], column_of(line, end))
        )
        if cut:
            place = self._source.span(end.line + 1, cut.start() + 2, len(cut[0]) - 1)
            words = "put the text in quotes; if it is a comment, put a space after the #"
            remedy = quoting(words, _text_from(span) if end.line + 1 == span.line else None, safe=False)
            self._findings.warn(
                "cut-short", place, f"YAML ends this text at `{cut[0].strip()}`, which starts a comment", remedy
            )
        return Node(text if text.isascii() else text.translate(UNMASKS), span, style, lines=end.line + 2 - span.line)

    def _children(self) -> tuple[list[Node], yaml.Event]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event))
        return children, event

    def _mapping(self, span: Span, children: list[Node]) -> Node:
        entries: dict[str, Node] = {}
        node, findings = Node(entries, span), self._findings
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise findings.fatal("syntax", key.span, "a field's name must be plain text", "put it in quotes")
            if entries and not value.value and _is_split_number(last := next(reversed(entries.values())), key):
                last.value = f"{last.value},{key.value}"
                message = f"the comma in `{last.value}` cuts it in two"
                remedy = quoting("put it in quotes, or leave the comma out", value_in_braces(key.span), safe=True)
                findings.error("split-number", last.span, message, remedy)
            elif key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif key.value in entries:
                report_duplicate_key(node, key.value, key.span, value, findings)
            else:
                entries[key.value], node.keys[key.value] = value, key.span
        for other in merged:
            if not isinstance(other.value, dict):
                raise findings.fatal("syntax", other.span, "`<<` can only merge a set of fields", "point it at one")
            for name, value in other.value.items():
                entries.setdefault(name, value)
                node.keys.setdefault(name, other.keys[name])
        return node


def _text_from(start: Span) -> Span | None:
    return value_in_braces(start) if "{" in start.text[: start.column] else rest_of_line(start)


def _is_split_number(value: Node, key: Node) -> bool:
    """Detect a number split at its comma: YAML reads `{coins: 1,000 gp}` as having a field `000 gp`."""
    before = key.span.text[max(0, key.span.column - 3) : key.span.column - 1]
    return isinstance(value.value, str) and bool(
        re.fullmatch(r"\d,", before) and re.match(r"\d{3}(?!\d)", str(key.value))
    )


def report_duplicate_key(owner: Node, name: str, span: Span, value: Node, findings: Findings) -> None:
    remedy = f"rename or remove one of the two; the first is on {owner.keys[name].describe_relative_to(span)}"
    findings.error("duplicate-key", span, f"`{name}` is given twice", remedy)
    findings.skipped_text += value.texts()
    owner.dropped = True
