"""Turns flags' values into facts, which are whole numbers, and back."""

from collections import defaultdict

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import fact
from tenfoot_engine.model.story import AddToFlag, FlagIs, FlagValue, FlagWithin, Requirement, leaves
from tenfoot_engine.story.conditions import as_number, condition_reads, same_value
from tenfoot_engine.story.scripts import Listener


class FlagCodes:
    """A flag that only ever rises is a count, so that more of it can be safe. Any other has a code for each value."""

    def __init__(self, context: SolverContext, listeners: list[Listener], conditions: list[Requirement | None]) -> None:
        self._declared = context.flags
        self._values: dict[str, list[FlagValue]] = {}
        self._ranges: dict[str, tuple[int, int]] = {}  # beyond these, counting on makes no difference
        self.counters: set[str] = set()
        asked = defaultdict[str, list[object]](list)
        for leaf in (leaf for condition in conditions for leaf, _ in leaves(condition)):
            if isinstance(leaf, FlagIs | FlagWithin):
                asked[condition_reads(leaf)[1]] += (
                    [leaf.value] if isinstance(leaf, FlagIs) else [leaf.at_least, leaf.at_most]
                )
        for when in (each.when for each in listeners if each.when.kind == "flag"):
            asked[when.subjects[0]] += [when.detail, when.at_least]
        for (kind, flag), writers in context.writers.items():
            steps = [each.consequence.by for each in writers if isinstance(each.consequence, AddToFlag)]
            if kind == "flag" and steps:
                numbers = list(map(as_number, (*asked[flag], self._start(flag), *(each.value for each in writers))))
                rising = len(steps) == len(writers) and min(steps) > 0 and not isinstance(self._start(flag), str)
                slack = 1 if rising else 2 * sum(map(abs, steps)) + 1
                self._ranges[flag] = min(numbers) - slack, max(numbers) + slack
                self.counters |= {flag} if rising else set()

    def fact_of(self, flag: str) -> str:
        return fact("count" if flag in self.counters else "flag", flag)

    def encode(self, flag: str, value: FlagValue) -> int:
        if flag in self._ranges and type(value) is int:
            value = min(max(value, self._ranges[flag][0]), self._ranges[flag][1])
        if flag in self.counters:
            return as_number(value) - as_number(self._start(flag))
        values = self._values.setdefault(flag, [self._start(flag)])
        code = next((code for code, each in enumerate(values) if same_value(each, value)), len(values))
        values[code : code + 1] = [value]
        return code

    def decode(self, flag: str, code: int) -> FlagValue:
        if not code:
            return self._start(flag)
        return as_number(self._start(flag)) + code if flag in self.counters else self._values[flag][code]

    def _start(self, flag: str) -> FlagValue:
        start = self._declared[flag].start if flag in self._declared else None
        return False if start is None else start
