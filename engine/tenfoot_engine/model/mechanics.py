"""The game effects of having an ability, a condition or an item."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.targeting import Power, UsageLimit
from tenfoot_engine.model.verbs import ONE, CreatureFilter, Detect, Verb

SupportLevel = Literal["automated", "flavour", "referee"]
Stance = Literal["attacks", "hostile", "uncertain", "indifferent", "friendly"]
PEACEFUL = ("indifferent", "friendly")  # monsters with these stances let a party pass
Activity = Literal[
    "acting", "moving", "defending", "attacking", "melee", "seeing", "speaking", "casting", "being_healed", "retreating"
]
Trait = Literal[
    "allied",  # fights for the party
    "blocks_magic",  # blocks spells in both directions
    "dark",  # suppresses the party's light
    "daylight",  # attracts wandering monsters
    "decoy",  # the next attack hits the decoy instead of the creature
    "dozing",  # asleep: killed by any edged weapon hit, and woken by other damage
    "fed",
    "flees",
    "flies",  # on a grid, it crosses any terrain that can be seen through
    "flighty",  # checks morale every round
    "half_healed",  # magical healing is halved
    "hasted",  # double speed and attacks
    "out_of_reach",  # cannot be targeted
    "rebels",  # a former ally turns on the party
    "relentless",  # always pursues, and ignores dropped food or treasure
    "sees_unseen",
    "shelters",  # on a square: wandering monsters do not appear there
    "slowed",  # half speed
    "stays_put",  # never pursues
    "turncoat",  # attacks its own side
    "turns_spells",  # reflects spells at their caster
    "turns_undead",
    "unseen",  # invisible: can be targeted only by those with `sees_unseen`
    "unseen_at_first",  # its surprise chance does not apply against those with `sees_unseen`
    "utterly_dark",  # suppresses infravision as well as light
    "vanishes",  # disappears as soon as it flees
    "watered",
]
# The stats that take modifiers. A positive modifier is always beneficial, even for armour class.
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
    "languages",
    "retainers",
    "loyalty",
]
ReplaceableStat = Literal["ac", "missile_ac", "thac0", "speed"]
# Advantage on `defence` gives the attacker disadvantage.
CheckKind = Literal["attack", "defence", "save", "morale"]


@record
class OnHitEffect:
    """Extra effects that apply when an attack hits."""

    name: str  # the attack or the effect, as the Attacks cell prints it; or `any`
    effects: tuple[Verb, ...]  # effects on the target that is hit
    hits: int = 1  # how many of that attack must hit in one round
    from_roll: int | None = None  # requires a natural roll of at least this
    by_margin: int | None = None  # alternatively, requires beating the number needed by this much


@record
class AttackOptions:
    """Special rules for one of a monster's printed attacks."""

    name: str  # as the Attacks cell prints it
    feet: int = 0  # makes it a missile attack with this range
    shoots: str | None = None  # a missile weapon that can be used for this attack at range
    chance: Chance | None = None  # the chance of choosing this attack each round
    limit: UsageLimit | None = None  # how often this attack can be chosen
    together: int = 1  # how many monsters are needed to make one attack
    to_hit: int = 0  # added to the attack roll
    against: CreatureFilter | None = None  # `to_hit` applies only against these targets
    after: str | None = None  # `to_hit` applies only after the named attack has hit in the same round
    opening: bool = False  # `to_hit` applies only the first time that the monster attacks
    target_ac: int | None = None  # roll against this armour class instead of the target's
    charge: int = 0  # from at least this many feet, the monster closes and attacks in the same round
    swoop: bool = False  # against a surprised party, the monster closes and attacks in the same round
    times: int = 1  # multiplies the damage of a charge or a swoop
    types: tuple[str, ...] = ()  # damage types


@record
class Hold:
    """What a monster does to each victim it holds. A victim is held by a condition that ends with the monster."""

    each_round: tuple[Verb, ...]  # effects on the victim each round, starting with the next
    instead_of: tuple[str, ...] = ()  # the attacks that are unavailable for each victim held


