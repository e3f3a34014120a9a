"""The changes that packs make to a World. A Module includes its overlay, so it plays the same on any installation."""

from dataclasses import field, fields, replace
from typing import Any

from tenfoot_engine.model.classes import Attribute, CharacterClass, NpcParty
from tenfoot_engine.model.items import Item, MagicItem, SwordPower
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.record import record
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.tables import EncounterTable, StockingTableRow, WeightedTable
from tenfoot_engine.model.treasure import MagicTable, TreasureType, UnguardedTreasure
from tenfoot_engine.model.world import World

Wording = dict[str, dict[str, str | dict[str, str]]]  # by section of the wording file, and by code
CATALOGS = tuple(each.name for each in fields(World) if each.name not in ("rules", "tables"))


@record
class Overlay:
    """The changes that packs make. Each entry is added, or replaces the entry with the same id."""

    packs: tuple[str, ...]  # pack names, in order
    dropped: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the removed ids, by catalog
    rules: Rules | None = None
    tables: RuleTables | None = None
    words: Wording = field(default_factory=dict)
    attributes: tuple[Attribute, ...] = ()
    classes: tuple[CharacterClass, ...] = ()
    conditions: tuple[Condition, ...] = ()
    encounter_tables: tuple[EncounterTable, ...] = ()
    equipment: tuple[Item, ...] = ()
    magic_items: tuple[MagicItem, ...] = ()
    magic_tables: tuple[MagicTable, ...] = ()
    monsters: tuple[Monster, ...] = ()
    npc_parties: tuple[NpcParty, ...] = ()
    spells: tuple[Spell, ...] = ()
    stocking: tuple[StockingTableRow, ...] = ()
    sword_powers: tuple[SwordPower, ...] = ()
    treasure_types: tuple[TreasureType, ...] = ()
    unguarded_treasure: tuple[UnguardedTreasure, ...] = ()
    weighted_tables: tuple[WeightedTable, ...] = ()


def apply_overlay(world: World, overlay: Overlay | None) -> World:
    """Return the world with the overlay applied. Idempotent."""
    if overlay is None:
        return world
    catalogs: dict[str, Any] = {}
    for kind in CATALOGS:
        dropped = set(overlay.dropped.get(kind, ()))
        kept = {key: entry for key, entry in getattr(world, kind).items() if key not in dropped}
        catalogs[kind] = kept | {entry.id: entry for entry in getattr(overlay, kind, ())}
    return replace(world, rules=overlay.rules or world.rules, tables=overlay.tables or world.tables, **catalogs)


def overlay_between(base: World, changed: World, packs: tuple[str, ...], words: Wording) -> Overlay:
    dropped: dict[str, tuple[str, ...]] = {}
    parts: dict[str, Any] = {}
    for kind in CATALOGS:
        before, after = getattr(base, kind), getattr(changed, kind)
        if gone := tuple(key for key in before if key not in after):
            dropped[kind] = gone
        if entries := tuple(entry for key, entry in after.items() if entry is not before.get(key)):
            parts[kind] = entries
    rules = None if changed.rules == base.rules else changed.rules
    tables = None if changed.tables == base.tables else changed.tables
    return Overlay(packs, dropped, rules, tables, words, **parts)
