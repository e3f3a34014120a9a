"""The lint rule type, and helpers to define rules."""

import inspect
import textwrap
from collections.abc import Callable, Iterable

from tenfoot.analysis.lint.context import LintContext
from tenfoot.syntax.findings import Note, Severity, Span
from tenfoot_engine.model.record import record

Violation = tuple[Span, str, str, *tuple[Note, ...]]  # location, message, remedy and any notes
Check = Callable[[LintContext], Iterable[Violation]]


@record
class Rule:
    name: str
    severity: Severity
    summary: str
    explanation: str
    bad: str
    good: str
    check: Check | None = None  # None if the problem is reported while the adventure is loaded


def rule_from_text(name: str, severity: Severity, text: str, check: Check | None = None) -> Rule:
    """`text` has a one-line summary, an explanation, and indented examples under `Bad:` and `Good:`."""
    prose, _, examples = inspect.cleandoc(text).partition("\nBad:\n")
    summary, _, explanation = prose.partition("\n")
    bad, _, good = examples.partition("\nGood:\n")
    bad, good = (textwrap.dedent(example).strip("\n") for example in (bad, good))
    return Rule(name, severity, summary, " ".join(explanation.split()), bad, good, check)


def rule(severity: Severity) -> Callable[[Check], Rule]:
    """Decorator that makes a Rule from a check function, using its name and docstring."""
    return lambda check: rule_from_text(check.__name__.replace("_", "-"), severity, check.__doc__ or "", check)
