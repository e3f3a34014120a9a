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
    """Something that happens at one moment, for fields such as `when`. Give one main field plus any options that go
    with it: in `{entered: crypt, level: 2}`, `entered` is the main field and `level` is an option.
    """

    entered: str | None = optional_field("Happens when the party enters this room or dungeon, or `town`.")
    level: int | None = optional_field(
        "With a dungeon in `entered`: the number of the level that the party must enter."
    )
    left: str | None = optional_field("Happens when the party leaves this room or dungeon, or `town`.")
    acquired: str | None = optional_field("Happens when the party picks up, is given or buys this item.")
    defeated: str | None = optional_field("Happens when a monster of this kind is slain or routed.")
    cleared: str | None = optional_field(
        "Happens when the last of this room's own monsters is defeated, even if that is somewhere else."
    )
    used: str | None = optional_field("Happens when someone uses this feature.")
    opened: str | None = optional_field("Happens when this door is opened.")
    closed: str | None = optional_field("Happens when this door is closed, or swings shut by itself.")
    sprung: str | None = optional_field(
        "Happens when this trap springs. Name the trap, or the room, door or feature that has it."
    )
    battle: Literal["starts", "ends"] | None = optional_field(
        "Happens when any battle `starts`, or when any battle `ends`."
    )
    cast: str | None = optional_field("Happens when a party member casts this spell. Write `any` for any spell.")
    quest: str | None = optional_field(
        "Happens when this quest is completed. Add `is` to wait for another state, such as `is: failed`."
    )
    flag: str | None = optional_field("Happens when this flag is set or added to.")
    is_: FlagValue | None = optional_field(
        "With `flag`: the new value to wait for, or any value if left out. With `quest`: the state to wait for, which "
        "is `active`, `completed` or `failed`.",
        alias="is",
    )
    at_least: Signed | None = optional_field(
        "With `flag` or `standing`: the event counts only if the new value is this or more."
    )
    talked: str | None = optional_field(
        "Happens each time that the party talks to this person, or to the monsters of this room if it has `topics`."
    )
    asked: str | None = optional_field("Happens the first time that this topic is answered.")
    of: str | None = optional_field(
        "With `asked`: the person or room whose topic you mean, if several have a topic with that id."
    )
    died: str | None = optional_field("Happens when this person dies.")
    joined: str | None = optional_field("Happens when this person joins the party or is hired.")
    learned: str | None = optional_field("Happens the first time that the party learns this lore.")
    deed: str | None = optional_field("Happens when the party does this deed.")
    standing: str | None = optional_field("Happens when the party's standing with this faction changes.")
    after: str | None = optional_field(
        "Happens once this much time has passed, such as `3 days`. It counts from the start of the game, or from "
        "`since`."
    )
    every: str | None = optional_field(
        "Happens again and again at this interval, such as `6 turns`. The interval must be at least one turn."
    )
    since: "Event | None" = optional_field(
        "With `after` or `every`: the event that starts the clock, such as `{closed: hatch}`."
    )
    in_: str | None = optional_field(
        "With any event: it counts only while the party is in this room or dungeon, or in `town`.", alias="in"
    )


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
    """An action that the party is about to take, such as `{open: hatch}`. Give one action, and name one thing or write
    `any`.
    """

    cast: str | None = optional_field(
        "The party is about to cast this spell, from memory or from a scroll. Write `any` for any spell."
    )
    rest: Literal["any"] | None = optional_field(
        "The party is about to rest, for any length of time. Write `rest: any`."
    )
    turn: Literal["any"] | None = optional_field("A character is about to turn undead. Write `turn: any`.")
    take: str | None = optional_field(
        "The party is about to take the treasure of this room or feature, or treasure that lists this item. Write "
        "`any` for any treasure."
    )
    open: str | None = optional_field("The party is about to open this door. Write `any` for any door.")
    use: str | None = optional_field(
        "The party is about to use this feature, or to drink, read or activate this item. Write `any` for any of them."
    )
    leave: str | None = optional_field(
        "The party is about to leave this room or dungeon, or `town`. Write `any` for any place."
    )
    in_: str | None = optional_field(
        "With any action: it is stopped only while the party is in this room or dungeon, or in `town`.", alias="in"
    )


BEFORE_FORMS = dict.fromkeys(get_args(story.ActionKind), ("in",))


