"""Traps."""

from typing import Literal

from tenfoot_engine.content.dice import Chance
from tenfoot_engine.content.geometry import Location
from tenfoot_engine.content.record import record
from tenfoot_engine.content.verbs import Verb


@record
class Trap:
    springs: Literal["enter", "open"]
    effects: tuple[Verb, ...] = ()
    affects: Literal["first", "party"] = "first"
    move_to: str | Location | None = None  # a room, or a square
    chance: Chance | None = None  # of springing, if not the usual one
    name: str = ""
    description: str = ""
