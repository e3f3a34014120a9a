"""Flattens a catalog entry into a row of facts, for filtering, sorting and tables."""

from collections.abc import Callable
from typing import Any

from tenfoot.output.text import notation
from tenfoot.srd.catalog.files import PROSE_FIELDS, JsonObject

Fact = bool | int | float | str | list[str] | None
Facts = dict[str, Fact]

_RANDOM_TABLES = (
    "encounter-tables",
    "magic-tables",
    "random-tables",
    "terrains",
    "valuables",
    "weighted-tables",
    "wilderness-tables",
)


def flatten_entry(kind: str, entry: JsonObject) -> Facts:
    own = {name: _flatten_value(value) for name, value in entry.items() if name not in PROSE_FIELDS}
    if kind in _CONVERTERS:
        convert, replaces = _CONVERTERS[kind]
        named = {name: own.pop(name) for name in ("id", "name")}
        own = named | convert(entry) | {name: fact for name, fact in own.items() if name not in replaces.split()}
    return own


def _flatten_value(value: Any) -> Fact:
    if isinstance(value, list):
        return [notation.one_line(each) for each in value]
    return notation.one_line(value) if isinstance(value, dict) else value


def _monster(monster: JsonObject) -> Facts:
    supports = [ability["support"] for ability in monster["abilities"]]
    return {
        "ac": monster["ac"],
        "hd": notation.hit_dice(monster["hit_dice"]),
        "hp": monster["average_hp"],
        "hp_dice": monster["hp"],
        "attacks": notation.attack_routines(monster["routines"]),
        "thac0": monster["thac0"],
        "movement": notation.movement(monster["movement"]),
        "saves": notation.saves(monster["saves"]),
        "alignment": monster["alignments"],
        "treasure": notation.treasure_types(monster["treasure"]),
        "abilities": [ability["id"] for ability in monster["abilities"]],
        "leaders": [notation.leader(each) for each in monster.get("leaders", ())],
        "rating": monster.get("rating") and notation.rating_level(monster["rating"]),
        "support": "referee" if "referee" in supports else "automated",
    }


def _spell(spell: JsonObject) -> Facts:
    return {
        "class": spell["spell_list"],
        "reversible": "reversed" in spell,
        "reversed": spell.get("reversed", {}).get("name"),
        "creatures": [each["name"] for each in spell.get("creatures", ())],
    }


def _class(entry: JsonObject) -> Facts:
    levels = entry["levels"]
    return {
        "hd": levels[0]["hp"],
        "levels": len(levels),
        "xp": [str(level["xp"]) for level in levels],
        "hp": [level["hp"] for level in levels],
        "thac0": [str(level["thac0"]) for level in levels],
        "saves": [notation.saves(level["saves"]) for level in levels],
        "spell_slots": ["/".join(map(str, level["spell_slots"])) for level in levels if "spell_slots" in level],
        "abilities": [ability["id"] for ability in entry["abilities"]],
    }


def _equipment(item: JsonObject) -> Facts:
    weapon, armour = item.get("weapon", {}), item.get("armour", {})
    return {
        "damage": weapon.get("damage"),
        "qualities": weapon.get("qualities", []),
        "ranges": _flatten_value(weapon.get("ranges", [])),
        "ac": armour.get("ac"),
        "ac_bonus": armour.get("bonus"),
    }


def _npc_party(party: JsonObject) -> Facts:
    def recruits(group: JsonObject) -> str:
        return " or ".join(f"{each['class_id']} {each['level']}" for each in group["recruits"])

    return {"members": [f"{group['count']} × ({recruits(group)})" for group in party["groups"]]}


def _treasure(entry: JsonObject) -> Facts:
    return {"lines": [notation.treasure_line(line) for line in entry["lines"]]}


def _table(table: JsonObject) -> Facts:
    return {
        "size": len(table["rows"]),
        "rows": [f"{notation.weight(row)}: {notation.result(row)}" for row in table["rows"]],
    }


def _expand_mapping(field: str) -> tuple[Callable[[JsonObject], Facts], str]:
    """Makes a column of each entry in a mapping."""
    return lambda entry: dict(entry[field]), field


# For each kind: a function that gives the leading facts, and the fields that those replace.
_CONVERTERS: dict[str, tuple[Callable[[JsonObject], Facts], str]] = {
    "monsters": (
        _monster,
        "ac hit_dice hp average_hp routines thac0 movement saves alignments treasure abilities leaders rating",
    ),
    "spells": (_spell, "spell_list reversed creatures"),
    "npc-parties": (_npc_party, "groups"),
    "classes": (_class, "levels abilities"),
    "equipment": (_equipment, "weapon armour"),
    "treasure-types": (_treasure, "lines"),
    "unguarded-treasure": (_treasure, "lines"),
    "turning": _expand_mapping("results"),
    "thief-skills": _expand_mapping("skills"),
    **dict.fromkeys(_RANDOM_TABLES, (_table, "rows")),
}
