"""Builds a World and the ReferenceTables from an edition of the SRD."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tenfoot.srd.catalog.reference_tables import ReferenceTables
from tenfoot.srd.edition import SrdEdition, UnreadableError
from tenfoot.srd.extract import class_tables, prices, spells, swords, transport, treasure, wilderness
from tenfoot.srd.extract.classes import read_classes
from tenfoot.srd.extract.dice_tables import check_dice_tables, read_random_tables
from tenfoot.srd.extract.encounters import MonsterNameResolver, read_encounter_tables
from tenfoot.srd.extract.equipment import read_equipment
from tenfoot.srd.extract.magic_items import read_magic_items, read_magic_tables
from tenfoot.srd.extract.monsters import MonsterReferenceData, read_monsters
from tenfoot.srd.extract.npc_parties import read_npc_parties
from tenfoot.srd.extract.persons import tag_persons
from tenfoot.srd.extract.tables import read_attributes, read_tables
from tenfoot.srd.overrides import read_overrides
from tenfoot.srd.parse.pages import read_pages
from tenfoot.srd.verify import duplicates, indexes
from tenfoot.srd.verify.census import Census
from tenfoot.srd.verify.overland import check_overland_rules
from tenfoot.srd.verify.references import check_references
from tenfoot.syntax.findings import ContentError, Findings
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.world import World


def build(srd: Path, overrides: Path) -> tuple[World, ReferenceTables]:
    """Raises ContentError, listing every error found, if any check fails."""
    findings = Findings()
    pages, census = read_pages(srd), Census(srd, findings)
    edition = SrdEdition(pages, read_overrides(overrides, findings), census.span, findings)
    check_dice_tables(edition)
    try:
        world = _build_world(edition, census)
    except UnreadableError:  # a table that the other extractors depend on
        raise ContentError(findings.in_order()) from None
    reference_tables = _build_reference_tables(edition, census, world)
    _cross_check(edition, world)
    census.check_pages(edition)
    # Skip these if an entry failed: its overrides would be wrongly reported as stale.
    if not edition.failed_entries:
        edition.overrides.report_unused(findings)
        check_references(world, edition.overrides, findings)
    findings.stop_if_failed()
    return world, reference_tables


def _in_standard_coin(rules: Rules, tables: RuleTables) -> dict[str, float]:
    return {coin: value / tables.coins[rules.standard_coin] for coin, value in tables.coins.items()}


def _build_world(edition: SrdEdition, census: Census) -> World:
    assert edition.overrides.rules is not None
    rules = edition.overrides.rules.value
    tables, weights = read_tables(edition, rules), treasure.read_weights(edition)
    valuables, coins = treasure.read_valuables(edition, weights), _in_standard_coin(rules, tables)
    treasure_types = census.collect(edition, "treasure_types", treasure.read_treasure_types(edition, coins, valuables))
    equipment = census.collect(edition, "equipment", read_equipment(edition))
    classes = census.collect(edition, "classes", read_classes(edition, rules, equipment))
    references = MonsterReferenceData(rules, tables, classes, treasure_types)
    monsters = census.collect(edition, "monsters", read_monsters(edition, references))
    with edition.reading_entry("Persons"):
        monsters = tag_persons(edition, monsters)
    parties = census.collect(edition, "npc_parties", read_npc_parties(edition, classes))
    names = MonsterNameResolver(edition, monsters)
    wild = census.collect(edition, "wilderness_tables", wilderness.read_wilderness_tables(edition, names, parties))
    return World(
        rules=rules,
        tables=tables,
        attributes=read_attributes(edition, rules.creation.scores),
        classes=classes,
        conditions={condition_id: override.value for condition_id, override in edition.overrides.conditions.items()},
        encounter_tables=census.collect(edition, "encounter_tables", read_encounter_tables(edition, monsters, parties)),
        equipment=equipment,
        languages=census.collect(edition, "languages", class_tables.read_languages(edition)),
        spells=census.collect(edition, "spells", spells.read_spells(edition, references, monsters), spells.census_name),
        magic_items=census.collect(edition, "magic_items", read_magic_items(edition, weights)),
        magic_tables=census.collect(edition, "magic_tables", read_magic_tables(edition)),
        monsters=monsters,
        mounts=census.collect(edition, "mounts", transport.read_mounts(edition, names, monsters)),
        npc_parties=parties,
        random_tables=census.collect(edition, "random_tables", read_random_tables(edition)),
        sentient_swords=census.collect(
            edition, "sentient_swords", swords.read_sword_intelligence(edition, tables.sentience.intelligence)
        ),
        stocking=census.collect(edition, "stocking", treasure.read_stocking(edition)),
        sword_powers=census.collect(edition, "sword_powers", swords.read_sword_powers(edition)),
        treasure_types=treasure_types,
        turning=census.collect(edition, "turning", class_tables.read_turning(edition)),
        unguarded_treasure=census.collect(
            edition, "unguarded_treasure", treasure.read_unguarded_treasure(edition, coins)
        ),
        valuables=valuables,
        terrains=census.collect(edition, "terrains", wilderness.read_terrains(edition, wild)),
        vessels=census.collect(edition, "vessels", transport.read_vessels(edition)),
        wilderness_tables=wild,
        weighted_tables={key: override.value for key, override in edition.overrides.weighted_tables.items()},
    )


def _build_reference_tables(edition: SrdEdition, census: Census, world: World) -> ReferenceTables:
    rules = world.rules
    attacks = class_tables.read_high_level_attacks(edition, rules.battle.attack, world.classes)
    coins = _in_standard_coin(rules, world.tables)
    mercenaries = prices.read_mercenaries(edition, coins, world.equipment, rules.creation.unarmoured_ac)
    return ReferenceTables(
        fittings=census.collect(edition, "fittings", prices.read_prices(edition, "Structure Interior Features")),
        high_level_attacks=census.collect(edition, "high_level_attacks", attacks),
        mercenaries=census.collect(edition, "mercenaries", mercenaries),
        ship_weapons=census.collect(edition, "ship_weapons", prices.read_prices(edition, "Ship Weaponry")),
        specialists=census.collect(edition, "specialists", prices.read_prices(edition, "Specialists")),
        structures=census.collect(edition, "structures", prices.read_prices(edition, "Structure Prices")),
        tack=census.collect(edition, "tack", prices.read_prices(edition, "Tack and Harness")),
        thief_skills=census.collect(edition, "thief_skills", class_tables.read_thief_skills(edition, world.classes)),
        vehicles=census.collect(edition, "vehicles", transport.read_vehicles(edition)),
    )


def _cross_check(edition: SrdEdition, world: World) -> None:
    """Run the checks that need the results of several extractors."""
    checks: list[Callable[[], None]] = [
        partial(indexes.check_index, edition, "Monster Descriptions", world.monsters.values()),
        partial(indexes.check_index, edition, "Character Classes", world.classes.values()),
        partial(indexes.check_spell_lists, edition, world.spells, world.classes),
        partial(class_tables.check_first_level_attacks, edition, world.classes),
        partial(class_tables.check_fighter_saves, edition, world.tables, world.classes),
        partial(duplicates.check_one_line_blocks, edition, world.monsters),
        partial(duplicates.check_coin_rates, edition, world.tables.coins),
        partial(check_overland_rules, edition, world),
        partial(duplicates.check_repeated_tables, edition),
        partial(duplicates.check_bracketed_pairs, edition),
    ]
    for check in checks:
        with edition.reading_entry("a cross-check"):
            check()
