"""Stat blocks, and bands of monsters."""

from dataclasses import field

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.record import Entry, record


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
    riders: tuple[str, ...] = ()  # printed effects, which abilities give meaning to
    by_weapon: bool = False


@record
class Routine:
    """The attacks of one round, in printed order."""

    attacks: tuple[Attack, ...]


@record
class Movement:
    feet: int  # in an exploring turn, or a round of running
    encounter: int  # in a round
    mode: str = ""


@record
class Holdings:
    """What a kind of monster owns."""

    carried: tuple[str, ...] = ()  # treasure types; one listed twice is rolled twice
    lair: tuple[str, ...] = ()
    lair_extra: int = 0  # standard coins added to the hoard
    other: str = ""  # printed, and left to the referee


@record
class Leader:
    """An unusual individual, such as one who comes with a lair or a large group."""

    role: str
    hit_dice: HitDice
    hp: Dice
    thac0: int
    saves: dict[str, int]
    xp: int
    count: Dice
    damage: int = 0  # added to each blow
    among: int | None = None  # the least group that has them; with None, only a lair does
    repeats: bool = False  # there are more for each `among` in the group
    deals: Dice | None = None  # in place of each blow's dice
    without: tuple[str, ...] = ()  # abilities that it lacks
    summoned: bool = False  # it comes only when some effect calls for it


@record
class Monster(Entry):
    block: str  # the stat block's name, which the variants of a packed block share
    description: str
    ac: int | None  # None: hit without a roll
    hit_dice: HitDice
    hp: Dice
    average_hp: int
    routines: tuple[Routine, ...]
    thac0: int
    movement: tuple[Movement, ...]
    saves: dict[str, int]
    save_as: str
    morale: int | None  # None: varies
    alignments: tuple[str, ...]
    xp: int
    appearing: Dice | None  # in a dungeon
    in_lair: Dice | None
    treasure: Holdings
    abilities: tuple[Ability, ...]
    other_ac: tuple[int, ...] = ()
    other_morale: dict[str, int] = field(default_factory=dict)  # by circumstance
    leaders: tuple[Leader, ...] = ()
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()  # the kinds of creature that spells and items single out
    leads: bool = False  # it is one of another monster's leaders
    figures: dict[str, int] = field(default_factory=dict)  # its scores and figures, where a pack's rules have some


@record
class Band:
    """Some monsters of one kind. Given several variants, each individual is one of them at random."""

    monsters: tuple[str, ...]  # its variants
    count: Dice  # how many
    hp: tuple[int, ...] = ()  # each takes the next, and they start again if they run out; rolled if not given
