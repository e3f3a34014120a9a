"""An adventure's wiring: what it watches for, what it tests, and what it does."""

from collections.abc import Iterator
from typing import Literal

from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import Band
from tenfoot_engine.model.record import record

TOWN = "town"

FlagValue = bool | int | str
QuestState = Literal["inactive", "active", "completed"]
Recipient = Literal["party", "each", "first"]  # one lot between them all, one lot each, or one for whoever leads
DoorAction = Literal["open", "close", "unlock", "lock", "reveal", "hide"]
CueKind = Literal["entered", "entered_level", "acquired", "defeated", "used", "flag"]


@record
class Cue:
    """Something that happens to any one of `subjects`."""

    kind: CueKind
    subjects: tuple[str, ...]
    detail: FlagValue | None = None  # the level entered, or the value that the flag takes


@record
class Has:
    has: str  # an item; or a denomination, for that much money in any coins
    count: int = 1
    consume: bool = False


@record
class FlagIs:
    flag: str
    value: FlagValue  # no default: 1 equals true, and would be left out of a compiled module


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


Leaf = Has | FlagIs | UnderEffect | QuestIs
Requirement = Leaf | AllOf | AnyOf | Unless


def leaves(requirement: Requirement | None, wanted: bool = True) -> Iterator[tuple[Leaf, bool]]:
    """Each plain test in a requirement, and whether it helps for that to hold."""
    match requirement:
        case None:
            return
        case AllOf(all=parts) | AnyOf(any=parts):
            for part in parts:
                yield from leaves(part, wanted)
        case Unless(unless=part):
            yield from leaves(part, not wanted)
        case _:
            yield requirement, wanted


@record
class Set:
    set: str
    to: FlagValue


@record
class Give:
    give: str
    count: Dice
    who: Recipient = "party"
    charges: Dice | None = None  # of each, if not as many as usual


@record
class Pay:
    pay: str  # a denomination
    count: Dice
    who: Recipient = "party"


@record
class Award:
    xp: int
    who: Recipient = "each"


@record
class Spawn:
    spawn: Band
    distance: int | None = None  # in feet; rolled if not given


@record
class Muster:
    muster: str  # an NPC party
    count: Dice | None = None  # if not the usual number
    distance: int | None = None


@record
class WorkDoor:
    door: str
    action: DoorAction


@record
class MoveTo:
    move_to: str | Location  # a room, the town or a square


@record
class Delay:
    delay: Duration


@record
class Journal:
    journal: str


Consequence = Set | Give | Pay | Award | Spawn | Muster | WorkDoor | MoveTo | Delay | Journal


@record
class Trigger:
    id: str
    when: Cue
    do: tuple[Consequence, ...]
    provided: Requirement | None = None
    repeat: bool = False
    name: str = ""
    refusal: str = ""  # what the players are told when it is cued, and `provided` does not hold
    notes: str = ""  # for the referee


@record
class Objective:
    id: str
    name: str
    when: Cue
    provided: Requirement | None = None
    count: int = 1
    optional: bool = False
    hidden: bool = False  # from the players, until it is revealed or met
    reveal: Cue | None = None
    reveal_provided: Requirement | None = None
    offer: str = ""  # for the journal, when the players learn of it
    success: str = ""  # and when it is met


@record
class Stage:
    """Its objectives heed nothing until the stages before it are over."""

    id: str
    name: str
    objectives: tuple[Objective, ...]
    completion: Literal["all", "any"] = "all"
    rewards: tuple[Consequence, ...] = ()
    offer: str = ""


@record
class Quest:
    id: str
    name: str
    stages: tuple[Stage, ...]  # a quest written without stages has one
    starts: Cue | None = None
    provided: Requirement | None = None  # for it to start
    rewards: tuple[Consequence, ...] = ()
    wins: bool = False
    giver: str = ""
    offer: str = ""
    success: str = ""
    notes: str = ""
