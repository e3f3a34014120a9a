"""Findings as text for people, and as JSON for programs."""

import re
from collections import Counter

from typer import style

from tenfoot.diagnostics.findings import Finding

_COLOURS = {"error": "red", "warning": "yellow", "advice": "blue"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_WIDEST_LINE = 160


def printable(text: str) -> str:
    """Authors' text must not be able to steer a terminal."""
    return _CONTROL.sub(" ", text)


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
        caret = "^" * max(1, min(span.width, len(shown) - indent))
        lines += [f"{span.line} | {shown}", f"{gutter} | {' ' * indent}{style(caret, fg=colour, bold=True)}"]
    if finding.help:
        lines.append(f"{gutter} = {style('help', bold=True)}: {printable(finding.help)}")
    return "\n".join(lines) + "\n"


def as_json(finding: Finding) -> dict[str, str | int]:
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "help": finding.help,
        "file": finding.span.source.name,
        "line": finding.span.line,
        "column": finding.span.column,
    }


def summary(findings: list[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    found = [f"{count} {severity}{'s' * (count > 1 and severity != 'advice')}" for severity, count in counts.items()]
    return f"Found {' and '.join(found)}." if found else "No problems found."
