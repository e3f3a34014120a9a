"""Converts the state in a save of format 1 to format 2. Both are plain JSON here, and format 1 omits its defaults."""

from typing import Any

Json = dict[str, Any]


def from_format_1(game: Json) -> Json:
    story = dict(game["story"])
    tasks = [{"due": 0, "source": source, "consequence": does} for source, does in story.pop("deferred", ())]
    referee = {"id_counters": game["serials"], "streams": game["dice"]} | _only(game, "seed", "round", "scene")
    party = _renamed(game["party"], set_out_with="value_at_departure", laid_by="value_left_behind")
    return _only(
        game, "mode", "square", "facing", "came_from", "turns_unchecked", "noisy", "cornered", "residents_waiting"
    ) | {
        "referee": referee,
        "party": party | {name: list(map(_creature, party.get(name, ()))) for name in ("members", "allies")},
        "dungeons": _dungeons(game["dungeons"]),
        "story": story,
        "schedule": {"tasks": [*game.get("arrivals", ()), *tasks]},
        "encounter": game.get("encounter") and _encounter(game["encounter"]),
    }


def _only(old: Json, *names: str) -> Json:
    return {name: old[name] for name in names if name in old}


def _renamed(old: Json, **names: str) -> Json:
    return {names.get(name, name): value for name, value in old.items()}


def _dungeons(old: Json) -> Json:
    new = _renamed(old, earned="xp_counted")
    groups = new.pop("residents", {})
    spawned, provoked, alerted, heard = (
        new.pop(name, ()) for name in ("spawned_in", "provoked", "alerted", "overheard")
    )
    residents = {
        room: {
            "home": None if room in spawned else room,
            "state": "provoked" if room in provoked else "alerted" if room in alerted else "unaware",
            "heard": room in heard,
            "groups": list(map(_group, groups[room])) if room in groups else None,
        }
        for room in (*groups, *spawned, *provoked, *alerted, *heard)
    }
    return new | {
        "seen": [*old.get("walked", ()), *old.get("seen", ())],
        "piles": {square: _goods(pile) for square, pile in old.get("piles", {}).items()},
        "zones": {square: list(map(_effect, zones)) for square, zones in old.get("zones", {}).items()},
        "residents": residents,
    }


def _encounter(old: Json) -> Json:
    new = _renamed(
        old,
        intricate="needs_full_rules",
        usual="no_optional_powers",
        unleashed="powers_used",
        patient="grace_round",
        hp_at_last_look="stalemate_hp",
    )
    return new | {"groups": list(map(_group, old["groups"]))}


def _group(old: Json) -> Json:
    new = _renamed(old, broke_in="fled_in_round", adventurers="npc_party")
    return new | {"foes": list(map(_creature, old["foes"])), "loot": _goods(old["loot"]) if "loot" in old else None}


def _creature(old: Json) -> Json:
    new = _renamed(old, bouts="rounds_attacked", scars="lasting_damage", focused="concentrating", leads="is_leader")
    goods, sheet, death = (new.pop(name, None) for name in ("goods", "sheet", "died"))
    new |= {
        "effects": list(map(_effect, old.get("effects", ()))),
        "memorised": [[each["spell_id"], each.get("reversed", False)] for each in old.get("memorised", ())],
        "alive": death is None,
        "death": death and {"hp": 0} | death,
    }
    if sheet is None:
        return new | {"monster": old["kind"], "loot": None if goods is None else _goods(goods)}
    scores = {"character_class": sheet["class_id"]} | _only(sheet, "level", "scores")
    rest = _only(sheet, "xp", "equipped", "spell_book", "slept", "days_unfed", "days_dry")
    return new | rest | {"sheet": scores, "pack": _goods(goods or {})}


def _effect(old: Json) -> Json:
    return {"until": None, "cause": old["condition"]} | _renamed(old, kept="needs_concentration")


def _goods(old: Json) -> Json:
    return old | {"pieces": list(map(_piece, old.get("pieces", ())))}


def _piece(old: Json) -> Json:
    new = {"worth": None, "name": ""} | _renamed(old, form="base_item", mind="personality")
    return new | ({"personality": {"purpose": ""} | old["mind"]} if "mind" in old else {})
