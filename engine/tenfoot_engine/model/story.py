"""An adventure's story: the events that it waits for, the conditions that it tests, and its consequences."""

from collections.abc import Iterable, Iterator
from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import Verb

TOWN = "town"

FlagValue = bool | int | str
QuestState = Literal["inactive", "active", "completed", "failed"]
EndingOutcome = Literal["victory", "defeat"]
# Shared by all, in full to each, or in full to one: the leader, whoever acted, or anyone.
Recipient = Literal["party", "each", "first", "user", "random"]
ActionKind = Literal["cast", "rest", "turn", "take", "open", "use", "leave"]
MemberTrait = Literal["class", "alignment", "speaks"]
DoorAction = Literal["open", "close", "unlock", "lock", "reveal", "hide"]
EventKind = Literal[
    "entered",
    "entered_level",
    "left",
    "acquired",
    "defeated",
    "cleared",
    "used",
    "opened",
    "closed",
    "sprung",
    "battle",  # its subject is `starts` or `ends`
    "cast",
    "flag",
    "quest",
    "time",
    "talked",
    # Authors do not name the rest. Each sets off the trigger that holds some other part's consequences.
    "answered",  # a riddle; its detail is whether the answer was right
    "stepped_into",  # a kind of terrain
    "stayed_in",  # a kind of terrain, at the end of a turn
    "fought_in",  # a kind of terrain, at the end of a round of battle
    "replaced",  # an action, by a `before` trigger
    "invoked",  # by an effect
    "asked",  # a topic
    "slew",  # some of a faction, in a battle that has just ended
]
ANYTHING = "*"  # as the subject of `cast`
# The part of the adventure that a trigger was written as.
TriggerOrigin = Literal[
    "trigger", "feature", "riddle", "terrain", "effect", "ending", "topic", "deed", "lore", "faction", "captive"
]


@record
class EventPattern:
    """Matches an event about any one of `subjects`."""

    kind: EventKind
    subjects: tuple[str, ...]
    detail: FlagValue | None = None  # the level entered, the value that the flag takes, or the quest's state
    at_least: int | None = None  # the least value that the flag takes
    within: str | None = None  # the room, dungeon or town where the party must be
    timer: "Timer | None" = None  # for `time`, whose subject is the timer's id


@record
class Timer:
    delay: Duration
    repeats: bool = False
    since: EventPattern | None = None  # what starts it, if it does not run from the start of the game


@record
class Has:
    has: str  # an item; or a denomination, for that much money in any coins
    count: int = 1
    consume: bool = False
    each: bool = field(default=False, kw_only=True)  # that many for each living member


@record
class FlagIs:
    flag: str
    value: FlagValue  # no default: 1 equals true, and would be left out of a compiled module


@record
class FlagWithin:
    counter: str  # a flag
    at_least: int | None = None
    at_most: int | None = None


@record
class HasMember:
    """Some living member is of that class or alignment, or speaks that language."""

    trait: MemberTrait
    value: str


@record
class Wearing:
    """So many living members have one of these items equipped."""

    wearing: tuple[str, ...]
    name: str  # such as `metal armour`
    at_least: int = 1
    exempt: tuple[str, ...] = ()  # classes that are not counted


@record
class Weighted:
    weighted: str  # a feature
    coins: int  # the least weight that lies on its square


@record
class InPlace:
    place: str  # a room, a dungeon or the town


@record
class Cleared:
    cleared: str  # a room, none of whose own monsters are left anywhere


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


Leaf = Has | FlagIs | FlagWithin | UnderEffect | QuestIs | HasMember | Wearing | Weighted | InPlace | Cleared
Requirement = Leaf | AllOf | AnyOf | Not


def leaves(requirement: Requirement | None, wanted: bool = True) -> Iterator[tuple[Leaf, bool]]:
    """Each leaf test in a requirement, with False if it is negated."""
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
class AddToFlag:
    add: str
    by: int = 1


