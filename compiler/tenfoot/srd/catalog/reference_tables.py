"""SRD tables for lookup only, never used in play: vehicles, hirelings and construction."""

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import CatalogEntry, record
from tenfoot_engine.model.wilderness import TravelSpeed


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
    ship_weapons: dict[str, PriceEntry]
    specialists: dict[str, PriceEntry]
    structures: dict[str, PriceEntry]
    tack: dict[str, PriceEntry]
    thief_skills: dict[str, SkillRow]
    vehicles: dict[str, Vehicle]
