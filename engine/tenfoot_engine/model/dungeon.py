"""Dungeons, their levels and their contents."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.geometry import Edge, Location, Square
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.tactics import ConductRule
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot

LinkKind = Literal["stairs", "ladder", "chute", "trapdoor", "portal", "passage"]
FLOOR = "floor"  # the terrain kind for plain floor
RoomShape = Literal["round", "cave"]
DoorKind = Literal["door", "portcullis"]


@record
class Gate:
    requires: Requirement
    each_time: bool = False  # consume the required items on every pass, not just the first
    refusal: str = ""
    success: str = ""


@record
class Riddle:
    """Its triggers listen for `answered`, with its id."""

    id: str
    asks: str
    answers: tuple[str, ...]
    guess: Chance  # that the characters think of an answer
    lore: str = ""  # that gives them the answer


@record
class FeatureLimit:
    times: int = 1
    each: bool = False  # for each character, and not for the party
    per: Duration | None = None  # from the first use; None is for ever


@record
class Alarm:
    calls: tuple[str, ...]  # rooms
    after: int  # rounds of battle


@record
class Patrol:
    through: tuple[str, ...]  # rooms, in a round that repeats
    every: int  # turns


@record
class Restock:
    after: Duration
    chance: Chance | None = None  # if it fails, it is rolled again as long afterwards
    bands: tuple[MonsterGroupSpec, ...] = ()
    treasure: tuple[Lot, ...] = ()


@record
class TerrainKind:
    """Its triggers listen for `stepped_into`, `stayed_in` and `fought_in`, with its id."""

    id: str
    name: str
    cost: int = 1  # how many squares of movement one of its squares takes
    gate: Gate | None = None  # to step into it
    blocks_sight: bool = False
    like: str = ""  # the rules' kind that it is drawn as
    description: str = ""


@record
class Terrain:
    id: str
    kind: str  # at the outset
    squares: tuple[Square, ...]
    name: str = ""
    description: str = ""
    like: str = ""  # the rules' kind that it is drawn as at the outset


@record
class KeyedNpcParty:
    party: str  # the kind of NPC party
    count: Dice | None = None  # overrides the usual party size


@record
class RoomMonsters:
    """The monsters keyed to a room, and how the party meets them."""

    bands: tuple[MonsterGroupSpec, ...]
    stance: Stance | None = None
    aware: bool = False  # they cannot be surprised
    expected: bool = False  # the party cannot be surprised
    distance: int | None = None
    tables: tuple[str, ...] = ()  # tables that are each rolled on for more monsters
    alignment: str | None = None
    lair: bool = False  # their lair leaders and companions are present
    usual: bool = False  # they use no optional powers, and have no chance-based spells
    peaceful_if: Requirement | None = None  # while this holds, they are indifferent
    adventurers: tuple[KeyedNpcParty, ...] = ()
    alarm: Alarm | None = None
    listens: bool = False
    patrol: Patrol | None = None
    flees_to: str | None = None  # a room
    faction: str = ""
    people: tuple[str, ...] = ()  # those who are met with them
    conduct: tuple[ConductRule, ...] = ()  # in place of the monsters' own
    asleep: bool = False  # until they are alerted, robbed or attacked


@record
class Room:
    id: str
    name: str
    label: str
    squares: tuple[Square, ...]
    centre: Square  # where its treasure is, and where a party moved to the room arrives
    description: str = ""
    residents: RoomMonsters | None = None
    treasure: tuple[Lot, ...] = ()
    trap: Trap | None = None
    narrow: bool = False  # uses the corridor's formation width in battle
    notes: str = ""  # for the referee
    restock: Restock | None = None
    read_aloud: str = ""
    shape: RoomShape | None = None


@record
class Door:
    """One door with one state. Doors may share an id, in which case a trigger operates them all."""

    id: str
    edges: tuple[Edge, ...]
    squares: tuple[Square, ...] = ()  # the squares that the door occupies on a drawn map
    secret: bool = False
    stuck: bool = False
    locked: bool = False
    key: str | None = None
    gate: Gate | None = None
    trap: Trap | None = None
    open: bool = False  # starts open
    name: str = ""
    description: str = ""
    riddle: Riddle | None = None
    kind: DoorKind = "door"


@record
class Link:
    id: str
    kind: LinkKind
    square: Square
    to: Location
    gate: Gate | None = None
    name: str = ""
    description: str = ""


@record
class Feature:
    id: str
    name: str
    square: Square
    description: str = ""
    treasure: tuple[Lot, ...] = ()
    trap: Trap | None = None
    trick: bool = False  # a construction trick: hidden until found by a search, and not usable
    kind: str | None = None  # picks its symbol on a map
    gate: Gate | None = None  # tested, and paid, at each use
    limit: FeatureLimit | None = None
    riddle: Riddle | None = None  # answering it is the only way to use it


@record
class FloorTrap:
    id: str
    square: Square
    trap: Trap


@record
class WanderingMonsters:
    chance: Chance
    every: int  # turns between checks
    rows: tuple[TableRow, ...]


@record
class Level:
    number: int
    floor: tuple[Square, ...]
    entrance: Square | None = None
    walls: tuple[Edge, ...] = ()  # thin walls between two floor squares
    rooms: tuple[Room, ...] = ()
    doors: tuple[Door, ...] = ()
    links: tuple[Link, ...] = ()
    features: tuple[Feature, ...] = ()
    traps: tuple[FloorTrap, ...] = ()
    wandering: WanderingMonsters | None = None
    lit: bool = False
    name: str = ""
    description: str = ""
    notes: str = ""
    terrain: tuple[Terrain, ...] = ()
    columns: tuple[tuple[float, float], ...] = ()  # only drawn; a whole number is a square's north-west corner


@record
class Dungeon:
    id: str
    name: str
    levels: tuple[Level, ...]
    travel: int = 0  # turns from town, in an adventure with no routes or hexes
    description: str = ""
    notes: str = ""  # for the referee
    outdoors: bool = False  # its one level has a room of one square for each site
