"""An adventure's wiring: what it watches for, what it tests, and what it does."""

from typing import Literal

from tenfoot_engine.content.dice import Dice, Duration
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.content.record import record

TOWN = "town"

FlagValue = bool | int | str
QuestState = Literal["inactive", "active", "completed"]
CueKind = Literal["entered", "entered_level", "acquired", "defeated", "used", "flag"]


@record
class Cue:
    """Something that happens to any one of `subjects`."""

    kind: CueKind
    subjects: tuple[str, ...]
    detail: FlagValue | None = None  # the level entered, or the value that the flag takes


@record
class Has:
    has: str
    count: int = 1
    consume: bool = False


@record
class FlagIs:
    flag: str
    value: FlagValue = True


@record
class UnderEffect:
    effect: str


@record
class QuestIs:
    quest: str
    state: QuestState


@record
class AllOf:
    all: "tuple[Requirement, ...]"


@record
class AnyOf:
    any: "tuple[Requirement, ...]"


@record
class Unless:
    unless: "Requirement"


Requirement = Has | FlagIs | UnderEffect | QuestIs | AllOf | AnyOf | Unless


@record
class Set:
    set: str
    to: FlagValue = True


@record
class Give:
    give: str


@record
class Pay:
    pay: str  # a denomination
    count: Dice


@record
class Award:
    xp: int


@record
class Spawn:
    spawn: Band


@record
class WorkDoor:
    door: str
    action: Literal["open", "close", "unlock", "reveal"]


@record
class MoveTo:
    move_to: str


@record
class Delay:
    delay: Duration


@record
class Journal:
    journal: str


Consequence = Set | Give | Pay | Award | Spawn | WorkDoor | MoveTo | Delay | Journal


@record
class Trigger:
    id: str
    when: Cue
    do: tuple[Consequence, ...]
    provided: Requirement | None = None
    repeat: bool = False


@record
class Objective:
    id: str
    name: str
    when: Cue
    provided: Requirement | None = None
    count: int = 1
    optional: bool = False


@record
class Quest:
    id: str
    name: str
    objectives: tuple[Objective, ...]
    starts: Cue | None = None
    completion: Literal["all", "any"] = "all"
    rewards: tuple[Consequence, ...] = ()
    wins: bool = False
