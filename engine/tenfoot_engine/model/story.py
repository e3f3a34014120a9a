"""An adventure's story: the events that it waits for, the conditions that it tests, and its consequences."""

from collections.abc import Iterator
from typing import Literal

from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.record import record

TOWN = "town"

FlagValue = bool | int | str
QuestState = Literal["inactive", "active", "completed"]
Recipient = Literal["party", "each", "first"]  # shared by all, in full to each, or in full to the leader
DoorAction = Literal["open", "close", "unlock", "lock", "reveal", "hide"]
EventKind = Literal["entered", "entered_level", "acquired", "defeated", "used", "flag"]


@record
class EventPattern:
    """Matches an event about any one of `subjects`."""

    kind: EventKind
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
class Not:
    unless: "Requirement"


Leaf = Has | FlagIs | UnderEffect | QuestIs
Requirement = Leaf | AllOf | AnyOf | Not


def leaves(requirement: Requirement | None, wanted: bool = True) -> Iterator[tuple[Leaf, bool]]:
    """Each plain test in a requirement, and whether it helps for that to hold."""
    match requirement:
        case None:
            return
        case AllOf(all=parts) | AnyOf(any=parts):
            for part in parts:
                yield from leaves(part, wanted)
        case Not(unless=part):
            yield from leaves(part, not wanted)
        case _:
            yield requirement, wanted


@record
class SetFlag:
    set: str
    to: FlagValue


@record
class GiveItem:
    give: str
    count: Dice
    who: Recipient = "party"
    charges: Dice | None = None  # of each, if not as many as usual


@record
class GiveCoins:
    pay: str  # a denomination
    count: Dice
    who: Recipient = "party"


@record
class AwardXp:
    xp: int
    who: Recipient = "each"


@record
class SpawnMonsters:
    spawn: MonsterGroupSpec
    distance: int | None = None  # in feet; rolled if not given


@record
class SpawnNpcParty:
    muster: str  # an NPC party
    count: Dice | None = None  # if not the usual number
    distance: int | None = None


@record
class ChangeDoor:
    door: str
    action: DoorAction


@record
class MoveTo:
    move_to: str | Location  # a room, the town or a square


@record
class PassTime:
    delay: Duration


@record
class Journal:
    journal: str


Consequence = (
    SetFlag | GiveItem | GiveCoins | AwardXp | SpawnMonsters | SpawnNpcParty | ChangeDoor | MoveTo | PassTime | Journal
)


@record
class Trigger:
    id: str
    when: EventPattern
    do: tuple[Consequence, ...]
    provided: Requirement | None = None
    repeat: bool = False
    name: str = ""
    refusal: str = ""  # shown to the players when the event happens and `provided` does not hold
    notes: str = ""  # for the referee


@record
class Objective:
    id: str
    name: str
    when: EventPattern
    provided: Requirement | None = None
    count: int = 1
    optional: bool = False
    hidden: bool = False  # from the players, until it is revealed or met
    reveal: EventPattern | None = None
    reveal_provided: Requirement | None = None
    offer: str = ""  # for the journal, when the players learn of it
    success: str = ""  # and when it is met


@record
class Stage:
    """Its objectives ignore events until the stages before it are over."""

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
    starts: EventPattern | None = None
    provided: Requirement | None = None  # for it to start
    rewards: tuple[Consequence, ...] = ()
    wins: bool = False
    giver: str = ""
    offer: str = ""
    success: str = ""
    notes: str = ""
