"""Evaluates the conditions of gates, triggers and objectives."""

from collections.abc import Callable
from typing import Protocol, assert_never

from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    Cleared,
    FlagIs,
    FlagValue,
    FlagWithin,
    Has,
    HasMember,
    InPlace,
    Leaf,
    Not,
    QuestIs,
    QuestState,
    Requirement,
    UnderEffect,
    Wearing,
    Weighted,
    leaves,
)
from tenfoot_engine.story.variables import Variable


class Circumstances(Protocol):
    """What a condition may ask. It is a protocol because plain code cannot inherit from a compiled class."""

    def coin_value(self, item_id: str) -> int:
        """In the smallest coin, or 0 if the id is not a denomination."""

    def money(self) -> int:
        """In the smallest coin."""

    def count(self, item_id: str) -> int: ...

    def flag(self, name: str) -> FlagValue: ...

    def under_effect(self, condition_id: str) -> bool: ...

    def quest_state(self, quest_id: str) -> QuestState: ...
    def has_member(self, test: HasMember) -> bool: ...
    def head_count(self) -> int: ...

    def is_wearing(self, test: Wearing) -> bool: ...

    def is_weighted(self, test: Weighted) -> bool: ...

    def is_cleared(self, room_id: str) -> bool: ...

    def places(self) -> tuple[str, ...]:
        """Where the party is: the town, or its dungeon and any room."""


def same_value(one: object, other: object) -> bool:
    """Unlike `==`, this tells true from 1."""
    return isinstance(one, bool) == isinstance(other, bool) and one == other


def as_number(value: object) -> int:
    """A flag that was never set counts as 0, and one that is true as 1."""
    return int(value) if isinstance(value, int) else 0


def flag_meets(test: FlagIs | FlagWithin, value: object) -> bool:
    if isinstance(test, FlagIs):
        return same_value(value, test.value) or (value is False and test.value == 0)
    number = as_number(value)
    return (test.at_least is None or number >= test.at_least) and (test.at_most is None or number <= test.at_most)


def check_condition(condition: Requirement | None, world: Circumstances) -> list[Has] | None:
    """What meeting the condition would consume, or None if it is not met. This changes nothing."""
    if condition is None:
        return []
    if isinstance(condition, AllOf):
        return _check_all(condition, world)
    if isinstance(condition, AnyOf):
        return _check_any(condition, world)
    if isinstance(condition, Not):
        return [] if check_condition(condition.unless, world) is None else None
    if isinstance(condition, Has) and condition.each:
        condition = for_party(condition, world.head_count())
    if not _holds(condition, world):
        return None
    return [condition] if isinstance(condition, Has) and condition.consume else []


def for_party(test: Has, head_count: int) -> Has:
    """Convert a per-member count into a total for the party."""
    return Has(test.has, test.count * head_count, test.consume) if test.each else test


def _holds(test: Leaf, world: Circumstances) -> bool:
    if isinstance(test, Has):
        return _can_pay([test], world)
    if isinstance(test, FlagIs):
        return flag_meets(test, world.flag(test.flag))
    if isinstance(test, FlagWithin):
        return flag_meets(test, world.flag(test.counter))
    if isinstance(test, HasMember):
        return world.has_member(test)
    if isinstance(test, Wearing):
        return world.is_wearing(test)
    if isinstance(test, Weighted):
        return world.is_weighted(test)
    if isinstance(test, InPlace):
        return test.place in world.places()
    if isinstance(test, Cleared):
        return world.is_cleared(test.cleared)
    if isinstance(test, UnderEffect):
        return world.under_effect(test.effect)
    if isinstance(test, QuestIs):
        return world.quest_state(test.quest) == test.state
    assert_never(test)


def condition_reads(test: Leaf) -> Variable:
    if isinstance(test, Has):
        return "item", test.has
    if isinstance(test, FlagIs):
        return "flag", test.flag
    if isinstance(test, FlagWithin):
        return "flag", test.counter
    if isinstance(test, HasMember):
        return "member", f"{test.trait}:{test.value}"
    if isinstance(test, Wearing):
        return "outfit", ":".join([test.name, str(test.at_least), *test.exempt])
    if isinstance(test, Weighted):
        return "weight", f"{test.weighted}:{test.coins}"
    if isinstance(test, InPlace):
        return "place", test.place
    if isinstance(test, Cleared):
        return "room", test.cleared
    if isinstance(test, UnderEffect):
        return "effect", test.effect
    if isinstance(test, QuestIs):
        return "quest", test.quest
    assert_never(test)


def condition_variables(condition: Requirement | None) -> list[Variable]:
    return [condition_reads(leaf) for leaf, _ in leaves(condition)]


def possible_costs(condition: Requirement | None) -> list[Has]:
    """All that meeting the condition might consume. A condition writes nothing else."""
    return [test for test, wanted in leaves(condition) if wanted and isinstance(test, Has) and test.consume]


def decide(condition: Requirement | None, known: Callable[[Leaf], bool | None]) -> bool | None:
    """Whether the condition holds, given only some of its tests. None if that does not settle it."""
    if condition is None:
        return True
    if isinstance(condition, Not):
        inner = decide(condition.unless, known)
        return None if inner is None else not inner
    if isinstance(condition, (AllOf, AnyOf)):
        decisive = isinstance(condition, AnyOf)
        parts = [decide(part, known) for part in (condition.any if isinstance(condition, AnyOf) else condition.all)]
        if decisive in parts:
            return decisive
        return None if None in parts else not decisive
    return known(condition)


def decide_by_flags(condition: Requirement | None, flags: dict[str, object]) -> bool | None:
    def known(test: Leaf) -> bool | None:
        if isinstance(test, (FlagIs, FlagWithin)) and (value := flags.get(condition_reads(test)[1])) is not None:
            return flag_meets(test, value)
        return None

    return decide(condition, known)


def _check_all(condition: AllOf, world: Circumstances) -> list[Has] | None:
    costs: list[Has] = []
    for part in condition.all:
        cost = check_condition(part, world)
        if cost is None:
            return None
        costs += cost
    return costs if _can_pay(costs, world) else None


def _check_any(condition: AnyOf, world: Circumstances) -> list[Has] | None:
    """The first part that is met, unless a later one is free."""
    chosen: list[Has] | None = None
    for part in condition.any:
        cost = check_condition(part, world)
        if cost is not None and (chosen is None or not cost):
            chosen = cost
    return chosen


def _can_pay(costs: list[Has], world: Circumstances) -> bool:
    """Sums in different coins all come out of one purse."""
    price = 0
    for cost in costs:
        if value := world.coin_value(cost.has):
            price += cost.count * value
        elif sum([other.count for other in costs if other.has == cost.has]) > world.count(cost.has):
            return False
    return price == 0 or price <= world.money()
