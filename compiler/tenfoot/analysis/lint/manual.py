"""Formats the rules' explanations for the terminal and the manual."""

import textwrap
from collections.abc import Iterable

from tenfoot.analysis.lint.rule import Rule

_WIDTH, _MANUAL_WIDTH = 100, 120


def as_text(rule: Rule) -> str:
    parts = [f"{rule.name} ({rule.severity})", textwrap.fill(f"{rule.summary} {rule.explanation}", _WIDTH)]
    parts += [
        f"{label}:\n{textwrap.indent(example, '    ')}" for label, example in (("Bad", rule.bad), ("Good", rule.good))
    ]
    if rule.severity != "error" and rule.name != "unused-allow":
        parts.append(f"To silence it, end its line with `# tenfoot: allow {rule.name}`.")
    return "\n\n".join(parts)


def as_list(rules: Iterable[Rule]) -> str:
    return "\n".join(f"{rule.name:24}{rule.severity:9}{rule.summary}" for rule in rules)


def as_markdown(rule: Rule) -> str:
    prose = textwrap.fill(
        f"{rule.severity.capitalize()}. {rule.summary} {rule.explanation}", _MANUAL_WIDTH, break_on_hyphens=False
    )
    return f"## {rule.name}\n\n{prose}\n\n```yaml\n# Bad\n{rule.bad}\n```\n\n```yaml\n# Good\n{rule.good}\n```"


def as_page(rules: list[Rule]) -> str:
    rows = [f"| [`{rule.name}`](#{rule.name}) | {rule.severity} | {rule.summary} |" for rule in rules]
    opening = "`tenfoot explain --format markdown` writes this page. The examples show only the fields that matter."
    table = "\n".join(["| Rule | Severity | Meaning |", "|---|---|---|", *rows])
    return "\n\n".join(["# Lint rules", opening, table, *map(as_markdown, rules)])
