"""The dice and numbers that configure the engine's rules."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.formula import Formula, Rounding
from tenfoot_engine.model.items import Burst
from tenfoot_engine.model.mechanics import Stance, Stat
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import ONE, Verb
from tenfoot_engine.model.wilderness import EvasionRow, OverlandRules, WaterEvasionRow


@record
class Check:
    """How one kind of check is rolled."""

    dice: Dice  # what is rolled
    under: bool = False  # passes at or below the number needed, instead of at or above it
    always: int | None = None  # a natural roll that always passes
    never: int | None = None  # a natural roll that always fails
    needs_at_least: int | None = None  # the lower limit on the number needed
    needs_at_most: int | None = None  # the upper limit on the number needed
    against: Formula | None = None  # the number needed; in the formula, `usual` is the standard B/X number
    bonus: Formula | None = None  # added to the roll
    advantage: int | None = None  # a flat bonus for advantage, instead of taking the better of two rolls


@record
class AttackCheck(Check):
    """How the roll to hit is made."""

    automatic: bool = False  # attacks always hit, with no roll
    critical: int | None = None  # a hit with this natural roll, or a better one, is critical
    critical_times: int = 2  # multiplies the damage of a critical hit


@record
class DamageReduction:
    """Damage reduction on each hit, calculated from the target's stats."""

    die: Formula  # the number of sides on the die rolled; 0 means no die
    bonus: Formula | None = None  # added to the roll


@record
class TimeRules:
    rounds_in_turn: int  # a round is the smallest unit of time
    turns_in_night: int  # the length of a night's sleep
    turns_in_day: int  # including the night


@record
class CreationRules:
    scores: Dice  # rolled for each attribute
    least_prime_requisite: int  # a prime requisite below this is rerolled
    money: Dice  # starting money, in standard coins
    savings_percent: int  # extra money for gear, as a percentage of the character's starting XP
    unarmoured_ac: int  # descending armour class with no armour
    hp_rerolled_up_to: int  # first-level hit point rolls up to this are rerolled, under that optional rule
    recruits: tuple[str, ...]  # a generated party cycles through these classes in order
    marching_order: tuple[str, ...]  # classes, front first
    tags: tuple[str, ...]  # tags that every character has
    alignments: tuple[str, ...]  # all alignments; the first is the default for characters


@record
class ExplorationRules:
    square_feet: int  # the length of a map square's side
    familiar_pace: int  # the speed multiplier on squares that the party has already walked
    most_load: int  # the maximum load, in coins
    gear_weight: int  # the flat weight of all of a character's gear, under detailed encumbrance
    rest_every: int  # turns between required rests
    fatigue: str  # the condition caused by missing a rest
    natural_healing: Dice  # hit points regained for a day of rest
    kindling: Chance  # the chance of lighting a fire
    trap_springs: Chance  # the chance that a trap springs each time it is disturbed
    fall_damage: Dice  # for each square fallen
    fall_type: str  # the damage type of falls
    skills: dict[str, Chance]  # default skill chances, which a class or an attribute score can override
    wandering_chance: Chance  # the chance of a wandering monster at each check
    wandering_every: int  # turns between wandering monster checks
    wandering_noise: int  # added to the wandering monster chance after a noise
    wandering_at_rest: int  # added to the wandering monster chance while the party rests
    wandering_in_daylight: int  # added to the wandering monster chance while the party's light is daylight
    noiseless: tuple[str, ...]  # the tags of monsters that cannot be heard by listening
    mindless: tuple[str, ...]  # the tags of monsters whose thoughts cannot be read
    precious_stones: str  # the kind of valuable found by detecting stones
    bulk_metal: int  # the minimum number of coins found by detecting metal
    ability_check: Check = field(default_factory=lambda: Check(Dice(1, 20), under=True))  # rolled against a score


@record
class DeprivationRules:
    """Going without food or water, under that optional rule."""

    hardships: tuple[str, ...]  # the condition added on each successive day
    rest_every: int  # turns between required rests
    wasting: Dice  # damage per day once all the hardships apply


@record
class NpcPartyRules:
    """NPC parties."""

    name: str  # the name that players see for each NPC
    morale: int  # the morale of every NPC party
    treasure: tuple[str, ...]  # the treasure types that the party carries
    arms: dict[str, tuple[str, ...]]  # extra weapons by class, added to the class's starting gear


