"""SRD tables for lookup only, never used in play: wilderness, transport, hirelings and construction."""

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import CatalogEntry, record


@record
class WildernessRow:
    weight: int
    printed: str
    monsters: tuple[str, ...] = ()  # any one of them
    adventurers: str = ""


@record
class WildernessTable(CatalogEntry):
    rows: tuple[WildernessRow, ...]


@record
class TerrainRow:
    weight: int
    table: str


@record
class Terrain(CatalogEntry):
    rows: tuple[TerrainRow, ...]


@record
class TravelSpeed:
    miles: int  # per day
    feet: int  # per turn
    encounter: int  # feet per round


@record
class Mount(CatalogEntry):
    monster: str
    cost: int
    pace: TravelSpeed
    load: int
    laden_pace: TravelSpeed
    most_load: int


@record
class Vehicle(CatalogEntry):
    cost: int
    pace: TravelSpeed
    animals: str
    load: int
    extra_animals: str
    most_load: int
    ac: int
    hull: Dice


@record
class Propulsion:
    crew: int
    pace: TravelSpeed


@record
class Vessel(CatalogEntry):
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
class Mercenary(CatalogEntry):
    ac: int
    morale: int
    wages: dict[str, float]  # gp per month, by race
    description: str


@record
class PriceEntry(CatalogEntry):
    cost: int | None  # gp; per month for a specialist
    note: str = ""
    description: str = ""


@record
class SkillRow(CatalogEntry):
    skills: dict[str, Chance]


@record
class HighLevelRow(CatalogEntry):
    levels: dict[str, str]  # by class
    thac0: int


@record
class ReferenceTables:
    fittings: dict[str, PriceEntry]
    high_level_attacks: dict[str, HighLevelRow]
    mercenaries: dict[str, Mercenary]
    mounts: dict[str, Mount]
    ship_weapons: dict[str, PriceEntry]
    specialists: dict[str, PriceEntry]
    structures: dict[str, PriceEntry]
    tack: dict[str, PriceEntry]
    terrains: dict[str, Terrain]
    thief_skills: dict[str, SkillRow]
    vehicles: dict[str, Vehicle]
    vessels: dict[str, Vessel]
    wilderness_tables: dict[str, WildernessTable]
