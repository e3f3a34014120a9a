"""Verbs: the effect records shared by monsters, spells, items, conditions and traps.

A verb is identified by its first field, so YAML reads as `{save: death, failed: [{slay: poison}]}`. No other verb may
have a field of that name or share a field that holds verbs, or validation would try each option at every depth.
"""

from collections.abc import Iterable, Iterator
from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import record

ONE = Dice.fixed(1)

Detectable = Literal[
    "alignment",
    "creatures",
    "enchantments",
    "ill_will",
    "layout",
    "lore",
    "metal",
    "minds",
    "objects",
    "secret_doors",
    "stones",
    "traps",
    "treasure",
    "tricks",
    "ways_on",
    "writings",
]


@record
class CreatureFilter:
    """A filter on creatures. Hit Dice with a bonus count as half a die more: 4+1 is 4.5."""

    tagged: tuple[str, ...] = ()  # must have one of these tags, kinds or alignments
    untagged: tuple[str, ...] = ()  # must have none of these tags, kinds or alignments
    least_hit_dice: float = 0  # the minimum Hit Dice or level
    most_hit_dice: float | None = None  # the maximum Hit Dice or level
    under: tuple[str, ...] = ()  # must have one of these conditions
    not_under: tuple[str, ...] = ()  # must have none of these conditions
    carrying: str | None = None  # must be carrying this item
    armoured: bool | None = None  # must be, or must not be, wearing a suit of armour
    wearing: tuple[str, ...] = field(default=(), kw_only=True)  # must have one of these equipped, such as `plate mail`
    bloodied: bool = False  # must have lost over half of their hit points
    slain: bool = field(default=False, kw_only=True)  # must be dead, as when a blow has just killed them
    alien: bool = False  # must differ in alignment from the effect's source


@record
class Damage:
    damage: Dice  # in hit points
    types: tuple[str, ...] = ()  # damage types, such as `fire`
    hits: Dice | None = None  # how many times it is rolled, as for a volley of darts
    per: Literal["level", "hit_point"] | None = None  # rolled once per level or hit point of the source
    destroys: bool = False  # destroys the gear of anyone it kills


@record
class Heal:
    heal: Dice  # in hit points
    borrowed: bool = False  # temporary hit points: may exceed the maximum until a level-granting condition ends


@record
class Drain:
    drain: int  # levels or Hit Dice lost permanently
    midway: bool = False  # XP drops to the middle of the new level instead of its start


@record
class Inflict:
    inflict: str  # a condition
    lasts: Duration | None = None  # defaults to the duration of the spell or potion, or else permanent
    doses: Dice | None = None  # the number of doses, for a condition that stacks


@record
class Cure:
    cure: tuple[str, ...]  # the conditions to remove; a condition that stacks loses one dose


@record
class LiftCurses:
    lift: Literal["curses"]  # removes curses from the target and their items


@record
class Revive:
    revive: str  # the manner of death that it undoes, or `any`
    unless: tuple[str, ...] = ()  # manners of death that it cannot undo
    within: Duration | None = None  # the maximum time since death, in whole units
    each_level: int = 0  # extra time per caster level, in the unit of `within`
    above: int = 0  # the level that `each_level` counts from
    unhurt: bool = False  # restore the hit points that the target had at death, instead of 1
    afterwards: "tuple[Verb, ...]" = ()  # effects on the revived creature


@record
class Slay:
    slay: str  # the manner of death, to which a target may be immune


@record
class RuinItem:
    ruin: Literal["armour", "weapon", "magic_item"]  # worn armour, the weapon that just hit, or a random magic item
    of: tuple[str, ...] = ()  # the materials affected; empty means all
    enchanted: Literal["spared", "dulled", "ruined"] = "ruined"  # what happens to a magic item; `dulled` loses a plus
    escapes: Chance | None = None  # the chance per plus that a magic item is unharmed
    seizes: bool = False  # the item is stolen instead of destroyed, and can be looted from the thief's body


