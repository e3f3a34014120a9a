"""Exports a Module as an osrlib document."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from tenfoot.analysis.budget.journeys import quickest_journeys
from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.osrlib import export_content, export_story
from tenfoot.formats.osrlib.export_context import ExportContext, Json
from tenfoot.formats.osrlib.export_levels import LevelWriter
from tenfoot.formats.osrlib.format import ENGINE_VERSION, SCHEMA_VERSION
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import UsageError
from tenfoot_engine.game.maps.dungeon_map import DungeonMap
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.module import IntendedParty, Module
from tenfoot_engine.model.options import Options
from tenfoot_engine.model.overland import WILDERNESS
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.world import World
from tenfoot_engine.story.scripts import listeners_of

_OF_PEOPLE = ("topic", "deed", "lore", "faction", "captive")  # the origins of triggers that are left out with them


def render(world: World, module: Module, losses: ConversionLosses) -> str:
    srd = load_world()
    as_printed = world.rules.saves == srd.rules.saves and world.tables.coins == srd.tables.coins
    if not (as_printed and rolls_against_ac(world.rules)):
        raise UsageError("osrlib plays B/X, and this adventure's packs change the saves, the coins or the roll to hit")
    envelope = {"kind": "adventure", "schema_version": SCHEMA_VERSION, "engine_version": ENGINE_VERSION}
    payload = _payload(ExportContext(world, _without_overland(world, module, losses), losses))
    return json.dumps(envelope | {"exported_by": "Tenfoot", "payload": payload}, indent=2) + "\n"


def _without_overland(world: World, module: Module, losses: ConversionLosses) -> Module:
    """Each dungeon is left with the time of the quickest way to it."""
    if (overland := module.overland) is None:
        return module
    outdoors = {WILDERNESS, *(each.id for each in overland.routes)}
    patterns = [each.when for script in module.scripts for each in listeners_of(script)]
    if module.sites or any(not outdoors.isdisjoint((*each.subjects, each.within)) for each in patterns):
        raise UsageError("osrlib has no place out of doors, and this adventure has sites or events there")
    losses.note("routes and hexes become each dungeon's time from town, with no monsters or gates on the way")
    ways = OverlandMap(world.rules, module, DungeonMap(module.dungeons))
    turns = {each.place: each.turns for each in quickest_journeys(ways, world.tables.speed)}
    dungeons = tuple(replace(each, travel=turns.get(each.id, 0)) for each in module.underground)
    return replace(module, dungeons=dungeons, overland=None)


def _payload(context: ExportContext) -> Json:
    module, town, overlay = context.module, context.module.town, context.module.overlay
    for field, given in (
        ("author", module.author),
        ("rules", module.options != Options()),
        ("conditions", module.conditions),
        ("tables", module.tables),
        ("balance", module.balance),
        ("endings", module.endings),
        ("flags", any(not is_builtin(each.id) for each in module.flags)),
        *((name, getattr(module, name)) for name in ("people", "lore", "factions", "deeds")),
        ("town: retainers", town.retainers),
        *_unsupported_fields(module),
        ("packs", overlay and (overlay.rules or overlay.tables or overlay.classes or overlay.spells or overlay.words)),
    ):
        if given:
            context.note_loss("these have no place in an osrlib adventure, and are left out", f"`{field}`")
    # Triggers and quests come first, since they may add areas. Monsters come last, once all those used are known.
    triggers = [export_story.export_trigger(context, each) for each in module.triggers if each.origin not in _OF_PEOPLE]
    quests = [quest for each in module.quests for quest in export_story.export_quests(context, each)]
    dungeons = [
        {
            "id": each.id,
            "name": each.name,
            "levels": [LevelWriter(context, each, level).write() for level in each.levels],
        }
        for each in module.dungeons
    ]
    return {
        "name": module.name,
        "description": module.description,
        "hooks": module.hooks,
        "party": module.audience and _party(module.audience),
        "town": {
            "name": town.name or "Town",
            "description": town.description,
            "services": town.services,
            "travel_turns": {each.id: each.travel for each in module.dungeons},
        },
        "dungeons": dungeons,
        "monsters": [export_content.export_monster(context, *each) for each in context.bundled_monsters.items()],
        "items": [export_content.export_item(context, each) for each in list(context.bundled_items.values())],
        "triggers": triggers,
        "quests": quests,
    }


def _unsupported_fields(module: Module) -> Iterator[tuple[str, object]]:
    """Each field that osrlib lacks, and whether the adventure uses it."""
    levels = module.levels
    rooms = [room for level in levels for room in level.rooms]
    features = [each for level in levels for each in level.features]
    doors = [each for level in levels for each in level.doors]
    traps = [each.trap for each in chain[Any](rooms, features, doors, *(level.traps for level in levels)) if each.trap]
    owners: dict[str, Sequence[object]] = {
        "terrain columns": levels,
        "restock read_aloud shape": rooms,
        "asleep alarm listens patrol flees_to": [room.residents for room in rooms if room.residents],
        "conduct": [*module.monsters, *(room.residents for room in rooms if room.residents)],
        "limit": features,
        "riddle": [*features, *doors],
        "resets": traps,
    }
    for names, records in owners.items():
        yield from ((name, any(getattr(each, name) for each in records)) for name in names.split())
    yield "thrown", any(item.on_thrown for item in module.items)
    yield "features: requires", any(each.gate for each in features)
    yield "from", any(row.home for level in levels if level.wandering for row in level.wandering.rows)


def _party(audience: IntendedParty) -> Json:
    (min_level, max_level), (min_size, max_size) = audience.levels, audience.size
    return {"min_level": min_level, "max_level": max_level, "min_size": min_size, "max_size": max_size}
