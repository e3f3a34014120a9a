"""Metadata for validating the engine's records: which fields are references, and which hold what kind of number."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.formula import Formula

NOTATION_TYPES = (Chance, Dice, Duration, Formula)

# The kind of thing that a field refers to, keyed by `field` or `Record.field`. In a mapping, the keys are references.
_REFERENCE_KINDS = {
    name: noun
    for noun, names in {
        "NPC party": "TableRow.adventurers",
        "alignment": "alignment",
        "attribute": "scores saps requirements prime_requisites will",
        "class": "classes class_id spell_list marching_order CreationRules.recruits arms",
        "coin": "standard_coin CoinLot.coins",
        "condition": "inflict cure linger sway bond under not_under crossed_under "
        "condition fatigue exhaustion hardships thrall mastery",
        "damage type": "types harmed_only_by scarred_by Power.by not_by Defence.against Defence.unless",
        "figure": "adds",
        "item": "carrying destroyed_with wearing shoots forms usable barred kit fires LightSource.burns",
        "item or magic item": "ItemLot.item MagicRow.items",
        "kind of magic item": "MagicItem.kind",
        "kind of valuable": "valuables precious_stones",
        "magic table": "MagicLot.magic",
        "monster": "summon monsters Form.monster",
        "random table": "scroll_tables",
        "save": "save save_bonuses",
        "spell": "spell Tradition.usual inscribed",
        "table": "TableLot.table",
        "tag": "tagged untagged purposes mindless Thrown.by",
        "tradition": "casts tradition users",
        "treasure type": "TypeLot.type NpcPartyRules.treasure carried MonsterTreasure.lair",
    }.items()
    for name in names.split()
}
# Fields whose names an author may invent: the kinds each refers to, and whether it defines a name (True) or uses one.
FREE_NAME_FIELDS: dict[str, tuple[tuple[str, ...], bool]] = {
    field: (nouns, gives)
    for nouns, gives, fields_ in (
        (("damage type",), True, "types"),
        (("damage type",), False, "harmed_only_by scarred_by Power.by not_by Defence.against Defence.unless"),
        (("threat",), True, "slay Save.against"),
        (("threat",), False, "revive Revive.unless"),
        (("threat", "damage type", "condition"), False, "immune"),
        (("material",), True, "material"),
        (("material",), False, "RuinItem.of"),
        (("skill",), True, "skills"),
        (("tag",), True, "tags"),
    )
    for field in fields_.split()
}
_VALUE_REFERENCE_KINDS = {"arms": "item"}  # mappings whose values are references too
SIGNED_FIELDS = ("modifier", "modifiers", "save_bonuses", "to_hit", "saves", "each_die", "per_level", "plus")
MAY_BE_NEGATIVE = (
    *(*SIGNED_FIELDS, "at_least", "ac", "target_ac", "up_to", "adds", "advantage", "percent", "thac0"),
    *("most", "wandering_at_rest", "wandering_noise", "range_bonus", "unarmoured_ac", "needs_at_least"),
)
AT_LEAST_ONE = (
    *("every", "together", "per", "times", "damage_times", "hits", "among", "drain", "level", "mends_every"),
    *("rounds_in_turn", "turns_in_night", "turns_in_day", "square_feet", "familiar_pace", "rest_every"),
    *("wandering_every", "pace_divisor", "abreast_in_room", "abreast_in_corridor", "stalemate_rounds"),
    *("critical_times", "pursuit_rounds", "most_load", "reach", "weight", "coins", "speed", "preparation", "forms"),
)
DISTANCE_FIELDS = ("feet", "span", "light", "dark_sight", "reach", "charge", "across", "long_reach", "dig")
HIT_POINT_FIELDS = ("damage", "heal", "heals", "hp_per_attack", "least_damage")


def reference_kind(record: object, field: str) -> str:
    """The kind of thing that a field refers to, or "" if it is not a reference."""
    return _REFERENCE_KINDS.get(f"{type(record).__name__}.{field}") or _REFERENCE_KINDS.get(field, "")


def free_name_key(record: object, field: str) -> str:
    """The field's key in `FREE_NAME_FIELDS`, or "" if it has none."""
    return next((each for each in (f"{type(record).__name__}.{field}", field) if each in FREE_NAME_FIELDS), "")


def value_reference_kind(field: str) -> str:
    return _VALUE_REFERENCE_KINDS.get(field, "")


def is_record(value: object) -> bool:
    return is_dataclass(value) and not isinstance(value, NOTATION_TYPES)


def non_default_fields(record: Any) -> Iterator[tuple[str, Any]]:
    """The name and value of each field that is neither its default nor empty."""
    for each in fields(record):
        value = getattr(record, each.name)
        if value != each.default and value not in ((), {}):
            yield each.name, value
