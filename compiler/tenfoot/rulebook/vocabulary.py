"""What the fields of the effect vocabulary mean to a checker: which name something, and which hold what figure."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from tenfoot_engine.content.dice import Chance, Dice, Duration

NOTATIONS = (Chance, Dice, Duration)

# By field, whichever record it is in. A mapping names things by its keys.
NAMES = {
    name: noun
    for noun, names in {
        "alignment": "alignment",
        "attribute": "scores saps",
        "class": "classes",
        "condition": "inflict cure linger sway bond under not_under",
        "item": "carrying shoots forms",
        "kind of valuable": "valuables",
        "monster": "summon monsters",
        "save": "save save_bonuses",
        "spell": "spell",
        "tag": "tagged untagged",
        "tradition": "casts tradition users",
    }.items()
    for name in names.split()
}
SIGNED = ("modifier", "modifiers", "save_bonuses", "to_hit", "saves", "each_die", "per_level", "plus")
MAY_BE_NEGATIVE = (*SIGNED, "at_least", "ac", "target_ac", "up_to")
AT_LEAST_ONE = ("every", "together", "per", "times", "damage_times", "hits", "among", "drain", "level", "mends_every")
FEET = ("feet", "span", "light", "dark_sight", "reach", "charge")
HIT_POINTS = ("damage", "heal", "heals", "hp_per_attack", "least_damage")


def is_record(value: object) -> bool:
    return is_dataclass(value) and not isinstance(value, NOTATIONS)


def given(record: Any) -> Iterator[tuple[str, Any]]:
    """The fields that are not as they would be if left out."""
    for each in fields(record):
        value = getattr(record, each.name)
        if value != each.default and value not in ((), {}):
            yield each.name, value
