"""Parses and validates another tool's JSON, keeping each object's source position."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationError

from tenfoot.formats.losses import Losses
from tenfoot.syntax.findings import UNWRITTEN, ContentError, Finding, Source, Span

PLACE = "\0place"  # the key under which each object's span is stored
_MOST_FAULTS = 20
_BRACES = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|([{}])')
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


class Record(BaseModel):
    """Base model for imported JSON. Unknown fields are kept, so that they can be reported."""

    model_config = ConfigDict(extra="allow", defer_build=True, arbitrary_types_allowed=True)
    span: SkipValidation[Any] = Field(default=UNWRITTEN, validation_alias=PLACE, exclude=True)

    def records(self) -> "Iterator[Record]":
        """This record and all those nested in it."""
        yield self
        for value in vars(self).values():
            inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else (value,)
            for each in inner:
                if isinstance(each, Record):
                    yield from each.records()

    def note_unknown_fields(self, losses: Losses) -> None:
        for record in self.records():
            for name in record.model_extra or ():
                losses.note("fields that Tenfoot does not know are left out", name, record.span)


Kind = TypeVar("Kind", bound=Record)


def refusal(span: Span, message: str, remedy: str) -> ContentError:
    return ContentError([Finding("foreign-file", message, span, remedy)])


def parse(source: Source) -> Any:
    """Raises ContentError if it is not JSON."""
    text = "\n".join(source.lines)
    starts = [0, *accumulate(len(line) + 1 for line in source.lines)]
    openings = _openings(text)

    def placed(entries: dict[str, Any]) -> dict[str, Any]:
        offset = next(openings)
        line = bisect_right(starts, offset)
        return entries | {PLACE: source.span(line, offset - starts[line - 1] + 1)}

    try:
        plain = json.dumps(json.loads(text), ensure_ascii=False)
    except json.JSONDecodeError as error:
        span = source.span(error.lineno, error.colno)
        raise refusal(span, f"this is not JSON: {error.msg.lower()}", "is it cut short? Export it again") from None
    except (ValueError, RecursionError):
        message = "this JSON is nested too deep, or has too long a number"
        raise refusal(source.span(), message, "export it again") from None
    if _HALF_A_CHARACTER.search(plain):
        raise refusal(source.span(), "this JSON has text with half a character in it", "export it again")
    return json.loads(text, object_hook=placed)


def validated(kind: type[Kind], data: dict[str, Any], noun: str) -> Kind:
    try:
        return kind.model_validate(data)
    except ValidationError as failure:
        findings = []
        for error in failure.errors()[:_MOST_FAULTS]:
            field = next((step for step in error["loc"][::-1] if isinstance(step, str)), "")
            message = f"`{field}` is missing" if error["type"] == "missing" else f"`{field}`: {error['msg']}"
            remedy = f"correct it, or export {noun} again"
            findings.append(Finding("foreign-file", message, _nearest(data, error["loc"]), remedy))
        raise ContentError(findings) from None


def _openings(text: str) -> Iterator[int]:
    """The offset of each object's opening brace, in closing order, which is the order of `object_hook` calls."""
    unclosed = []
    for found in _BRACES.finditer(text):
        if found[1] == "{":
            unclosed.append(found.start())
        elif found[1]:
            yield unclosed.pop()


def _nearest(data: Any, steps: tuple[Any, ...]) -> Span:
    span: Span = data[PLACE]
    for step in steps:
        if (isinstance(data, dict) and step in data) or (isinstance(data, list) and step in range(len(data))):
            data = data[step]
            span = data.get(PLACE, span) if isinstance(data, dict) else span
    return span
