"""The dice and numbers that the engine's procedures run on."""

from tenfoot_engine.content.dice import Chance, Dice
from tenfoot_engine.content.effects import Stance
from tenfoot_engine.content.record import record


@record
class Check:
    """How one kind of uncertain outcome is rolled."""

    dice: Dice  # what is rolled
    under: bool = False  # passes at or below the number needed, and not at or above it
    always: int | None = None  # a natural roll that always passes
    never: int | None = None  # a natural roll that always fails
    needs_at_least: int | None = None  # the floor on the number needed
    needs_at_most: int | None = None  # the ceiling on the number needed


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


@record
class Exploring:
    square_feet: int  # along one side
    familiar_pace: int  # how many times faster the party crosses ground that it has walked before
    most_load: int  # in coins
    rest_every: int  # turns
    fatigue: str  # a condition
    natural_healing: Dice  # for a day of rest
    kindling: Chance  # of striking a light
    trap_springs: Chance  # each time that it is disturbed
    fall_damage: Dice  # for each square fallen
    skills: dict[str, Chance]  # everyone's, unless a class or a score says better
    wandering_chance: Chance  # at each check
    wandering_every: int  # turns
    wandering_noise: int  # added to that chance after a noise
    wandering_at_rest: int  # added to it while the party rests


@record
class Encounters:
    surprise: Chance  # for each side
    surprise_in_the_dark: Chance  # for a party that cannot see
    distance: Dice  # in feet
    reaction: Dice  # read on the reaction table
    pursuit_rounds: int  # after which the pursuers give up
    exhaustion: str  # a condition
    exhaustion_rest: int  # turns


@record
class Battle:
    attack: Check  # the roll to hit
    save: Check  # a saving throw
    morale: Check  # a check of morale
    initiative: Dice  # for each side
    unarmed: Dice  # damage
    flat_damage: Dice  # of every weapon, without variable weapon damage
    least_damage: int  # of any hit
    reach: int  # feet
    pace_divisor: int  # a round of battle allows this fraction of a turn's movement
    abreast_in_room: int  # on each side
    abreast_in_corridor: int  # on each side
    out_of_sight: int  # feet
    retreat_exposure: int  # to hit those who turn their backs
    fearless_morale: int  # never breaks
    craven_morale: int  # never fights
    usual_morale: int  # for a monster whose morale varies


@record
class SaveCategory:
    id: str  # as effects name it
    name: str  # as the tables head it
    aliases: tuple[str, ...] = ()  # that authors may use


@record
class Rules:
    time: Time  # its units
    creation: Creation  # rolling up a party
    exploring: Exploring  # the dungeon turn
    encounters: Encounters  # up to the first blow
    battle: Battle  # the round
    saves: tuple[SaveCategory, ...]  # in printed order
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
