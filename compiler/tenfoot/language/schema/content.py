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
    """A special ability of a monster or a class."""

    text: str = optional_field("The ability's description, for the referee to read.", "")
    does: Mechanics | None = optional_field("What the ability does in play. Without this, it is left to the referee.")
    like: str | None = optional_field(
        "A monster or class to copy this ability from, such as `ghoul`. It must have an ability of the same name."
    )
    flavour: bool = optional_field(
        "Whether the ability makes no difference in play, so that reports need not mention it.", False
    )


class OwnCondition(Model):
    """A state that a creature can be in, such as asleep or poisoned. This is not the kind of condition that follows
    `if`.
    """

    name: str | None = optional_field('The state\'s name, worded to follow "is", such as `Numb with cold`.')
    does: Mechanics = optional_field(
        "What changes for a creature while it is in this state, such as `{modifiers: {attack: -2}}`.", Mechanics()
    )
    stacks: bool = optional_field(
        "Whether a creature can have this state several times over, with each dose counting separately.", False
    )
    ends_with: Literal["source", "kind"] | None = optional_field(
        "Ends the state when the creature that caused it stops fighting (`source`), or when all creatures of that "
        "kind do (`kind`)."
    )
    fleeting: bool = optional_field(
        "Whether the state ends when the creature that has it attacks or casts a spell.", False
    )
    curse: bool = optional_field("Whether the state is a curse, so that magic that removes curses ends it.", False)


class Monster(Model):
    """A monster of your own. Copy one with `like`, paste one into `stats`, or start from nothing; any other field that
    you give overrides both.
    """

    like: str | None = optional_field(
        "A monster to copy, with its abilities, such as `ghoul`. Add only the fields that differ."
    )
    stats: str | None = optional_field(
        "A pasted stat block, as a table or on one line, such as `AC 7, HD 2, Att 1 × bite (1d4), ML 9`."
    )
    name: str | None = optional_field("The name to show for this creature in play and in the book.")
    description: str | None = optional_field("What this creature looks like.")
    ac: NumberOrText | None = optional_field("Descending armour class, such as `6` or `6 [13]`.")
    hd: NumberOrText | None = optional_field(
        "Hit Dice, such as `3+1*`. Hit points, THAC0, saving throws and XP are worked out from them."
    )
    hp: NumberOrText | None = optional_field("Hit points, as a number such as `14` or dice such as `3d8`.")
    attacks: str | None = optional_field("Attacks and their damage, such as `2 × claw (1d4), 1 × bite (1d8)`.")
    thac0: NumberOrText | None = optional_field("The roll needed to hit armour class 0, such as `17` or `17 [+2]`.")
    movement: NumberOrText | None = optional_field("Movement rate, such as `120` or `60' (20') / 180' (60') flying`.")
    saves: NumberOrText | dict[str, Signed] | None = optional_field(
        "Saving throws, written as Hit Dice (`3`), a class and level (`Cleric 4`), all five numbers "
        "(`D12 W13 P14 B15 S16`) or only some (`{death: 9}`)."
    )
    morale: Annotated[int, Limits(minimum=2, maximum=12)] | None = optional_field(
        "Morale score, from 2 to 12. The higher it is, the less likely the creature is to run away."
    )
    alignment: str | None = optional_field("Alignment, such as `Chaotic`, `Lawful or Neutral` or `Any`.")
    xp: Amount | None = optional_field("The XP for defeating one of these creatures.")
    appearing: NumberOrText | None = optional_field(
        "The number that appear in a dungeon, then in brackets the number in a lair, such as `2d4 (6d10)`."
    )
    treasure_type: str | None = optional_field("Treasure type, such as `C` or `R (C)`.")
    abilities: dict[str, str | OwnAbility] = optional_field(
        "Special abilities, each under its name. Write text for the referee, or add `does` to have Tenfoot play the "
        "ability.",
        {},
    )
    without: list[str] = optional_field(
        "Abilities to leave out when copying the monster in `like`, such as `[Undead]`.", []
    )
    immune: list[str] = optional_field(
        "The types of damage and the states that cannot affect this creature, such as `[fire, asleep]`.", []
    )
    harmed_only_by: list[str] = optional_field(
        "The only types of damage that can hurt this creature, such as `[silver, magic]`.", []
    )
    tags: list[str] | None = optional_field(
        "The kinds of creature that this counts as, for spells that single some out, such as `[undead]` or `[person]`."
    )
    conduct: list[str | LineEntry] = conduct_field("this creature fights")
    figures: dict[str, Signed] = optional_field(
        "This creature's ability scores, and its values for any figures that a pack's rules define, such as `{str: "
        "16}`.",
        {},
    )


