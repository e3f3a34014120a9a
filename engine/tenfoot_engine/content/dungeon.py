"""Dungeons, in the one geometry: floor squares, with each edge between two of them open, a wall or part of a door."""

from typing import Literal

from tenfoot_engine.content.dice import Chance
from tenfoot_engine.content.effects import Stance, Verb
from tenfoot_engine.content.monsters import Band, EncounterRow
from tenfoot_engine.content.record import record
from tenfoot_engine.content.story import Requirement
from tenfoot_engine.content.treasure import Lot

Direction = Literal["north", "east", "south", "west"]
LinkKind = Literal["stairs", "ladder", "chute", "trapdoor", "portal"]
Square = tuple[int, int]  # x grows to the east and y to the south
Edge = tuple[Square, Square]  # two neighbours, the lesser first

STEPS: dict[Direction, Square] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@record
class Location:
    dungeon: str
    level: int
    square: Square


@record
class Trap:
    springs: Literal["enter", "open"]
    effects: tuple[Verb, ...] = ()
    affects: Literal["first", "party"] = "first"
    move_to: str | None = None  # a room


@record
class Gate:
    requires: Requirement
    each_time: bool = False  # what it consumes is a toll, and not a key
    refusal: str = ""
    success: str = ""


@record
class Residents:
    """The monsters keyed to a room, and how the party meets them."""

    bands: tuple[Band, ...]
    stance: Stance | None = None
    aware: bool = False  # they cannot be surprised
    expected: bool = False  # the party cannot be surprised
    distance: int | None = None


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


@record
class Link:
    id: str
    kind: LinkKind
    square: Square
    to: Location
    gate: Gate | None = None


@record
class Feature:
    id: str
    name: str
    square: Square
    description: str = ""
    treasure: tuple[Lot, ...] = ()
    trap: Trap | None = None


@record
class FloorTrap:
    id: str
    square: Square
    trap: Trap


@record
class Wandering:
    chance: Chance
    every: int  # turns
    rows: tuple[EncounterRow, ...]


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


@record
class Dungeon:
    id: str
    name: str
    levels: tuple[Level, ...]
    travel: int = 0  # turns from town
