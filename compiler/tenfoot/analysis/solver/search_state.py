"""The states and steps of a search, and its limit."""

from collections.abc import Collection
from dataclasses import dataclass, field
from math import prod

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.steps import Step
from tenfoot_engine.model.record import record


class LimitError(Exception):
    """The search has done all the work that it is allowed."""


class StepLimit:
    def __init__(self, steps: int) -> None:
        self.left: float = steps

    def spend(self, steps: float) -> None:
        self.left -= steps
        if self.left < 0:
            raise LimitError


@record
class Restriction:
    """What the party refrains from doing."""

    facts: frozenset[tuple[str, int]] = frozenset()  # it lets none of these reach its value
    steps: frozenset[Step] = frozenset()


@dataclass(eq=False, slots=True)
class StepResult:
    """A step that has been tried, and can be taken."""

    step: Step
    start: int  # zones
    end: int
    attempt: Attempt
    before: Facts  # the old values of what it changed
    safe: bool

    @property
    def odds(self) -> float:
        """That its rolls fall as they did."""
        return prod(roll.odds for roll in self.attempt.rolls if roll.odds is not None)

    def is_same_choice(self, other: "StepResult") -> bool:
        """Whether they differ only in how rolls fell."""
        return (self.step.origin or self.step) is (other.step.origin or other.step)


@dataclass(eq=False)
class SearchState:
    """All that is safe has been done. From any zone of the region, the party can reach any other."""

    facts: Facts
    region: Collection[int]
    choices: list[StepResult] = field(default_factory=list)
    moves: dict[Step, StepResult] = field(default_factory=dict)  # the safe ones within the region
    observed: list[Attempt] = field(default_factory=list)  # all that entered a room or set off an event
    blocked: list[Attempt] = field(default_factory=list)  # those that would have, and could not be done
