"""The commands that a referee gives. Triggers and quests issue them too."""

from typing import Literal

from tenfoot_engine.game.commands.base import ALL_MODES, ENDED, Command
from tenfoot_engine.model.geometry import Direction, Location
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import FlagValue

_IN_PLAY = ALL_MODES - ENDED


@record
class RefereeCommand(Command):
    """A command that changes the world directly. Players cannot issue it."""


@record
class GrantItem(RefereeCommand):
    character_id: str
    item_id: str
    quantity: int = 1
    charges: int | None = None  # of a magic item; rolled if not given


@record
class GrantCoins(RefereeCommand):
    character_id: str
    coins: dict[str, int]


@record
class AwardXP(RefereeCommand):
    character_id: str
    amount: int


@record
class SetFlag(RefereeCommand):
    key: str
    value: FlagValue


@record
class SpawnMonsters(RefereeCommand):
    allowed_modes = _IN_PLAY
    template_id: str
    count_dice: str | None = None
    count_fixed: int = 1  # ignored if `count_dice` is given
    distance_feet: int | None = None  # rolled if not given
    hit_points: tuple[int, ...] = ()  # one value per monster, or one for all; rolled if not given


@record
class SpawnNpcParty(RefereeCommand):
    allowed_modes = _IN_PLAY
    party_kind: str  # `basic`, `expert`, or the id of any NPC party
    count_dice: str | None = None
    distance_feet: int | None = None


@record
class SetDoorState(RefereeCommand):
    """Set a door's state. Fields that are None are left unchanged."""

    dungeon_id: str
    level_number: int
    x: int
    y: int
    direction: Direction
    open: bool | None = None
    discovered: bool | None = None
    unlocked: bool | None = None
    wedged: bool | None = None


@record
class PlaceParty(RefereeCommand):
    allowed_modes = ALL_MODES - {"victory", "defeat"}
    location: Location | None  # None means town
    arrive: bool = False  # trigger the traps and monsters there, as if the party had walked in


@record
class AdvanceTime(RefereeCommand):
    n: int
    unit: Literal["round", "turn", "day"]


@record
class IdentifyItem(RefereeCommand):
    character_id: str
    item_id: str


@record
class MakeWhole(RefereeCommand):
    """Restore a member to life and full health, and remove every condition except light sources."""

    character_id: str


@record
class RollDice(RefereeCommand):
    expression: str


@record
class MarkTriggerFired(RefereeCommand):
    trigger_id: str
    narrative: str = ""  # for the referee


@record
class AddJournalEntry(RefereeCommand):
    text: str


@record
class RecordNote(RefereeCommand):
    text: str


@record
class ActivateQuest(RefereeCommand):
    quest_id: str


@record
class RevealObjective(RefereeCommand):
    quest_id: str
    objective_id: str


@record
class AdvanceQuest(RefereeCommand):
    """Advance a quest to its next stage."""

    quest_id: str


@record
class CompleteObjective(RefereeCommand):
    quest_id: str
    objective_id: str


@record
class CompleteQuest(RefereeCommand):
    quest_id: str


@record
class FailQuest(RefereeCommand):
    quest_id: str


@record
class EndAdventure(RefereeCommand):
    ending_id: str | None = None  # None is a defeat with no ending of its own


@record
class SetTerrain(RefereeCommand):
    terrain_id: str
    kind: str
