"""The one vocabulary in which monsters, classes, conditions and traps say what they do.

A verb is named by its first field, so that YAML reads as `{save: death, failed: [{slay: poison}]}`.
"""

from dataclasses import field
from typing import Literal

from tenfoot_engine.content.dice import Chance, Dice, Duration
from tenfoot_engine.content.record import Entry, record

Support = Literal["automated", "flavour", "referee"]
Stance = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
Activity = Literal["acting", "moving", "defending", "attacking", "seeing", "speaking", "casting", "healing"]
Trait = Literal[
    "blocks_magic",  # no spell gets in or out
    "dark",  # smothers the party's light
    "daylight",  # draws wandering monsters
    "dozing",  # a blade kills its bearer, and any other hurt wakes them
    "flees",
    "slowed",  # to half speed
    "turns_undead",
    "unseen",  # cannot be aimed at, until its bearer attacks or casts
    "utterly_dark",  # smothers infravision too
]
# The figures that procedures consult. A bonus is always good for its bearer, armour class included.
Stat = Literal[
    "attack",
    "damage",
    "melee_attack",
    "melee_damage",
    "missile_attack",
    "ac",
    "hit_points",
    "saves",
    "magic_saves",
    "initiative",
    "reactions",
]


@record
class Damage:
    damage: Dice  # in hit points
    types: tuple[str, ...] = ()  # such as `fire`
    hits: Dice | None = None  # how many times it is rolled, as for a volley of darts
    halved: bool = False  # rounding down
    per_level: bool = False  # it is rolled once for each of the caster's levels
    destroys: bool = False  # whoever it kills loses their gear


@record
class Heal:
    heal: Dice  # in hit points


@record
class Inflict:
    inflict: str  # a condition
    lasts: Duration | None = None  # if not as long as its spell or potion lasts, or else for good


@record
class Cure:
    cure: tuple[str, ...]  # conditions


@record
class Linger:
    linger: str  # a condition, which lies on a square for as long as its spell lasts


@record
class Lift:
    lift: Literal["curses"]  # so that cursed items can be put down


@record
class Revive:
    revive: Duration  # the longest since death, in whole units
    each_level: int = 0  # more of the same unit
    above: int = 0  # the level that `each_level` counts from
    of: str | None = None  # the only cause of death that it undoes
    then: "tuple[Verb, ...]" = ()  # what follows for the revived


@record
class Slay:
    slay: str  # the cause of death, to which a target may be immune


@record
class Save:
    save: str  # a save category
    failed: "tuple[Verb, ...]"  # what follows if it fails
    passed: "tuple[Verb, ...]" = ()  # what follows if it passes
    modifier: int = 0  # to the roll
    magical: bool = False  # bonuses against magic apply
    against: str | None = None  # whoever is immune to this need not roll


Verb = Damage | Heal | Inflict | Cure | Linger | Lift | Revive | Slay | Save


@record
class Rider:
    """What a hit brings with it, for the attacks that print `name`."""

    name: str  # as the Attacks cell prints it
    effects: tuple[Verb, ...]  # on whoever is hit


@record
class BackStab:
    to_hit: int  # added to the roll
    times: int  # multiplies the damage


@record
class ScrollUse:
    tradition: str  # whose scrolls it opens
    from_level: int  # the least that can try
    fumble: Chance  # of wasting the spell


@record
class Mechanics:
    """What bearing an ability or a condition changes. A creature's figures are the sum of all that it bears."""

    modifiers: dict[Stat, int] = field(default_factory=dict)  # a bonus is good for its bearer
    skills: dict[str, Chance] = field(default_factory=dict)  # by name
    prevents: tuple[Activity, ...] = ()  # what its bearer cannot do
    immune: tuple[str, ...] = ()  # damage types, conditions and causes of death
    harmed_only_by: tuple[str, ...] = ()  # damage types
    light: int = 0  # radius in feet
    flame: bool = False  # can kindle another light
    dark_sight: int = 0  # range in feet
    surprises: Chance | None = None  # if not the usual chance
    initiative: Literal["first", "last"] | None = None  # always wins it, or always loses it
    stance: Stance | None = None  # in place of a reaction roll
    on_hit: tuple[Rider, ...] = ()  # what rides on its attacks
    traits: tuple[Trait, ...] = ()  # whatever else procedures ask of its bearer
    on_enter: tuple[Verb, ...] = ()  # for whoever steps on a square where it lies
    casts: str | None = None  # a class's tradition of magic
    scrolls: ScrollUse | None = None  # for a class that casts no spells of its own
    back_stab: BackStab | None = None  # a class's blow at a surprised foe


@record
class Condition(Entry):
    mechanics: Mechanics  # what it changes


@record
class Victims:
    """Who can be affected. Hit Dice with a bonus count a half more: 4+1 is 4.5."""

    tagged: str | None = None  # a tag that they must have
    untagged: str | None = None  # one that they must not
    least_hit_dice: float = 0  # or level
    most_hit_dice: float | None = None  # or level
    not_under: str | None = None  # a condition


@record
class Use:
    """One way to cast a spell or work an item."""

    id: str  # the mode that commands name
    aim: Literal["self", "creature", "group", "square", "anything"] = "anything"  # what it is cast at
    effects: tuple[Verb, ...] = ()  # on each target; with none, it is left to the referee
    purpose: Literal["attack", "heal", "other"] = "other"  # by which NPCs choose
    victims: Victims | None = None  # if not everyone
    feet: int | None = None  # its range, if not the spell's
    touch: bool = False  # in battle, it takes a roll to hit
    more_targets: int = 0  # creatures, for each `every` levels past the first
    every: int = 1  # levels
    count: Dice | None = None  # how many of a group it takes
    hit_dice: Dice | None = None  # how many Hit Dice of a group it takes, weakest first
    span: int = 0  # how many feet deep an area is
    cone: bool = False  # the area starts at the caster


@record
class Ability:
    """One labelled rule of a monster or a class."""

    id: str
    name: str
    text: str
    support: Support
    mechanics: Mechanics | None = None
