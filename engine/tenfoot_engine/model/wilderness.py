"""The World's part of overland travel: its rules, encounter tables, mounts and vessels."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import CatalogEntry, record

Water = Literal["inland", "open"]  # open water takes a seaworthy vessel


@record
class OverlandTerrainRule:
    id: str  # unique among kinds of overland terrain
    name: str  # as printed
    encounter_chance: Chance  # each day
    encounter_column: str  # the id of its column of the wilderness encounter table
    slower: int = 0  # as a percentage of the miles covered in a day
    lost: Chance | None = None  # each day, away from roads, trails and rivers
    water: Water | None = None  # if it is crossed only by boat
    aliases: tuple[str, ...] = ()  # other names for it


@record
class OverlandRules:
    """Travel out of doors."""

    kinds: tuple[OverlandTerrainRule, ...]  # of terrain; the first is the default
    feet_to_miles: int  # divides a movement rate to give miles a day
    road_faster: int  # as a percentage
    forced_march_faster: int  # as a percentage
    days_between_rests: int  # of travel
    fatigue: str  # the condition caused by missing a day of rest
    forage: Chance  # each day, of finding food on the way
    foraged: Dice  # how many it feeds
    hunt: Chance  # of meeting game in a day's hunting
    meat_per_hit_die: int  # how many a slain animal feeds
    search: Chance  # of finding a hidden place in a day's search
    distance: Dice  # of an encounter, in yards
    distance_if_surprised: Dice  # in yards
    abreast: int  # how many on each side can fight in the front rank in open country
    evasion_by_speed: int  # the percentage gained by being twice as fast as the other side
    least_evasion: int  # as a percentage
    caught: Chance  # each day, by faster pursuers
    rider_weight: int  # in coins, before what the rider carries
    led_only: tuple[str, ...] = ()  # animals of burden that are not ridden


@record
class EvasionRow:
    fleeing: int | None  # the largest group in this row, or None for all larger ones
    pursuers: int | None  # likewise
    percent: int  # the chance of getting away


@record
class WaterEvasionRow:
    slower_by: int | None  # the most feet a round in this row: negative if faster, and None for all greater
    percent: int  # the chance of getting away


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
class TerrainColumn(CatalogEntry):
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
