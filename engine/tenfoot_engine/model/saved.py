"""Annotations that say how a struct's field is saved. A field with none is saved as its type says."""

from typing import Annotated, TypeVar

T = TypeVar("T")

Derived = Annotated[T, "derived"]  # not saved: it is worked out again, or lasts only for one command
Changes = Annotated[T, "changes"]  # of a dict or a ByDoor list, only the entries that differ from a new game's
ByDoor = Annotated[list[T], "by door"]  # one for each doorway
SquareSet = Annotated[list[bool], "square set"]  # one for each square
ById = Annotated[T, "by id"]  # a creature that is saved elsewhere
Round = Annotated[int, "round"]  # or NEVER

# These are saved by a name that outlasts an edit. If the adventure no longer has it, what it belongs to is dropped.
SquareIndex = Annotated[int, "squares"]
RoomId = Annotated[str, "rooms"]
QuestId = Annotated[str, "quests"]
MonsterId = Annotated[str, "monsters"]
ItemId = Annotated[str, "items"]  # equipment, a magic item or a kind of valuable