class Condition(Model):
    """A test that is true or false, for fields such as `if` and `requires`. Give one main field plus any options that
    go with it: in `{has: torch, count: 3}`, `has` is the main field and `count` is an option.
    """

    has: str | None = optional_field("True if the party has this item, or this much money, such as `10 gp`.")
    count: Count = optional_field("With `has`: how many of the item the party needs.", 1)
    consume: bool = optional_field(
        "With `has`: whether the item or money is taken from the party when it passes the test.", False
    )
    each: bool = optional_field("With `has`: whether the party needs that amount for each living member.", False)
    wearing: str | None = optional_field(
        "True if a living member has this equipped: `armour`, `metal armour`, or one weapon, suit or shield, such as "
        "`plate mail`."
    )
    except_: Phrases = optional_field(
        "With `wearing`: the classes that are not counted, such as `halfling`.", [], alias="except"
    )
    weight: Count | None = optional_field(
        "True if things that weigh at least this many coins have been put down at the feature in `on`."
    )
    on: str | None = optional_field("With `weight`: the feature where the things must be put down.")
    flag: str | None = optional_field(
        "True if this flag is true; add `is`, `at_least` or `at_most` to test for another value. A flag that has "
        "never been set is false, and counts as 0."
    )
    at_least: Signed | None = optional_field(
        "With `flag` or `standing`: the lowest value that passes. With `wearing`: the fewest members who must have it "
        "on."
    )
    at_most: Signed | None = optional_field(
        "With `flag` or `standing`: the highest value that passes. With `wearing`: the most members who may have it on."
    )
    class_: str | None = optional_field("True if at least one living member is of this class.", alias="class")
    alignment: str | None = optional_field("True if at least one living member has this alignment.")
    speaks: str | None = optional_field("True if at least one living member speaks this language.")
    in_: str | None = optional_field("True if the party is in this room or dungeon, or in `town`.", alias="in")
    cleared: str | None = optional_field("True if none of this room's own monsters are left.")
    alive: str | None = optional_field("True if this person is alive.")
    with_: str | None = optional_field("True if this person is with the party.", alias="with")
    asked: str | None = optional_field("True if this topic has been answered.")
    of: str | None = optional_field(
        "With `asked`: the person or room whose topic you mean, if several have a topic with that id."
    )
    knows: str | None = optional_field("True if the party has learned this lore.")
    standing: str | None = optional_field(
        "Tests the party's standing with this faction. Add `at_least` or `at_most`, as in `{standing: cutters, "
        "at_least: 2}`."
    )
    deed: str | None = optional_field("True if the party has done this deed.")
    effect: str | None = optional_field(
        "True if at least one member is in this state, such as `invisible` or `asleep`."
    )
    quest: str | None = optional_field(
        "True if this quest is completed. Add `is` to test for another state, such as `is: active`."
    )
    is_: FlagValue | None = optional_field(
        "With `flag`: the value that it must have, or `true` if left out. With `quest`: the state that it must be in, "
        "which is `inactive`, `active`, `completed` or `failed`.",
        alias="is",
    )
    all: "list[Condition] | None" = optional_field("True if every test in this list is true.", min_length=1)
    any: "list[Condition] | None" = optional_field("True if at least one test in this list is true.", min_length=1)
    not_: "Condition | None" = optional_field("True if this test is false, as in `{not: {has: torch}}`.", alias="not")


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
    """One thing that the adventure makes happen, for lists such as `do`. Give one main field plus any options that go
    with it: in `{coins: 100 gp, who: user}`, `coins` is the main field and `who` is an option.
    """

    set: str | None = optional_field("Sets this flag to true, or to the value in `to`.")
    to: FlagValue = optional_field(
        "With `set`: the flag's new value. With `send` or `plunder`: the room that the monsters or treasure go to.",
        True,
    )
    add: str | None = optional_field("Adds 1 to this flag, or the amount in `by`.")
    by: Signed = optional_field("With `add` or `standing`: how much to add. Use a negative number to subtract.", 1)
    take: str | None = optional_field(
        "Takes this item or money from the party, such as `10 gp`. A party that has less loses what it has."
    )
    give: Phrases | None = optional_field("Gives the party an item, such as `3 torches`. You can list several.")
    coins: str | None = optional_field("Gives the party coins, such as `100 gp`.")
    xp: Amount | None = optional_field("Gives this much XP to each living member, unless `who` says otherwise.")
    who: Recipient | None = optional_field(
        "With `give`, `coins`, `xp` or `check`: who it applies to. Choose the whole `party`, `each` member, the "
        "`first` in line, the `user` who acted, or a `random` member."
    )
    spawn: str | None = optional_field(
        "Makes one kind of monster appear, such as `2d4 skeletons` or `basic adventurers`."
    )
    distance: Feet | None = optional_field(
        "With `spawn`: how far away the monsters appear, in feet. If you leave it out, it is rolled."
    )
    in_: str | None = optional_field(
        "With `spawn`: a room where the monsters wait for the party, instead of meeting it at once.", alias="in"
    )
    send: str | None = optional_field("Sends this room's monsters to the room in `to`.")
    noise: NumberOrText | None = optional_field(
        "Makes a noise that monsters can hear up to this far away, such as `60 feet`."
    )
    terrain: str | None = optional_field(
        "Changes this terrain into the kind in `becomes`, as in `{terrain: gorge, becomes: floor}`."
    )
    becomes: str | None = optional_field("With `terrain`: the kind of terrain that it turns into, such as `floor`.")
    open: str | None = optional_field("Opens this door, even if it has `requires`. It stays open until it is closed.")
    close: str | None = optional_field("Closes this door.")
    unlock: str | None = optional_field("Unlocks this door.")
    lock: str | None = optional_field("Locks this door.")
    reveal: str | None = optional_field("Shows the party this secret door.")
    hide: str | None = optional_field("Hides this secret door again.")
    move_to: str | Position | None = optional_field("Moves the party to this room or square, or to `town`.")
    wait: str | None = optional_field("Makes this much time pass, such as `3 turns`.")
    journal: str | None = optional_field("Tells the players this text, and writes it in their journal.")
    learn: str | None = optional_field("Teaches the party this lore.")
    standing: str | None = optional_field(
        "Changes the party's standing with this faction by the amount in `by`, as in `{standing: cutters, by: -1}`."
    )
    join: str | None = optional_field("Makes this person join the party.")
    dismiss: str | None = optional_field("Makes this person leave the party and go to town.")
    betray: str | None = optional_field(
        "Makes this person turn on the party and attack it. Nothing happens unless they are with the party."
    )
    allies: str | None = optional_field(
        "Brings monsters that join the party and fight for it, such as `4 gnolls`. A party can have up to 50."
    )
    for_: str | None = optional_field(
        "With `allies`: how long they stay, such as `1 day`. If you leave it out, they stay for good.", alias="for"
    )
    double: Recipient | None = optional_field(
        "Makes a copy of a character, which attacks at once. Copy the `user` who acted, the `first` in line, or "
        "`each` member."
    )
    disarm: str | None = optional_field(
        "Stops this trap from ever springing again. Name the trap, or the room, door or feature that has it."
    )
    plunder: str | None = optional_field(
        "Moves this room's treasure to the room in `to`. Anything that you have listed under `items` stays behind."
    )
    end: str | None = optional_field("Ends the adventure with this ending, which is the id of one of your `endings`.")
    if_: Condition | None = optional_field(
        "A test that decides what happens next: `then` if it is true, and `else` if it is false.", alias="if"
    )
    then: "list[Consequence]" = optional_field("With `if`: what happens if the test is true.", [])
    else_: "list[Consequence]" = optional_field("With `if`: what happens if the test is false.", [], alias="else")
    chance: str | None = optional_field("Rolls this chance, such as `2-in-6`, to choose between `passed` and `failed`.")
    check: str | None = optional_field(
        "Rolls a check on this ability, such as `str`, to choose between `passed` and `failed`. It passes if 1d20 "
        "comes up at or under the score."
    )
    modifier: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field(
        "With `check`: a number to add to the roll. -4 makes the check easy, and 4 makes it hard.", 0
    )
    passed: "list[Consequence]" = optional_field("With `chance` or `check`: what happens if the roll succeeds.", [])
    failed: "list[Consequence]" = optional_field("With `chance` or `check`: what happens if the roll fails.", [])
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
    """A rule that makes the adventure respond. Give it `when` and `do` to follow an event, or `before` with `block` or
    `instead` to stop an action.
    """

    name: str = optional_field("The trigger's name in the book.", "")
    when: Event | None = optional_field("The event that sets the trigger off, such as `{used: altar}`.")
    before: Before | None = optional_field(
        "An action that the trigger stops, such as `{cast: any}`. Use this instead of `when`."
    )
    if_: Condition | None = optional_field(
        "A test that must also be true for the trigger to fire, such as `{has: candle}`.", alias="if"
    )
    refusal: str = optional_field("What the players are told when the `if` is false.", "")
    do: list[Consequence] = optional_field("What happens when the trigger fires, in the order that you list it.", [])
    block: str = optional_field(
        "With `before`: what the players are told when the action is stopped. The attempt costs them nothing.", ""
    )
    instead: list[Consequence] = optional_field("With `before`: what happens in place of the action.", [])
    repeat: bool | None = optional_field(
        "Whether the trigger can fire more than once. By default, only those with `before` or `every` do."
    )
    notes: str = optional_field("Notes that only the referee sees.", "")


