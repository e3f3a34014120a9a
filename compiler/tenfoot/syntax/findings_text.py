"""Findings as text for people, and as JSON for programs."""

from collections import Counter

from typer import style

from tenfoot.prose import counted, joined
from tenfoot.syntax.findings import Finding, Fix, Note, Severity, Span
from tenfoot.syntax.safe_text import display_width, printable

_COLOURS = {"error": "red", "warning": "yellow", "advice": "blue"}
_NOUNS: dict[Severity, str] = {"error": "error", "warning": "warning", "advice": "piece of advice"}
_WIDEST_LINE = 160


def as_text(finding: Finding) -> str:
    span, colour = finding.span, _COLOURS[finding.severity]
    gutter = " " * len(str(span.line))
    lines = [
        style(f"{finding.severity}[{finding.rule}]", fg=colour, bold=True)
        + style(f": {printable(finding.message)}", bold=True),
        f"{gutter}--> {printable(span.source.name)}:{span.line}:{span.column}",
    ]
    if span.text.strip():
        start = max(0, span.column - _WIDEST_LINE // 2) if len(span.text) > _WIDEST_LINE else 0
        shown, indent = printable(span.text[start : start + _WIDEST_LINE]), span.column - 1 - start
        caret = "^" * max(1, display_width(shown[indent : indent + span.width]))
        lines += [
            f"{span.line} | {shown}",
            f"{gutter} | {' ' * display_width(shown[:indent].ljust(indent))}{style(caret, fg=colour, bold=True)}",
        ]
    lines += [f"{gutter} = {note_as_text(note, span)}" for note in finding.notes]
    if finding.help:
        lines.append(f"{gutter} = {style('help', bold=True)}: {printable(finding.help)}")
    return "\n".join(lines) + "\n"


def note_as_text(note: Note, beside: Span) -> str:
    return printable(f"{note.message} ({note.span.describe_relative_to(beside)})" if note.span else note.message)


def as_json(finding: Finding) -> dict[str, object]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "help": finding.help,
        "file": finding.span.source.name,
        "line": finding.span.line,
        "column": finding.span.column,
        "end_column": finding.span.column + max(1, finding.span.width),
        "notes": [note_as_json(note) for note in finding.notes],
        "fix": finding.fix and _fix_as_json(finding.fix),
    }


def _fix_as_json(fix: Fix) -> dict[str, object]:
    places = ((edit.span, edit.text) for edit in fix.edits)
    edits = [
        {"file": at.source.name, "line": at.line, "column": at.column, "end_column": at.column + at.width, "text": text}
        for at, text in places
    ]
    return {"title": fix.title, "safe": fix.safe, "edits": edits}


def note_as_json(note: Note) -> dict[str, object]:
    span = note.span
    return {"message": note.message, "file": span and span.source.name, "line": span and span.line}


def summary(findings: list[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    found = [counted(counts[severity], noun) for severity, noun in _NOUNS.items() if counts[severity]]
    return f"Found {joined(found)}." if found else "No problems found."
