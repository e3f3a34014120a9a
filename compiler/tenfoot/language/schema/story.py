"""Events, conditions, consequences, triggers and quests."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, get_args

from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Amount, Count, Feet, Model, optional_field, required_field
from tenfoot_engine.model import story
from tenfoot_engine.model.dungeon import KeyedNpcParty
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import FlagValue, Recipient

Completion = Literal["all", "any"]


class Event(Model):
    """Something that happens. Give one of entered, acquired, defeated, used and flag."""

    entered: str | None = optional_field("A room, a dungeon or `town`.")
    level: int | None = optional_field("With a dungeon: one of its levels.")
    acquired: str | None = optional_field("An item that the party picks up, is given or buys.")
    defeated: str | None = optional_field("A monster that is slain or routed.")
    used: str | None = optional_field("A feature.")
    flag: str | None = optional_field("A flag that is set.")
    is_: FlagValue | None = optional_field("With a flag: the value that it is set to. Any, if left out.", alias="is")


# Each kind, with the other fields that may go with it.
EVENT_FORMS = {"entered": ("level",), "acquired": (), "defeated": (), "used": (), "flag": ("is",)}


class Condition(Model):
    """Something that is so. Give one of has, flag, effect, quest, all, any and not."""

    has: str | None = optional_field("An item that the party carries, or money, such as `10 gp`.")
    count: Count = optional_field("How many of it.", 1)
    consume: bool = optional_field("Whether passing uses it up.", False)
    flag: str | None = optional_field("A flag. One that has never been set is false.")
    effect: str | None = optional_field("A condition that some member is under.")
    quest: str | None = optional_field("A quest.")
    is_: FlagValue | None = optional_field("The flag's value (true if left out), or the quest's state.", alias="is")
    all: "list[Condition] | None" = optional_field("Every one of these.", min_length=1)
    any: "list[Condition] | None" = optional_field("At least one of these.", min_length=1)
    not_: "Condition | None" = optional_field("Not this.", alias="not")


CONDITION_FORMS = {
    "has": ("count", "consume"),
    "flag": ("is",),
    "effect": (),
    "quest": ("is",),
    "all": (),
    "any": (),
    "not": (),
}


class Consequence(Model):
    """One thing that the adventure does."""

    set: str | None = optional_field("A flag to set.")
    to: FlagValue = optional_field("With `set`: the value to set it to.", True)
    give: str | None = optional_field("An item for the party, or several, such as `3 torches`.")
    coins: str | None = optional_field("Coins for the party, such as `100 gp`.")
    xp: Amount | None = optional_field("XP for each living member.")
    who: Recipient | None = optional_field(
        "With `give`, `coins` or `xp`: the `party` as a whole, `each` member or the `first`."
    )
    spawn: str | None = optional_field("Monsters that appear, such as `2d4 skeletons`, or `basic adventurers`.")
    distance: Feet | None = optional_field("With `spawn`: how far off, in feet. Rolled if left out.")
    open: str | None = optional_field("A door to open. It stays open, gate or no gate, until it is closed.")
    close: str | None = optional_field("A door to close.")
    unlock: str | None = optional_field("A door to unlock.")
    lock: str | None = optional_field("A door to lock.")
    reveal: str | None = optional_field("A secret door to reveal.")
    hide: str | None = optional_field("A secret door to hide again.")
    move_to: str | Position | None = optional_field("A room to send the party to, `town`, or a square.")
    wait: str | None = optional_field("Time that passes, such as `3 turns`.")
    journal: str | None = optional_field("A line for the players.")


ValueKind = Literal["plain", "text", "items", "coins", "monsters", "door", "place", "duration"]


@dataclass(frozen=True)
class Form:
    """How a kind of consequence becomes a record: its value is read, and passed to `build` with its options."""

    build: Callable[..., story.Consequence]
    value: ValueKind = "plain"
    options: tuple[str, ...] = ()  # the other fields that may go with it


def _spawn(found: MonsterGroupSpec | KeyedNpcParty, distance: int | None) -> story.Consequence:
    if isinstance(found, KeyedNpcParty):
        return story.SpawnNpcParty(found.party, found.count, distance)
    return story.SpawnMonsters(found, distance)


CONSEQUENCE_FORMS = {
    "set": Form(story.SetFlag, options=("to",)),
    "give": Form(lambda lot, who: story.GiveItem(lot.item, lot.count, who or "party", lot.charges), "items", ("who",)),
    "coins": Form(lambda lot, who: story.GiveCoins(lot.coins, lot.count, who or "party"), "coins", ("who",)),
    "xp": Form(lambda amount, who: story.AwardXp(amount, who or "each"), options=("who",)),
    "spawn": Form(_spawn, "monsters", ("distance",)),
    **{action: Form(partial(story.ChangeDoor, action=action), "door") for action in get_args(story.DoorAction)},
    "move_to": Form(story.MoveTo, "place"),
    "wait": Form(story.PassTime, "duration"),
    "journal": Form(story.Journal, "text"),
}


class Trigger(Model):
    """When something happens, the adventure does something."""

    name: str = optional_field("What the book calls it.", "")
    when: Event = required_field("What sets it off.")
    if_: Condition | None = optional_field("What must also be so.", alias="if")
    refusal: str = optional_field("What the players are told when that is not so.", "")
    do: list[Consequence] = required_field("What it does, in order.")
    repeat: bool = optional_field("Whether it fires more than once.", False)
    notes: str = optional_field("For the referee's eyes.", "")


class Objective(Model):
    """One thing that a quest asks."""

    name: str | None = optional_field("What the players are asked to do.")
    when: Event = required_field("What meets it.")
    if_: Condition | None = optional_field("What must also be so.", alias="if")
    count: Count = optional_field("How many times that must happen.", 1)
    optional: bool = optional_field("Whether the quest can be finished without it.", False)
    hidden: bool = optional_field("Whether the players are not told of it. It can be met all the same.", False)
    reveal: Event | None = optional_field("What tells the players of it. Until then it is hidden.")
    reveal_if: Condition | None = optional_field("What must also be so, for it to be revealed.")
    offer: str = optional_field("For the journal, when the players learn of it.", "")
    success: str = optional_field("For the journal, when it is met.", "")


class Stage(Model):
    """A part of a quest. Its objectives heed nothing until the stages before it are over."""

    name: str | None = optional_field("What it is called.")
    objectives: dict[str, Objective] = required_field("By id.", min_length=1)
    completion: Completion | None = optional_field("How many objectives finish it. The quest's, if left out.")
    rewards: list[Consequence] = optional_field("What finishing it does.", [])
    offer: str = optional_field("For the journal, when it begins.", "")


class Quest(Model):
    """Give it either objectives or stages."""

    name: str | None = optional_field("What it is called.")
    starts: Event | None = optional_field("What starts it. It is active from the outset if left out.")
    if_: Condition | None = optional_field("What must also be so, for it to start.", alias="if")
    objectives: dict[str, Objective] | None = optional_field("By id. They can be met in any order.", min_length=1)
    stages: dict[str, Stage] | list[Stage] | None = optional_field(
        "By id or in a list. They are played in the order written."
    )
    completion: Completion = optional_field("How many objectives finish it.", "all")
    rewards: list[Consequence] = optional_field("What finishing it does.", [])
    wins: bool = optional_field("Whether finishing it wins the adventure.", False)
    giver: str = optional_field("Who asks it of the party.", "")
    offer: str = optional_field("For the journal, when it starts.", "")
    success: str = optional_field("For the journal, when it is finished.", "")
    notes: str = optional_field("For the referee's eyes.", "")