@record
class EncounterRules:
    surprise: Chance  # the chance that each side is surprised
    surprise_in_the_dark: Chance  # the chance that a party that cannot see is surprised
    distance: Dice  # in feet
    reaction: Dice  # rolled on the reaction table
    pursuit_rounds: int  # pursuers give up after this many rounds
    distraction: Chance  # the chance that pursuers stop for dropped food or treasure that they want
    exhaustion: str  # the condition caused by a long pursuit
    exhaustion_rest: int  # the turns of rest needed to recover from exhaustion


@record
class GridRules:
    """Battles on the map."""

    cover: int = 2  # taken from a shot at a target that is partly hidden
    heard_within: int = 60  # the distance in feet, by the shortest way, at which foes out of sight can be heard


@record
class ThrowingRules:
    """Throwing what is not made to be thrown."""

    ranges: tuple[int, ...] = (10, 30, 50)  # where short, medium and long range end
    damage: Dice = ONE  # of a hit
    splash: Dice = ONE  # on a grid, the damage of a flask to those beside its target
    food: tuple[Verb, ...] = ()  # effects on each of a group that food is thrown to


@record
class BattleRules:
    attack: AttackCheck  # the roll to hit
    save: Check  # a saving throw
    morale: Check  # a morale check
    initiative: Dice  # rolled for each side
    unarmed: Dice  # unarmed damage
    flat_damage: Dice  # the damage of every weapon when variable weapon damage is off
    least_damage: int  # the minimum damage of a hit
    reach: int  # melee range in feet
    range_bonus: tuple[int, ...]  # attack modifiers at short, medium and long range
    mighty_hit_dice: int  # the minimum Hit Dice for a monster's attacks to count as magical, under that optional rule
    mighty_types: tuple[str, ...]  # the damage types that such a monster's attacks count as
    pace_divisor: int  # movement per combat round is movement per turn divided by this
    abreast_in_room: int  # how many on each side can fight in the front rank in a room
    abreast_in_corridor: int  # how many on each side can fight in the front rank in a corridor
    out_of_sight: int  # the distance in feet beyond which the other side is out of sight
    retreat_exposure: int  # the attack bonus against a retreating target
    fearless_morale: int  # a monster with this morale never flees
    craven_morale: int  # a monster with this morale never fights
    usual_morale: int  # the default for a monster whose morale varies
    stalemate_rounds: int  # a battle ends after this many rounds in which nobody is harmed
    weapon_type: str  # the damage type of every weapon
    edged_type: str  # the extra damage type of a melee weapon that is not blunt
    missile_type: str  # the extra damage type of a weapon that is shot or thrown
    soak: DamageReduction | None = None  # damage reduction from armour, if any
    flight: str = ""  # the mode of movement with which a monster flies
    ambush: Chance = Chance(4, 6)  # the chance that monsters which lie in ambush surprise the party
    subdued: tuple[Verb, ...] = ()  # effects on a foe that yields to blows not meant to kill, unless it has its own
    grid: GridRules = field(default_factory=GridRules)  # battles on the map
    throwing: ThrowingRules = field(default_factory=ThrowingRules)  # thrown things


@record
class Tradition:
    """Arcane or divine magic."""

    id: str  # the id that classes and items refer to
    spell_list: str  # the class whose spell list it uses
    book: bool = False  # casters prepare from a spell book, and choose then whether to reverse a spell
    usual: tuple[str, ...] = ()  # the spells that a generated character picks first
    scroll_weight: int = 0  # the random weight of this tradition among scrolls
    scroll_tables: tuple[str, ...] = ()  # tables of scroll spell levels, one for each party tier


@record
class TurningRules:
    roll: Dice  # rolled on the turning table
    hit_dice: Dice  # the Hit Dice of undead affected by a success
    tag: str  # the tag of creatures that can be turned
    condition: str  # the condition given to turned creatures


@record
class ItemKind:
    """Properties shared by all magic items of one kind, such as potions or wands."""

    guise: str  # its name until identified; `{}` is replaced by its base weapon or armour
    handling: Literal["drunk", "read", "wielded", "worn", "worked"]  # how it is used; `worked` means activated
    charges: Dice | None = None  # its charges when found
    users: tuple[str, ...] = ()  # the traditions that can use it; empty means anyone
    most_worn: int | None = None  # the most that one character can wear
    lasts: Duration | None = None  # the duration of its effects
    burst: Burst | None = None  # what one with charges does when it is thrown


