"""Edits an author's YAML in place, preserving all comments and whitespace."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from tenfoot.formats.document import as_yaml, inline_yaml
from tenfoot.syntax.findings import Source, Span
from tenfoot.syntax.yaml_scan import column_of, normalised_text

TextPosition = tuple[int, int]  # a line and a column, from 0


class YamlEditor:
    def __init__(self, source: Source) -> None:
        self._lines = source.lines
        self.root = yaml.compose(normalised_text(source), yaml.BaseLoader)
        self._mappings = {self._start(each): each for each in _mappings(self.root)}
        self._edits: list[tuple[TextPosition, TextPosition, str]] = []

    def can_add_to(self, span: Span) -> bool:
        """False for a mapping with an anchor, since its aliases would change too."""
        return (span.line - 1, span.column - 1) in self._mappings and not span.text[span.column - 1 :].startswith("&")

    def add(self, span: Span | None, fields: Mapping[str, Any]) -> None:
        """Add fields to the mapping that starts at `span`, or to the top-level mapping if `span` is None."""
        mapping = self._mappings[span.line - 1, span.column - 1] if span else next(iter(self._mappings.values()))
        if mapping.flow_style:
            end = self._end_of_last_value(mapping)
            self._edits.append((end, end, f", {inline_yaml(fields)}"))
            return
        first, indent = self._start(mapping.value[0][0])
        added = [" " * indent + each for each in as_yaml(fields, indent=indent).splitlines() if each]
        end = self._end_of_block(first, indent)
        self._edits.append((end, end, "\n" + "\n".join(added)))

    def _end_of_block(self, first: int, indent: int) -> TextPosition:
        """Trailing blank lines and less-indented comments belong to what follows the block."""
        last = first
        for number, text in enumerate(self._lines[first + 1 :], first + 1):
            outdented = bool(text[:indent].strip())
            if outdented and not text.lstrip().startswith("#"):
                break
            if text.strip() and not outdented:
                last = number
        return last, len(self._lines[last])

    def _end_of_last_value(self, mapping: yaml.MappingNode) -> TextPosition:
        """Where a flow mapping's last value ends. An alias has its anchor's position, so use the closing brace."""
        (key, value), (last, column) = mapping.value[-1], self._end(mapping)
        return self._end(value) if self._start(value) > self._start(key) else (last, column - 1)

    def rewrite(self, node: yaml.Node, text: str) -> None:
        self._edits.append((self._start(node), self._end(node), inline_yaml({"_": text}).removeprefix("_: ")))

    @property
    def changed(self) -> bool:
        return bool(self._edits)

    def text(self) -> str:
        lines = list(self._lines)
        for (first, start), (last, stop), added in sorted(self._edits, key=lambda edit: edit[0])[::-1]:
            lines[first : last + 1] = [lines[first][:start] + added + lines[last][stop:]]
        return "\n".join(lines)

    def _start(self, node: yaml.Node) -> TextPosition:
        return self._position(node.start_mark)

    def _end(self, node: yaml.Node) -> TextPosition:
        return self._position(node.end_mark)

    def _position(self, mark: yaml.Mark) -> TextPosition:
        return mark.line, column_of(self._lines[mark.line], mark)


def _mappings(node: yaml.Node | None) -> Iterator[yaml.MappingNode]:
    if isinstance(node, yaml.MappingNode):
        yield node
        for _, value in node.value:
            yield from _mappings(value)
