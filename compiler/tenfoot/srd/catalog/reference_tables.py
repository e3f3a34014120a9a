"""SRD tables for lookup only, never used in play: wilderness, transport, hirelings and construction."""

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import Entry, record


@record
class WildernessRow:
    weight: int
    printed: str
    monsters: tuple[str, ...] = ()  # any one of them
    adventurers: str = ""


@record
class WildernessTable(Entry):
    rows: tuple[WildernessRow, ...]


@record
class TerrainRow:
    weight: int
    table: str


@record
class Terrain(Entry):
    rows: tuple[TerrainRow, ...]


@record
class Pace:
    miles: int  # per day
    feet: int  # per turn
    encounter: int  # feet per round


@record
class Mount(Entry):
    monster: str
    cost: int
    pace: Pace
    load: int
    laden_pace: Pace
    most_load: int


@record
class Vehicle(Entry):
    cost: int
    pace: Pace
    animals: str
    load: int
    extra_animals: str
    most_load: int
    ac: int
    hull: Dice


@record
class Propulsion:
    crew: int
    pace: Pace


@record
class Vessel(Entry):
    seaworthy: bool
    cost: int | None
    cargo: int
    by_area: bool  # cost and cargo are for each square foot, and hull points for each 10 feet square
    usage: str
    length: str
    beam: str
    draft: str
    captain: bool
    rowed: Propulsion | None
    sailed: Propulsion | None
    mercenaries: int
    ac: int
    hull: tuple[int, int]
    ram: str
    catapults: int


@record
class Mercenary(Entry):
    ac: int
    morale: int
    wages: dict[str, float]  # gp per month, by race
    description: str


@record
class Priced(Entry):
    cost: int | None  # gp; per month for a specialist
    note: str = ""
    description: str = ""


@record
class SkillRow(Entry):
    skills: dict[str, Chance]


@record
class HighLevelRow(Entry):
    levels: dict[str, str]  # by class
    thac0: int


@record
class Almanac:
    fittings: dict[str, Priced]
    high_level_attacks: dict[str, HighLevelRow]
    mercenaries: dict[str, Mercenary]
    mounts: dict[str, Mount]
    ship_weapons: dict[str, Priced]
    specialists: dict[str, Priced]
    structures: dict[str, Priced]
    tack: dict[str, Priced]
    terrains: dict[str, Terrain]
    thief_skills: dict[str, SkillRow]
    vehicles: dict[str, Vehicle]
    vessels: dict[str, Vessel]
    wilderness_tables: dict[str, WildernessTable]
