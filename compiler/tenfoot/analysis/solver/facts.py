"""What the solver remembers of a play: named whole numbers, each 0 until something changes it."""

from typing import Literal

from tenfoot_engine.model.story import AllOf, AnyOf, Has, Requirement, leaves

Facts = dict[str, int]
Kind = Literal[
    "flag",  # which of its values it has
    "gained",  # how many of an item have been found
    "spent",  # and how many consumed
    "able",  # the party has money to hand, or is under some condition
    "progress",  # how many stages of a quest are over, counting its start as one
    "tally",  # of an objective
    "happened",  # how many times an event has, where a later stage will count it
    "fired",
    "emptied",
    "cleared",
    "sprung",
    "open",
    "found",
    "unlocked",
    "paid",
]

MONEY = "money"


def fact(kind: Kind, subject: str) -> str:
    return f"{kind}:{subject}"


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def subject_of(name: str) -> str:
    return name.partition(":")[2]


def dues(requirement: Requirement | None) -> list[Has]:
    """All that meeting it might consume."""
    return [leaf for leaf, wanted in leaves(requirement) if wanted and isinstance(leaf, Has) and leaf.consume]


def offers_a_choice(requirement: Requirement | None) -> bool:
    if isinstance(requirement, AllOf):
        return any(map(offers_a_choice, requirement.all))
    return isinstance(requirement, AnyOf) and len(requirement.any) > 1 and bool(dues(requirement))
