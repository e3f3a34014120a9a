"""The parts of a game that a story can read and write. Analyses work from these, and need not know each kind."""

from typing import Literal, NamedTuple

VariableKind = Literal[
    "flag",
    "item",  # or a denomination of coins
    "effect",
    "quest",
    "door",
    "place",  # the party's: a room, a dungeon or the town
    "feature",
    "monster",
    "encounter",  # whether there is one; a write's value is the NPC party that it brings, if any
    "room",  # its monsters
    "trap",
    "terrain",
    "spell",
    "member",  # who is in the party
    "outfit",  # what the party wears
    "weight",  # on a feature
    "treasure",  # of a room
    "allies",
    "person",  # talking to one
    "faction",  # killing its members
    "script",  # a trigger that some other part of the adventure sets off
    "noise",
    "ending",
    "xp",
    "time",
    "journal",
]
Variable = tuple[VariableKind, str]  # the subject is empty where a game has only one, or no id names it


class Write(NamedTuple):
    variable: Variable
    value: object = None  # None if it is not known until it happens


class Access(NamedTuple):
    writes: list[Write]
    reads: list[Variable]
