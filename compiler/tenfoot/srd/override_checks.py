"""Checks an override against its page: each of its dice and numbers must still appear there."""

from collections.abc import Iterable

from tenfoot.srd.overrides import Overrides
from tenfoot.srd.parse.pages import Text
from tenfoot.srd.parse.prose_quantities import quantities_in
from tenfoot.srd.printed_values import expected_values
from tenfoot.syntax.findings import Findings, Span


class OverrideChecker:
    """Checks one override against its page. `readings` are exempt: values that the page leaves to the referee."""

    def __init__(self, overrides: Overrides, findings: Findings, span: Span, readings: Iterable[str] = ()) -> None:
        self._conditions = {key: override.value for key, override in overrides.conditions.items()}
        self._findings, self._span = findings, span
        self._readings = set(readings)

    def check(self, record: object, text: str, at: Text, subject: str) -> None:
        printed = quantities_in(text)
        for figure in dict.fromkeys(expected_values(record, "", self._conditions)):
            if figure.shown not in self._readings and printed.isdisjoint(figure.spellings):
                message = f"{subject} does not say {figure.shown}, as {self._span.source.name}:{self._span.line} has it"
                self._findings.error("stale-override", at.span, message, "make the override and the page agree")
