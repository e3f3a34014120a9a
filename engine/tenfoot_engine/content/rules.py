"""The dice and numbers that the engine's procedures run on."""

from tenfoot_engine.content.dice import Chance, Dice
from tenfoot_engine.content.effects import Stance
from tenfoot_engine.content.record import record


@record
class Check:
    """How one kind of uncertain outcome is rolled."""

    dice: Dice
    under: bool = False  # passes at or below the number needed, and not at or above it
    always: int | None = None  # a natural roll that always passes
    never: int | None = None  # a natural roll that always fails
    needs_at_least: int | None = None
    needs_at_most: int | None = None


@record
class Time:
    rounds_in_turn: int
    turns_in_night: int
    turns_in_day: int


@record
class Creation:
    scores: Dice
    least_prime_requisite: int  # nobody picks a class that they are this bad at
    money: Dice
    savings_percent: int  # of the XP that a character starts with, to be spent on kit
    unarmoured_ac: int
    hp_rerolled_up_to: int  # at first level, under that optional rule
    recruits: tuple[str, ...]  # a rolled party takes classes in this order, round and round
    marching_order: tuple[str, ...]


@record
class Exploring:
    square_feet: int
    familiar_pace: int  # how many times faster the party crosses ground that it has walked before
    most_load: int
    rest_every: int  # turns
    fatigue: str  # a condition
    natural_healing: Dice
    kindling: Chance
    trap_springs: Chance
    fall_damage: Dice  # for each square fallen
    skills: dict[str, Chance]  # everyone's, unless a class or a score says better
    wandering_chance: Chance
    wandering_every: int  # turns
    wandering_noise: int
    wandering_at_rest: int


@record
class Encounters:
    surprise: Chance
    surprise_in_the_dark: Chance
    distance: Dice
    reaction: Dice
    pursuit_rounds: int
    exhaustion: str  # a condition
    exhaustion_rest: int  # turns


@record
class Battle:
    attack: Check
    save: Check
    morale: Check
    initiative: Dice
    unarmed: Dice
    flat_damage: Dice  # of every weapon, without variable weapon damage
    least_damage: int
    reach: int  # feet
    pace_divisor: int  # a round of battle allows this fraction of a turn's movement
    abreast_in_room: int
    abreast_in_corridor: int
    out_of_sight: int  # feet
    retreat_exposure: int  # to hit those who turn their backs
    fearless_morale: int
    craven_morale: int
    usual_morale: int  # for a monster whose morale varies


@record
class SaveCategory:
    id: str
    name: str
    aliases: tuple[str, ...] = ()


@record
class Rules:
    time: Time
    creation: Creation
    exploring: Exploring
    encounters: Encounters
    battle: Battle
    saves: tuple[SaveCategory, ...]
    standard_coin: str  # prices and XP are reckoned in it
    treasure_tiers: tuple[int, ...]  # the party level at which each column of the magic tables begins


@record
class AttackRow:
    up_to: int | None  # Hit Dice; 0 is a normal human and None is without limit
    thac0: int


@record
class SaveRow:
    up_to: int | None
    saves: dict[str, int]


@record
class XpRow:
    hit_dice: int  # where the row begins
    with_bonus: bool  # it begins at that many dice plus some hit points
    base: int
    per_special: int


@record
class ReactionRow:
    up_to: int | None
    stance: Stance


@record
class Sentience:
    """How a magic sword comes to have a mind."""

    chance: Chance
    purpose: Chance
    intelligence: Dice
    ego: Dice


@record
class Tables:
    """The rules that the SRD prints as tables."""

    attack: tuple[AttackRow, ...]
    saves: tuple[SaveRow, ...]
    xp: tuple[XpRow, ...]
    xp_per_extra_die: int  # added to both figures for each Hit Die past the last row
    reactions: tuple[ReactionRow, ...]
    coins: dict[str, int]  # each denomination's value in the smallest, most valuable first
    speed: int  # of someone unburdened
    sentience: Sentience
