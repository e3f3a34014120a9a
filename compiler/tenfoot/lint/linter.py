"""Every rule, and the running of them."""

from tenfoot.adventure.draft import Draft
from tenfoot.diagnostics.findings import Finding, in_order
from tenfoot.lint import allowing, assembly, formats, maps, packs, solving, stock, story, writing
from tenfoot.lint.rule import Rule
from tenfoot.lint.survey import Survey

_TOPICS = (writing, assembly, formats, maps, stock, story, solving, packs, allowing)  # in the manual's order
RULES = {each.name: each for topic in _TOPICS for each in vars(topic).values() if isinstance(each, Rule)}


def lint(draft: Draft) -> list[Finding]:
    """A compiled module has no source to point at, and was linted when it was compiled."""
    if draft.module is not None and draft.sources:
        survey = Survey(draft, draft.module)
        for rule in RULES.values():
            for span, message, remedy, *notes in rule.check(survey) if rule.check else ():
                draft.findings.add(Finding(rule.name, message, span, remedy, rule.severity, tuple(notes)))
    return in_order(allowing.allowed(draft.findings.in_order(), draft.sources, RULES))


def fails(findings: list[Finding], *, strict: bool) -> bool:
    """Advice never does."""
    return any(finding.severity == "error" or (strict and finding.severity == "warning") for finding in findings)
