"""Equipment and magic items."""

from typing import Literal

from tenfoot_engine.content.dice import Dice, Duration
from tenfoot_engine.content.effects import Support
from tenfoot_engine.content.record import Entry, record

# What procedures ask of an item, since they never ask for one by name.
Role = Literal["igniter", "lockpicks"]


@record
class Weapon:
    damage: Dice
    melee: bool
    ranges: tuple[int, ...] = ()  # where short, medium and long range end
    slow: bool = False
    two_handed: bool = False
    qualities: tuple[str, ...] = ()  # as printed
    types: tuple[str, ...] = ()  # of its damage


@record
class Armour:
    ac: int | None = None  # a suit sets armour class
    bonus: int = 0  # what is held in the off hand improves it
    speed: int | None = None  # the most that its wearer moves in a turn


@record
class LightSource:
    condition: str  # that its bearer is under
    lasts: Duration  # for one lighting
    burns: str  # the item that one lighting uses up


@record
class Item(Entry):
    kind: Literal["weapon", "armour", "ammunition", "gear", "treasure"]
    cost: int | None = None  # of one lot, in standard coins; None if it is not for sale
    lot: int = 1
    weight: int = 0
    description: str = ""
    weapon: Weapon | None = None
    armour: Armour | None = None
    light: LightSource | None = None
    roles: tuple[Role, ...] = ()
    aliases: tuple[str, ...] = ()
    like: str = ""  # the item that it is a kind of: whoever may use that may use this
    worth: int | None = None  # as treasure, in standard coins


@record
class MagicItem(Entry):
    category: str
    weight: int
    description: str
    support: Support
    aliases: tuple[str, ...] = ()
    like: str = ""  # the catalog's item that it is a kind of


@record
class SwordMind(Entry):
    """What a sentient sword of one intelligence can do."""

    intelligence: int
    speaks: bool
    reads: bool
    sensory_powers: int
    extraordinary_powers: int


@record
class SwordPower(Entry):
    kind: Literal["sensory", "extraordinary"]
    weight: int
    description: str
