"""What bearing an ability, a condition or an item changes."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import Entry, record
from tenfoot_engine.model.targeting import Allowance, Power
from tenfoot_engine.model.verbs import ONE, Detect, Verb, Victims

Support = Literal["automated", "flavour", "referee"]
Stance = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
PEACEFUL = ("indifferent", "friendly")  # the stances of monsters that let a party go by
Activity = Literal[
    "acting", "moving", "defending", "attacking", "melee", "seeing", "speaking", "casting", "being_healed", "retreating"
]
Trait = Literal[
    "allied",  # fights for the party
    "blocks_magic",  # no spell gets in or out
    "dark",  # smothers the party's light
    "daylight",  # draws wandering monsters
    "decoy",  # the next attack falls on this, and not on its bearer
    "dozing",  # a blade kills its bearer, and any other hurt wakes them
    "fed",
    "flees",
    "flighty",  # checks morale every round
    "half_healed",  # by magic
    "hasted",  # to twice the speed and attacks
    "out_of_reach",  # nobody can aim at its bearer
    "rebels",  # a former ally turns on the party
    "relentless",  # gives chase whatever its mood, and stops for no bait
    "sees_unseen",
    "shelters",  # on a square: no wandering monster comes there
    "slowed",  # to half speed
    "stays_put",  # never gives chase
    "turncoat",  # strikes at its own side
    "turns_spells",  # back on their caster
    "turns_undead",
    "unseen",  # only those who see the unseen can aim at its bearer
    "unseen_at_first",  # its chance to surprise counts for nothing against those who see the unseen
    "utterly_dark",  # smothers infravision too
    "vanishes",  # is gone as soon as it flees
    "watered",
]
# The figures that procedures consult. A bonus is always good for its bearer, armour class included.
Stat = Literal[
    "attack",
    "attacks",
    "damage",
    "melee_attack",
    "melee_damage",
    "missile_attack",
    "ac",
    "melee_ac",
    "hit_points",
    "saves",
    "magic_saves",
    "initiative",
    "morale",
    "reactions",
]
Figure = Literal["ac", "missile_ac", "thac0", "speed"]
# Advantage in defence is a disadvantage to whoever attacks.
Contest = Literal["attack", "defence", "save", "morale"]


@record
class Rider:
    """What a hit brings with it."""

    name: str  # the attack or the effect, as the Attacks cell prints it; or `any`
    effects: tuple[Verb, ...]  # on whoever is hit
    hits: int = 1  # how many of that attack must land in one round
    from_roll: int | None = None  # it takes a natural roll this high
    by_margin: int | None = None  # or one that beats the number needed by this much


@record
class Manner:
    """How a printed attack is made, where that is more than a plain blow."""

    name: str  # as the Attacks cell prints it
    feet: int = 0  # it is a missile with this range
    shoots: str | None = None  # or it may be made from afar with this weapon
    chance: Chance | None = None  # each round, of choosing it
    limit: Allowance | None = None  # on choosing it
    together: int = 1  # how many it takes to make one attack
    to_hit: int = 0  # added to the roll
    against: Victims | None = None  # that bonus is only against these
    after: str | None = None  # or only once this attack has hit in the round
    opening: bool = False  # or only the first time that it attacks
    target_ac: int | None = None  # it is rolled against this, whatever the target wears
    charge: int = 0  # from this many feet or more, it runs in and strikes at once
    swoop: bool = False  # it does that to the surprised
    times: int = 1  # multiplies the damage of a charge or a swoop
    types: tuple[str, ...] = ()  # of its damage


@record
class Hold:
    """What a monster does to each one who is under a condition that ends with it."""

    each_round: tuple[Verb, ...]  # on the victim, from the next round on
    instead_of: tuple[str, ...] = ()  # the attacks that each hold keeps busy


@record
class Defence:
    against: tuple[str, ...] = ()  # damage types, if not all
    unless: tuple[str, ...] = ()  # types that get past it
    proof: bool = False  # it does no harm
    halves: bool = False  # it does half
    doubles: bool = False  # it does double
    each_die: int = 0  # added to each die of it, to no less than 1
    saves: int = 0  # added to saves against it
    always_saves: bool = False  # no save against it fails


@record
class Versus:
    against: Victims  # the opponents that it applies to
    modifiers: dict[Stat, int] = field(default_factory=dict)  # to attack, damage, ac, saves or reactions
    stance: Stance | None = None  # towards a party with such a member
    bars: bool = False  # they cannot strike its bearer in melee, until struck


@record
class Regeneration:
    heals: Dice  # as each round ends
    after: Duration | None = None  # from its first wound


@record
class Nerve:
    """When a monster's morale is not its usual one."""

    when: Literal["always", "led", "melee", "lair", "pack", "scarred"]  # `scarred` is by what it cannot regenerate
    morale: int | None = None  # if not the other figure in its stat block
    least: int = 1  # that make a pack, while half of them stand


@record
class Repertoire:
    tradition: str  # whose spells it has, at random
    slots: tuple[int, ...]  # how many of each level
    chance: Chance | None = None  # that it has any


