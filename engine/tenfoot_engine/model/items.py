"""Equipment and magic items."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.mechanics import Mechanics, SupportLevel
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import CreatureFilter, Verb
from tenfoot_engine.model.wilderness import Water

# The engine finds items by role, never by name.
ItemRole = Literal["igniter", "lockpicks", "wedge", "food", "water"]


@record
class Weapon:
    damage: Dice
    melee: bool
    ranges: tuple[int, ...] = ()  # where short, medium and long range end
    slow: bool = False
    two_handed: bool = False
    qualities: tuple[str, ...] = ()  # as printed
    types: tuple[str, ...] = ()  # damage types
    fires: tuple[str, ...] = ()  # ammunition ids; a missile weapon with none is thrown
    bane: str | None = None  # harms only creatures with this tag, and ignores their defences


@record
class Armour:
    ac: int | None = None  # the armour class that a suit gives
    bonus: int = 0  # the armour class bonus of a shield or other off-hand item
    speed: int | None = None  # the wearer's maximum movement per turn


@record
class LightSource:
    condition: str  # the condition that the carrier has while it is lit
    lasts: Duration  # how long it burns once lit
    burns: str  # the item that is used up each time it is lit


@record
class Transport:
    """How an animal or a boat carries a party."""

    kind: Literal["mount", "pack_animal", "boat", "ship"]  # a ship is seaworthy
    feet: int  # its movement rate
    load: int = 0  # the coins that an animal carries at that rate
    most_load: int = 0  # and at half of it


@record
class Item(CatalogEntry):
    kind: Literal["weapon", "armour", "ammunition", "gear", "treasure"]
    cost: int | None = None  # of one lot, in standard coins; None if it is not for sale
    lot: int = 1
    weight: int = 0
    description: str = ""
    weapon: Weapon | None = None
    armour: Armour | None = None
    light: LightSource | None = None
    pool: LightSource | None = None  # the light it gives when poured out and lit; must also be lit to be thrown
    types: tuple[str, ...] = ()  # damage types that ammunition adds to a shot
    roles: tuple[ItemRole, ...] = ()
    aliases: tuple[str, ...] = ()
    like: str = ""  # its base item: a class that may use the base item may use this one
    worth: int | None = None  # its value as treasure, in standard coins
    material: str = ""  # what a weapon or armour is made of, for effects such as rust
    use: Use | None = None  # its use in battle, other than a normal attack
    worn: Mechanics | None = None  # the effects of a weapon or armour while equipped
    length: int = 0  # in feet, for a rope or similar
    transport: Transport | None = None
    on_thrown: tuple[Verb, ...] = ()  # effects on a creature that it is thrown to, which uses it up


@record
class BonusVersus:
    against: CreatureFilter  # the foes that the bonus applies to
    plus: int  # replaces the weapon's usual bonus


@record
class Thrown:
    feet: int  # the throwing range
    by: str  # the tag or class that can throw it; it returns to the thrower


@record
class Burst:
    """What a charged item does when it is thrown, or caught in a blast. It is destroyed."""

    effects: tuple[Verb, ...]  # on each creature nearby; `per: level` counts the charges that were left
    feet: int = 10  # the radius


@record
class Enchantment:
    """What a magic item does."""

    forms: dict[str, int] = field(default_factory=dict)  # the possible base weapons or armour, with random weights
    plus: int = 0  # the bonus to a weapon's attack and damage, or to armour class
    cursed: bool = False  # once identified, it cannot be removed or dropped
    worn: Mechanics | None = None  # its effects while equipped
    ac: int | None = None  # sets armour class, regardless of other armour
    on_wear: tuple[Verb, ...] = ()  # effects on whoever equips it
    banes: tuple[BonusVersus, ...] = ()  # higher bonuses against particular foes
    types: tuple[str, ...] = ()  # damage types added to the weapon's own
    damage: Dice | None = None  # replaces a hit's usual damage, and costs a charge
    on_hit: tuple[Verb, ...] = ()  # effects on a target that is hit, costing a charge
    thrown: Thrown | None = None  # set if some characters can throw it
    uses: tuple[Use, ...] = ()  # the ways to use it, with the default first
    spells: Dice | None = None  # the number of spells that it holds
    charges: Dice | None = None  # overrides the charges of its item kind; for ammunition, the quantity
    sentient: bool = False  # it is always sentient
    users: tuple[str, ...] | None = None  # the traditions that can use it, overriding its item kind
    tireless: bool = False  # it has unlimited uses and no charges
    inscribed: tuple[str, ...] = ()  # fixed spells that it holds, instead of random ones
    recharges: Literal["stairs"] | None = None  # what gives it back all the charges that it can hold
    on_pickup: tuple[Verb, ...] = ()  # effects on whoever takes it, which use it up; it is never carried
    burst: Burst | None = None  # overrides its item kind's


@record
class MagicItem(CatalogEntry):
    category: str
    weight: int
    description: str
    support: SupportLevel
    aliases: tuple[str, ...] = ()
    like: str = ""  # its base item in the catalog
    kind: str = ""  # one of the rules' `item_kinds`
    enchantment: Enchantment | None = None
    why_referee: str = ""  # what needs a ruling


@record
class SwordIntelligenceRow(CatalogEntry):
    """The abilities of a sentient sword with a given intelligence."""

    intelligence: int
    speaks: bool
    reads: bool
    sensory_powers: int
    extraordinary_powers: int


@record
class SwordPower(CatalogEntry):
    kind: Literal["sensory", "extraordinary"]
    weight: int
    description: str
    support: SupportLevel = "referee"
    use: Use | None = None


def is_boat_for(item: Item, water: Water) -> bool:
    return item.transport is not None and item.transport.kind in (("ship",) if water == "open" else ("boat", "ship"))
