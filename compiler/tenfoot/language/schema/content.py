"""The monsters, items and tables that an adventure or a pack adds to the catalog's."""

from typing import Annotated, Literal

from tenfoot.language.schema.conduct import LineEntry, conduct_field
from tenfoot.language.schema.fields import Amount, Count, Feet, NumberOrText, Phrases, Signed, Weight
from tenfoot.language.schema.traps import Trap
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot_engine.model.items import Enchantment, ItemRole, LightSource
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.verbs import Verb

Quality = Literal["blunt", "brace", "charge", "melee", "missile", "reload", "slow", "splash_weapon", "two_handed"]


class OwnAbility(Model):
    """One rule of a monster's."""

    text: str = optional_field("What the referee reads.", "")
    does: Mechanics | None = optional_field("What it does in play. Without this, it is left to the referee.")
    like: str | None = optional_field("A monster or a class, whose ability of the same name it copies.")
    flavour: bool = optional_field("Whether it cannot change a delve, so that no report need mention it.", False)


class OwnCondition(Model):
    """Something that a creature can be under."""

    name: str | None = optional_field("How it reads after `is`, such as `Numb with cold`.")
    does: Mechanics = optional_field("What it changes.", Mechanics())
    stacks: bool = optional_field("Whether each dose counts.", False)
    ends_with: Literal["source", "kind"] | None = optional_field(
        "It ends when its cause, or all of that kind, stop fighting."
    )
    fleeting: bool = optional_field("Whether it ends when its bearer attacks or casts.", False)
    curse: bool = optional_field("Whether lifting curses ends it.", False)


class Monster(Model):
    """Start from `like`, from `stats` or from nothing. A field given here outranks both."""

    like: str | None = optional_field("The monster that it is based on.")
    stats: str | None = optional_field("A stat block, pasted as a table or on one line.")
    name: str | None = optional_field("What it is called.")
    description: str | None = optional_field("What it looks like.")
    ac: NumberOrText | None = optional_field("Descending armour class, such as `6` or `6 [13]`.")
    hd: NumberOrText | None = optional_field(
        "Hit Dice, such as `3+1*`. Hit points, THAC0, saves and XP follow from them."
    )
    hp: NumberOrText | None = optional_field("Its hit points, as a number or dice.")
    attacks: str | None = optional_field("Such as `2 × claw (1d4), 1 × bite (1d8)`.")
    thac0: NumberOrText | None = optional_field("Such as `17` or `17 [+2]`.")
    movement: NumberOrText | None = optional_field("Such as `120` or `60' (20') / 180' (60') flying`.")
    saves: NumberOrText | dict[str, Signed] | None = optional_field(
        "Such as `3`, `Cleric 4`, `D12 W13 P14 B15 S16` or `{death: 9}`."
    )
    morale: Annotated[int, Limits(minimum=2, maximum=12)] | None = optional_field("From 2 to 12.")
    alignment: str | None = optional_field("Such as `Chaotic`, `Lawful or Neutral` or `Any`.")
    xp: Amount | None = optional_field("For defeating one.")
    appearing: NumberOrText | None = optional_field("In a dungeon and in a lair, such as `2d4 (6d10)`.")
    treasure_type: str | None = optional_field("Such as `C` or `R (C)`.")
    abilities: dict[str, str | OwnAbility] = optional_field("By name: text for the referee, or what it does.", {})
    without: list[str] = optional_field("Abilities of the monster that it is `like`, which it lacks.", [])
    immune: list[str] = optional_field("Damage types and conditions, such as `fire` or `asleep`.", [])
    harmed_only_by: list[str] = optional_field("Damage types, such as `silver` or `magic`.", [])
    tags: list[str] | None = optional_field(
        "The kinds of creature that spells single out, such as `undead` or `person`."
    )
    conduct: list[str | LineEntry] = conduct_field("it fights")
    figures: dict[str, Signed] = optional_field("Its scores, and the figures that a pack's rules define.", {})