@record
class Company:
    """Who comes with a wandering group, or lives in a lair."""

    monsters: tuple[str, ...] = ()  # one kind of these
    classes: tuple[str, ...] = ()  # or adventurers of one of these
    level: Dice = ONE  # of an adventurer
    role: str = "leader"  # that an adventurer is known by
    magic_per_level: int = 0  # percent, for each magic table
    count: Dice = ONE  # how many
    among: int = 1  # the least group that has them
    per: int | None = None  # there are that many for each this many in the group
    chance: Chance | None = None  # if not always
    lair: bool = False  # they keep to the lair
    otherwise: "Company | None" = None  # who comes if the chance fails


@record
class Spoils:
    """What a monster has that its treasure type does not give."""

    worth: Dice  # of each, in standard coins
    valuables: str | None = None  # the kind of valuable that it counts as, if it is not coin
    name: str = ""  # of that valuable
    count: Dice = ONE  # how many
    where: Literal["anywhere", "wandering", "lair"] = "anywhere"  # a lair has one lot, and elsewhere each monster does
    chance: Chance | None = None  # if not always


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
    """A creature's figures are the sum of all that it bears."""

    modifiers: dict[Stat, int] = field(default_factory=dict)  # a bonus is good for its bearer
    at_least: dict[Figure, int] = field(default_factory=dict)  # figures that it gives, where they are better
    adds: dict[str, int] = field(default_factory=dict)  # to the figures that a pack's rules define
    advantage: tuple[Contest, ...] = ()  # the checks in which its bearer has it
    disadvantage: tuple[Contest, ...] = ()  # likewise; any of each cancel out
    save_bonuses: dict[str, int] = field(default_factory=dict)  # by category
    scores: dict[str, int] = field(default_factory=dict)  # attributes that it sets
    saps: dict[str, int] = field(default_factory=dict)  # attributes that it lowers; at 0, its bearer is lost
    levels: int = 0  # that it lends
    skills: dict[str, Chance] = field(default_factory=dict)  # by name
    damage_times: int = 1  # multiplies what its bearer's blows do
    empowers: Dice | None = None  # its bearer's weapons do this much more, and count as magic
    versus: tuple[Versus, ...] = ()  # what changes against some opponents
    prevents: tuple[Activity, ...] = ()  # what its bearer cannot do
    traits: tuple[Trait, ...] = ()  # whatever else procedures ask of its bearer
    tags: tuple[str, ...] = ()  # that its bearer has
    alignment: str | None = None  # that it gives its bearer

    immune: tuple[str, ...] = ()  # damage types, conditions and manners of death
    harmed_only_by: tuple[str, ...] = ()  # damage types
    defences: tuple[Defence, ...] = ()  # that are less simple
    regenerates: Regeneration | None = None  # while it lives
    scarred_by: tuple[str, ...] = ()  # damage types that it cannot regenerate
    returns: Duration | None = None  # how long it stays dead, unless its scars alone would kill it
    mends_every: int = 1  # days of rest, for each natural healing

    light: int = 0  # radius in feet
    flame: bool = False  # can kindle another light
    dark_sight: int = 0  # range in feet
    senses: tuple[Detect, ...] = ()  # at every step
    carries: int = 0  # coins of weight that its bearer does not feel

    on_hit: tuple[Rider, ...] = ()  # what rides on its attacks
    powers: tuple[Power, ...] = ()  # what it does besides striking
    each_round: tuple[Verb, ...] = ()  # for its bearer, as each round ends
    after_battle: tuple[Verb, ...] = ()  # for its bearer, if they can move or anyone is left to tend them
    on_end: tuple[Verb, ...] = ()  # for its bearer, when a condition runs its course
    on_enter: tuple[Verb, ...] = ()  # for whoever steps on a square where it lies

    attacks: tuple[Manner, ...] = ()  # how a monster makes its printed attacks
    holds: Hold | None = None  # what it does to those that it has hold of
    hp_per_attack: int = 0  # it makes one attack for each this many hit points that it has left
    reach: int = 0  # feet from which it can close and strike in one round
    surprises: Chance | None = None  # if not the usual chance
    surprised: Chance | None = None  # that it is, if not the usual chance
    initiative: Literal["first", "last", "opening"] | None = None  # always wins it, always loses it, or wins it once
    stance: Stance | None = None  # in place of a reaction roll
    nerve: Nerve | None = None  # when its morale changes
    repertoire: Repertoire | None = None  # a monster's spells
    company: tuple[Company, ...] = ()  # who comes with it
    spoils: Spoils | None = None  # what it has besides its treasure type

    casts: str | None = None  # a class's tradition of magic
    scrolls: ScrollUse | None = None  # for a class that casts no spells of its own
    back_stab: BackStab | None = None  # a class's blow at a surprised foe


@record
class Condition(Entry):
    mechanics: Mechanics  # what it changes
    stacks: bool = False  # each dose counts, and ends in its own time
    ends_with: Literal["source", "kind"] | None = None  # when what caused it, or all its kind, are out of the fight
    fleeting: bool = False  # it ends when its bearer attacks or casts
    curse: bool = False  # it ends when curses are lifted


@record
class Ability:
    """One labelled rule of a monster or a class."""

    id: str
    name: str
    text: str
    support: Support
    mechanics: Mechanics | None = None