@record
class SwordAlignment:
    """The properties of sentient swords of one alignment."""

    alignment: str  # the sword's alignment
    weight: int  # the random weight of this alignment
    burns: dict[str, Dice]  # damage per round to a wielder, by the wielder's alignment
    opposes: str | None = None  # the alignment it is made to kill, if the purpose rolled is its own alignment
    on_hit: tuple[Verb, ...] = ()  # effects on a foe that it was made to kill
    saves: int = 0  # added to the wielder's saves against a foe that it was made to kill


@record
class SentientSwordRules:
    """Rules for sentient swords."""

    kind: str  # the kind of magic item that can be sentient
    tempers: tuple[SwordAlignment, ...]  # one for each alignment
    purposes: tuple[str, ...]  # tags that a sword can be made to kill; an empty string means a random monster
    will: tuple[str, ...]  # the attributes summed for the wielder's will
    alien_will: Dice  # added to the sword's will against a wielder of another alignment
    wounded_will: Dice  # subtracted from a wounded wielder's will, and again below half hit points
    mastery: str  # the condition of a wielder who is controlled by the sword


@record
class MagicRules:
    preparation: int  # turns spent memorising spells
    traditions: tuple[Tradition, ...]  # the spell-casting traditions
    turning: TurningRules  # turning the undead
    item_kinds: dict[str, ItemKind]  # by id
    mixing: tuple[Verb, ...]  # the effects of drinking a potion while another is active
    damage_type: str  # the damage type of enchanted weapons
    bond: str  # the default condition that keeps a summoned monster with the party
    thrall: str  # the condition of a party member charmed by a monster
    curse: str  # the immunity that protects against all curses
    swords: SentientSwordRules  # sentient swords


@record
class TempleService:
    """A spell that the temple casts, if its priest is of a high enough level."""

    id: str  # the id that commands refer to
    spell: str  # cast in its first mode
    price: int  # in standard coins


@record
class SaveCategory:
    id: str  # the id that effects refer to
    name: str  # the heading in printed tables
    aliases: tuple[str, ...] = ()  # other names for it; a new category replaces any old one named here
    usual: int | None = None  # the roll needed by a creature with no value for this category


@record
class TerrainRule:
    id: str  # unique among kinds of terrain
    name: str  # as printed
    cost: int = 1  # how many squares of movement one of its squares takes
    crossed_under: tuple[str, ...] | None = None  # some member must have one of these conditions; none makes it solid
    refusal: str = ""  # what the players are told if it stops them
    blocks_sight: bool = False  # nothing can be seen beyond it
    on_enter: tuple[Verb, ...] = ()  # effects on each member who steps into it
    each_turn: tuple[Verb, ...] = ()  # effects on each member who ends a turn in it


@record
class Sense:
    feet: int  # the distance at which the party's signal has faded to nothing
    through_door: int  # the percentage of a signal that passes a shut door
    tagged: tuple[str, ...] = ()  # only monsters with one of these tags have the sense; empty means all


@record
class PerceptionRules:
    sight: Sense  # of the party's light, each turn
    scent: Sense  # of the party, each turn
    sound: Sense  # of a battle
    forced_door_feet: int  # how far the sound of forcing a door carries
    alerted_at: int  # the signal, as a percentage, at which monsters can no longer be surprised
    comes_at: int  # the signal, as a percentage, at which monsters that listen come to its source


@record
class FactionRules:
    least: int = -3  # the lowest standing
    most: int = 3  # the highest standing
    attack_at: int = -2  # members attack at this standing or lower
    friendly_at: int = 2  # members are friendly at this standing or higher
    killing: int = 1  # the standing lost for a battle in which members are killed, and gained with their enemies
    gift: int = 10  # the least gift, in standard coins, that adds 1 to a person's reaction rolls


@record
class RetainerRules:
    loyalty: Check = field(default_factory=lambda: Check(Dice(2, 6), under=True))  # a loyalty check
    terms: Hire = field(default_factory=lambda: Hire(1, 50, daily=True))  # those of a rolled retainer
    xp_percent: int = 50  # the part of an award that a retainer keeps
    usual_limit: int = 4  # the most retainers of a character whose scores do not say
    usual_loyalty: int = 7  # the loyalty of such a character's retainers


