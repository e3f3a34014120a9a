"""What the SRD prints to be looked up, and no delve consults: the wilderness, transport, hirelings and building."""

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
    miles: int  # in a day
    feet: int  # in a turn
    encounter: int  # feet in a round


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
    wages: dict[str, float]  # gp a month, by people
    description: str


@record
class Priced(Entry):
    cost: int | None  # gp; for a specialist, each month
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
