"""The dice and numbers that the engine's procedures run on."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.formula import Formula, Rounding
from tenfoot_engine.model.mechanics import Stance, Stat
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import Verb


@record
class Check:
    """How one kind of uncertain outcome is rolled."""

    dice: Dice  # what is rolled
    under: bool = False  # passes at or below the number needed, and not at or above it
    always: int | None = None  # a natural roll that always passes
    never: int | None = None  # a natural roll that always fails
    needs_at_least: int | None = None  # the floor on the number needed
    needs_at_most: int | None = None  # the ceiling on the number needed
    against: Formula | None = None  # the number needed, in which `usual` is the one that B/X would ask for
    bonus: Formula | None = None  # added to the roll
    advantage: int | None = None  # what advantage is worth on the roll, if it is not the better of two


@record
class AttackCheck(Check):
    """How the roll to hit is made."""

    automatic: bool = False  # there is no roll, and nothing misses
    critical: int | None = None  # a hit with this natural roll, or a better one, is critical
    critical_times: int = 2  # multiplies the damage of such a hit


@record
class Soak:
    """What a target takes off each blow, by its own figures."""

    die: Formula  # the sides of the die that it rolls, if any
    bonus: Formula | None = None  # added to that


@record
class Time:
    rounds_in_turn: int  # a round is the smallest span
    turns_in_night: int  # of sleep
    turns_in_day: int  # night included


@record
class Creation:
    scores: Dice  # for each attribute
    least_prime_requisite: int  # nobody picks a class that they are this bad at
    money: Dice  # in standard coins
    savings_percent: int  # of the XP that a character starts with, to be spent on kit
    unarmoured_ac: int  # descending
    hp_rerolled_up_to: int  # at first level, under that optional rule
    recruits: tuple[str, ...]  # a rolled party takes classes in this order, round and round
    marching_order: tuple[str, ...]  # classes, front first
    tags: tuple[str, ...]  # that every character has
    alignments: tuple[str, ...]  # that there are; a character has the first unless given another


@record
class Exploring:
    square_feet: int  # along one side
    familiar_pace: int  # how many times faster the party crosses ground that it has walked before
    most_load: int  # in coins
    gear_weight: int  # of all one's gear together, under detailed encumbrance
    rest_every: int  # turns
    fatigue: str  # a condition
    natural_healing: Dice  # for a day of rest
    kindling: Chance  # of striking a light
    trap_springs: Chance  # each time that it is disturbed
    fall_damage: Dice  # for each square fallen
    fall_type: str  # of that damage
    skills: dict[str, Chance]  # everyone's, unless a class or a score says better
    wandering_chance: Chance  # at each check
    wandering_every: int  # turns
    wandering_noise: int  # added to that chance after a noise
    wandering_at_rest: int  # added to it while the party rests
    wandering_in_daylight: int  # added to it while the party carries a light as bright as day
    noiseless: tuple[str, ...]  # the tags of monsters that listening never reveals
    mindless: tuple[str, ...]  # those of monsters whose thoughts cannot be read
    precious_stones: str  # the kind of valuable that a search for them finds
    bulk_metal: int  # the fewest coins that a search for metal finds


@record
class Deprivation:
    """Going without food or water, under that optional rule."""

    hardships: tuple[str, ...]  # the condition that each day adds
    rest_every: int  # turns
    wasting: Dice  # damage, on each day after those


@record
class Adventurers:
    """NPC parties."""

    name: str  # that players know each by
    morale: int  # of each party
    treasure: tuple[str, ...]  # types, carried between them
    arms: dict[str, tuple[str, ...]]  # by class, on top of its usual kit


@record
class Encounters:
    surprise: Chance  # for each side
    surprise_in_the_dark: Chance  # for a party that cannot see
    distance: Dice  # in feet
    reaction: Dice  # read on the reaction table
    pursuit_rounds: int  # after which the pursuers give up
    distraction: Chance  # that pursuers stop for the bait that suits them
    exhaustion: str  # a condition
    exhaustion_rest: int  # turns


@record
class Battle:
    attack: AttackCheck  # the roll to hit
    save: Check  # a saving throw
    morale: Check  # a check of morale
    initiative: Dice  # for each side
    unarmed: Dice  # damage
    flat_damage: Dice  # of every weapon, without variable weapon damage
    least_damage: int  # of any hit
    reach: int  # feet
    range_bonus: tuple[int, ...]  # to hit at short, medium and long range
    mighty_hit_dice: int  # the least that count as magical, under that optional rule
    mighty_types: tuple[str, ...]  # the damage types that such a monster's blows stand in for
    pace_divisor: int  # a round of battle allows this fraction of a turn's movement
    abreast_in_room: int  # on each side
    abreast_in_corridor: int  # on each side
    out_of_sight: int  # feet
    retreat_exposure: int  # to hit those who turn their backs
    fearless_morale: int  # never breaks
    craven_morale: int  # never fights
    usual_morale: int  # for a monster whose morale varies
    stalemate_rounds: int  # a battle breaks off if so many leave nobody the worse
    weapon_type: str  # the damage type of every weapon
    edged_type: str  # and of one that is not blunt, in melee
    missile_type: str  # and of one that is shot or thrown
    soak: Soak | None = None  # if armour lessens blows


@record
class Tradition:
    """Arcane or divine magic."""

    id: str  # as classes and items name it
    spell_list: str  # the class that its spells are listed for
    book: bool = False  # its casters prepare from a book, and choose a spell's form then
    usual: tuple[str, ...] = ()  # the spells that a rolled character takes first
    scroll_weight: int = 0  # how often a scroll is of this kind
    scroll_tables: tuple[str, ...] = ()  # of spell levels, one for each tier of party


@record
class Turning:
    roll: Dice  # read on the turning table
    hit_dice: Dice  # affected by a success
    tag: str  # of those who can be turned
    condition: str  # that the turned are under


@record
class ItemKind:
    """What all potions, or all wands, have in common."""

    guise: str  # its name until it is identified; `{}` is the arms or armour that it looks like
    handling: Literal["drunk", "read", "wielded", "worn", "worked"]  # how it is put to use
    charges: Dice | None = None  # when found
    users: tuple[str, ...] = ()  # traditions, if not anyone
    most_worn: int | None = None  # by one character
    lasts: Duration | None = None  # how long its effects do


@record
class Temper:
    """What goes with a sentient sword's alignment."""

    alignment: str  # that it has
    weight: int  # how often
    burns: dict[str, Dice]  # those of other alignments, for each round in hand
    opposes: str | None = None  # the alignment that it hunts, if its purpose would be its own
    on_hit: tuple[Verb, ...] = ()  # for a foe that it was made to kill
    saves: int = 0  # added to its wielder's, against such a foe