@record
class Rules:
    time: TimeRules  # units of time
    creation: CreationRules  # character creation
    exploring: ExplorationRules  # dungeon exploration
    deprivation: DeprivationRules  # hunger and thirst
    encounters: EncounterRules  # encounters, before battle begins
    adventurers: NpcPartyRules  # NPC parties met in the dungeon
    battle: BattleRules  # combat rounds
    magic: MagicRules  # spells, turning and items
    temple: tuple[TempleService, ...]  # the services that temples sell
    saves: tuple[SaveCategory, ...]  # in printed order
    standard_coin: str  # the coin that prices and XP are measured in
    treasure_tiers: tuple[int, ...]  # the party level at which each column of the magic tables begins
    figures: dict[str, Formula] = field(default_factory=dict)  # custom stats, from level, scores and each other
    bonuses: dict[Stat, Formula] = field(default_factory=dict)  # modifiers that every creature gets, by formula
    level_curve: Formula | None = None  # the XP that every class needs for a `level`
    rounding: Rounding = "down"  # applies to all formulas and to halved damage
    damage_types: tuple[str, ...] = ()  # the allowed damage types; empty allows any
    priest_level: int = 0  # the temple priest's default level, raised if a service needs more
    terrain: tuple[TerrainRule, ...] = ()  # the kinds of terrain
    perception: PerceptionRules | None = None  # what monsters that listen can notice
    factions: FactionRules = field(default_factory=FactionRules)  # standing and gifts
    retainers: RetainerRules = field(default_factory=RetainerRules)  # hiring and loyalty
    overland: OverlandRules | None = None  # travel out of doors


def rolls_against_ac(rules: Rules) -> bool:
    """Whether attack rolls in this world depend on armour class and THAC0."""
    check = rules.battle.attack
    names = ["usual"] if check.against is None else check.against.variables()
    return not check.automatic and any(name.rpartition(".")[2] in ("usual", "ac", "ac_bonus") for name in names)


@record
class AttackRow:
    up_to: int | None  # Hit Dice; 0 is a normal human and None is without limit
    thac0: int  # the THAC0 of monsters in this range


@record
class SaveRow:
    up_to: int | None  # Hit Dice; 0 is a normal human and None is without limit
    saves: dict[str, int]  # by category


@record
class XpRow:
    hit_dice: int  # the lowest Hit Dice in this row
    with_bonus: bool  # the row starts at that many Hit Dice plus a hit point bonus
    base: int  # the base XP for defeating one monster
    per_special: int  # added for each asterisk


@record
class ReactionRow:
    up_to: int | None  # the highest roll in this row, or None for all higher rolls
    stance: Stance  # the resulting stance


HiringResult = Literal["ill_will", "refused", "again", "accepted", "eager"]


@record
class HiringRow:
    up_to: int | None  # the highest roll in this row, or None for all higher rolls
    result: HiringResult  # `eager` is accepted, with 1 more loyalty


@record
class LoadRow:
    up_to: int  # the heaviest load in this row, in coins
    speed: int  # the movement rate with that load


@record
class SentienceRolls:
    """The rolls that decide whether a magic sword is sentient."""

    chance: Chance  # the chance that it is sentient
    purpose: Chance  # the chance that it has a special purpose, which also makes it sentient
    intelligence: Dice  # rolled for its intelligence
    ego: Dice  # rolled for its ego


@record
class RuleTables:
    """The rules that the SRD prints as tables."""

    attack: tuple[AttackRow, ...]  # monsters' THAC0, by Hit Dice
    saves: tuple[SaveRow, ...]  # monsters' saves, by Hit Dice
    xp: tuple[XpRow, ...]  # for monsters, by Hit Dice
    xp_per_extra_die: int  # added to both XP values for each Hit Die past the last row
    reactions: tuple[ReactionRow, ...]  # monster reactions, by roll
    coins: dict[str, int]  # each denomination's value in the smallest, most valuable first
    speed: int  # the unencumbered movement rate
    loads: tuple[LoadRow, ...]  # movement rates under detailed encumbrance
    sentience: SentienceRolls  # the rolls for sentient swords
    hiring: tuple[HiringRow, ...] = ()  # how an offer of work is received, by a reaction roll
    evasion: tuple[EvasionRow, ...] = ()  # in the wilderness, by the sizes of the two sides
    water_evasion: tuple[WaterEvasionRow, ...] = ()  # afloat, by their speeds
