"""The records given to a front end. The players' records have no fields that could hold a secret."""

from typing import Literal

from tenfoot_engine.game.commands import MemorizedSpell, Mode
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.overland import Amenity
from tenfoot_engine.model.party import Hire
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
    id: str  # the id that commands use
    name: str  # the name known to the players
    count: int = 1
    equipped: bool = False
    worth: int | None = None  # in standard coins
    magic: bool = False
    cursed: bool = False  # true only if the curse is known
    spells: tuple[str, ...] = ()  # on a scroll that its owner can read
    modes: tuple[str, ...] = ()  # the ways to use it, if it is identified and has several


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
    ac: int | None  # excludes unidentified bonuses; None if the rules do not roll against AC
    thac0: int | None  # None if the rules do not roll against AC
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
    languages: tuple[str, ...] = ()
    employer: str | None = None  # of a retainer


@record
class SquareView:
    x: int
    y: int
    walked: bool
    ways: dict[Direction, Passage]  # any other side is wall; only a door beside the party is shown open
    doors: dict[Direction, Label]  # only doors that have a name or description
    room: str | None = None  # set once the party has entered the room
    entrance: bool = False
    doorway: bool = False  # a door fills this square
    link: LinkKind | None = None
    link_rises: bool = False
    link_label: Label | None = None
    features: tuple[Label, ...] = ()
    treasure: tuple[str, ...] = ()  # the ids that `take_treasure` accepts here
    trap: bool = False  # a trap here has been found and not yet sprung
    terrain: Label | None = None  # its id is the kind that it is drawn as


@record
class PlaceView:
    dungeon: Label
    level: int
    x: int
    y: int
    facing: Direction
    lit: bool
    thin_walls: bool  # walls and doors lie between squares, and do not fill them
    squares: tuple[SquareView, ...]  # the squares of this level
    rooms: tuple[Label, ...]  # the rooms of this level
    pile: GoodsView | None  # the loose items on the party's square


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
    foes: tuple[FoeView, ...]  # only those alive and visible


@record
class CellView:
    x: int  # a square at 3,4 has the cells 6,8 to 7,9
    y: int
    walls: tuple[Direction, ...]  # the sides that cannot be stepped through
    terrain: str | None = None  # the kind that it is drawn as
    hazard: bool = False  # a found trap, or something lying on its square


@record
class TokenView:
    id: str  # a creature's
    x: int
    y: int


@record
class GridView:
    feet: int  # across a cell
    cells: tuple[CellView, ...]  # the known floor around the fight
    tokens: tuple[TokenView, ...]  # the party, and the foes that it can see


@record
class EncounterView:
    stance: Stance
    round: int
    pursued: bool
    groups: tuple[GroupView, ...]
    declarers: tuple[str, ...]  # the members who need a declaration
    front_rank: tuple[str, ...]
    immobile: tuple[str, ...]
    reloading: tuple[str, ...]
    grid: GridView | None = None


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
class PersonView:
    id: str
    name: str
    description: str = ""
    follows: bool = False  # they are with the party
    hire: Hire | None = None  # their terms, if they are for hire


@record
class ConversationView:
    person: Label
    topics: tuple[Label, ...]  # those that can be asked about


@record
class StandingView:
    id: str  # a faction's
    name: str
    standing: int


@record
class HexView:
    column: int
    row: int
    terrain: str | None  # once it has been seen
    places: tuple[str, ...]
    here: bool


@record
class WayView:
    to: str  # a place or a hex, as `travel` takes it
    route: Label | None
    bearing: str | None  # of a hex
    turns: int | None  # None without a boat


@record
class CountryView:
    places: tuple[Label, ...]  # those that the party knows of
    hexes: tuple[HexView, ...]
    ways: tuple[WayView, ...]  # from where the party is
    miles_a_day: int  # over clear ground
    in_open: bool  # on a route or in a hex, where distances are in yards
    services: tuple[Amenity, ...]  # at hand


@record
class PlayerView:
    """All that the players know."""

    mode: Mode
    round: int
    town: Label
    dungeons: tuple[Label, ...]  # the dungeons that the party can enter
    party: tuple[MemberView, ...]
    allies: tuple[FoeView, ...]  # charmed or summoned, or people who have joined
    strongbox: int  # in standard coins
    place: PlaceView | None
    encounter: EncounterView | None
    quests: tuple[QuestView, ...]
    journal: tuple[JournalEntry, ...]
    people: tuple[PersonView, ...] = ()  # those who are here
    conversation: ConversationView | None = None
    standings: tuple[StandingView, ...] = ()  # those that have changed
    country: CountryView | None = None  # in an adventure with routes or hexes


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
    """The player view with the whole level and every quest revealed, plus hidden state. It never includes the seed."""

    game: PlayerView
    flags: dict[str, FlagValue]
    fired: tuple[str, ...]  # ids of the triggers that have fired
    foes: tuple[FoeSecrets, ...]
    items: tuple[ItemSecrets, ...]
