"""Flattens a catalog entry into a row of facts, for filtering, sorting and tables."""

from collections.abc import Callable
from typing import Any

from tenfoot.output.text import notation
from tenfoot.srd.catalog.files import WORDING, Plain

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


def facts(kind: str, entry: Plain) -> Facts:
    own = {name: _flat(value) for name, value in entry.items() if name not in WORDING}
    if kind in _RECAST:
        convert, replaces = _RECAST[kind]
        named = {name: own.pop(name) for name in ("id", "name")}
        own = named | convert(entry) | {name: fact for name, fact in own.items() if name not in replaces.split()}
    return own


def _flat(value: Any) -> Fact:
    if isinstance(value, list):
        return [notation.brief(each) for each in value]
    return notation.brief(value) if isinstance(value, dict) else value


def _monster(monster: Plain) -> Facts:
    supports = [ability["support"] for ability in monster["abilities"]]
    return {
        "ac": monster["ac"],
        "hd": notation.hit_dice(monster["hit_dice"]),
        "hp": monster["average_hp"],
        "hp_dice": monster["hp"],
        "attacks": notation.routines(monster["routines"]),
        "thac0": monster["thac0"],
        "movement": notation.movement(monster["movement"]),
        "saves": notation.saves(monster["saves"]),
        "alignment": monster["alignments"],
        "treasure": notation.holdings(monster["treasure"]),
        "abilities": [ability["id"] for ability in monster["abilities"]],
        "leaders": [notation.leader(each) for each in monster.get("leaders", ())],
        "support": "referee" if "referee" in supports else "automated",
    }


def _spell(spell: Plain) -> Facts:
    return {
        "class": spell["spell_list"],
        "reversible": "reversed" in spell,
        "reversed": spell.get("reversed", {}).get("name"),
        "creatures": [each["name"] for each in spell.get("creatures", ())],
    }


def _class(entry: Plain) -> Facts:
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


def _equipment(item: Plain) -> Facts:
    weapon, armour = item.get("weapon", {}), item.get("armour", {})
    return {
        "damage": weapon.get("damage"),
        "qualities": weapon.get("qualities", []),
        "ranges": _flat(weapon.get("ranges", [])),
        "ac": armour.get("ac"),
        "ac_bonus": armour.get("bonus"),
    }


def _npc_party(party: Plain) -> Facts:
    def recruits(group: Plain) -> str:
        return " or ".join(f"{each['class_id']} {each['level']}" for each in group["recruits"])

    return {"members": [f"{group['count']} × ({recruits(group)})" for group in party["groups"]]}


def _treasure(entry: Plain) -> Facts:
    return {"lines": [notation.treasure_line(line) for line in entry["lines"]]}


def _table(table: Plain) -> Facts:
    return {
        "size": len(table["rows"]),
        "rows": [f"{notation.weight(row)}: {notation.result(row)}" for row in table["rows"]],
    }


def _spread(field: str) -> tuple[Callable[[Plain], Facts], str]:
    """Makes a column of each entry in a mapping."""
    return lambda entry: dict(entry[field]), field


# For each kind: a function that gives the leading facts, and the fields that those replace.
_RECAST: dict[str, tuple[Callable[[Plain], Facts], str]] = {
    "monsters": (
        _monster,
        "ac hit_dice hp average_hp routines thac0 movement saves alignments treasure abilities leaders",
    ),
    "spells": (_spell, "spell_list reversed creatures"),
    "npc-parties": (_npc_party, "groups"),
    "classes": (_class, "levels abilities"),
    "equipment": (_equipment, "weapon armour"),
    "treasure-types": (_treasure, "lines"),
    "unguarded-treasure": (_treasure, "lines"),
    "turning": _spread("results"),
    "thief-skills": _spread("skills"),
    **dict.fromkeys(_RANDOM_TABLES, (_table, "rows")),
}
