"""Validates the ids and numbers in an engine record, since the engine does not."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tenfoot.srd.record_fields import (
    AT_LEAST_ONE,
    MAY_BE_NEGATIVE,
    is_record,
    non_default_fields,
    reference_kind,
    value_reference_kind,
)
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.dice import MAX_DICE, Chance, Dice
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.model.world import World

T = TypeVar("T")
IdResolver = Callable[[str, str, Node], str]  # (kind, name, node) -> id; reports unknown names

MAX_NUMBER = 100_000
_COUNT_FIELDS = ("count", "hits", "doses", "tries", "spells", "level")
_MINIMUMS = dict.fromkeys(AT_LEAST_ONE, 1) | dict.fromkeys(MAY_BE_NEGATIVE, -MAX_NUMBER)  # by field; the default is 0


def known_ids(world: World) -> dict[str, list[str]]:
    rules, monsters = world.rules, all_monsters(world)
    owners: list[Monster | CharacterClass] = [*monsters.values(), *world.classes.values()]
    abilities = [each for owner in owners for each in owner.abilities]
    all_mechanics = [each.mechanics for each in abilities if each.mechanics]
    all_mechanics += [each.mechanics for each in world.conditions.values()]
    tags = [tag for each in (*owners, *all_mechanics, rules.creation) for tag in each.tags]
    return {
        "NPC party": list(world.npc_parties),
        "alignment": list(rules.creation.alignments),
        "attribute": list(world.attributes),
        "class": list(world.classes),
        "coin": list(world.tables.coins),
        "condition": list(world.conditions),
        "damage type": _damage_types(rules),
        "figure": list(rules.figures),
        "item": list(world.equipment),
        "item or magic item": [*world.equipment, *world.magic_items],
        "kind of magic item": list(rules.magic.item_kinds),
        "kind of valuable": list(world.valuables),
        "magic table": list(world.magic_tables),
        "monster": list(monsters),
        "random table": list(world.random_tables),
        "save": [save.id for save in rules.saves],
        "spell": list(world.spells),
        "table": list(world.weighted_tables),
        "tag": list(dict.fromkeys([*tags, *rules.creation.alignments, *world.classes, *monsters])),
        "tradition": [tradition.id for tradition in rules.magic.traditions],
        "treasure type": list(world.treasure_types),
    }


def accepts_any_name(noun: str, known: dict[str, list[str]]) -> bool:
    """Any word is a valid damage type unless the rules list them."""
    return noun == "damage type" and not known[noun]


def _damage_types(rules: Rules) -> list[str]:
    battle = rules.battle
    dealt = (battle.weapon_type, battle.edged_type, battle.missile_type, rules.exploring.fall_type)
    return list(dict.fromkeys([*rules.damage_types, *dealt, rules.magic.damage_type])) if rules.damage_types else []


def resolve_references(value: T, at: Node, find: IdResolver, findings: Findings, name: str = "", noun: str = "") -> T:
    """Copy `value` with names resolved to ids, checking numeric bounds on the way.

    `name` is the field that holds `value`, and `noun` is the kind of thing that the field refers to.
    """
    result: Any = value
    if is_record(value):
        parts = {
            field: resolve_references(part, at / field, find, findings, field, reference_kind(value, field))
            for field, part in non_default_fields(value)
        }
        result = replace(result, **parts)
    elif isinstance(value, tuple):
        result = tuple(
            resolve_references(part, at / index, find, findings, name, noun) for index, part in enumerate(value)
        )
    elif isinstance(value, dict):
        result = {}
        for key, part in value.items():
            found = resolve_references(key, at / key, find, findings, name, noun)
            result[found] = resolve_references(part, at / key, find, findings, name, value_reference_kind(name))
    elif isinstance(value, str) and noun and (value or noun != "tag"):
        result = find(noun, value, at)
    elif fault := _bounds_error(value, name):
        findings.error("bad-value", at.span, f"`{name}` {fault}", "correct it")
    return result  # type: ignore[no-any-return]


def _bounds_error(value: object, name: str) -> str:
    if isinstance(value, Chance) and value.needed > value.sides:
        return "is more than certain"
    if isinstance(value, Dice) and name in _COUNT_FIELDS and not 0 <= value.highest <= MAX_DICE:
        return f"should come to no more than {MAX_DICE:,}"
    least = _MINIMUMS.get(name, 0)
    if isinstance(value, int | float) and not least <= value <= MAX_NUMBER:
        return f"should be from {least:,} to {MAX_NUMBER:,}"
    return ""
