"""The verbs in which monsters, spells, items, conditions and traps all say what they do.

A verb is told by its first field, so that YAML reads as `{save: death, failed: [{slay: poison}]}`. No other verb may
have a field of that name, nor share one that holds verbs: validation would try each way at every depth.
"""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import record

ONE = Dice.fixed(1)

Sought = Literal[
    "alignment",
    "creatures",
    "enchantments",
    "ill_will",
    "layout",
    "metal",
    "minds",
    "objects",
    "secret_doors",
    "stones",
    "traps",
    "treasure",
    "tricks",
    "ways_on",
]


@record
class Victims:
    """Who is meant. Hit Dice with a bonus count a half more: 4+1 is 4.5."""

    tagged: tuple[str, ...] = ()  # they have one of these tags, kinds or alignments
    untagged: tuple[str, ...] = ()  # they have none of these
    least_hit_dice: float = 0  # or level
    most_hit_dice: float | None = None  # or level
    under: tuple[str, ...] = ()  # they are under one of these conditions
    not_under: tuple[str, ...] = ()  # they are under none of these
    carrying: str | None = None  # an item
    armoured: bool | None = None  # whether they wear a suit of armour
    bloodied: bool = False  # they have lost over half of their hit points
    alien: bool = False  # their alignment is not that of whoever asks


@record
class Damage:
    damage: Dice  # in hit points
    types: tuple[str, ...] = ()  # such as `fire`
    hits: Dice | None = None  # how many times it is rolled, as for a volley of darts
    per: Literal["level", "hit_point"] | None = None  # it is rolled once for each of these that its source has
    destroys: bool = False  # whoever it kills loses their gear


@record
class Heal:
    heal: Dice  # in hit points
    borrowed: bool = False  # they go above the usual most, until a condition that lends levels ends


@record
class Drain:
    drain: int  # levels or Hit Dice, for good
    midway: bool = False  # XP falls to the middle of the new level, and not to its start


@record
class Inflict:
    inflict: str  # a condition
    lasts: Duration | None = None  # if not as long as its spell or potion lasts, or else for good
    doses: Dice | None = None  # of a condition that stacks


@record
class Cure:
    cure: tuple[str, ...]  # conditions; of one that stacks, a single dose


@record
class Lift:
    lift: Literal["curses"]  # on the target and on their items


@record
class Revive:
    revive: str  # the manner of death that it undoes, or `any`
    unless: tuple[str, ...] = ()  # manners that it does not
    within: Duration | None = None  # the longest since death, in whole units
    each_level: int = 0  # more of the same unit
    above: int = 0  # the level that `each_level` counts from
    unhurt: bool = False  # they have the hit points that they had, and not 1
    afterwards: "tuple[Verb, ...]" = ()  # what follows for the revived


@record
class Slay:
    slay: str  # the manner of death, to which a target may be immune


@record
class Ruin:
    ruin: Literal["armour", "weapon", "magic_item"]  # what is worn, what has just struck, or one at random
    of: tuple[str, ...] = ()  # the materials that it works on, if not all
    enchanted: Literal["spared", "dulled", "ruined"] = "ruined"  # what becomes of a magic one
    escapes: Chance | None = None  # that a magic one is unharmed, for each plus
    seizes: bool = False  # it is not destroyed, and is found on the body of what took it


@record
class Save:
    save: str  # a save category
    failed: "tuple[Verb, ...]" = ()  # what follows if it fails
    passed: "tuple[Verb, ...]" = ()  # what follows if it passes
    halves: bool = False  # a pass still takes half of the damage under `failed`
    modifier: int = 0  # to the roll
    per_level: int = 0  # to the roll, for each of the caster's levels
    magical: bool = False  # bonuses against magic apply
    against: str | None = None  # whoever is immune to this need not roll


@record
class Maybe:
    then: "tuple[Verb, ...]"  # what follows if the target fits `only` and the `chance` comes up
    only: Victims | None = None  # if not everyone
    chance: Chance | None = None  # if not always
    otherwise: "tuple[Verb, ...]" = ()  # what follows if not


@record
class Result:
    up_to: int  # the highest roll that gives it
    effects: "tuple[Verb, ...]" = ()  # what follows


@record
class Pick:
    roll: Dice  # on a table
    results: tuple[Result, ...]  # rising


@record
class Itself:
    itself: "tuple[Verb, ...]"  # what befalls the source, and not the target


@record
class Dispel:
    dispel: Chance  # that a spell survives, for each level that its caster has over this one


@record
class Linger:
    linger: str  # a condition, which lies on a square for as long as its spell lasts


@record
class Summon:
    summon: tuple[str, ...]  # monsters, of which one kind comes, on the side of the source
    count: Dice = ONE  # how many
    for_each_level: bool = False  # of the caster's
    from_bodies: bool = False  # no more than lie slain on the square
    after: Duration | None = None  # how long monsters wait for them
    bond: str | None = None  # the condition that keeps them with the party, if not the usual one


@record
class Sway:
    sway: str  # the condition under which a monster joins the party; a party member is enthralled instead
    lasts: Duration | None = None  # if not as long as its spell or potion lasts, or else for good


@record
class Attract:
    attract: Chance  # of drawing a wandering monster
    tries: Dice = ONE  # how many times that is rolled
    after: Duration | None = None  # how long it takes to come


@record
class Detect:
    detect: Sought  # what is sought
    feet: int | None = None  # how far, if not the spell's range


@record
class Unbar:
    unbar: Literal["door"]  # whether locked, stuck or sealed; a gate does not yield


@record
class Seal:
    seal: Literal["door"]  # for as long as its spell lasts
    passable: bool = False  # by the party


# These reach beyond one creature, and so need a game to act on.
SceneVerb = Attract | Detect | Dispel | Linger | Seal | Summon | Sway | Unbar
CreatureVerb = Damage | Heal | Drain | Inflict | Cure | Lift | Revive | Slay | Ruin
Verb = CreatureVerb | Save | Maybe | Pick | Itself | SceneVerb
