"""The adventure language, as authors write it. The emitted schema, and so editors' help, comes from here."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tenfoot_engine.content.dungeon import LinkKind
from tenfoot_engine.content.effects import Stance
from tenfoot_engine.content.story import FlagValue

FORMAT = 1


def about(description: str, default: Any = None, **constraints: Any) -> Any:
    return Field(default, description=description, **constraints)


def needed(description: str, **constraints: Any) -> Any:
    return Field(description=description, **constraints)


Phrases = str | list[str]
Count = Annotated[int, Field(ge=1, le=1000)]
Amount = Annotated[int, Field(ge=0, le=1_000_000)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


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

    has: str | None = about("An item that the party carries.")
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
    to: FlagValue = about("The value to set it to.", True)
    give: str | None = about("An item for the party.")
    coins: str | None = about("Coins for the party to share, such as `100 gp`.")
    xp: Amount | None = about("XP for each living member.")
    spawn: str | None = about("Monsters that appear, such as `2d4 skeletons`.")
    open: str | None = about("A door to open. It stays open, gate or no gate, until it is closed.")
    close: str | None = about("A door to close.")
    unlock: str | None = about("A door to unlock.")
    reveal: str | None = about("A secret door to reveal.")
    move_to: str | None = about("A room to send the party to, or `town`.")
    wait: str | None = about("Time that passes, such as `3 turns`.")
    journal: str | None = about("A line for the players.")


class Trap(Model):
    """It springs on 2-in-6 each time that it is disturbed, and only once."""

    springs: Literal["enter", "open"] | None = about("On a room, `open` means its treasure. The default is `enter`.")
    damage: str | None = about("Dice, such as `1d4`.")
    save: str | None = about("A save that avoids the harm: death, wands, paralysis, breath or spells.")
    kills: bool = about("Whether it kills outright.", False)
    inflicts: str | None = about("A condition and its span, such as `paralysed for 2d4 turns`.")
    fall: Annotated[int, Field(ge=0, le=10_000)] = about("Feet fallen.", 0)
    move_to: str | None = about("A room that it throws the whole party into.")
    affects: Literal["first", "party"] = about("Whoever sprang it, or everyone.", "first")


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: str = needed("Its letter on the map.")


class Room(Model):
    at: int | str = needed("Its number on the map.")
    name: str | None = about("What it is called.")
    label: str | None = about("Its number in print, such as `12a`.")
    description: str = about("What the party finds there.", "")
    monsters: Phrases = about("Such as `2d4 goblins`, or a list of those.", [])
    stance: Stance | None = about("How its monsters react. Rolled if left out.")
    aware: bool = about("Whether its monsters cannot be surprised.", False)
    treasure: Phrases = about("Such as `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C` or `hoard`.", [])
    trap: Trap | None = about("A trap on the room or its treasure.")


class Gated(Model):
    at: str = needed("Its letter on the map.")
    requires: Condition | None = about("A gate, which yields to nothing else.")
    each_time: bool = about("Whether what the gate consumes is due at every passing.", False)
    refusal: str = about("What the players are told when the gate stops them.", "")
    success: str = about("What they are told when it lets them by.", "")


class Door(Gated):
    locked: bool = about("A lock yields for good to its key or to a thief.", False)
    key: str | None = about("The item that unlocks it.")
    stuck: bool = about("Whether it must be forced each time.", False)
    secret: bool = about("Whether it must be searched for.", False)
    trap: Trap | None = about("A trap that opening it may spring.")


class Link(Gated):
    """A way to somewhere else. The party takes it by choice, and it leads one way."""

    kind: LinkKind = about("What it is.", "stairs")
    to: str = needed("A room, or another link.")


class Feature(Model):
    """Something that the party can use, such as a lever."""

    at: str = needed("Its letter on the map.")
    name: str | None = about("What it is called.")
    description: str = about("What it looks like.", "")
    treasure: Phrases = about("What it holds.", [])
    trap: Trap | None = about("A trap that using it, or taking what it holds, may spring.")


class WanderingRow(Model):
    monsters: Phrases = needed("Such as `1d6 giant rats`.")
    weight: Count = about("How likely this row is, beside the others.", 1)


class Wandering(Model):
    chance: str | None = about("Such as `1-in-6`.")
    every: str | None = about("How often to check, such as `2 turns`.")
    table: list[WanderingRow] | None = about(
        "What turns up. The default is the SRD's table for the level.", min_length=1
    )


class Level(Model):
    map: str = needed("One character is one 10-foot square.")
    wandering: Wandering | Literal["none"] = about("Wandering monsters, or `none`.", Wandering())
    rooms: dict[str, Room] = about("By id.", {})
    doors: dict[str, Door] = about("Those that need more than `+` or `$`, by id.", {})
    links: dict[str, Link] = about("By id.", {})
    traps: dict[str, FloorTrap] = about("By id.", {})
    features: dict[str, Feature] = about("By id.", {})


class Dungeon(Model):
    name: str | None = about("What it is called.")
    travel: str = about("How far it is from town, such as `6 turns`.", "0 turns")
    levels: dict[str, Level] = needed("By number.", min_length=1)


class Monster(Model):
    """A catalog monster, and what differs."""

    like: str = needed("The monster that it is based on.")
    name: str | None = about("What it is called.")
    description: str | None = about("What it looks like.")
    ac: Annotated[int, Field(ge=-20, le=20)] | None = about("Descending armour class.")
    hp: str | None = about("Its hit points, as a number or dice.")
    morale: Annotated[int, Field(ge=2, le=12)] | None = about("From 2 to 12.")
    xp: Amount | None = about("For defeating one.")


class Item(Model):
    name: str | None = about("What it is called.")
    description: str = about("What it looks like.", "")
    weight: Amount = about("In coins.", 0)


class Trigger(Model):
    when: Event = needed("What sets it off.")
    if_: Condition | None = about("What must also be so.", alias="if")
    do: list[Consequence] = needed("What it does, in order.")
    repeat: bool = about("Whether it fires more than once.", False)


class Objective(Model):
    name: str | None = about("What the players are asked to do.")
    when: Event = needed("What meets it.")
    if_: Condition | None = about("What must also be so.", alias="if")
    count: Count = about("How many times that must happen.", 1)
    optional: bool = about("Whether the quest can be finished without it.", False)


class Quest(Model):
    name: str | None = about("What it is called.")
    starts: Event | None = about("What starts it. It is active from the outset if left out.")
    objectives: dict[str, Objective] = needed("By id.", min_length=1)
    completion: Literal["all", "any"] = about("How many objectives finish it.", "all")
    rewards: list[Consequence] = about("What finishing it does.", [])
    wins: bool = about("Whether finishing it wins the adventure.", False)


class Party(Model):
    levels: int | str = about("Such as `1-3`.", 1)
    size: int | str = about("Such as `4-6`.", 6)


class Town(Model):
    name: str = about("What it is called.", "")


class Bounds(Model):
    min: str | None = about("Such as `60%`.")
    max: str | None = about("Such as `25%`.")


class Balance(Model):
    """A party for `simulate` to run, and the limits that its results should keep."""

    party: str = needed("Size and level, such as `6@2`.")
    victory: Bounds | None = about("The share of runs that win.")
    wipe: Bounds | None = about("The share of runs in which everyone dies.")
    gave_up: Bounds | None = about("The share of runs in which the party turns back for good.")


class Adventure(Model):
    """A Tenfoot adventure."""

    format: Literal[1] = needed("The version of the adventure language.")
    name: str = needed("Its title.")
    description: str = about("What it is about.", "")
    hooks: list[str] = about("Why a party would go.", [])
    party: Party | None = about("Who it is written for.")
    town: Town = about("Where the party sets out from.", Town())
    monsters: dict[str, Monster] = about("Its own monsters, by id.", {})
    items: dict[str, Item] = about("Its own items, by id.", {})
    dungeons: dict[str, Dungeon] = needed("By id.", min_length=1)
    triggers: dict[str, Trigger] = about("By id.", {})
    quests: dict[str, Quest] = about("By id.", {})
    balance: list[Balance] = about("Parties for `simulate` to run, with limits for CI.", [])