@record
class Save:
    save: str  # a save category
    failed: "tuple[Verb, ...]" = ()  # effects on a failed save
    passed: "tuple[Verb, ...]" = ()  # effects on a successful save
    halves: bool = False  # a successful save still takes half of the damage in `failed`
    modifier: int = 0  # added to the roll
    per_level: int = 0  # added to the roll per caster level
    magical: bool = False  # bonuses against magic apply
    against: str | None = None  # a target that is immune to this does not roll and is unaffected


@record
class Conditional:
    then: "tuple[Verb, ...]"  # effects if the target matches `only` and the `chance` succeeds
    only: CreatureFilter | None = None  # the targets that it applies to; the default is everyone
    chance: Chance | None = None  # the chance that it applies; the default is always
    otherwise: "tuple[Verb, ...]" = ()  # effects if it does not apply


@record
class EffectTableRow:
    up_to: int  # the highest roll that gives this result
    effects: "tuple[Verb, ...]" = ()  # the effects of this result


@record
class RollOnTable:
    roll: Dice  # the dice that select one of `results`
    results: tuple[EffectTableRow, ...]  # in ascending order


@record
class ApplyToSource:
    itself: "tuple[Verb, ...]"  # effects applied to the source instead of the target


@record
class Dispel:
    dispel: Chance  # the chance that a spell survives, per level that its caster is above the dispeller


@record
class LingerOnSquare:
    linger: str  # a condition placed on a square for the spell's duration


@record
class Summon:
    summon: tuple[str, ...]  # one of these monsters appears, on the source's side
    count: Dice = ONE  # how many
    for_each_level: bool = False  # `count` is per caster level
    from_bodies: bool = False  # limited to the number of bodies on the square
    after: Duration | None = None  # the delay before they arrive, when monsters summon them
    bond: str | None = None  # overrides the usual condition that keeps them with the party


@record
class Charm:
    sway: str  # the condition that makes a monster join the party; a party member gets the `thrall` condition instead
    lasts: Duration | None = None  # defaults to the duration of the spell or potion, or else permanent


@record
class AttractMonster:
    attract: Chance  # the chance of attracting a wandering monster
    tries: Dice = ONE  # how many times the chance is rolled
    after: Duration | None = None  # the delay before the monster arrives


@record
class Detect:
    detect: Detectable  # what it detects
    feet: int | None = None  # overrides the spell's range


@record
class UnbarDoor:
    unbar: Literal["door"]  # opens a locked, stuck or sealed door, but does not bypass a gate


@record
class SealDoor:
    seal: Literal["door"]  # seals a door for the spell's duration
    passable: bool = False  # the party can still pass through


@record
class Dig:
    dig: int  # opens a tunnel through up to this many feet of wall, for the spell's duration


@record
class Displace:
    displace: Literal["swap", "away"]  # in battle, the target changes places with the source, or is sent to the rear


@record
class Calm:
    calm: Literal["indifferent", "friendly"]  # the stance that monsters take, unless they are already fighting


@record
class RunScript:
    script: str  # stands for a consequence that an author wrote among effects


# These affect more than one creature, so they need a Game to apply them.
PlaceVerb = Detect | Dig | Dispel | LingerOnSquare | SealDoor | UnbarDoor
SceneVerb = PlaceVerb | AttractMonster | Calm | Charm | Displace | Summon | RunScript
CreatureVerb = Damage | Heal | Drain | Inflict | Cure | LiftCurses | Revive | Slay | RuinItem
Verb = CreatureVerb | Save | Conditional | RollOnTable | ApplyToSource | SceneVerb


def flatten_verbs(verbs: Iterable[Verb]) -> Iterator[Verb]:
    """Each verb, followed by those in its branches."""
    for verb in verbs:
        yield verb
        if isinstance(verb, Save):
            yield from flatten_verbs(verb.failed + verb.passed)
        elif isinstance(verb, Conditional):
            yield from flatten_verbs(verb.then + verb.otherwise)
        elif isinstance(verb, RollOnTable):
            yield from flatten_verbs(each for row in verb.results for each in row.effects)
        elif isinstance(verb, ApplyToSource):
            yield from flatten_verbs(verb.itself)
        elif isinstance(verb, Revive):
            yield from flatten_verbs(verb.afterwards)
