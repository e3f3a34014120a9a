"""Formats plain records in the SRD's printed notation."""

import re
from typing import Any

from tenfoot.srd.catalog.files import PROSE_FIELDS, JsonObject

ASCENDING_AC_BASE = 19  # the sum of a descending value and its ascending equivalent, as in `AC 7 [12]`


def one_line(value: Any) -> str:
    """Any plain data on one line, without its prose fields."""
    match value:
        case dict():
            return ", ".join(
                filter(None, (_field(name, each) for name, each in value.items() if name not in PROSE_FIELDS))
            )
        case list():
            has_commas = any(isinstance(each, dict | list) or re.search(", |: ", str(each)) for each in value)
            return ("; " if has_commas else ", ").join(map(one_line, value))
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
    return "" if value is None else str(value)


def _field(name: str, value: Any) -> str:
    if not (text := one_line(value)):
        return ""
    return f"{name} ({text})" if isinstance(value, dict | list) else f"{name} {text}"


def armour_class(ac: int | None) -> str:
    return "no hit roll needed" if ac is None else f"{ac} [{ASCENDING_AC_BASE - ac}]"


def thac0(figure: int) -> str:
    return f"{figure} [{ASCENDING_AC_BASE - figure:+}]".replace("+0", "0")


def hit_dice(dice: JsonObject) -> str:
    modifier = f"{dice['modifier']:+}" if "modifier" in dice else ""
    return f"{dice['count'] or '½'}{modifier}{'*' * dice.get('specials', 0)}"


def attack_routines(printed: list[JsonObject]) -> str:
    each = [", ".join(map(_attack, routine["attacks"])) for routine in printed]
    return " or ".join(f"[{text}]" if len(each) > 1 and "), " in text else text for text in each) or "none"


def _attack(attack: JsonObject) -> str:
    harm = " + ".join([*attack.get("damage", ()), *attack.get("riders", ())])
    if attack.get("by_weapon"):
        harm += " or by weapon"
    return f"{attack['count']} × {attack['name']}" + (f" ({harm})" if harm else "")


def movement(modes: list[JsonObject]) -> str:
    return " / ".join(f"{mode['feet']}’ ({mode['encounter']}’) {mode.get('mode', '')}".strip() for mode in modes)


def saves(figures: dict[str, int]) -> str:
    return " ".join(f"{save[0].upper()}{figure}" for save, figure in figures.items())


def alignments(possible: list[str]) -> str:
    return "Any" if len(possible) > 2 else " or ".join(map(str.title, possible))


def treasure_types(treasure: JsonObject) -> str:
    carried, lair = ([letter.upper() for letter in treasure.get(where, ())] for where in ("carried", "lair"))
    lair += [f"{treasure['lair_extra']:,}gp"] if "lair_extra" in treasure else []
    hoard = f"({' + '.join(lair)})" if carried and lair else " + ".join(lair)
    return " ".join(filter(None, (" + ".join(carried), hoard, treasure.get("other")))) or "none"


def leader(each: JsonObject) -> str:
    return f"{each['count']} {each['role']} HD {hit_dice(each['hit_dice'])} ({each['hp']}hp) XP {each['xp']}"


def treasure_line(line: JsonObject) -> str:
    lots = " plus ".join(map(_counted_lot, line["lots"]))
    return f"{line['chance']}: {lots}" if "chance" in line else lots


def _counted_lot(lot: JsonObject) -> str:
    if "table" in lot:
        return f"roll on {lot['table']}" if lot["count"] == "1" else f"{lot['count']} rolls on {lot['table']}"
    return f"type {lot['type'].upper()}" if "type" in lot else f"{lot['count']} {_lot(lot)}"


def _lot(lot: JsonObject) -> str:
    if "magic" in lot:
        return f"from {'/'.join(lot['magic'])}" if lot.get("evenly") else f"magic (of {len(lot['magic'])} tables)"
    return str(lot.get("coins") or lot.get("name") or lot.get("valuables") or lot.get("item"))


def weight(row: JsonObject) -> str:
    return "/".join(map(str, row["weights"])) if "weights" in row else str(row["weight"])


def depths(row: JsonObject) -> str:
    first, last = row.get("min_depth", 1), row.get("max_depth")
    if last is None:
        return "" if first == 1 else f"{first}+"
    return str(last) if first == last else f"{first}–{last}"


def result(row: JsonObject) -> str:
    """The result of a row of any random table."""
    parts = [f"{band['count']} {' or '.join(band['monsters'])}" for band in row.get("bands", ())]
    parts += [" or ".join(row["monsters"])] if "monsters" in row else []
    parts += [str(row[name]) for name in ("name", "adventurers", "result", "table", "worth") if name in row][:1]
    parts += map(_counted_lot, row.get("lots", ()))
    parts += [f"{row['plus']:+}"] if "plus" in row else []
    parts += ["cursed"] if "cursed" in row else []
    parts += [row["trap"].get("name", "a trap")] if "trap" in row and "name" not in row else []
    return " and ".join(parts) or str(row.get("text", "nothing"))


def rating_level(rating: JsonObject) -> str:
    level = rating["level"]
    return (
        f"{level:.2f}"
        if level < 1
        else f"{level:.0f}+"
        if rating["high"] is None and level % 1 == 0
        else f"{level:.1f}"
    )


def rating_words(rating: JsonObject) -> str:
    """With its interval."""
    low, high = (rating[end] and rating_level({"level": rating[end], "high": 0}) for end in ("low", "high"))
    interval = (
        f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high}" if high else "unsure"
    )
    return f"{rating_level(rating)} ({interval})"
