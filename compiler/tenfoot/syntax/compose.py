"""Builds a tree of nodes from YAML, and reports the slips that YAML would pass in silence."""

import re
from collections.abc import Iterator

import yaml

from tenfoot.syntax.findings import Findings, Source, Span
from tenfoot.syntax.nodes import Node, report_duplicate_key
from tenfoot.syntax.remedies import quote_remedy, rest_of_line, value_in_braces
from tenfoot.syntax.yaml_scan import UNMASKS, ScannedYaml, column_of, scan, span_of

_ACCIDENTAL_COMMENT = re.compile(r"(?<=[^\W\d]) #\d\S*|(?<=,) #\S+| #AT\b")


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
                remedy = quote_remedy(words, _text_from(span), safe=False)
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
            remedy = quote_remedy("put it in quotes", _text_from(span), safe=True)
            self._findings.error("syntax", span, f"`{event.tag}` is read as a tag, and not as text", remedy)
        if end is None:
            return Node(text, span, style)
        cut = (
            not style and text and _ACCIDENTAL_COMMENT.match(line := self._source.lines[end.line], column_of(line, end))
        )
        if cut:
            place = self._source.span(end.line + 1, cut.start() + 2, len(cut[0]) - 1)
            words = "put the text in quotes; if it is a comment, put a space after the #"
            remedy = quote_remedy(words, _text_from(span) if end.line + 1 == span.line else None, safe=False)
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
                remedy = quote_remedy("put it in quotes, or leave the comma out", value_in_braces(key.span), safe=True)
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
