"""Imports osrlib's treasure, traps and wandering monsters."""

import re
from collections import Counter
from math import gcd, lcm
from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.import_context import ImportContext
from tenfoot.formats.osrlib.import_story import count_phrase
from tenfoot.prose import plural

DEFAULT_TRAP_DESCRIPTION = "A trap."
_UNPARSABLE_NAME = re.compile(
    r"\d ?[cegps]p\b|(?:,| and| -) ?\d+ |\bworth\b|\bweighing\b|rolls? on |^.{150}|[“”]", re.IGNORECASE
)


def import_cache(context: ImportContext, feature: osr.Feature, place: str) -> list[str]:
    items = Counter(map(context.item_id, [*feature.item_ids, *feature.magic_item_ids]))
    valuables = Counter(_valuable(context, each, place) for each in feature.valuables)
    phrases = [f"{count} {coin}" for coin, count in feature.coins.items() if count]
    singly = []  # a custom name cannot be pluralised, so each is listed separately
    for (name, worth), count in valuables.items():
        if count > 1 and name in context.world.valuables:
            phrases.append(f"{count} {plural(name)} {worth}")
        else:
            singly += [f"1 {name} {worth}"] * count
    return phrases + singly + [item_id if count == 1 else f"{count} {item_id}" for item_id, count in items.items()]


def _valuable(context: ImportContext, theirs: osr.Valuable, place: str) -> tuple[str, str]:
    name, usual = " ".join(theirs.name.split()), context.world.valuables[theirs.kind].weight
    if name and (_UNPARSABLE_NAME.search(name) or not name[0].isalpha() or context.is_item(name)):
        context.note_loss(f"a name that cannot stand in a phrase is left out: `{name}`", place, theirs)
        name = ""
    if not theirs.weight_coins:
        context.note_loss("gems and jewellery with no weight are given the usual one", "", theirs)
    named = f"{name} (gem)" if name and theirs.kind == "gem" else name or theirs.kind
    weight = "" if theirs.weight_coins in (0, usual) else f" weighing {theirs.weight_coins}"
    return named, f"worth {theirs.value_gp} gp{weight}"


def import_rolled_treasure(context: ImportContext, area: osr.Area) -> list[str]:
    encounter, theirs = area.encounter, area.treasure or osr.AreaTreasure()
    hoard = (
        encounter is not None
        and encounter.hoard
        and any(context.has_hoard(each.template_id) for each in encounter.monsters)
    )
    phrases = ["hoard"] if hoard else []
    phrases += [f"type {letter}" for letter in theirs.letters]
    return [*phrases, "unguarded"] if theirs.unguarded else phrases


def import_trap(context: ImportContext, theirs: osr.Trap | None, place: str) -> Fields | None:
    if theirs is None:
        return None
    effect, fall = theirs.effect, theirs.effect.transition
    harm = Fields(
        theirs.span,
        damage=effect.damage_dice,
        volley=effect.damage_dice and effect.volley_dice,
        fall=effect.fall_feet if (effect.fall_feet or 0) >= context.world.rules.exploring.square_feet else None,
        kills=effect.kills,
        **_condition_fields(effect),
    )
    if not (harm or fall):
        context.note_loss(
            "a trap that is only described is left to the referee, and does nothing in play", place, theirs
        )
    save = effect.save if harm else None
    if effect.save and not save:
        context.note_loss("a save against a trap that does no harm is left out", place, theirs)
    if effect.fall_feet and "fall" not in harm:
        context.note_loss("a fall too short to hurt is left out", place, theirs)
    return Fields(
        theirs.span,
        {"description": effect.manual or ("" if harm or fall else DEFAULT_TRAP_DESCRIPTION)} | harm,
        save=save and save.category,
        save_bonus=save.modifier if save and save.modifier else None,
        on_save="half" if save and save.on_save == "half" else None,
        move_to=fall and context.position((fall.to_dungeon_id, fall.to_level_number), fall.to_position),
        affects="party" if theirs.affects == "party" else None,
    )


def _condition_fields(effect: osr.TrapEffect) -> dict[str, Any]:
    if effect.condition is None:
        return {}
    if effect.condition in ids.DEATHS:
        return {"effects": [{"slay": ids.DEATHS[effect.condition]}]}
    condition = ids.CONDITIONS.get(effect.condition, effect.condition)
    if span := effect.condition_duration_dice or effect.condition_duration_amount:
        return {"inflicts": f"{condition} for {span} {effect.condition_duration_unit or 'turn'}s"}
    return {"effects": [{"inflict": condition}]}


def import_wandering(context: ImportContext, theirs: osr.Wandering | None, place: str) -> Fields | str | None:
    theirs, usual = theirs or osr.Wandering.model_construct(), context.world.rules.exploring
    if not theirs.chance_in_six:
        if theirs.table:
            context.note_loss("a wandering table that is never rolled on is left out", place, theirs)
        return "none"
    chance = f"{theirs.chance_in_six}-in-6"
    return Fields(
        theirs.span,
        chance=None if chance == str(usual.wandering_chance) else chance,
        every=None if theirs.interval_turns == usual.wandering_every else f"{theirs.interval_turns} turns",
        table=theirs.table and _table(context, theirs.table, place),
    )


def _table(context: ImportContext, table: osr.Table, place: str) -> list[Any]:
    context.note_loss("a wandering table's title and its rows' names are left out", place, table)
    rows = [_row_phrases(context, row, place) for row in table.rows]
    weights, share = Counter[str](), lcm(*map(len, filter(None, rows)))
    for choices in filter(None, rows):
        weights.update(dict.fromkeys(choices, share // len(choices)))
    unit = gcd(*weights.values())
    return [row if weight == unit else {"monsters": row, "weight": weight // unit} for row, weight in weights.items()]


def _row_phrases(context: ImportContext, row: osr.Row, place: str) -> list[str]:
    """Size variants of a monster become one phrase if the catalog has a name that covers them all."""
    if row.entry.kind == "npc_party":
        context.note_loss("a wandering NPC party is of its usual size", place, row)
        return [f"{row.entry.party_kind} adventurers"]
    kinds = tuple(dict.fromkeys(map(context.monster_id, row.entry.monster_ids)))
    block = context.catalog[kinds[0]].block if len(kinds) > 1 and kinds[0] in context.catalog else ""
    if block and set(context.monster_names.find(block) or ()) == set(kinds):
        return [f"{count_phrase(row)} {block.lower()}"]
    if len(kinds) > 1:
        context.note_loss("a wandering row of mixed monsters is a row for each kind", place, row)
    return [f"{count_phrase(row)} {kind}" for kind in kinds]
