"""Collects and runs the lint rules."""

from tenfoot.analysis.lint import (
    allow_comments,
    consistency,
    contents,
    formats,
    maps,
    monster_moves,
    packs,
    people,
    solver_rules,
    story,
    syntax,
)
from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.rule import Rule
from tenfoot.language.draft import Draft
from tenfoot.syntax.findings import Finding, sorted_by_position

# In the manual's order.
_TOPICS = (
    syntax,
    consistency,
    formats,
    maps,
    contents,
    story,
    people,
    monster_moves,
    solver_rules,
    packs,
    allow_comments,
)
RULES = {each.name: each for topic in _TOPICS for each in vars(topic).values() if isinstance(each, Rule)}
# Those that must wait for the solver. Until it has run, an `allow` comment may yet prove to be of use.
SOLVER_RULES = {
    each.name for each in (*vars(solver_rules).values(), allow_comments.unused_allow) if isinstance(each, Rule)
}


def lint(draft: Draft, *, solve: bool = True, context: LintContext | None = None) -> list[Finding]:
    """Checks are skipped for a compiled module: it has no source positions, and was linted when compiled."""
    if draft.module is not None and draft.sources:
        context = context or LintContext(draft, draft.module)
        for rule in (each for each in RULES.values() if solve or each.name not in SOLVER_RULES):
            for span, message, remedy, *notes in rule.check(context) if rule.check else ():
                draft.findings.add(Finding(rule.name, message, span, remedy, rule.severity, tuple(notes)))
    found = allow_comments.apply_allow_comments(draft.findings.in_order(), draft.sources, RULES)
    return sorted_by_position(each for each in found if solve or each.rule not in SOLVER_RULES)


def should_fail(findings: list[Finding], *, strict: bool) -> bool:
    """Errors always fail, warnings fail only if `strict`, and advice never fails."""
    return any(finding.severity == "error" or (strict and finding.severity == "warning") for finding in findings)
