"""Traps."""

from typing import Literal

from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import Verb


@record
class Trap:
    springs: Literal["enter", "open"]  # on stepping in, or on opening
    effects: tuple[Verb, ...] = ()  # what it does
    affects: Literal["first", "party"] = "first"  # whoever sprang it, or everyone
    move_to: str | Location | None = None  # a room, or a square
    chance: Chance | None = None  # of springing, if not the usual one
    name: str = ""  # what it is called
    description: str = ""  # what gives it away
