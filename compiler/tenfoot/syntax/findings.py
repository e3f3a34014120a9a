"""Findings (errors, warnings and advice) and their source positions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from tenfoot_engine.model.record import record

Severity = Literal["error", "warning", "advice"]

_CLIP_LENGTH = 200  # characters kept from each end of a long message


@dataclass(frozen=True)
class Source:
    """A file as it was read."""

    name: str
    lines: list[str] = field(compare=False, repr=False)

    def span(self, line: int = 1, column: int = 1, width: int = 1) -> "Span":
        return Span(self, line, column, width)


@dataclass(frozen=True, slots=True)
class Span:
    """Lines and columns count from 1."""

    source: Source
    line: int
    column: int = 1
    width: int = 1

    @property
    def text(self) -> str:
        """The whole line."""
        return self.source.lines[self.line - 1] if self.line <= len(self.source.lines) else ""

    @property
    def covered(self) -> str:
        return self.text[self.column - 1 : self.column - 1 + self.width]

    def describe_relative_to(self, other: "Span") -> str:
        """This position in words, for a message about `other`. Names the file only if it differs."""
        return f"line {self.line}" + ("" if self.source == other.source else f" of {self.source.name}")


@record
class Edit:
    """Text to put in place of a span, which may be of no width. It may have line breaks."""

    span: Span
    text: str


@record
class Fix:
    title: str
    edits: tuple[Edit, ...]
    safe: bool  # it keeps what the author plainly meant; an unsafe one is a guess


class Remedy(str):
    """A finding's help that can be carried out."""

    fix_at: Callable[[Span], Fix | None]

    def __new__(cls, words: str, fix_at: Callable[[Span], Fix | None]) -> Self:
        remedy = super().__new__(cls, words)
        remedy.fix_at = fix_at
        return remedy


@record
class Note:
    """A step in the reasoning behind a finding."""

    message: str
    span: Span | None = None


@record
class Finding:
    rule: str
    message: str
    span: Span
    help: str = ""
    severity: Severity = "error"
    notes: tuple[Note, ...] = ()
    fix: Fix | None = None


def sorted_by_position(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda found: (found.span.source.name, found.span.line, found.span.column))


def _clipped(text: str) -> str:
    """Messages quote the author's text, which may be very long."""
    return text if len(text) <= 2 * _CLIP_LENGTH else f"{text[:_CLIP_LENGTH]}…{text[-_CLIP_LENGTH:]}"


# The span of values that are not in the source, such as placeholders for reported errors. Findings here are dropped.
NO_SPAN = Source("", []).span()


class Findings:
    """Collects findings, so that one run can report them all."""

    def __init__(self) -> None:
        self._found: dict[Finding, None] = {}  # an ordered set
        self.skipped_text: list[str] = []  # source text that was skipped because of an error

    def add(self, finding: Finding) -> None:
        if finding.span is not NO_SPAN:
            notes = tuple(replace(note, message=_clipped(note.message)) for note in finding.notes)
            fix = finding.help.fix_at(finding.span) if isinstance(finding.help, Remedy) else finding.fix
            message, remedy = _clipped(finding.message), _clipped(str(finding.help))
            self._found[replace(finding, message=message, help=remedy, notes=notes, fix=fix)] = None

    def error(self, rule: str, span: Span, message: str, remedy: str = "") -> None:
        self.add(Finding(rule, message, span, remedy))

    def warn(self, rule: str, span: Span, message: str, remedy: str = "") -> None:
        self.add(Finding(rule, message, span, remedy, "warning"))

    def fatal(self, rule: str, span: Span, message: str, remedy: str = "") -> "ContentError":
        """Add an error, and return an exception to raise that holds all findings so far."""
        self.error(rule, span, message, remedy)
        return ContentError(self.in_order())

    @property
    def failed(self) -> bool:
        return any(finding.severity == "error" for finding in self._found)

    def __len__(self) -> int:
        return len(self._found)

    def in_order(self) -> list[Finding]:
        return sorted_by_position(self._found)

    def stop_if_failed(self) -> None:
        if self.failed:
            raise ContentError(self.in_order())


class ContentError(Exception):
    """The content has errors that stop processing. Exit 1."""

    def __init__(self, findings: list[Finding]) -> None:
        super().__init__(findings[0].message)
        self.findings = findings


class UsageError(Exception):
    """The command was used wrongly, or a file cannot be opened. Exit 2."""
