"""Events, conditions, consequences, triggers and quests."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal, get_args

from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Amount, Count, Feet, NumberOrText, Phrases, Signed
from tenfoot.syntax.models import Limits, Model, internal_field, optional_field, required_field
from tenfoot_engine.model import story
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dungeon import KeyedNpcParty
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import FlagValue, Recipient
from tenfoot_engine.model.verbs import Verb

Completion = Literal["all", "any"]


class Event(Model):
    """Something that happens. Give one kind of event, and any of the fields that go with it."""

    entered: str | None = optional_field("A room, a dungeon or `town`.")
    level: int | None = optional_field("With a dungeon: one of its levels.")
    left: str | None = optional_field("A room, a dungeon or `town`.")
    acquired: str | None = optional_field("An item that the party picks up, is given or buys.")
    defeated: str | None = optional_field("A monster that is slain or routed.")
    cleared: str | None = optional_field("A room, when the last of its own monsters is defeated, wherever that is.")
    used: str | None = optional_field("A feature.")
    opened: str | None = optional_field("A door.")
    closed: str | None = optional_field("A door that is shut, or swings shut.")
    sprung: str | None = optional_field("A trap, or the room, door or feature that has one.")
    battle: Literal["starts", "ends"] | None = optional_field("Any battle.")
    cast: str | None = optional_field("A spell that a member casts, or `any`.")
    quest: str | None = optional_field("A quest that is completed, or reaches the state in `is`.")
    flag: str | None = optional_field("A flag that is set or added to.")
    is_: FlagValue | None = optional_field("The flag's new value (any, if left out), or the quest's state.", alias="is")
    at_least: Signed | None = optional_field("With a flag or a standing: the least that its new value may be.")
    talked: str | None = optional_field("A person, or a room with `topics`, each time that the party talks to them.")
    asked: str | None = optional_field("A topic, the first time that it is answered.")
    of: str | None = optional_field("With `asked`: whose topic it is.")
    died: str | None = optional_field("A person.")
    joined: str | None = optional_field("A person who joins the party, or is hired.")
    learned: str | None = optional_field("Lore, the first time.")
    deed: str | None = optional_field("A deed.")
    standing: str | None = optional_field("A faction whose standing changes.")
    after: str | None = optional_field("A time from the start of the game, such as `3 days`.")
    every: str | None = optional_field("A time of at least a turn, such as `6 turns`. It repeats.")
    since: "Event | None" = optional_field("With `after` or `every`: what starts the clock.")
    in_: str | None = optional_field("The room, dungeon or `town` where the party must be.", alias="in")


# Each kind, with the other fields that may go with it.
EVENT_FORMS = {
    kind: (*options, "in")
    for kind, options in {
        **dict.fromkeys(("left", "acquired", "defeated", "cleared", "used", "opened", "closed", "sprung"), ()),
        "entered": ("level",),
        "battle": (),
        "cast": (),
        "quest": ("is",),
        "flag": ("is", "at_least"),
        **dict.fromkeys(("talked", "died", "joined", "learned", "deed"), ()),
        "asked": ("of",),
        "standing": ("at_least",),
        "after": ("since",),
        "every": ("since",),
    }.items()
}


class Before(Model):
    """Something that the party is about to do. Give one action; `any` stands for every one of its kind."""

    cast: str | None = optional_field("A spell, from memory or from a scroll.")
    rest: Literal["any"] | None = optional_field("Resting, for any time.")
    turn: Literal["any"] | None = optional_field("Turning undead.")
    take: str | None = optional_field("The treasure of a room or a feature, or treasure that lists an item.")
    open: str | None = optional_field("A door.")
    use: str | None = optional_field("A feature, or an item that is drunk, read or activated.")
    leave: str | None = optional_field("A room, a dungeon or `town`.")
    in_: str | None = optional_field("The room, dungeon or `town` where the party must be.", alias="in")


BEFORE_FORMS = dict.fromkeys(get_args(story.ActionKind), ("in",))


class Condition(Model):
    """Something that is so. Give one kind of test, and any of the fields that go with it."""

    has: str | None = optional_field("An item that the party carries, or money, such as `10 gp`.")
    count: Count = optional_field("How many of it.", 1)
    consume: bool = optional_field("Whether passing uses it up.", False)
    each: bool = optional_field("Whether that many are needed for each living member.", False)
    wearing: str | None = optional_field(
        "`armour`, `metal armour`, or a weapon, suit or shield that some member has on."
    )
    except_: Phrases = optional_field("With `wearing`: classes that are not counted.", [], alias="except")
    weight: Count | None = optional_field("The least weight, in coins, that has been put down at the feature in `on`.")
    on: str | None = optional_field("With `weight`: a feature.")
    flag: str | None = optional_field("A flag. One that has never been set is false, and counts as 0.")
    at_least: Signed | None = optional_field(
        "The least that a flag or a standing may be, or how many members are `wearing`."
    )
    at_most: Signed | None = optional_field(
        "The most that a flag or a standing may be, or how many members are `wearing`."
    )
    class_: str | None = optional_field("A class that some living member has.", alias="class")
    alignment: str | None = optional_field("An alignment that some living member has.")
    speaks: str | None = optional_field("A language that some living member knows.")
    in_: str | None = optional_field("The room, dungeon or `town` where the party is.", alias="in")
    cleared: str | None = optional_field("A room that has none of its own monsters left.")
    alive: str | None = optional_field("A person.")
    with_: str | None = optional_field("A person who is with the party.", alias="with")
    asked: str | None = optional_field("A topic that has been answered.")
    of: str | None = optional_field("With `asked`: whose topic it is.")
    knows: str | None = optional_field("Lore that the party has heard.")
    standing: str | None = optional_field("A faction, with `at_least` or `at_most`.")
    deed: str | None = optional_field("A deed that has been done.")
    effect: str | None = optional_field("A condition that some member is under.")
    quest: str | None = optional_field("A quest.")
    is_: FlagValue | None = optional_field("The flag's value (true if left out), or the quest's state.", alias="is")
    all: "list[Condition] | None" = optional_field("Every one of these.", min_length=1)
    any: "list[Condition] | None" = optional_field("At least one of these.", min_length=1)
    not_: "Condition | None" = optional_field("Not this.", alias="not")


CONDITION_FORMS = {
    "has": ("count", "consume", "each"),
    "wearing": ("at_least", "at_most", "except"),
    "weight": ("on",),
    "flag": ("is", "at_least", "at_most"),
    "class": (),
    "alignment": (),
    "speaks": (),
    "in": (),
    "cleared": (),
    "alive": (),
    "with": (),
    "asked": ("of",),
    "knows": (),
    "standing": ("at_least", "at_most"),
    "deed": (),
    "effect": (),
    "quest": ("is",),
    "all": (),
    "any": (),
    "not": (),
}


class Consequence(Model):
    """One thing that the adventure does."""

    set: str | None = optional_field("A flag to set.")
    to: FlagValue = optional_field("With `set`: the value to set it to. With `send` or `plunder`: a room.", True)
    add: str | None = optional_field("A flag to count up or down.")
    by: Signed = optional_field("With `add` or `standing`: how much.", 1)
    take: str | None = optional_field("An item or money that the party loses, or as much of that as it has.")
    give: Phrases | None = optional_field("An item for the party, such as `3 torches`, or a list of them.")
    coins: str | None = optional_field("Coins for the party, such as `100 gp`.")
    xp: Amount | None = optional_field("XP for each living member.")
    who: Recipient | None = optional_field(
        "With `give`, `coins`, `xp` or `check`: the `party`, `each` member, the `first`, the `user` or a `random` one."
    )
    spawn: str | None = optional_field("Monsters that appear, such as `2d4 skeletons`, or `basic adventurers`.")
    distance: Feet | None = optional_field("With `spawn`: how far off, in feet. Rolled if left out.")
    in_: str | None = optional_field("With `spawn`: a room where they wait to be met.", alias="in")
    send: str | None = optional_field("A room whose monsters go to the room in `to`.")
    noise: NumberOrText | None = optional_field("How far a noise carries, such as `60 feet`.")
    terrain: str | None = optional_field("Terrain that changes.")
    becomes: str | None = optional_field("With `terrain`: its new kind.")
    open: str | None = optional_field("A door to open. It stays open, gate or no gate, until it is closed.")
    close: str | None = optional_field("A door to close.")
    unlock: str | None = optional_field("A door to unlock.")
    lock: str | None = optional_field("A door to lock.")
    reveal: str | None = optional_field("A secret door to reveal.")
    hide: str | None = optional_field("A secret door to hide again.")
    move_to: str | Position | None = optional_field("A room to send the party to, `town`, or a square.")
    wait: str | None = optional_field("Time that passes, such as `3 turns`.")
    journal: str | None = optional_field("A line for the players.")
    learn: str | None = optional_field("Lore that the party hears.")
    standing: str | None = optional_field("A faction whose standing changes.")
    join: str | None = optional_field("A person who joins the party.")
    dismiss: str | None = optional_field("A person who leaves the party, and goes to town.")
    betray: str | None = optional_field("A person who is with the party, and now attacks it.")
    allies: str | None = optional_field("Monsters that join the party and fight for it, such as `4 gnolls`. Up to 50.")
    for_: str | None = optional_field(
        "With `allies`: how long they stay, such as `1 day`. By default, for good.", alias="for"
    )
    double: Recipient | None = optional_field(
        "Who must fight a copy of themselves: the `user`, the `first`, or `each`."
    )
    disarm: str | None = optional_field("A trap, or the room, door or feature that has one. It never springs again.")
    plunder: str | None = optional_field(
        "A room whose treasure is carried off to the room in `to`. Your own `items` stay."
    )
    end: str | None = optional_field("One of `endings`.")
    if_: Condition | None = optional_field("Chooses between `then` and `else`.", alias="if")
    then: "list[Consequence]" = optional_field("With `if`: what happens if it is so.", [])
    else_: "list[Consequence]" = optional_field("With `if`: what happens if it is not.", [], alias="else")
    chance: str | None = optional_field("Such as `2-in-6`. Chooses between `passed` and `failed`.")
    check: str | None = optional_field("An ability to roll at or under on 1d20, such as `str`. Chooses likewise.")
    modifier: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field(
        "Added to a check's roll: -4 is easy, 4 hard.", 0
    )
    passed: "list[Consequence]" = optional_field("With `chance` or `check`: what happens on a success.", [])
    failed: "list[Consequence]" = optional_field("With `chance` or `check`: what happens on a failure.", [])
    effect: Verb | None = internal_field()  # where `embedded.py` puts an effect that is written in its place


ValueKind = Literal[
    "plain", "text", "items", "item", "coins", "monsters", "door", "room", "place", "duration", "feet", "terrain",
    "ending", "condition", "chance", "attribute", "effect", "lore", "faction", "person", "flag", "trap", "allies",
]  # fmt: skip


@record
class Form:
    """How a kind of consequence becomes a record: its value is read, and passed to `build` with its options."""

    build: Callable[..., story.Consequence]
    value: ValueKind = "plain"
    options: tuple[str, ...] = ()  # the other fields that may go with it


def _spawn(found: MonsterGroupSpec | KeyedNpcParty, distance: int | None, room: str | None) -> story.Consequence:
    if isinstance(found, KeyedNpcParty):
        return story.SpawnNpcParty(found.party, found.count, distance)
    return story.SpawnMonsters(found, distance) if room is None else story.PlaceMonsters(found, room)


def _check(attribute: str, modifier: int, who: Recipient | None, *arms: Any) -> story.Consequence:
    return story.RolledBranch(story.AbilityCheck(attribute, modifier, who or "user"), *arms)


CONSEQUENCE_FORMS = {
    "set": Form(story.SetFlag, "flag", ("to",)),
    "give": Form(lambda lot, who: story.GiveItem(lot.item, lot.count, who or "party", lot.charges), "items", ("who",)),
    "coins": Form(lambda lot, who: story.GiveCoins(lot.coins, lot.count, who or "party"), "coins", ("who",)),
    "xp": Form(lambda amount, who: story.AwardXp(amount, who or "each"), options=("who",)),
    "spawn": Form(_spawn, "monsters", ("distance", "in")),
    **{action: Form(partial(story.ChangeDoor, action=action), "door") for action in get_args(story.DoorAction)},
    "move_to": Form(story.MoveTo, "place"),
    "wait": Form(story.PassTime, "duration"),
    "journal": Form(story.Journal, "text"),
    "add": Form(story.AddToFlag, "flag", ("by",)),
    "take": Form(lambda found: story.TakeItem(*found), "item"),
    "send": Form(story.SendMonsters, "room", ("to",)),
    "noise": Form(story.MakeNoise, "feet"),
    "terrain": Form(story.ChangeTerrain, "terrain", ("becomes",)),
    "end": Form(story.EndGame, "ending"),
    "learn": Form(lambda lore: story.SetFlag(builtin_flag("lore", lore), True), "lore"),
    "standing": Form(lambda faction, by: story.AddToFlag(builtin_flag("standing", faction), by), "faction", ("by",)),
    "join": Form(story.JoinParty, "person"),
    "dismiss": Form(story.LeaveParty, "person"),
    "betray": Form(story.Betray, "person"),
    "allies": Form(story.AddAllies, "allies", ("for",)),
    "double": Form(story.SpawnDouble),
    "disarm": Form(story.DisarmTrap, "trap"),
    "plunder": Form(story.MoveTreasure, "room", ("to",)),
    "if": Form(story.IfBranch, "condition", ("then", "else")),
    "chance": Form(story.RolledBranch, "chance", ("passed", "failed")),
    "check": Form(_check, "attribute", ("modifier", "who", "passed", "failed")),
    "effect": Form(lambda found, who: story.ApplyEffect(found[0], who or "user", found[1]), "effect", ("who",)),
}


class Trigger(Model):
    """Give it `when` and `do`; or `before`, with `block` or `instead`."""

    name: str = optional_field("What the book calls it.", "")
    when: Event | None = optional_field("What sets it off.")
    before: Before | None = optional_field("An action that it stops.")
    if_: Condition | None = optional_field("What must also be so.", alias="if")
    refusal: str = optional_field("What the players are told when that is not so.", "")
    do: list[Consequence] = optional_field("What it does, in order.", [])
    block: str = optional_field("With `before`: what the players are told. The action costs them nothing.", "")
    instead: list[Consequence] = optional_field("With `before`: what happens in place of the action.", [])
    repeat: bool | None = optional_field("Whether it fires more than once. Only `before` and `every` do by default.")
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
    giver: str = optional_field("Who asks it of the party: the id of one of `people`, or any words.", "")
    offer: str = optional_field("For the journal, when it starts.", "")
    success: str = optional_field("For the journal, when it is finished.", "")
    fails: Event | None = optional_field("What makes it fail, unless it is finished.")
    fails_if: Condition | None = optional_field("What must also be so, for it to fail.")
    failure: str = optional_field("For the journal, when it fails.", "")
    notes: str = optional_field("For the referee's eyes.", "")


class Ending(Model):
    """A way for the adventure to end: on its own event, or by `end`."""

    name: str | None = optional_field("What it is called.")
    when: Event | None = optional_field("What brings it about.")
    if_: Condition | None = optional_field("What must also be so.", alias="if")
    text: str = optional_field("What the players are told.", "")
    outcome: story.EndingOutcome = required_field("Whether the party has won or lost.")


class Flag(Model):
    """A flag needs no entry, unless it has one of these."""

    name: str = optional_field("What the book calls it.", "")
    start: FlagValue | None = optional_field("Its value at the outset.")
    min: Signed | None = optional_field("The least that `add` can make it.")
    max: Signed | None = optional_field("The most that `add` can make it.")
