"""Everything that the engine knows about a game, apart from the adventure being played."""

from tenfoot_engine.content.classes import Attribute, CharacterClass
from tenfoot_engine.content.effects import Condition
from tenfoot_engine.content.items import Item, MagicItem
from tenfoot_engine.content.monsters import EncounterTable, Monster
from tenfoot_engine.content.record import record
from tenfoot_engine.content.rules import Rules, Tables
from tenfoot_engine.content.treasure import MagicTable, TreasureType, Valuable


@record
class World:
    """The rules, and a catalog of each kind, keyed by id."""

    rules: Rules
    tables: Tables
    attributes: dict[str, Attribute]
    classes: dict[str, CharacterClass]
    conditions: dict[str, Condition]
    encounter_tables: dict[str, EncounterTable]
    equipment: dict[str, Item]
    magic_items: dict[str, MagicItem]
    magic_tables: dict[str, MagicTable]
    monsters: dict[str, Monster]
    treasure_types: dict[str, TreasureType]
    valuables: dict[str, Valuable]
