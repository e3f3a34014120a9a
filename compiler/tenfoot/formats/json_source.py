"""Parses and validates another tool's JSON, keeping each object's source position."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationError

from tenfoot.formats.losses import ConversionLosses
from tenfoot.syntax.findings import NO_SPAN, ContentError, Finding, Source, Span

SPAN_KEY = "\0place"  # the key under which each object's span is stored
_MAX_ERRORS = 20
_BRACES = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|([{}])')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


class Record(BaseModel):
    """Base model for imported JSON. Unknown fields are kept, so that they can be reported."""

    model_config = ConfigDict(extra="allow", defer_build=True, arbitrary_types_allowed=True)
    span: SkipValidation[Any] = Field(default=NO_SPAN, validation_alias=SPAN_KEY, exclude=True)

    def records(self) -> "Iterator[Record]":
        """This record and all those nested in it."""
        yield self
        for value in vars(self).values():
            inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else (value,)
            for each in inner:
                if isinstance(each, Record):
                    yield from each.records()

    def note_unknown_fields(self, losses: ConversionLosses) -> None:
        for record in self.records():
            for name in record.model_extra or ():
                losses.note("fields that Tenfoot does not know are left out", name, record.span)


RecordT = TypeVar("RecordT", bound=Record)


def import_error(span: Span, message: str, remedy: str) -> ContentError:
    return ContentError([Finding("foreign-file", message, span, remedy)])


def parse(source: Source) -> Any:
    """Raises ContentError if it is not JSON."""
    text = "\n".join(source.lines)
    starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
    openings = _object_offsets(text)

    def placed(entries: dict[str, Any]) -> dict[str, Any]:
        offset = next(openings)
        line = bisect_right(starts, offset)
        return entries | {SPAN_KEY: source.span(line, offset - starts[line - 1] + 1)}

    try:
        plain = json.dumps(json.loads(text), ensure_ascii=False)
    except json.JSONDecodeError as error:
        span = source.span(error.lineno, error.colno)
        raise import_error(span, f"this is not JSON: {error.msg.lower()}", "is it cut short? Export it again") from None
    except (ValueError, RecursionError):
        message = "this JSON is nested too deep, or has too long a number"
        raise import_error(source.span(), message, "export it again") from None
    if _LONE_SURROGATE.search(plain):
        raise import_error(source.span(), "this JSON has text with half a character in it", "export it again")
    return json.loads(text, object_hook=placed)


def validate_record(kind: type[RecordT], data: dict[str, Any], noun: str) -> RecordT:
    try:
        return kind.model_validate(data)
    except ValidationError as failure:
        findings = []
        for error in failure.errors()[:_MAX_ERRORS]:
            field = next((step for step in error["loc"][::-1] if isinstance(step, str)), "")
            message = f"`{field}` is missing" if error["type"] == "missing" else f"`{field}`: {error['msg']}"
            remedy = f"correct it, or export {noun} again"
            findings.append(Finding("foreign-file", message, _nearest_span(data, error["loc"]), remedy))
        raise ContentError(findings) from None


def _object_offsets(text: str) -> Iterator[int]:
    """The offset of each object's opening brace, in closing order, which is the order of `object_hook` calls."""
    unclosed = []
    for found in _BRACES.finditer(text):
        if found[1] == "{":
            unclosed.append(found.start())
        elif found[1]:
            yield unclosed.pop()


def _nearest_span(data: Any, steps: tuple[Any, ...]) -> Span:
    span: Span = data[SPAN_KEY]
    for step in steps:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data))):
            data = data[step]
            span = data.get(SPAN_KEY, span) if isinstance(data, dict) else span
    return span
