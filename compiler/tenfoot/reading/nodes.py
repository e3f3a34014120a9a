"""YAML as a tree that remembers where everything stood. Every scalar stays text until a schema says what it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from tenfoot.diagnostics.findings import ContentError, Finding, Findings, Source, Span

DEEPEST = 40
MOST_VALUES = 1_000_000  # with aliases written out

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    span: Span
    style: str = ""  # how a scalar was quoted; the bracket of a list or mapping written in one
    keys: dict[str, Span] = field(default_factory=dict)
    repeats: int = 0  # entries dropped because their key was taken
    size: int = 1
    depth: int = 1

    def __truediv__(self, step: str | int) -> "Node":
        """The child, or failing that this node, which is the nearest place to point at."""
        if isinstance(self.value, dict):
            return self.value.get(str(step), self)
        if isinstance(self.value, list) and isinstance(step, int) and step < len(self.value):
            return self.value[step]
        return self

    def entries(self, name: str) -> "dict[str, Node]":
        """Those of the mapping under `name`, if there is one."""
        child = self.value.get(name) if isinstance(self.value, dict) else None
        return child.value if child and isinstance(child.value, dict) else {}

    def key(self, name: str) -> Span:
        return self.keys.get(name, self.span)


def parse(source: Source, findings: Findings) -> Node:
    """Raises ContentError if the text is not YAML."""
    # Text copied from a web page has no-break spaces, which look like spaces to everyone but YAML.
    text = "\n".join(source.lines).replace("\N{NO-BREAK SPACE}", " ")
    try:
        return _Composer(source, yaml.parse(text, _LOADER), findings).document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([_syntax_fault(source, error)]) from None
    except yaml.reader.ReaderError:
        lines = (number for number, line in enumerate(source.lines, 1) if yaml.reader.Reader.NON_PRINTABLE.search(line))
        message, remedy = "this line holds a control character", "remove it, or save the file as plain text"
        raise ContentError([Finding("syntax", message, source.span(next(lines, 1)), remedy)]) from None


def _syntax_fault(source: Source, error: yaml.MarkedYAMLError) -> Finding:
    mark = error.problem_mark
    span = source.span(min(mark.line + 1, len(source.lines)), mark.column + 1) if mark else source.span()
    problem = error.problem or ""
    if "\t" in span.text[: span.column]:
        return Finding("syntax", "a tab is used to indent this line", span, "indent with spaces")
    if span.text.lstrip().startswith("```"):
        return Finding("syntax", "this is a Markdown code fence, and not YAML", span, "remove both lines of backticks")
    if "nesting depth" in problem:  # libyaml looks ahead, and may reach its own limit before ours
        return _too_deep(span).findings[0]
    if "mapping values are not allowed" in problem:
        remedy = "put text that has a colon in quotes, or line this field up with its neighbours"
        return Finding("syntax", "a colon here is read as the start of a new field", span, remedy)
    opened = error.context_mark
    remedy = f"check the indents, brackets and quotes from line {opened.line + 1} on" if opened else ""
    return Finding("syntax", f"this is not valid YAML: {problem}", span, remedy)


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
                node = self._node(event, 0)
                if root is not None and node.value != "":
                    raise _fatal("syntax", node.span, "a second document starts here", "remove the `---` above it")
                root = root or node
        return root or Node("", self._source.span())

    def _node(self, event: yaml.Event, depth: int) -> Node:
        span = self._span(event)
        if depth > DEEPEST:
            raise _too_deep(span)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                remedy = "put text that starts with `*` in quotes"
                raise _fatal("syntax", span, f"no anchor above is named `{event.anchor}`", remedy)
            return self._anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value, span, event.style or "")
        elif isinstance(event, yaml.SequenceStartEvent):
            children = self._children(depth)
            node = _measured(Node(children, span, "[" if event.flow_style else ""), children)
        else:
            children = self._children(depth)
            node = _measured(self._mapping(span, children), children)
            node.style = "{" if getattr(event, "flow_style", False) else ""
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _mapping(self, span: Span, children: list[Node]) -> Node:
        entries: dict[str, Node] = {}
        node = Node(entries, span)
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise _fatal("syntax", key.span, "a field's name must be plain text", "put it in quotes")
            if key.value == "<<":
                merged += value.value if isinstance(value.value, list) else [value]
            elif key.value in entries:
                remedy = f"rename or remove one of the two; the first is on line {node.keys[key.value].line}"
                self._findings.error("duplicate-key", key.span, f"`{key.value}` is given twice", remedy)
                node.repeats += 1
            else:
                entries[key.value], node.keys[key.value] = value, key.span
        for other in merged:
            if not isinstance(other.value, dict):
                raise _fatal("syntax", other.span, "`<<` can only merge a set of fields", "point it at one")
            for name, value in other.value.items():
                entries.setdefault(name, value)
                node.keys.setdefault(name, other.keys[name])
        return node

    def _span(self, event: yaml.Event) -> Span:
        start, end = event.start_mark, event.end_mark
        if start is None or end is None:
            return self._source.span()
        return self._source.span(
            start.line + 1, start.column + 1, end.column - start.column if end.line == start.line else 1
        )


def _measured(node: Node, children: list[Node]) -> Node:
    node.size += sum(child.size for child in children)
    node.depth += max((child.depth for child in children), default=0)
    if node.depth > DEEPEST:
        raise _too_deep(node.span)
    if node.size > MOST_VALUES:
        raise _fatal("too-large", node.span, f"this comes to over {MOST_VALUES:,} values", "use fewer aliases")
    return node


def _too_deep(span: Span) -> ContentError:
    return _fatal("too-large", span, f"this is nested over {DEEPEST} deep", "flatten it")


def _fatal(rule: str, span: Span, message: str, remedy: str) -> ContentError:
    return ContentError([Finding(rule, message, span, remedy)])