@record
class Swords:
    """The sentient ones."""

    kind: str  # of magic item that may have a mind
    tempers: tuple[Temper, ...]  # one for each alignment
    purposes: tuple[str, ...]  # the tags of what one may be made to kill; an empty one is a monster at random
    will: tuple[str, ...]  # the attributes that make up a wielder's
    alien_will: Dice  # added to a sword's against one of another alignment
    wounded_will: Dice  # taken from a wounded wielder's, and twice from one below half
    mastery: str  # the condition of one who is in its power


@record
class Magic:
    preparation: int  # turns spent memorising spells
    traditions: tuple[Tradition, ...]  # of spell casting
    turning: Turning  # of the undead
    item_kinds: dict[str, ItemKind]  # by id
    mixing: tuple[Verb, ...]  # what comes of one potion on top of another
    damage_type: str  # of an enchanted weapon
    bond: str  # the condition that usually keeps a summoned monster with the party
    thrall: str  # the condition of a party member whom a monster has swayed
    curse: str  # what those whom no curse can touch are immune to
    swords: Swords  # with minds of their own


@record
class Service:
    """A spell that the temple casts, if its priest is of a high enough level."""

    id: str  # as commands name it
    spell: str  # cast in its first mode
    price: int  # in standard coins


@record
class SaveCategory:
    id: str  # as effects name it
    name: str  # as the tables head it
    aliases: tuple[str, ...] = ()  # that authors may use; a new category takes over those that it names here
    usual: int | None = None  # the roll needed by whoever has no figure for it


@record
class Rules:
    time: Time  # its units
    creation: Creation  # rolling up a party
    exploring: Exploring  # the dungeon turn
    deprivation: Deprivation  # hunger and thirst
    encounters: Encounters  # up to the first blow
    adventurers: Adventurers  # met in the dungeon
    battle: Battle  # the round
    magic: Magic  # spells, turning and items
    temple: tuple[Service, ...]  # what it sells
    saves: tuple[SaveCategory, ...]  # in printed order
    standard_coin: str  # prices and XP are reckoned in it
    treasure_tiers: tuple[int, ...]  # the party level at which each column of the magic tables begins
    figures: dict[str, Formula] = field(default_factory=dict)  # by name, from level, scores, modifiers and each other
    bonuses: dict[Stat, Formula] = field(default_factory=dict)  # that every creature has, from those and the figures
    level_curve: Formula | None = None  # the XP that every class needs for a `level`
    rounding: Rounding = "down"  # of every formula, and of halved damage
    damage_types: tuple[str, ...] = ()  # the only ones that may be named, if any are listed
    priest_level: int = 0  # at a town's temple, or higher if one of its services needs that


def rolls_against_ac(rules: Rules) -> bool:
    """Whether armour class and THAC0 mean anything in this world."""
    check = rules.battle.attack
    names = ["usual"] if check.against is None else check.against.names()
    return not check.automatic and any(name.rpartition(".")[2] in ("usual", "ac", "ac_bonus") for name in names)


@record
class AttackRow:
    up_to: int | None  # Hit Dice; 0 is a normal human and None is without limit
    thac0: int  # of monsters in this band


@record
class SaveRow:
    up_to: int | None  # Hit Dice, as for attacks
    saves: dict[str, int]  # by category


@record
class XpRow:
    hit_dice: int  # where the row begins
    with_bonus: bool  # it begins at that many dice plus some hit points
    base: int  # for defeating one
    per_special: int  # added for each asterisk


@record
class ReactionRow:
    up_to: int | None  # the highest roll that gives it, or None for the rest
    stance: Stance  # that follows


@record
class LoadRow:
    up_to: int  # coins
    speed: int  # with such a load


@record
class Sentience:
    """How a magic sword comes to have a mind."""

    chance: Chance  # that it has one
    purpose: Chance  # that it was made for something, and so has one
    intelligence: Dice  # of that mind
    ego: Dice  # likewise


@record
class Tables:
    """The rules that the SRD prints as tables."""

    attack: tuple[AttackRow, ...]  # monsters' THAC0, by Hit Dice
    saves: tuple[SaveRow, ...]  # monsters' saves, by Hit Dice
    xp: tuple[XpRow, ...]  # for monsters, by Hit Dice
    xp_per_extra_die: int  # added to both figures for each Hit Die past the last row
    reactions: tuple[ReactionRow, ...]  # by the roll
    coins: dict[str, int]  # each denomination's value in the smallest, most valuable first
    speed: int  # of someone unburdened
    loads: tuple[LoadRow, ...]  # under detailed encumbrance
    sentience: Sentience  # of magic swords
