"""Compiles one pack's entries, and adds them to the catalogs."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from tenfoot.language.lower.adventure import lower_content
from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.packs.classes import ClassBuilder
from tenfoot.language.packs.replacements import entries_of
from tenfoot.language.packs.spells import build_spell
from tenfoot.language.schema.pack import Pack
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.srd.extract.encounters import parse_first_level
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import Attribute
from tenfoot_engine.model.record import CatalogEntry
from tenfoot_engine.model.tables import EncounterTable, WeightedTable
from tenfoot_engine.model.world import World

E = TypeVar("E", bound=CatalogEntry)


def with_attributes(world: World, pack: Pack) -> World:
    """Attributes are added first, because any other entry may refer to them."""
    own = {
        key: Attribute(key, each.name or title_from_id(key), tuple(each.bands), each.modifier, source=pack.name)
        for key, each in pack.attributes.items()
    }
    return replace(world, attributes=world.attributes | own)


def with_contents(scope: Scope, pack: Pack, root: Node) -> World:
    world = scope.world

    def catalog(name: str, kind: str, entries: Iterable[E]) -> dict[str, E]:
        """A replacement keeps the position of the entry it replaces. New entries go last."""
        kept = {key: entry for key, entry in getattr(world, name).items() if key not in root.entries(kind)}
        added = {entry.id: _with_origin(entry, scope.base_world, kind, pack.name, root / kind) for entry in entries}
        merged = kept | added
        return {key: merged[key] for key in (*getattr(world, name), *added) if key in merged}

    for key in pack.attributes:
        lower_effects(scope, world.attributes[key].bands, root / "attributes" / key / "bands")
    content = lower_content(scope, pack, root)
    scope.findings.skipped_text += [key for key in pack.monsters if key not in scope.monsters]
    equipment = catalog("equipment", "items", content.items)
    spells = [build_spell(scope, key, each, root / "spells") for key, each in pack.spells.items()]
    builder = ClassBuilder(scope, equipment, [*world.spells.values(), *spells])
    classes = [builder.build(key, each, root / "classes") for key, each in pack.classes.items()]
    tables = [table for key, table in scope.tables.items() if table is not world.weighted_tables.get(key)]
    encounters = {each.id: each for each in map(_as_encounters, tables) if each}
    return replace(
        world,
        rules=replace(world.rules, magic=replace(world.rules.magic, traditions=tuple(builder.traditions))),
        classes=catalog("classes", "classes", classes),
        conditions=catalog("conditions", "conditions", content.conditions),
        encounter_tables=catalog("encounter_tables", "tables", encounters.values()),
        equipment=equipment,
        magic_items=catalog("magic_items", "items", content.magic_items),
        monsters=catalog("monsters", "monsters", content.monsters),
        spells=catalog("spells", "spells", spells),
        weighted_tables=catalog("weighted_tables", "tables", (each for each in tables if each.id not in encounters)),
    )


def _as_encounters(table: WeightedTable) -> EncounterTable | None:
    """A table with an id such as `level_2` or `level_4_5` is the encounter table for that level and deeper."""
    name = table.id.replace("_", " ", 1).replace("_", "–").capitalize()
    try:
        return EncounterTable(table.id, name, parse_first_level(name), table.rows)
    except ValueError:
        return None


def _with_origin(entry: E, earlier: World, kind: str, pack: str, owner: Node) -> E:
    """Record the entry's pack and file, and keep the names of the entry it replaces as aliases."""
    origin: dict[str, Any] = {"source": pack, "page": Path(owner.key_span(entry.id).source.name).name, "overrides": ()}
    if hasattr(entry, "aliases") and (old := entries_of(earlier, kind).get(entry.id)):
        origin["aliases"] = tuple(name for name in (old.name, *getattr(old, "aliases", ())) if name != entry.name)
    return replace(entry, **origin)
