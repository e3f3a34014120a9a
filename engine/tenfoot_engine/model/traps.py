"""Traps."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import Verb


@record
class Trap:
    springs: Literal["enter", "open"]  # triggered by entering or by opening
    effects: tuple[Verb, ...] = ()  # what it does
    affects: Literal["first", "party"] = "first"  # whoever triggered it, or the whole party
    move_to: str | Location | None = None  # a room or square that it moves the party to
    chance: Chance | None = None  # overrides the usual chance of springing
    name: str = ""  # the trap's name
    description: str = ""  # the visible signs of the trap
    resets: Duration | None = None  # how long after springing it is armed again
