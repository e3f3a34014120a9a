"""`# tenfoot: allow RULE` comments."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from tenfoot.analysis.lint.rule import Rule, rule_from_text
from tenfoot.syntax.findings import Finding, Source, Span
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.remedies import indent
from tenfoot_engine.model.record import record

unused_allow = rule_from_text(
    "unused-allow",
    "advice",
    """An `allow` comment silences nothing.

    It must stand on the line of the warning, or alone at the top of the file. Errors cannot be allowed.

    Bad:
        items:  # tenfoot: allow unused-item
          idol: {name: Jade idol}
    Good:
        items:
          idol: {name: Jade idol}  # tenfoot: allow unused-item
    """,
)

_ALLOW = re.compile(r"(?:^|(?<=\s))#\s*tenfoot:\s*allow\s+([\w-]+(?:\s*,\s*[\w-]+|\s+\w+-[\w-]+)*)", re.IGNORECASE)
_RULE_NAME = re.compile(r"[\w-]+")
_OPENS_BLOCK = re.compile(r"\s[|>][-+\d]*\s+$")


@record
class AllowComment:
    rule: str
    span: Span
    lines: range


def apply_allow_comments(findings: list[Finding], sources: list[Source], rules: Mapping[str, Rule]) -> list[Finding]:
    """Drop the findings that comments silence, and add advice for each comment that silences nothing."""
    if findings and all(finding.severity == "error" for finding in findings):
        return findings
    allowances: dict[tuple[Source, str], list[AllowComment]] = {}
    for source in sources:
        for allowance in find_allow_comments(source):
            allowances.setdefault((source, allowance.rule), []).append(allowance)
    kept, used = [], set[AllowComment]()
    for finding in findings:
        covering = [
            each for each in allowances.get((finding.span.source, finding.rule), ()) if finding.span.line in each.lines
        ]
        used.update(covering)
        if finding.severity == "error" or not covering:
            kept.append(finding)
    # An error may have kept the warning from being found.
    if not any(finding.severity == "error" for finding in findings):
        kept += [
            _unused_allow_finding(each, rules) for group in allowances.values() for each in group if each not in used
        ]
    return kept


def find_allow_comments(source: Source) -> Iterator[AllowComment]:
    at_top = True
    for number, line in enumerate(source.lines, 1):
        at_top = at_top and (not line.strip() or line.lstrip().startswith(("#", "---", "%")))
        if found := _ALLOW.search(line):
            lines = range(1, len(source.lines) + 1) if at_top else range(number, _last_line(source, number, found) + 1)
            for name in _RULE_NAME.finditer(line, *found.span(1)):
                yield AllowComment(name[0].lower(), source.span(number, name.start() + 1, len(name[0])), lines)


def _last_line(source: Source, number: int, comment: re.Match[str]) -> int:
    """The last line that a comment covers. YAML blocks cannot hold comments, so one on the `|` line covers it all."""
    header = comment.string
    if not _OPENS_BLOCK.search(header[: comment.start()]):
        return number
    block = takewhile(lambda line: not line.strip() or indent(line) > indent(header), source.lines[number:])
    return number + len(list(block))


def _unused_allow_finding(allowance: AllowComment, rules: Mapping[str, Rule]) -> Finding:
    message, remedy = f"there is no `{allowance.rule}` here to allow", "move it to the warning's line, or remove it"
    if allowance.rule not in rules:
        message = f"there is no rule `{allowance.rule}`"
        remedy = did_you_mean(allowance.rule, rules) or "`tenfoot explain` lists them"
    return Finding(unused_allow.name, message, allowance.span, remedy, unused_allow.severity)
