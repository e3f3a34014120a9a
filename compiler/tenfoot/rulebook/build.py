"""Builds a World from an edition of the SRD."""

from pathlib import Path

from tenfoot.diagnostics.findings import ContentError, Findings
from tenfoot.rulebook.census import Census
from tenfoot.rulebook.classes import read_classes
from tenfoot.rulebook.edition import Edition, UnreadableError
from tenfoot.rulebook.encounters import read_encounter_tables
from tenfoot.rulebook.equipment import read_equipment
from tenfoot.rulebook.magic_items import read_magic_items
from tenfoot.rulebook.monsters import References, read_monsters
from tenfoot.rulebook.overrides import read_overrides
from tenfoot.rulebook.pages import read_pages
from tenfoot.rulebook.references import check_references
from tenfoot.rulebook.tables import read_attributes, read_tables
from tenfoot.rulebook.treasure import read_treasure_types, read_valuables, read_weights
from tenfoot_engine.content.world import World


def build_world(srd: Path, overrides: Path) -> World:
    """Raises ContentError, with every fault found, unless all figures agree."""
    findings = Findings()
    pages, census = read_pages(srd), Census(srd, findings)
    edition = Edition(pages, read_overrides(overrides, findings), census.span, findings)
    try:
        world = _read(edition, census)
    except UnreadableError:  # a table that the other readers rest on
        raise ContentError(findings.in_order()) from None
    # The overrides of an entry that could not be read would only look stale.
    if not edition.unread:
        edition.overrides.report_unused(findings)
        check_references(world, edition.overrides, findings)
    findings.stop_if_failed()
    return world


def _read(edition: Edition, census: Census) -> World:
    assert edition.overrides.rules is not None
    rules, unread = edition.overrides.rules.value, edition.unread
    tables, weights = read_tables(edition, rules), read_weights(edition)
    valuables = read_valuables(edition, weights)
    coins = {coin: value / tables.coins[rules.standard_coin] for coin, value in tables.coins.items()}
    treasure_types = census.count("treasure_types", read_treasure_types(edition, coins, valuables), unread)
    equipment = census.count("equipment", read_equipment(edition), unread)
    classes = census.count("classes", read_classes(edition, rules, equipment), unread)
    references = References(rules, tables, classes, treasure_types)
    monsters = census.count("monsters", read_monsters(edition, references), unread)
    magic_items, magic_tables = read_magic_items(edition, weights)
    return World(
        rules=rules,
        tables=tables,
        attributes=read_attributes(edition, rules.creation.scores),
        classes=classes,
        conditions={condition_id: override.value for condition_id, override in edition.overrides.conditions.items()},
        encounter_tables=census.count("encounter_tables", read_encounter_tables(edition, monsters), unread),
        equipment=equipment,
        magic_items=census.count("magic_items", magic_items, unread),
        magic_tables=magic_tables,
        monsters=monsters,
        treasure_types=treasure_types,
        valuables=valuables,
    )
