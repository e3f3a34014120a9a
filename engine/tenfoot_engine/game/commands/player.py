"""The commands that players give."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.game.commands.base import Command, Mode
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.record import record

Move = Literal["close", "fighting_withdrawal", "retreat", "to", "hold_doorway"]  # the last two need a grid

_TOWN_OR_EXPLORING = frozenset[Mode](("town", "exploring"))
_IN_TOWN = frozenset[Mode](("town",))
_EXPLORING = frozenset[Mode](("exploring",))
_IN_ENCOUNTER = frozenset[Mode](("encounter",))

PILE = "pile"  # the `feature_id` of the loose items on the party's square


# In town


@record
class EnterDungeon(Command):
    allowed_modes = _IN_TOWN
    dungeon_id: str


# In town, or at a site that has the service


@record
class PurchaseEquipment(Command):
    """Buy one lot of each item, paying from the strongbox and then the buyer's purse."""

    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    item_ids: tuple[str, ...]


@record
class SellTreasure(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    item_ids: tuple[str, ...]


@record
class BankCoins(Command):
    """Empty every purse into the party's strongbox in town, where coins weigh nothing."""

    allowed_modes = _TOWN_OR_EXPLORING


@record
class PurchaseHealing(Command):
    """Buy a temple service, paying from the strongbox, then the patient's purse, then the other members' purses."""

    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    service: str


@record
class RecruitCharacter(Command):
    """Bury a dead member. A new first-level character takes their place, and inherits all that they had."""

    allowed_modes = _TOWN_OR_EXPLORING
    fallen_id: str
    class_id: str | None = None  # defaults to the dead member's


# Overland


@record
class Travel(Command):
    """Go by the quickest way, until the party arrives, comes to some other place, or is stopped."""

    allowed_modes = _TOWN_OR_EXPLORING
    destination: str  # `town`, a dungeon, a site, or a hex such as `0102`
    route_id: str | None = None  # the one route to take
    forced_march: bool = False


@record
class Forage(Command):
    """Spend a day out of doors in hunting and gathering."""

    allowed_modes = _EXPLORING


@record
class SearchCountry(Command):
    """Spend a day in looking for hidden places: in the party's hex, or at the end of a route from where it is."""

    allowed_modes = _TOWN_OR_EXPLORING


# In town or exploring


@record
class ReorderParty(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    order: tuple[str, ...]


@record
class EquipItem(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    item_id: str


@record
class UnequipItem(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    item_id: str


@record
class LightSource(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    item_id: str


@record
class ExtinguishSource(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str


@record
class GiveItems(Command):
    """Give one unit for each id. An id names a kind of item, or an individual valuable or magic item."""

    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    recipient_id: str
    item_ids: tuple[str, ...] = ()
    coins: dict[str, int] = field(default_factory=dict)


@record
class SalvageItems(Command):
    """Take from a dead member. If no items or coins are given, take everything."""

    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    fallen_id: str
    item_ids: tuple[str, ...] = ()
    coins: dict[str, int] = field(default_factory=dict)


@record
class Rest(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    kind: Literal["turn", "night", "day"]


@record
class MemorizedSpell:
    spell_id: str
    reversed: bool = False


@record
class PrepareSpells(Command):
    """Replace all of a caster's memorised spells. Allowed once after each sleep."""

    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    selections: tuple[MemorizedSpell, ...] = ()


@record
class LearnSpell(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    character_id: str
    spell_id: str


@record
class CastSpell(Command):
    allowed_modes = _TOWN_OR_EXPLORING | _IN_ENCOUNTER
    character_id: str
    spell_id: str
    mode: str | None = None  # defaults to the spell's first mode
    reversed: bool = False
    targets: tuple[str, ...] = ()  # creatures, a group, or a square as `cell:DUNGEON:LEVEL:X,Y`


# Exploring


@record
class MoveParty(Command):
    allowed_modes = _EXPLORING
    direction: Direction


@record
class WalkParty(Command):
    """Take these steps, opening doors on the way, until something happens or the party must rest.

    It is logged as its single steps, and is refused only if the first of them is.
    """

    allowed_modes = _EXPLORING
    directions: tuple[Direction, ...]


@record
class TurnParty(Command):
    allowed_modes = _EXPLORING
    facing: Direction


@record
class UseStairs(Command):
    """Take the link on the party's square, of whatever kind."""

    allowed_modes = _EXPLORING


@record
class TravelToTown(Command):
    allowed_modes = _EXPLORING


@record
class OpenDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction
    character_id: str | None = None  # who risks any trap; defaults to the first in marching order


@record
class CloseDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction


@record
class WedgeDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction


@record
class UnwedgeDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction


@record
class ListenAtDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction
    character_id: str


@record
class ForceDoor(Command):
    allowed_modes = _EXPLORING
    direction: Direction
    character_id: str


@record
class PickLock(Command):
    allowed_modes = _EXPLORING
    direction: Direction
    character_id: str


@record
class Search(Command):
    allowed_modes = _EXPLORING
    character_id: str
    kind: Literal["secret_doors", "room_traps", "construction"]


@record
class InspectTreasure(Command):
    allowed_modes = _EXPLORING
    character_id: str
    feature_id: str


@record
class RemoveTreasureTrap(Command):
    allowed_modes = _EXPLORING
    character_id: str
    feature_id: str


@record
class TakeTreasure(Command):
    allowed_modes = _EXPLORING
    feature_id: str
    recipient_id: str | None = None


@record
class UseFeature(Command):
    """Pull, turn or press something on the party's square."""

    allowed_modes = _EXPLORING
    feature_id: str
    character_id: str | None = None  # who risks any trap; defaults to the first in marching order


@record
class Say(Command):
    """Raise a topic by its words, or answer the riddle of a feature on the party's square or of a door beside it."""

    allowed_modes = _TOWN_OR_EXPLORING | _IN_ENCOUNTER
    words: str
    character_id: str | None = None  # who risks a wrong answer; defaults to the first in marching order


@record
class GuessRiddle(Command):
    """Let the characters answer a riddle, by a roll. They have one guess on each trip."""

    allowed_modes = _EXPLORING
    character_id: str | None = None


# People


@record
class Talk(Command):
    """Open a conversation. That ends an encounter with peaceful monsters."""

    allowed_modes = _TOWN_OR_EXPLORING | _IN_ENCOUNTER
    person_id: str  # or the id of a room whose monsters have topics


@record
class Ask(Command):
    """Raise a topic in the open conversation."""

    allowed_modes = _TOWN_OR_EXPLORING | _IN_ENCOUNTER
    topic_id: str


@record
class Offer(Command):
    """It raises the topic that wants it. Otherwise money is a fee to one who is for hire, and a gift to anyone else."""

    allowed_modes = _TOWN_OR_EXPLORING | _IN_ENCOUNTER
    person_id: str
    item_id: str | None = None
    coins: dict[str, int] = field(default_factory=dict)


@record
class HireRetainer(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    person_id: str
    character_id: str | None = None  # the employer; defaults to the most persuasive who has room for one
    fee: int | None = None  # in standard coins; defaults to what they ask


@record
class DismissRetainer(Command):
    allowed_modes = _TOWN_OR_EXPLORING
    retainer_id: str


@record
class AttackPerson(Command):
    allowed_modes = _EXPLORING
    person_id: str


# Exploring or in an encounter


@record
class DropItems(Command):
    """Drop one unit for each id, as in GiveItems. In a pursuit, treasure and food may distract the pursuers."""

    allowed_modes = _EXPLORING | _IN_ENCOUNTER
    character_id: str
    item_ids: tuple[str, ...] = ()
    coins: dict[str, int] = field(default_factory=dict)


@record
class UseItem(Command):
    """Drink a potion, read a scroll or activate a device."""

    allowed_modes = _EXPLORING | _IN_ENCOUNTER
    character_id: str
    item_id: str
    target_id: str | None = None  # shorthand for `targets` with one entry
    spell_id: str | None = None  # defaults to the scroll's first spell
    mode: str | None = None
    targets: tuple[str, ...] = ()


@record
class Throw(Command):
    """Throw one of anything that is carried. Before a battle, only food or a treat can be thrown to monsters."""

    allowed_modes = _EXPLORING | _IN_ENCOUNTER
    character_id: str
    item_id: str
    target_id: str  # a creature, a group, a direction, or a square as `cell:DUNGEON:LEVEL:X,Y`


# Encounters and battle


@record
class Wait(Command):
    allowed_modes = _IN_ENCOUNTER


@record
class Parley(Command):
    allowed_modes = _IN_ENCOUNTER
    character_id: str


@record
class Evade(Command):
    allowed_modes = _IN_ENCOUNTER
    drop: Literal["none", "treasure", "food"] = "none"  # drops everyone's coins, or one ration each


@record
class TurnUndead(Command):
    allowed_modes = _IN_ENCOUNTER
    character_id: str


@record
class EngageBattle(Command):
    allowed_modes = _IN_ENCOUNTER


@record
class BattleDeclaration:
    character_id: str
    action: Literal["attack", "cast", "turn_undead", "move", "use_item", "throw", "hold"]
    target_group_id: str | None = None
    weapon_id: str | None = None  # None means unarmed, or the usual weapon when closing to attack
    move: Move | None = None
    item_id: str | None = None  # the item to use or throw, or the ammunition to shoot
    spell_id: str | None = None
    spell_mode: str | None = None
    reversed: bool = False
    targets: tuple[str, ...] = ()  # for an attack on a grid, the one foe to go for
    cell: tuple[int, int] | None = None  # on a grid: where to move, or the centre of an area
    subdue: bool = False  # the blow is not meant to kill


@record
class ResolveBattleRound(Command):
    """One declaration for each member who can act."""

    allowed_modes = frozenset(("battle",))
    declarations: tuple[BattleDeclaration, ...] = ()