class Item(Model):
    """A key or a treasure; or, with `like` or `type`, a weapon, armour, gear or a magic item."""

    like: str | None = optional_field("The item that it is based on. Whoever may use that may use this.")
    type: Literal["weapon", "armour", "shield", "ammunition", "gear"] | None = optional_field(
        "If it is not `like` anything."
    )
    name: str | None = optional_field("What it is called.")
    description: str | None = optional_field("What it looks like.")
    weight: Amount | None = optional_field("In coins.")
    worth: NumberOrText | None = optional_field("As treasure, such as `500 gp`. It earns XP when brought home.")
    cost: NumberOrText | None = optional_field("What the town sells it for, such as `25 gp`. Not for sale if left out.")
    lot: Count | None = optional_field("How many that buys.")
    damage: NumberOrText | None = optional_field("A weapon's dice.")
    damage_types: list[str] | None = optional_field("Of a weapon, such as `silver`, `magic` or `fire`.")
    qualities: list[Quality] | None = optional_field("Of a weapon.")
    ranges: list[Feet] | None = optional_field("Where short, medium and long range end.", min_length=3, max_length=3)
    ac: Annotated[int, Limits(minimum=-20, maximum=20)] | None = optional_field(
        "The descending armour class that a suit gives."
    )
    ac_bonus: Annotated[int, Limits(minimum=-20, maximum=20)] | None = optional_field(
        "How much a shield improves armour class."
    )
    fires: list[str] | None = optional_field("A missile weapon's kinds of ammunition. With none, it is thrown.")
    worn: Mechanics | None = optional_field("What plain arms or armour change while they are equipped.")
    light: LightSource | None = optional_field("If it can be lit.")
    roles: list[ItemRole] | None = optional_field("What gear is used for.")
    thrown: list[Verb] | None = optional_field("What it does to a monster that it is thrown to, as a treat does.")
    does: Enchantment | None = optional_field(
        "What its magic does. This adds to that of a magic item that it is `like`."
    )
    kind: str | None = optional_field("Of magic item, such as `potion`, `ring` or `wand`, if it is not `like` one.")
    partly: bool = optional_field("Whether some of its magic is left to the referee.", False)


class WanderingRow(Model):
    """One result. With no monsters, none turn up."""

    weight: Weight = optional_field("How likely this row is, beside the others.", 1)
    monsters: Phrases = optional_field("Such as `1d6 giant rats`, a list of those, or `basic adventurers`.", [])
    text: str = optional_field("What the players are told.", "")
    min_depth: Count = optional_field("The first level on which it comes up.", 1)
    max_depth: Count | None = optional_field("The last.")
    from_: str | None = optional_field("A room whose monsters these are. They are spent with them.", alias="from")
    faction: str | None = optional_field("The faction that these monsters belong to.")


class Row(WanderingRow):
    """One result of a table."""

    result: str | None = optional_field("Monsters or treasure if it reads as such, and otherwise text.")
    treasure: Phrases = optional_field("Such as `2d6 sp` or `roll on TABLE`, or a list of those.", [])
    enchant: str | None = optional_field(
        "A table of `plus` and `cursed` rows, rolled on for the arms and armour in `treasure`."
    )
    plus: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field("Of an enchantment.", 0)
    cursed: bool = optional_field("Whether an enchantment is.", False)
    trap: Trap | None = optional_field("For `generate` and `stock` to set.")
    name: str = optional_field("Of a room or a feature, which `text` describes.", "")


class Content(Model):
    format: Literal[1] = required_field("The version of the language.")
    name: str = required_field("Its title.")
    description: str = optional_field("What it is about.", "")
    include: Phrases = optional_field("Files in this folder, or under it, that hold more of it.", [])
    monsters: dict[str, str | Monster] = optional_field("By id: a pasted stat block, or fields.", {})
    conditions: dict[str, OwnCondition] = optional_field("By id: those that your own effects inflict.", {})
    items: dict[str, Item] = optional_field("By id.", {})
    tables: dict[str, Annotated[list[str | Row], Limits(minItems=1)]] = optional_field(
        "Weighted tables by id, for `wandering` and `roll on ID`. A row may be a plain phrase, or text.", {}
    )
