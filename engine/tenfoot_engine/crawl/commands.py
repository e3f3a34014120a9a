"""Everything that can be asked of a Game. A command says what is wanted; the events say what happened."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, get_args

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.geometry import Direction, Location
from tenfoot_engine.content.record import record
from tenfoot_engine.content.story import FlagValue

Mode = Literal["town", "exploring", "encounter", "battle", "game_over", "victory"]

_ALWAYS = frozenset[Mode](get_args(Mode))
_IN_PLAY = _ALWAYS - {"game_over", "victory"}
_AT_LEISURE = frozenset[Mode](("town", "exploring"))
_IN_TOWN = frozenset[Mode](("town",))
_EXPLORING = frozenset[Mode](("exploring",))
_IN_ENCOUNTER = frozenset[Mode](("encounter",))

PILE = "pile"  # the `feature_id` of whatever lies loose on the party's square


@dataclass(frozen=True, slots=True)
class Command:
    allowed_modes: ClassVar[frozenset[Mode]] = _ALWAYS
    # The trigger or quest that issued it. Nothing reads this but people.
    source: str | None = field(default=None, kw_only=True)


# In town


@record
class EnterDungeon(Command):
    allowed_modes = _IN_TOWN
    dungeon_id: str


@record
class PurchaseEquipment(Command):
    """Buy one lot for each id, out of the strongbox and then the buyer's purse."""

    allowed_modes = _IN_TOWN
    character_id: str
    item_ids: tuple[str, ...]


@record
class SellTreasure(Command):
    allowed_modes = _IN_TOWN
    item_ids: tuple[str, ...]


@record
class BankCoins(Command):
    """Empty every purse into the party's strongbox in town, where coins weigh nothing."""

    allowed_modes = _IN_TOWN


# In town or exploring


@record
class ReorderParty(Command):
    allowed_modes = _AT_LEISURE
    order: tuple[str, ...]


@record
class EquipItem(Command):
    allowed_modes = _AT_LEISURE
    character_id: str
    item_id: str


@record
class UnequipItem(Command):
    allowed_modes = _AT_LEISURE
    character_id: str
    item_id: str


@record
class LightSource(Command):
    allowed_modes = _AT_LEISURE
    character_id: str
    item_id: str


@record
class Rest(Command):
    allowed_modes = _AT_LEISURE
    kind: Literal["turn", "night", "day"]


# Exploring


@record
class MoveParty(Command):
    allowed_modes = _EXPLORING
    direction: Direction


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
    kind: Literal["secret_doors", "room_traps"]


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
class DropItems(Command):
    """One unit for each id: an item's, or a piece's own."""

    allowed_modes = _EXPLORING
    character_id: str
    item_ids: tuple[str, ...] = ()
    coins: dict[str, int] = field(default_factory=dict)


@record
class UseFeature(Command):
    """Pull, turn or press something on the party's square."""

    allowed_modes = _EXPLORING
    feature_id: str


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


@record
class EngageBattle(Command):
    allowed_modes = _IN_ENCOUNTER


@record
class BattleDeclaration:
    character_id: str
    action: Literal["attack", "move", "hold"]
    target_group_id: str | None = None
    weapon_id: str | None = None  # None is bare hands
    move: Literal["close", "retreat"] | None = None


@record
class ResolveBattleRound(Command):
    """One declaration for each member who can act."""

    allowed_modes = frozenset(("battle",))
    declarations: tuple[BattleDeclaration, ...] = ()


# The referee's, and so the wiring's


@record
class GrantItem(Command):
    character_id: str
    item_id: str
    quantity: int = 1


@record
class GrantCoins(Command):
    character_id: str
    coins: dict[str, int]


@record
class AwardXP(Command):
    character_id: str
    amount: int


@record
class SetFlag(Command):
    key: str
    value: FlagValue


@record
class SpawnMonsters(Command):
    allowed_modes = _IN_PLAY
    template_id: str
    count_dice: Dice | None = None
    count_fixed: int = 1  # unless there are dice
    distance_feet: int | None = None  # rolled if not given


@record
class SpawnNpcParty(Command):
    allowed_modes = _IN_PLAY
    party_id: str
    count_dice: Dice | None = None
    distance_feet: int | None = None


@record
class SetDoorState(Command):
    """What is None stays as it is."""

    dungeon_id: str
    level_number: int
    x: int
    y: int
    direction: Direction
    open: bool | None = None
    discovered: bool | None = None
    unlocked: bool | None = None


@record
class PlaceParty(Command):
    allowed_modes = _ALWAYS - {"victory"}
    location: Location | None  # None is town
    arrive: bool = False  # spring the traps and meet the monsters there, as if on foot


@record
class AdvanceTime(Command):
    n: int
    unit: Literal["round", "turn", "day"]


@record
class MarkTriggerFired(Command):
    trigger_id: str


@record
class AddJournalEntry(Command):
    text: str


@record
class RecordNote(Command):
    text: str


@record
class ActivateQuest(Command):
    quest_id: str


@record
class RevealObjective(Command):
    quest_id: str
    objective_id: str


@record
class AdvanceQuest(Command):
    """Go on to a quest's next stage."""

    quest_id: str


@record
class CompleteObjective(Command):
    quest_id: str
    objective_id: str


@record
class CompleteQuest(Command):
    quest_id: str
