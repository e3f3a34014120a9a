"""Imports an osrlib document into the adventure language."""

from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.formats.json_source import SPAN_KEY, import_error, validate_record
from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import import_content, import_story
from tenfoot.formats.osrlib.import_context import ImportContext
from tenfoot.formats.osrlib.import_levels import LevelReader
from tenfoot_engine.model.world import World


def recognises(data: dict[str, Any]) -> bool:
    """Accepts a document with or without osrlib's version envelope."""
    return "format" not in data and ("schema_version" in data or isinstance(data.get("dungeons"), list))


def convert(data: dict[str, Any], world: World, losses: ConversionLosses) -> Fields:
    adventure = validate_record(osr.Adventure, _payload(data), "the adventure")
    adventure.note_unknown_fields(losses)
    context, town = ImportContext(adventure, world, losses), adventure.town
    # Triggers and quests come first, since a door that they refer to needs an id.
    triggers = {each.id: import_story.import_trigger(context, each) for each in adventure.triggers}
    quests = {each.id: import_story.import_quest(context, each) for each in adventure.quests}
    dungeons = {
        context.dungeon_ids[each.id]: Fields(
            each.span,
            name=each.name,
            travel=f"{turns} turns" if (turns := town.travel_turns.get(each.id)) else None,
            levels={str(level.number): LevelReader(context, (each.id, level.number)).read() for level in each.levels},
        )
        for each in adventure.dungeons
    }
    return Fields(
        adventure.span,
        format=1,
        name=adventure.name or "Untitled",
        description=adventure.description,
        hooks=adventure.hooks,
        party=adventure.party and _party(adventure.party),
        town=Fields(town.span, name=town.name, description=town.description, services=town.services),
        monsters={
            context.monster_id(each.id): import_content.import_monster(context, each)
            for each in context.custom_monsters
        },
        conditions={each: Fields(None) for each in sorted(context.missing_conditions)},
        items={context.item_id(each.id): import_content.import_item(context, each) for each in adventure.items},
        dungeons=dungeons,
        triggers=triggers,
        quests=quests,
    )


def _payload(data: dict[str, Any]) -> dict[str, Any]:
    if "schema_version" not in data:
        return data
    kind, version, payload = data.get("kind"), data["schema_version"], data.get("payload")
    if kind != "adventure":
        raise import_error(
            data[SPAN_KEY], f"this is an osrlib `{kind}`, and not an adventure", "give the adventure's own file"
        )
    if type(version) is not int:
        raise import_error(data[SPAN_KEY], "its `schema_version` should be a whole number", "export it again")
    if version > osr.SCHEMA_VERSION:
        message = f"this is in osrlib's schema version {version}, and Tenfoot reads up to {osr.SCHEMA_VERSION}"
        raise import_error(data[SPAN_KEY], message, "upgrade Tenfoot")
    if not isinstance(payload, dict):
        raise import_error(data[SPAN_KEY], "this osrlib document has no `payload`", "export the adventure again")
    return payload


def _party(party: osr.Party) -> Fields:
    def span(least: int | None, most: int | None) -> int | str | None:
        return f"{least}-{most}" if least and most and least != most else least or most

    return Fields(party.span, levels=span(party.min_level, party.max_level), size=span(party.min_size, party.max_size))