class Objective(Model):
    """One thing that a quest asks the party to do."""

    name: str | None = optional_field("What the players are asked to do.")
    when: Event = required_field("The event that meets the objective, such as `{entered: vault}`.")
    if_: Condition | None = optional_field(
        "A test that must also be true for the event in `when` to count.", alias="if"
    )
    count: Count = optional_field("How many times the event in `when` must happen.", 1)
    optional: bool = optional_field("Whether the quest can be finished without this objective.", False)
    hidden: bool = optional_field(
        "Whether the objective is kept secret from the players. They can still meet it.", False
    )
    reveal: Event | None = optional_field(
        "The event that tells the players about the objective. Until then, it is hidden."
    )
    reveal_if: Condition | None = optional_field("A test that must also be true for the event in `reveal` to count.")
    offer: str = optional_field("What goes in the players' journal when they learn of the objective.", "")
    success: str = optional_field("What goes in the players' journal when they meet the objective.", "")


class Stage(Model):
    """One part of a quest. Its objectives cannot be met until the stages before it are finished."""

    name: str | None = optional_field("The stage's name.")
    objectives: dict[str, Objective] = required_field(
        "What the party must do in this stage, in any order.", min_length=1
    )
    completion: Completion | None = optional_field(
        "Whether the stage needs `all` of its objectives or `any` one. If you leave it out, the quest's setting is "
        "used."
    )
    rewards: list[Consequence] = optional_field("What happens when the stage is finished, such as `[xp: 50]`.", [])
    offer: str = optional_field("What goes in the players' journal when the stage begins.", "")