@record
class Defence:
    against: tuple[str, ...] = ()  # the damage types that it applies to; empty means all
    unless: tuple[str, ...] = ()  # damage types that bypass it
    proof: bool = False  # no damage is taken
    halves: bool = False  # half damage is taken
    doubles: bool = False  # double damage is taken
    each_die: int = 0  # added to each damage die, with a minimum of 1 per die
    saves: int = 0  # added to saves against this damage
    always_saves: bool = False  # saves against this damage always succeed


@record
class OpponentModifier:
    against: CreatureFilter  # the opponents that it applies to
    modifiers: dict[Stat, int] = field(default_factory=dict)  # to attack, damage, ac, saves or reactions
    stance: Stance | None = None  # the creature's stance towards a party that includes such an opponent
    bars: bool = False  # these opponents cannot attack the creature in melee until it attacks them


@record
class Regeneration:
    heals: Dice  # hit points regained at the end of each round
    after: Duration | None = None  # the delay after it is first wounded


@record
class MoraleOverride:
    """A situation in which a monster has a different morale score."""

    when: Literal["always", "led", "melee", "lair", "pack", "scarred"]  # `scarred`: has damage it cannot regenerate
    morale: int | None = None  # defaults to the alternative morale in its stat block
    least: int = 1  # the minimum size of a pack; applies while half of them are still up


@record
class MonsterSpells:
    tradition: str  # the tradition that its random spells come from
    slots: tuple[int, ...]  # the number of spells of each level
    chance: Chance | None = None  # the chance that it has any spells


@record
class Companions:
    """Companions that appear with a wandering group or in a lair."""

    monsters: tuple[str, ...] = ()  # one of these monsters is picked at random
    classes: tuple[str, ...] = ()  # alternatively, NPC adventurers, each of one of these classes
    level: Dice = ONE  # each adventurer's level
    role: str = "leader"  # the title used in an adventurer's name
    magic_per_level: int = 0  # percent chance per level of an item from each magic table
    count: Dice = ONE  # how many
    among: int = 1  # the minimum group size for them to appear
    per: int | None = None  # they are rolled once for every this many monsters in the group
    chance: Chance | None = None  # the chance that they appear; the default is always
    lair: bool = False  # they appear only in the lair
    otherwise: "Companions | None" = None  # the companions that appear if the chance fails


@record
class ExtraTreasure:
    """Treasure that a monster has in addition to its treasure type."""

    worth: Dice  # the value of each, in standard coins
    valuables: str | None = None  # the kind of valuable; if not given, the treasure is coins
    name: str = ""  # the valuable's name
    count: Dice = ONE  # how many
    where: Literal["anywhere", "wandering", "lair"] = "anywhere"  # rolled once for a lair, otherwise per monster
    chance: Chance | None = None  # the chance that it is present; the default is always


@record
class Form:
    """A borrowed shape. The creature keeps its own hit points, saves and chance to hit."""

    monster: str  # whose attacks, movement and armour class it has
    own_ac: bool = False  # it keeps its armour class too
    abilities: bool = False  # it has that monster's special abilities as well


@record
class BackStab:
    to_hit: int  # added to the attack roll
    times: int  # multiplies the damage


@record
class ScrollUse:
    tradition: str  # the tradition whose scrolls can be used
    from_level: int  # the minimum character level
    fumble: Chance  # the chance that the spell is wasted


