"""Equipment and magic items."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.mechanics import Mechanics, Support
from tenfoot_engine.model.record import Entry, record
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Verb, Victims

# What procedures ask of an item, since they never ask for one by name.
Role = Literal["igniter", "lockpicks", "wedge", "food", "water"]


@record
class Weapon:
    damage: Dice
    melee: bool
    ranges: tuple[int, ...] = ()  # where short, medium and long range end
    slow: bool = False
    two_handed: bool = False
    qualities: tuple[str, ...] = ()  # as printed
    types: tuple[str, ...] = ()  # of its damage
    fires: tuple[str, ...] = ()  # its kinds of ammunition; a missile weapon with none is thrown
    bane: str | None = None  # it harms only creatures with this tag, and those whatever their defences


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
    pool: LightSource | None = None  # what it makes if poured out and lit; thrown, it needs lighting too
    types: tuple[str, ...] = ()  # that ammunition adds to a shot's damage
    roles: tuple[Role, ...] = ()
    aliases: tuple[str, ...] = ()
    like: str = ""  # the item that it is a kind of: whoever may use that may use this
    worth: int | None = None  # as treasure, in standard coins
    material: str = ""  # of arms and armour, for what eats them
    use: Use | None = None  # what it does in battle, besides striking
    worn: Mechanics | None = None  # what arms or armour change while they are equipped
    length: int = 0  # in feet, of a rope or the like


@record
class Bane:
    against: Victims  # the foes
    plus: int  # in place of the usual one


@record
class Thrown:
    feet: int  # its range
    by: str  # the tag or class of those who can, and to whom it comes back


@record
class Enchantment:
    """What a magic item does."""

    forms: dict[str, int] = field(default_factory=dict)  # the arms or armour that it may be, and the weight of each
    plus: int = 0  # to a weapon's attack and damage, or to armour class
    cursed: bool = False  # once known for what it is, it cannot be put down
    worn: Mechanics | None = None  # what it changes while it is equipped
    ac: int | None = None  # that it sets, whatever else is worn
    on_wear: tuple[Verb, ...] = ()  # for whoever puts it on
    banes: tuple[Bane, ...] = ()  # the foes against whom a weapon has a higher plus
    types: tuple[str, ...] = ()  # that it adds to a weapon's damage
    damage: Dice | None = None  # that a hit does in place of the usual, for a charge
    on_hit: tuple[Verb, ...] = ()  # for whoever it hits, for a charge
    thrown: Thrown | None = None  # if some can hurl it
    uses: tuple[Use, ...] = ()  # what using it does, the usual way first
    spells: Dice | None = None  # how many it holds
    charges: Dice | None = None  # if not as many as its kind has; of ammunition, how many there are
    sentient: bool = False  # it has a mind for certain
    users: tuple[str, ...] | None = None  # traditions, if not those of its kind
    tireless: bool = False  # it has no charges to spend
    inscribed: tuple[str, ...] = ()  # the spells that it holds, if they are not rolled


@record
class MagicItem(Entry):
    category: str
    weight: int
    description: str
    support: Support
    aliases: tuple[str, ...] = ()
    like: str = ""  # the catalog's item that it is a kind of
    kind: str = ""  # one of the rules' `item_kinds`
    enchantment: Enchantment | None = None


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
    support: Support = "referee"
    use: Use | None = None