class Quest(Model):
    """A task for the party. Give it either `objectives`, to be met in any order, or `stages`, to be played in order."""

    name: str | None = optional_field("The quest's name.")
    starts: Event | None = optional_field(
        "The event that starts the quest. If you leave it out, the quest is active from the start of the game."
    )
    if_: Condition | None = optional_field("A test that must also be true for the quest to start.", alias="if")
    objectives: dict[str, Objective] | None = optional_field("What the party must do, in any order.", min_length=1)
    stages: dict[str, Stage] | list[Stage] | None = optional_field(
        "The parts of the quest, which are played in the order that you write them. Use this instead of `objectives`."
    )
    completion: Completion = optional_field("Whether the quest needs `all` of its objectives or `any` one.", "all")
    rewards: list[Consequence] = optional_field(
        "What happens when the quest is finished, such as `[coins: 100 gp]`.", []
    )
    wins: bool = optional_field("Whether finishing the quest wins the adventure.", False)
    giver: str = optional_field(
        "Who gives the party the quest: the id of one of your `people`, or any words, such as `The reeve`.", ""
    )
    offer: str = optional_field("What goes in the players' journal when the quest starts.", "")
    success: str = optional_field("What goes in the players' journal when the quest is finished.", "")
    fails: Event | None = optional_field(
        "The event that makes the quest fail if it is not yet finished, such as `{after: 3 days}`."
    )
    fails_if: Condition | None = optional_field("A test that must also be true for the event in `fails` to count.")
    failure: str = optional_field("What goes in the players' journal when the quest fails.", "")
    notes: str = optional_field("Notes that only the referee sees.", "")


class Ending(Model):
    """A way for the adventure to end. It comes about through its own `when`, or through an `end` elsewhere in your
    story.
    """

    name: str | None = optional_field("The ending's name.")
    when: Event | None = optional_field("The event that brings about this ending, such as `{died: miller}`.")
    if_: Condition | None = optional_field(
        "A test that must also be true for the event in `when` to count.", alias="if"
    )
    text: str = optional_field("What the players are told when the adventure ends this way.", "")
    outcome: story.EndingOutcome = required_field("Whether this ending is a `victory` or a `defeat` for the party.")


class Flag(Model):
    """A fact or a count that the game remembers. It needs an entry only if you want to give it a name, a starting value
    or limits.
    """

    name: str = optional_field("The flag's name in the book.", "")
    start: FlagValue | None = optional_field("The flag's value at the start of the game.")
    min: Signed | None = optional_field("The lowest value that `add` can bring the flag down to.")
    max: Signed | None = optional_field("The highest value that `add` can bring the flag up to.")
