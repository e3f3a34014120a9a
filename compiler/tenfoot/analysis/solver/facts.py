"""The solver's state: named whole numbers, each 0 until something changes it."""

from typing import Literal

from tenfoot_engine.model.story import Objective, Quest

Facts = dict[str, int]
Kind = Literal[
    "flag",  # the code of its value
    "count",  # how much has been added to a flag that only ever rises
    "gained",  # how many of an item, or how much money, the party has found
    "spent",  # and how much of that it has used up
    "stowed",  # it has put its money aside
    "source",  # it has reached something that causes an effect
    "effect",  # it is under one
    "progress",  # how many stages of a quest are over, counting its start as one
    "tally",  # of an objective
    "known",  # an objective has been revealed
    "happened",  # how many times an event has, where a later stage will count it
    "fired",
    "emptied",
    "cleared",
    "sprung",
    "open",
    "found",
    "unlocked",
    "paid",
    "failed",  # a quest
    "ending",  # it has been reached
    "lost",  # the game has ended in defeat
    "uses",  # of a feature with a limit
    "running",  # a timer
    "terrain",  # the code of its kind
    "member",  # the party has such a one
    "outfit",  # it wears what some condition asks about
    "weight",  # it has put enough down on a feature
    "disarmed",  # a trap
    "present",  # how many times over some monsters have been added to a room
    "sent",  # the code of the room that some monsters are in, if not their own
    "set_out",  # the party has left town, and so can hear no more rumours
    "pile",  # a room has been restocked with treasure
]

MONEY = "$"  # stands where an item's id would, and is counted in the smallest coin


def fact(kind: Kind, subject: str) -> str:
    return f"{kind}:{subject}"


def objective_fact(kind: Kind, quest: Quest, objective: Objective) -> str:
    return fact(kind, f"{quest.id}/{objective.id}")


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def subject_of(name: str) -> str:
    return name.partition(":")[2]


MONEY_GAINED, MONEY_SPENT, MONEY_STOWED = fact("gained", MONEY), fact("spent", MONEY), fact("stowed", MONEY)

SET_OUT = fact("set_out", "")
LOST = fact("lost", "")
