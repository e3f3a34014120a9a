"""The dice and numbers in a record, as a page would print them."""

import re
from collections.abc import Iterator

from tenfoot.srd.parse.prose_quantities import quantities_in
from tenfoot.srd.record_fields import DISTANCE_FIELDS, HIT_POINT_FIELDS, SIGNED_FIELDS, is_record, non_default_fields
from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.record import record

_CONDITION_FIELDS = ("inflict", "linger", "sway", "bond")
_UNPRINTED_FIELDS = ("forms", "level")  # a form's odds are in a table, and an item's level shows only in its dice


@record
class ExpectedValue:
    shown: str
    spellings: tuple[str, ...]  # in the format of `quantities_in`; any one may match


def dice_missing_from_text(record: object, text: str) -> list[str]:
    """The dice in a record that `text` does not mention. Empty if `text` has no dice at all."""
    if not re.search(r"\dd\d", text):
        return []
    printed = quantities_in(text)
    dice = [each for each in dict.fromkeys(expected_values(record, "", {})) if re.match(r"\d+d\d", each.shown)]
    return [each.shown for each in dice if printed.isdisjoint(each.spellings)]


def expected_values(value: object, name: str, conditions: dict[str, Condition]) -> Iterator[ExpectedValue]:
    """The dice and numbers in a value, including those of the conditions that it inflicts."""
    if is_record(value):
        for field, part in non_default_fields(value):
            yield from expected_values(part, field, conditions)
    elif isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from expected_values(part, name, conditions)
    elif name in _CONDITION_FIELDS and value in conditions:
        others = {key: condition for key, condition in conditions.items() if key != value}
        yield from expected_values(conditions[str(value)].mechanics, "", others)
    elif figure := _expected_value(value, name):
        yield figure


def _expected_value(value: object, name: str) -> ExpectedValue | None:
    """None for values that a page need not state, such as a count of one or a certain chance."""
    if isinstance(value, Duration):
        return (
            ExpectedValue(str(value), (f"{_compact_dice(value.amount)} {value.unit}",))
            if value.amount.highest
            else None
        )
    if isinstance(value, Chance):
        return ExpectedValue(str(value), (str(value),)) if value.probability < 1 else None
    if isinstance(value, Dice) and value.count:
        return ExpectedValue(str(value), (_compact_dice(value),))
    number = value.lowest if isinstance(value, Dice) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or not number or name in _UNPRINTED_FIELDS:
        return None
    if name.endswith("_hit_dice"):
        # `Over 3`, `4+1` and `under 5` all fall between two whole numbers.
        whole = int(number)
        spellings = (str(whole),) if whole == number else (str(whole), str(whole + 1), f"{whole}+1")
        return ExpectedValue(f"{number:g} HD", spellings)
    if name == "each_die":
        return ExpectedValue(f"{number:+}", (f"±{abs(number)}", f"{abs(number)} hp"))
    if name in SIGNED_FIELDS:
        return ExpectedValue(f"{number:+}", (f"±{abs(number)}",))
    if name in DISTANCE_FIELDS or name in HIT_POINT_FIELDS:
        shown = f"{number} {'feet' if name in DISTANCE_FIELDS else 'hp'}"
        return ExpectedValue(shown, (shown,))
    return ExpectedValue(str(number), (str(abs(number)),)) if number != 1 else None


def _compact_dice(dice: Dice) -> str:
    return str(dice).replace(" × ", "x")
