"""The one reading of what gates, triggers and objectives require."""

from typing import Final, Protocol, assert_never

from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    FlagIs,
    FlagValue,
    Has,
    Not,
    QuestIs,
    QuestState,
    Requirement,
    UnderEffect,
)

MAX_CASCADE_DEPTH: Final = 4  # of triggers that set each other off
MAX_CASCADE_REPEATS: Final = 2_000  # times that repeating triggers may be set off by other triggers, for one command


class Circumstances(Protocol):
    """The questions that a requirement may ask, for a game or anything that stands in for one to answer.

    A protocol, because plain code cannot inherit from a compiled class.
    """

    def count(self, item_id: str) -> int: ...

    def flag(self, key: str) -> FlagValue: ...

    def under(self, condition_id: str) -> bool: ...

    def quest(self, quest_id: str) -> QuestState: ...


def same_value(one: object, other: object) -> bool:
    """Unlike `==`, this tells true from 1."""
    return isinstance(one, bool) == isinstance(other, bool) and one == other


def check_condition(requirement: Requirement, now: Circumstances) -> list[Has] | None:
    """What meeting a requirement would consume, or None if it is not met."""
    if isinstance(requirement, Has):
        if now.count(requirement.has) < requirement.count:
            return None
        return [requirement] if requirement.consume else []
    if isinstance(requirement, AllOf):
        return _price_of_all(requirement, now)
    if isinstance(requirement, AnyOf):
        return _price_of_any(requirement, now)
    if isinstance(requirement, Not):
        met = check_condition(requirement.unless, now) is None
    elif isinstance(requirement, FlagIs):
        met = same_value(now.flag(requirement.flag), requirement.value)
    elif isinstance(requirement, UnderEffect):
        met = now.under(requirement.effect)
    elif isinstance(requirement, QuestIs):
        met = now.quest(requirement.quest) == requirement.state
    else:
        assert_never(requirement)
    return [] if met else None


def _price_of_all(requirement: AllOf, now: Circumstances) -> list[Has] | None:
    dues: list[Has] = []
    for part in requirement.all:
        due = check_condition(part, now)
        if due is None:
            return None
        dues += due
    for owed in dues:
        if sum([other.count for other in dues if other.has == owed.has]) > now.count(owed.has):
            return None
    return dues


def _price_of_any(requirement: AnyOf, now: Circumstances) -> list[Has] | None:
    """The first that is met, unless a later one is free."""
    chosen: list[Has] | None = None
    for part in requirement.any:
        due = check_condition(part, now)
        if due is not None and (chosen is None or not due):
            chosen = due
    return chosen
