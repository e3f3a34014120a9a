"""The one vocabulary in which monsters, classes, conditions and traps say what they do.

A verb is named by its first field, so that YAML reads as `{save: death, failed: [{slay: poison}]}`.
"""

from dataclasses import field
from typing import Literal

from tenfoot_engine.content.dice import Chance, Dice, Duration
from tenfoot_engine.content.record import Entry, record

Support = Literal["automated", "flavour", "referee"]
Stance = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
Activity = Literal["acting", "moving", "defending"]
# The figures that procedures consult. A bonus is always good for its bearer, armour class included.
Stat = Literal[
    "attack",
    "damage",
    "melee_attack",
    "melee_damage",
    "missile_attack",
    "ac",
    "hit_points",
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


@record
class Inflict:
    inflict: str  # a condition
    lasts: Duration | None = None  # for good, if not given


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


Verb = Damage | Inflict | Slay | Save


@record
class Rider:
    """What a hit brings with it, for the attacks that print `name`."""

    name: str  # as the Attacks cell prints it
    effects: tuple[Verb, ...]  # on whoever is hit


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


@record
class Condition(Entry):
    mechanics: Mechanics  # what it changes


@record
class Ability:
    """One labelled rule of a monster or a class."""

    id: str
    name: str
    text: str
    support: Support
    mechanics: Mechanics | None = None