@record
class Mechanics:
    """The effects of an ability, condition or item. A creature's stats combine all the mechanics that it has."""

    modifiers: dict[Stat, int] = field(default_factory=dict)  # a positive modifier is always beneficial
    at_least: dict[ReplaceableStat, int] = field(default_factory=dict)  # replaces the creature's own, if better
    adds: dict[str, int] = field(default_factory=dict)  # added to the custom stats that a pack defines
    advantage: tuple[CheckKind, ...] = ()  # the checks made with advantage
    disadvantage: tuple[CheckKind, ...] = ()  # the checks made with disadvantage; any advantage cancels it
    save_bonuses: dict[str, int] = field(default_factory=dict)  # by save category
    scores: dict[str, int] = field(default_factory=dict)  # attribute scores that it sets
    saps: dict[str, int] = field(default_factory=dict)  # attribute reductions; the creature dies if one reaches 0
    levels: int = 0  # temporary extra levels
    skills: dict[str, Chance] = field(default_factory=dict)  # the chance of success, by skill name
    damage_times: int = 1  # multiplies the damage of the creature's attacks
    empowers: Dice | None = None  # extra damage for the creature's weapons, which also count as magical
    versus: tuple[OpponentModifier, ...] = ()  # modifiers against particular opponents
    prevents: tuple[Activity, ...] = ()  # what the creature cannot do
    traits: tuple[Trait, ...] = ()  # other flags that the engine checks
    tags: tuple[str, ...] = ()  # tags added to the creature
    alignment: str | None = None  # overrides the creature's alignment

    immune: tuple[str, ...] = ()  # damage types, conditions and manners of death that do not affect it
    harmed_only_by: tuple[str, ...] = ()  # the only damage types that harm it
    defences: tuple[Defence, ...] = ()  # more detailed resistances and vulnerabilities
    regenerates: Regeneration | None = None  # healing each round while it is alive
    scarred_by: tuple[str, ...] = ()  # damage types that it cannot regenerate
    returns: Duration | None = None  # revives after this long, unless unregenerable damage alone killed it
    reforms: Duration | None = None  # a room's monster is back in its room so long after the battle that it fell in
    destroyed_with: tuple[str, ...] = ()  # items that keep it from reforming, if the party carries one
    form: Form | None = None  # a borrowed shape
    mends_every: int = 1  # the days of rest needed for each natural healing roll

    light: int = 0  # radius in feet
    flame: bool = False  # can be used to light another light source
    dark_sight: int = 0  # infravision range in feet
    senses: tuple[Detect, ...] = ()  # detection that runs at every step
    carries: int = 0  # extra weight, in coins, that can be carried without encumbrance

    on_hit: tuple[OnHitEffect, ...] = ()  # extra effects when its attacks hit
    powers: tuple[Power, ...] = ()  # special actions other than attacks
    each_round: tuple[Verb, ...] = ()  # effects on the creature at the end of each round
    after_battle: tuple[Verb, ...] = ()  # effects on it after a battle, if it can move or anyone is left to tend it
    on_end: tuple[Verb, ...] = ()  # effects on the creature when the condition expires
    on_enter: tuple[Verb, ...] = ()  # effects on whoever enters a square that has this condition

    on_stairs: tuple[Verb, ...] = ()  # effects on it whenever the party takes stairs to another level
    on_subdued: tuple[Verb, ...] = ()  # effects on it when it yields to blows not meant to kill
    lair_prize: tuple[Verb, ...] = ()  # effects on the worst hurt member of a party that wins its room
    attacks: tuple[AttackOptions, ...] = ()  # special rules for a monster's printed attacks
    holds: Hold | None = None  # what it does to victims that it holds
    hp_per_attack: int = 0  # it makes one attack for every this many hit points remaining
    reach: int = 0  # the distance in feet from which it can close and attack in one round
    long_reach: int = 0  # on a grid, the distance in feet at which it strikes in melee
    surprises: Chance | None = None  # overrides its chance of surprising others
    surprised: Chance | None = None  # overrides its chance of being surprised
    initiative: Literal["first", "last", "opening"] | None = None  # always wins, always loses, or wins once
    stance: Stance | None = None  # a fixed stance that replaces the reaction roll
    nerve: MoraleOverride | None = None  # when it has a different morale score
    repertoire: MonsterSpells | None = None  # a monster's spells
    company: tuple[Companions, ...] = ()  # companions that appear with it
    spoils: ExtraTreasure | None = None  # treasure in addition to its treasure type

    casts: str | None = None  # a class's tradition of magic
    scrolls: ScrollUse | None = None  # scroll use for a class that cannot cast spells
    back_stab: BackStab | None = None  # a class's bonus when attacking a surprised foe


@record
class Condition(CatalogEntry):
    mechanics: Mechanics  # the condition's effects
    stacks: bool = False  # each dose applies and expires separately
    ends_with: Literal["source", "kind"] | None = None  # ends when its source, or all of that kind, leave the fight
    fleeting: bool = False  # ends when the creature attacks or casts a spell
    curse: bool = False  # ends when curses are removed


@record
class Ability:
    """One labelled rule of a monster or a class."""

    id: str
    name: str
    text: str
    support: SupportLevel
    mechanics: Mechanics | None = None
