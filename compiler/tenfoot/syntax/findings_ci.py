"""Findings for CI: SARIF 2.1.0, and GitHub's workflow commands."""

import re
from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tenfoot.syntax.findings import Finding, Fix, Span
from tenfoot.syntax.findings_text import note_as_text
from tenfoot.syntax.safe_text import printable

_SARIF_SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
_SARIF_LEVELS = {"error": "error", "warning": "warning", "advice": "note"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "advice": "notice"}


def _path(span: Span) -> Path:
    """Relative to the working directory if possible, since that is how CI matches files to the repository."""
    path = Path(span.source.name).resolve()
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def fingerprint(finding: Finding) -> str:
    """A hash that stays the same when lines are added or removed above the finding."""
    facts = (_path(finding.span).as_posix(), finding.rule, finding.message, finding.span.text.strip())
    return sha256("\n".join(facts).encode(errors="replace")).hexdigest()[:32]


def _full_message(finding: Finding) -> str:
    lines = [printable(finding.message), *(note_as_text(note, finding.span) for note in finding.notes)]
    if finding.help:
        lines.append(f"help: {printable(finding.help)}")
    return "\n".join(lines)


def as_github(finding: Finding) -> str:
    span = finding.span
    place = {
        "file": _path(finding.span).as_posix(),
        "line": span.line,
        "col": span.column,
        "endColumn": span.column + max(1, span.width) - 1,
        "title": finding.rule,
    }
    properties = ",".join(f"{name}={_escaped(str(value), ':,')}" for name, value in place.items())
    return f"::{_GITHUB_LEVELS[finding.severity]} {properties}::{_escaped(_full_message(finding))}"


def _escaped(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda found: f"%{ord(found[0]):02X}", text)


def as_sarif(findings: list[Finding], rules: Mapping[str, tuple[str, str]], version: str) -> dict[str, Any]:
    """`rules` has each rule's summary and explanation."""
    described = [
        {
            "id": name,
            "shortDescription": _message(summary),
            "fullDescription": _message(summary),
            "help": _message(explanation),
        }
        for name, (summary, explanation) in rules.items()
    ]
    seen: Counter[str] = Counter()
    results = []
    for finding in findings:
        seen[key := fingerprint(finding)] += 1
        results.append(_result(finding) | {"partialFingerprints": {"primaryLocationLineHash": f"{key}:{seen[key]}"}})
    run = {
        "tool": {"driver": {"name": "Tenfoot", "version": version, "rules": described}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": _SARIF_SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding) -> dict[str, Any]:
    span = finding.span
    place = {"artifactLocation": _artifact(span), "region": _region(span, max(1, span.width))}
    return {
        "ruleId": finding.rule,
        "level": _SARIF_LEVELS[finding.severity],
        "message": _message(_full_message(finding)),
        "locations": [{"physicalLocation": place}],
    } | ({"fixes": [_fix(finding.fix)]} if finding.fix else {})


def _fix(fix: Fix) -> dict[str, Any]:
    """A fix is all in one file."""
    replacements = [
        {"deletedRegion": _region(edit.span, edit.span.width), "insertedContent": {"text": edit.text}}
        for edit in fix.edits
    ]
    return {
        "description": _message(printable(fix.title)),
        "artifactChanges": [{"artifactLocation": _artifact(fix.edits[0].span), "replacements": replacements}],
        "properties": {"safe": fix.safe},
    }


def _artifact(span: Span) -> dict[str, str]:
    path = _path(span)
    return {"uri": path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="replace")}


def _region(span: Span, width: int) -> dict[str, int]:
    return {"startLine": span.line, "startColumn": span.column, "endLine": span.line, "endColumn": span.column + width}


def _message(text: str) -> dict[str, str]:
    """Even in plain text, SARIF makes a link of `[words](target)`, and a placeholder of `{0}`."""
    text = re.sub(r"([][\\])", r"\\\1", text) if "](" in text else text
    return {"text": text.replace("{", "{{").replace("}", "}}")}
