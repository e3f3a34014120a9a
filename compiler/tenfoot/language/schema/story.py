"""Events, conditions, consequences, triggers and quests."""

from typing import Literal

from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Amount, Count, Feet, Model, about, needed
from tenfoot_engine.model.story import FlagValue, Recipient

Completion = Literal["all", "any"]


class Event(Model):
    """Something that happens. Give one of entered, acquired, defeated, used and flag."""

    entered: str | None = about("A room, a dungeon or `town`.")
    level: int | None = about("With a dungeon: one of its levels.")
    acquired: str | None = about("An item that the party picks up, is given or buys.")
    defeated: str | None = about("A monster that is slain or routed.")
    used: str | None = about("A feature.")
    flag: str | None = about("A flag that is set.")
    is_: FlagValue | None = about("With a flag: the value that it is set to. Any, if left out.", alias="is")


class Condition(Model):
    """Something that is so. Give one of has, flag, effect, quest, all, any and not."""

    has: str | None = about("An item that the party carries, or money, such as `10 gp`.")
    count: Count = about("How many of it.", 1)
    consume: bool = about("Whether passing uses it up.", False)
    flag: str | None = about("A flag. One that has never been set is false.")
    effect: str | None = about("A condition that some member is under.")
    quest: str | None = about("A quest.")
    is_: FlagValue | None = about("The flag's value (true if left out), or the quest's state.", alias="is")
    all: "list[Condition] | None" = about("Every one of these.", min_length=1)
    any: "list[Condition] | None" = about("At least one of these.", min_length=1)
    not_: "Condition | None" = about("Not this.", alias="not")


class Consequence(Model):
    """One thing that the adventure does."""

    set: str | None = about("A flag to set.")
    to: FlagValue = about("With `set`: the value to set it to.", True)
    give: str | None = about("An item for the party, or several, such as `3 torches`.")
    coins: str | None = about("Coins for the party, such as `100 gp`.")
    xp: Amount | None = about("XP for each living member.")
    who: Recipient | None = about("With `give`, `coins` or `xp`: the `party` as a whole, `each` member or the `first`.")
    spawn: str | None = about("Monsters that appear, such as `2d4 skeletons`, or `basic adventurers`.")
    distance: Feet | None = about("With `spawn`: how far off, in feet. Rolled if left out.")
    open: str | None = about("A door to open. It stays open, gate or no gate, until it is closed.")
    close: str | None = about("A door to close.")
    unlock: str | None = about("A door to unlock.")
    lock: str | None = about("A door to lock.")
    reveal: str | None = about("A secret door to reveal.")
    hide: str | None = about("A secret door to hide again.")
    move_to: str | Position | None = about("A room to send the party to, `town`, or a square.")
    wait: str | None = about("Time that passes, such as `3 turns`.")
    journal: str | None = about("A line for the players.")


class Trigger(Model):
    """When something happens, the adventure does something."""

    name: str = about("What the book calls it.", "")
    when: Event = needed("What sets it off.")
    if_: Condition | None = about("What must also be so.", alias="if")
    refusal: str = about("What the players are told when that is not so.", "")
    do: list[Consequence] = needed("What it does, in order.")
    repeat: bool = about("Whether it fires more than once.", False)
    notes: str = about("For the referee's eyes.", "")


class Objective(Model):
    """One thing that a quest asks."""

    name: str | None = about("What the players are asked to do.")
    when: Event = needed("What meets it.")
    if_: Condition | None = about("What must also be so.", alias="if")
    count: Count = about("How many times that must happen.", 1)
    optional: bool = about("Whether the quest can be finished without it.", False)
    hidden: bool = about("Whether the players are not told of it. It can be met all the same.", False)
    reveal: Event | None = about("What tells the players of it. Until then it is hidden.")
    reveal_if: Condition | None = about("What must also be so, for it to be revealed.")
    offer: str = about("For the journal, when the players learn of it.", "")
    success: str = about("For the journal, when it is met.", "")


class Stage(Model):
    """A part of a quest. Its objectives heed nothing until the stages before it are over."""

    name: str | None = about("What it is called.")
    objectives: dict[str, Objective] = needed("By id.", min_length=1)
    completion: Completion | None = about("How many objectives finish it. The quest's, if left out.")
    rewards: list[Consequence] = about("What finishing it does.", [])
    offer: str = about("For the journal, when it begins.", "")


class Quest(Model):
    """Give it either objectives or stages."""

    name: str | None = about("What it is called.")
    starts: Event | None = about("What starts it. It is active from the outset if left out.")
    if_: Condition | None = about("What must also be so, for it to start.", alias="if")
    objectives: dict[str, Objective] | None = about("By id. They can be met in any order.", min_length=1)
    stages: dict[str, Stage] | list[Stage] | None = about("By id or in a list. They are played in the order written.")
    completion: Completion = about("How many objectives finish it.", "all")
    rewards: list[Consequence] = about("What finishing it does.", [])
    wins: bool = about("Whether finishing it wins the adventure.", False)
    giver: str = about("Who asks it of the party.", "")
    offer: str = about("For the journal, when it starts.", "")
    success: str = about("For the journal, when it is finished.", "")
    notes: str = about("For the referee's eyes.", "")
