"""The records given to a front end. The players' records have no fields that could hold a secret."""

from typing import Literal

from tenfoot_engine.game.commands import MemorizedSpell, Mode
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import FlagValue, QuestState

Passage = Literal["open", "door", "open_door", "secret_door"]


@record
class Label:
    id: str
    name: str
    description: str = ""


@record
class ItemView:
    id: str  # as commands name it
    name: str  # as far as it is known
    count: int = 1
    equipped: bool = False
    worth: int | None = None  # in standard coins
    magic: bool = False
    cursed: bool = False  # and known to be
    spells: tuple[str, ...] = ()  # on a scroll that its owner can read
    modes: tuple[str, ...] = ()  # the ways to use it, once it is known and if there are several


@record
class GoodsView:
    coins: dict[str, int]
    items: tuple[ItemView, ...]


@record
class MemberView:
    id: str
    name: str
    class_id: str
    level: int
    xp: int
    hp: int
    max_hp: int
    ac: int | None  # leaving out any plus that is not yet known; none in a world where no blow is rolled against it
    thac0: int | None  # likewise
    speed: int
    load: int
    scores: dict[str, int]
    alignment: str
    alive: bool
    able: bool
    conditions: tuple[Label, ...]
    inventory: GoodsView
    memorized_spells: tuple[MemorizedSpell, ...]
    spell_book: tuple[str, ...]


@record
class SquareView:
    x: int
    y: int
    walked: bool
    ways: dict[Direction, Passage]  # any other side is wall; only a door beside the party is shown open
    doors: dict[Direction, Label]  # those that their author named or described
    room: str | None = None  # once entered
    entrance: bool = False
    doorway: bool = False  # a door fills it
    link: LinkKind | None = None
    link_rises: bool = False
    link_label: Label | None = None
    features: tuple[Label, ...] = ()
    treasure: tuple[str, ...] = ()  # what `take_treasure` can name here
    trap: bool = False  # found, and not yet sprung


@record
class PlaceView:
    dungeon: Label
    level: int
    x: int
    y: int
    facing: Direction
    lit: bool
    thin_walls: bool  # walls and doors lie between squares, and do not fill them
    squares: tuple[SquareView, ...]  # of this level
    rooms: tuple[Label, ...]  # on it
    pile: GoodsView | None  # on the party's square


@record
class FoeView:
    id: str
    name: str
    conditions: tuple[Label, ...]


@record
class GroupView:
    id: str
    name: str
    distance: int
    fleeing: bool
    foes: tuple[FoeView, ...]  # who are alive and can be seen


@record
class EncounterView:
    stance: Stance
    round: int
    pursued: bool
    groups: tuple[GroupView, ...]
    declarers: tuple[str, ...]  # each needs a declaration
    front_rank: tuple[str, ...]
    immobile: tuple[str, ...]
    reloading: tuple[str, ...]


@record
class ObjectiveView:
    id: str
    name: str
    met: bool
    optional: bool


@record
class QuestView:
    id: str
    name: str
    state: QuestState
    objectives: tuple[ObjectiveView, ...]


@record
class JournalEntry:
    round: int
    text: str


@record
class PlayerView:
    """All that the players know."""

    mode: Mode
    round: int
    town: Label
    dungeons: tuple[Label, ...]  # that can be set out for
    party: tuple[MemberView, ...]
    allies: tuple[FoeView, ...]  # charmed or summoned
    strongbox: int  # in standard coins
    place: PlaceView | None
    encounter: EncounterView | None
    quests: tuple[QuestView, ...]
    journal: tuple[JournalEntry, ...]


@record
class FoeSecrets:
    id: str
    kind: str
    hp: int
    max_hp: int
    ac: int | None
    morale: int


@record
class ItemSecrets:
    id: str
    owner: str
    kind: str
    name: str
    charges: int | None
    spells: tuple[str, ...]
    cursed: bool


@record
class RefereeView:
    """The same, with the whole of the level and every quest laid bare, and what lies behind it. Never the seed."""

    game: PlayerView
    flags: dict[str, FlagValue]
    fired: tuple[str, ...]  # triggers
    foes: tuple[FoeSecrets, ...]
    items: tuple[ItemSecrets, ...]
