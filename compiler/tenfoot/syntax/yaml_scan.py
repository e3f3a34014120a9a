"""A quick first pass over YAML that checks its syntax, size and nesting depth."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from tenfoot.syntax.findings import ContentError, Findings, Source, Span
from tenfoot.syntax.yaml_errors import diagnose_yaml_error
from tenfoot_engine.model.record import record

MAX_NESTING = 40
MAX_VALUES = 200_000  # with aliases expanded
_CHARACTERS_PER_VALUE = 64  # a long string counts as several values

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_SYNTAX_ERRORS = 50
_MAX_REPARSED = 4_000_000  # characters
# Text copied from web pages has these. They look like spaces, but YAML does not treat them as spaces.
_ODD_SPACES = re.compile("[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u3000]")
INVISIBLE = re.compile("[\u200b\ufeff]")
# Punctuation that was meant as text is replaced with private-use characters, so that the rest can still be checked.
_MASKS = {ord(mark): 0xF0000 + ord(mark) for mark in ":#[]{}\"'*&!@`%|>-?,"}
UNMASKS = {mask: mark for mark, mask in _MASKS.items()}


@record
class ScannedYaml:
    source: Source
    text: str
    values: int  # running total, including the files scanned before this one

    def events(self) -> Iterator[yaml.Event]:
        return yaml.parse(self.text, _LOADER)


def normalised_text(source: Source) -> str:
    return INVISIBLE.sub("", _ODD_SPACES.sub(" ", "\n".join(source.lines)))


def scan(source: Source, findings: Findings, values_before: int = 0) -> ScannedYaml:
    """Raises ContentError unless every syntax error can be recovered from."""
    text = normalised_text(source)
    for _ in range(max(1, min(_MAX_SYNTAX_ERRORS, _MAX_REPARSED // (len(text) + 1)))):
        try:
            return ScannedYaml(source, text, _check_limits(source, yaml.parse(text, _LOADER), findings, values_before))
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may reach its own limit first
                raise _too_deep(
                    source.span(error.problem_mark.line + 1 if error.problem_mark else 1), findings
                ) from None
            text = _report_and_mask(source, text.split("\n"), error, findings)
        except yaml.reader.ReaderError:
            odd = (n for n, line in enumerate(source.lines, 1) if yaml.reader.Reader.NON_PRINTABLE.search(line))
            message, remedy = "this line holds a control character", "remove it, or save the file as plain text"
            raise findings.fatal("syntax", source.span(next(odd, 1)), message, remedy) from None
    raise ContentError(findings.in_order())


def _report_and_mask(source: Source, lines: list[str], error: yaml.MarkedYAMLError, findings: Findings) -> str:
    found = diagnose_yaml_error(source, lines, error)
    findings.add(found.finding)
    index, start, stop = found.finding.span.line - 1, found.text_columns.start, found.text_columns.stop
    meant = re.split(r" #\s", lines[index][start:stop])[0]
    if meant.translate(_MASKS) == meant:
        raise ContentError(findings.in_order()) from None
    lines[index] = lines[index][:start] + meant.translate(_MASKS) + lines[index][start + len(meant) :]
    return "\n".join(lines)


def _check_limits(source: Source, events: Iterator[yaml.Event], findings: Findings, values: int) -> int:
    anchors: dict[str | None, tuple[int, int]] = {}  # the size and depth of each
    opened: list[tuple[str | None, int]] = []  # each open collection's anchor, and the value count at its start
    deepest = [0]  # the greatest depth reached inside each open collection
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // _CHARACTERS_PER_VALUE
            values += size
            if event.anchor:
                anchors[event.anchor] = size, 0
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            deepest.append(len(opened))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), deepest.pop()
            anchors[anchor] = values - before, depth - len(opened)
            deepest[-1] = max(deepest[-1], depth)
        elif isinstance(event, yaml.AliasEvent):
            size, depth = anchors.get(event.anchor, (1, 0))
            values += size
            deepest[-1] = max(deepest[-1], len(opened) + depth)
        if deepest[-1] > MAX_NESTING:
            raise _too_deep(span_of(source, event), findings)
        if values > MAX_VALUES:
            message = f"by here there are over {MAX_VALUES:,} values, counting each alias in full"
            raise findings.fatal("too-large", span_of(source, event), message, "split it into several adventures")
    return values


def _too_deep(span: Span, findings: Findings) -> ContentError:
    return findings.fatal("too-large", span, f"this is nested over {MAX_NESTING} deep", "flatten it")


def span_of(source: Source, event: yaml.Event) -> Span:
    start, end = event.start_mark, event.end_mark
    if start is None or end is None:
        return source.span()
    line = source.lines[start.line] if start.line < len(source.lines) else ""
    first = column_of(line, start)
    return Span(source, start.line + 1, first + 1, column_of(line, end) - first if end.line == start.line else 1)


def column_of(line: str, mark: Any) -> int:
    """From 0. YAML did not see the line's invisible characters, and so did not count them."""
    column: int = mark.column
    for hidden in () if line.isascii() else INVISIBLE.finditer(line):
        column += hidden.start() < column or hidden.start() == column == 0
    return column