@record
class TakeItem:
    take: str  # an item or a denomination
    count: int = 1  # or all that the party has, if that is fewer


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


@record
class PlaceMonsters:
    place_monsters: MonsterGroupSpec
    room: str


@record
class SendMonsters:
    send: str  # the room whose own monsters go
    to: str


@record
class MakeNoise:
    noise: int  # how many feet it carries


@record
class ChangeTerrain:
    terrain: str
    becomes: str  # a kind


@record
class EndGame:
    end: str  # an ending


@record
class JoinParty:
    join: str  # a person


@record
class LeaveParty:
    dismiss: str  # a person, who goes to town


@record
class Betray:
    betray: str  # a person who is with the party, and attacks it


@record
class AddAllies:
    allies: MonsterGroupSpec
    lasts: Duration | None = None


@record
class SpawnDouble:
    double_of: Recipient


@record
class DisarmTrap:
    disarm: str  # the id of a trap, or of the room, door or feature that has it


@record
class MoveTreasure:
    plunder: str  # the room that it is taken from
    to: str


@record
class IfBranch:
    when_so: Requirement
    then: "tuple[Consequence, ...]" = ()
    otherwise: "tuple[Consequence, ...]" = ()


@record
class AbilityCheck:
    attribute: str
    modifier: int = 0  # added to the roll, so that a higher one is harder
    who: Recipient = "user"


@record
class RolledBranch:
    test: AbilityCheck | Chance  # in this order: pydantic would write anything as a Chance
    passed: "tuple[Consequence, ...]" = ()
    failed: "tuple[Consequence, ...]" = ()


@record
class EmbeddedScript:
    id: str
    do: "tuple[Consequence, ...]"


@record
class ApplyEffect:
    apply: Verb
    who: Recipient = "user"
    scripts: "tuple[EmbeddedScript, ...]" = ()  # one for each RunScript within it


Consequence = (
    SetFlag
    | AddToFlag
    | GiveItem
    | TakeItem
    | GiveCoins
    | AwardXp
    | SpawnMonsters
    | SpawnNpcParty
    | PlaceMonsters
    | SendMonsters
    | MakeNoise
    | ChangeDoor
    | ChangeTerrain
    | MoveTo
    | PassTime
    | Journal
    | EndGame
    | JoinParty
    | LeaveParty
    | Betray
    | AddAllies
    | SpawnDouble
    | DisarmTrap
    | MoveTreasure
    | IfBranch
    | RolledBranch
    | ApplyEffect
)


def flatten(consequences: Iterable[Consequence]) -> Iterator[Consequence]:
    """Each consequence, followed by those in its branches."""
    for each in consequences:
        yield each
        if isinstance(each, IfBranch):
            yield from flatten(each.then + each.otherwise)
        elif isinstance(each, RolledBranch):
            yield from flatten(each.passed + each.failed)
        elif isinstance(each, ApplyEffect):
            yield from flatten(inner for script in each.scripts for inner in script.do)


@record
class Interception:
    action: ActionKind
    subject: str = ANYTHING  # the spell, treasure, door, feature, item or place
    block: str = ""  # if given, the action is refused with these words


@record
class Flag:
    id: str
    name: str = ""
    start: FlagValue | None = None
    least: int | None = None
    most: int | None = None


@record
class Ending:
    id: str
    name: str
    outcome: EndingOutcome
    text: str = ""


@record
class Trigger:
    id: str
    when: EventPattern
    do: tuple[Consequence, ...]
    provided: Requirement | None = None
    repeat: bool = False
    origin: TriggerOrigin = field(default="trigger", kw_only=True)
    before: Interception | None = field(default=None, kw_only=True)  # if given, `do` is done in place of the action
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
    giver: str = ""  # a person's id, or any words
    offer: str = ""
    success: str = ""
    notes: str = ""
    fails: EventPattern | None = None
    fails_provided: Requirement | None = None
    failure: str = ""