class Item(Model):
    """An item of your own. It is a key or a treasure, unless `like`, `type` or `kind` makes it a weapon, armour, gear
    or a magic item.
    """

    like: str | None = optional_field(
        "An item to copy, such as `hand axe`. Anyone who can use the original can use this one."
    )
    type: Literal["weapon", "armour", "shield", "ammunition", "gear"] | None = optional_field(
        "What sort of equipment this is. Give it only if the item has no `like`."
    )
    name: str | None = optional_field("The item's name.")
    description: str | None = optional_field("What the item looks like.")
    weight: Amount | None = optional_field("The item's weight, in coins.")
    worth: NumberOrText | None = optional_field(
        "The item's value as treasure, such as `500 gp`. The party earns that in XP by bringing it home."
    )
    cost: NumberOrText | None = optional_field(
        "The item's price in town, such as `25 gp`. If you leave this out, it is not for sale."
    )
    lot: Count | None = optional_field("How many of the item you get for its `cost`.")
    damage: NumberOrText | None = optional_field("A weapon's damage, such as `1d8`.")
    damage_types: list[str] | None = optional_field(
        "The types of damage that a weapon does, such as `silver`, `magic` or `fire`."
    )
    qualities: list[Quality] | None = optional_field("A weapon's qualities, such as `[melee, two_handed]`.")
    ranges: list[Feet] | None = optional_field(
        "Where a missile weapon's short, medium and long ranges end, in feet, such as `[10, 20, 30]`.",
        min_length=3,
        max_length=3,
    )
    ac: Annotated[int, Limits(minimum=-20, maximum=20)] | None = optional_field(
        "The descending armour class that a suit of armour gives."
    )
    ac_bonus: Annotated[int, Limits(minimum=-20, maximum=20)] | None = optional_field(
        "How much a shield improves armour class."
    )
    fires: list[str] | None = optional_field(
        "The kinds of ammunition that a missile weapon fires, such as `[arrows]`. A missile weapon with none is thrown."
    )
    worn: Mechanics | None = optional_field(
        "What changes for a character who has this non-magical weapon or armour equipped."
    )
    light: LightSource | None = optional_field("The light that the item gives, if it can be lit.")
    roles: list[ItemRole] | None = optional_field(
        "The jobs that a piece of gear can do, such as `wedge` for holding a door or `igniter` for lighting a torch."
    )
    thrown: list[Verb] | None = optional_field(
        "The effects on a monster when the item is thrown to it, like a treat to a dog."
    )
    does: Enchantment | None = optional_field(
        "What the item's magic does. If it is `like` a magic item, this adds to the original's magic."
    )
    kind: str | None = optional_field(
        "The kind of magic item, such as `potion`, `ring` or `wand`. You do not need this if it is `like` a magic item."
    )
    partly: bool = optional_field("Whether some of the item's magic is left to the referee.", False)


class WanderingRow(Model):
    """One row of a wandering monster table. If it has no `monsters`, none turn up."""

    weight: Weight = optional_field(
        "How likely this row is. A row with `weight: 2` comes up twice as often as a row with 1.", 1
    )
    monsters: Phrases = optional_field(
        "The monsters that this row brings, such as `1d6 giant rats` or `basic adventurers`. You can list several.", []
    )
    text: str = optional_field("What the players are told when this row comes up.", "")
    min_depth: Count = optional_field("The first dungeon level on which this row can come up.", 1)
    max_depth: Count | None = optional_field("The last dungeon level on which this row can come up.")
    from_: str | None = optional_field(
        "The room that these monsters come from. They are taken out of its numbers, and none come once it is empty.",
        alias="from",
    )
    faction: str | None = optional_field("The faction that these monsters belong to.")


class Row(WanderingRow):
    """One row of a random table."""

    result: str | None = optional_field(
        "The row as a plain phrase, such as `2d4 orcs` or `100 gp`. If it is not monsters or treasure, it is taken as "
        "text."
    )
    treasure: Phrases = optional_field(
        "The treasure that this row gives, such as `2d6 sp` or `roll on TABLE`. You can list several.", []
    )
    enchant: str | None = optional_field(
        "A table to roll on to enchant the weapons and armour in this row's `treasure`. Its rows use `plus` and "
        "`cursed`."
    )
    plus: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field(
        "In a table that `enchant` names: the bonus or penalty that this row gives the weapon or armour, such as `1`.",
        0,
    )
    cursed: bool = optional_field(
        "In a table that `enchant` names: whether this row makes the weapon or armour cursed.", False
    )
    trap: Trap | None = optional_field(
        "A trap for the `generate` and `stock` commands to place when they roll this row."
    )
    name: str = optional_field(
        "The name of a room or feature, for the `generate` and `stock` commands to use. Put its description in `text`.",
        "",
    )


class Content(Model):
    format: Literal[1] = required_field("The version of Tenfoot's file format. Write `1`.")
    name: str = required_field("The adventure's title.")
    description: str = optional_field("A summary of what the adventure or pack is about.", "")
    include: Phrases = optional_field(
        "Other files to read as part of this one, such as `[level-2.yaml]`. They must be in this folder, or in a "
        "folder inside it.",
        [],
    )
    monsters: dict[str, str | Monster] = optional_field(
        "Your own monsters. Give each one a pasted stat block, or fields such as `like` and `hd`.", {}
    )
    conditions: dict[str, OwnCondition] = optional_field(
        "Your own states that a creature can be in, like asleep or poisoned, for effects to `inflict`.", {}
    )
    items: dict[str, Item] = optional_field("Your own items, such as keys, treasures, weapons and magic items.", {})
    tables: dict[str, Annotated[list[str | Row], Limits(minItems=1)]] = optional_field(
        "Your own random tables, to use for `wandering` monsters or with `roll on TABLE`. A row can be just a phrase, "
        "such as `2d4 orcs`, or any other text.",
        {},
    )
