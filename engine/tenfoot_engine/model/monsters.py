"""Monster stat blocks and groups of monsters."""

from dataclasses import field

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.tactics import ConductRule


@record
class HitDice:
    count: int  # 0 for less than one whole die
    modifier: int = 0
    specials: int = 0  # the printed asterisks


@record
class Attack:
    count: int
    name: str
    damage: tuple[Dice, ...] = ()  # summed
    riders: tuple[str, ...] = ()  # printed extra effects, which the monster's abilities implement
    by_weapon: bool = False


@record
class AttackRoutine:
    """The attacks of one round, in printed order."""

    attacks: tuple[Attack, ...]


@record
class Movement:
    feet: int  # per exploration turn, or per round of running
    encounter: int  # feet per combat round
    mode: str = ""


@record
class MonsterTreasure:
    """A monster's treasure."""

    carried: tuple[str, ...] = ()  # treasure types; one listed twice is rolled twice
    lair: tuple[str, ...] = ()
    lair_extra: int = 0  # standard coins added to the hoard
    other: str = ""  # printed treasure that is left to the referee


@record
class Leader:
    """An exceptional individual, such as the leader of a lair or a large group."""

    role: str
    hit_dice: HitDice
    hp: Dice
    thac0: int
    saves: dict[str, int]
    xp: int
    count: Dice
    damage: int = 0  # added to each attack's damage
    among: int | None = None  # the minimum group size for it to appear; None means only in a lair
    repeats: bool = False  # roll `count` once and multiply by the number of times `among` fits in the group
    deals: Dice | None = None  # replaces each attack's damage dice
    without: tuple[str, ...] = ()  # abilities that it lacks
    summoned: bool = False  # appears only when summoned by an effect


@record
class Monster(CatalogEntry):
    block: str  # the stat block's name, shared by all variants in one block
    description: str
    ac: int | None  # None: hit without a roll
    hit_dice: HitDice
    hp: Dice
    average_hp: int
    routines: tuple[AttackRoutine, ...]
    thac0: int
    movement: tuple[Movement, ...]
    saves: dict[str, int]
    save_as: str
    morale: int | None  # None: varies
    alignments: tuple[str, ...]
    xp: int
    appearing: Dice | None  # in a dungeon
    in_lair: Dice | None
    treasure: MonsterTreasure
    abilities: tuple[Ability, ...]
    other_ac: tuple[int, ...] = ()
    other_morale: dict[str, int] = field(default_factory=dict)  # by circumstance
    leaders: tuple[Leader, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()  # creature types that spells and items can target
    leads: bool = False  # it is one of another monster's leaders
    figures: dict[str, int] = field(default_factory=dict)  # its scores and custom stats, if a pack's rules define any
    conduct: tuple[ConductRule, ...] = ()  # how it fights; if no line applies, it attacks


@record
class MonsterGroupSpec:
    """A group of monsters of one kind. If several variants are given, each individual's is picked at random."""

    monsters: tuple[str, ...]  # the ids of the variants
    count: Dice  # how many
    hp: tuple[int, ...] = ()  # assigned in order, repeating if the list runs out; rolled if not given
