"""Everything that the engine knows about a game, apart from the adventure being played."""

from tenfoot_engine.model.classes import Attribute, CharacterClass, Language, NpcParty, TurningRow
from tenfoot_engine.model.items import Item, MagicItem, SwordIntelligenceRow, SwordPower
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.record import record
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.tables import EncounterTable, RandomTable, StockingTableRow, WeightedTable
from tenfoot_engine.model.treasure import MagicTable, TreasureType, UnguardedTreasure, Valuable
from tenfoot_engine.model.wilderness import Mount, TerrainColumn, Vessel, WildernessTable


@record
class World:
    """The rules, and a catalog of each kind, keyed by id."""

    rules: Rules
    tables: RuleTables
    attributes: dict[str, Attribute]
    classes: dict[str, CharacterClass]
    conditions: dict[str, Condition]
    encounter_tables: dict[str, EncounterTable]
    equipment: dict[str, Item]
    languages: dict[str, Language]
    magic_items: dict[str, MagicItem]
    magic_tables: dict[str, MagicTable]
    monsters: dict[str, Monster]
    mounts: dict[str, Mount]
    npc_parties: dict[str, NpcParty]
    random_tables: dict[str, RandomTable]
    sentient_swords: dict[str, SwordIntelligenceRow]
    spells: dict[str, Spell]
    stocking: dict[str, StockingTableRow]
    sword_powers: dict[str, SwordPower]
    terrains: dict[str, TerrainColumn]
    treasure_types: dict[str, TreasureType]
    turning: dict[str, TurningRow]
    unguarded_treasure: dict[str, UnguardedTreasure]
    valuables: dict[str, Valuable]
    vessels: dict[str, Vessel]
    weighted_tables: dict[str, WeightedTable]
    wilderness_tables: dict[str, WildernessTable]
