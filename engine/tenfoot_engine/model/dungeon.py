"""Dungeons, their levels, and all that is on them."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.geometry import Edge, Location, Square
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.monsters import Band
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import Lot

LinkKind = Literal["stairs", "ladder", "chute", "trapdoor", "portal", "passage"]


@record
class Gate:
    requires: Requirement
    each_time: bool = False  # what it consumes is a toll, and not a key
    refusal: str = ""
    success: str = ""


@record
class NpcBand:
    party: str  # the kind of NPC party
    count: Dice | None = None  # if not the usual number


@record
class Residents:
    """The monsters keyed to a room, and how the party meets them."""

    bands: tuple[Band, ...]
    stance: Stance | None = None
    aware: bool = False  # they cannot be surprised
    expected: bool = False  # the party cannot be surprised
    distance: int | None = None
    tables: tuple[str, ...] = ()  # each is rolled on for more bands
    alignment: str | None = None
    lair: bool = False  # their leaders and companions are there too
    usual: bool = False  # they are awake, call no help, and have no spells that only some of their kind do
    peaceful_if: Requirement | None = None  # while this holds, they are indifferent
    adventurers: tuple[NpcBand, ...] = ()


@record
class Room:
    id: str
    name: str
    label: str
    squares: tuple[Square, ...]
    centre: Square  # where its treasure lies, and where a party sent to it arrives
    description: str = ""
    residents: Residents | None = None
    treasure: tuple[Lot, ...] = ()
    trap: Trap | None = None
    narrow: bool = False  # fought in as a corridor is
    notes: str = ""  # for the referee


@record
class Door:
    """One door with one state. Several may share an id, and the wiring then works them all."""

    id: str
    edges: tuple[Edge, ...]
    squares: tuple[Square, ...] = ()  # that a drawn door fills
    secret: bool = False
    stuck: bool = False
    locked: bool = False
    key: str | None = None
    gate: Gate | None = None
    trap: Trap | None = None
    open: bool = False  # at the outset
    name: str = ""
    description: str = ""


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
    trick: bool = False  # of construction: unseen until a search finds it, and not for using


@record
class FloorTrap:
    id: str
    square: Square
    trap: Trap


@record
class Wandering:
    chance: Chance
    every: int  # turns
    rows: tuple[TableRow, ...]


@record
class Level:
    number: int
    floor: tuple[Square, ...]
    entrance: Square | None = None
    walls: tuple[Edge, ...] = ()  # thin ones, between two floor squares
    rooms: tuple[Room, ...] = ()
    doors: tuple[Door, ...] = ()
    links: tuple[Link, ...] = ()
    features: tuple[Feature, ...] = ()
    traps: tuple[FloorTrap, ...] = ()
    wandering: Wandering | None = None
    lit: bool = False
    name: str = ""
    description: str = ""
    notes: str = ""


@record
class Dungeon:
    id: str
    name: str
    levels: tuple[Level, ...]
    travel: int = 0  # turns from town
    description: str = ""
    notes: str = ""  # for the referee
