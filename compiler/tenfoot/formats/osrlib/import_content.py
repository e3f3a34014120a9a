"""Imports an osrlib document's custom monsters and items."""

import re
from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.import_context import ImportContext
from tenfoot.output.text import notation

_HIT_DIE_SIDES = 8


def import_monster(context: ImportContext, theirs: osr.Monster) -> Fields:
    _note_losses(context, theirs)
    defenses, appearing = theirs.defenses or osr.Defenses(), theirs.number_appearing
    conditions = ids.CONDITIONS | ids.DEATHS
    immune = [conditions.get(each, each) for each in defenses.condition_immunities]
    immune += [element for element, each in defenses.energy.items() if each.immunity == "all"]
    abilities: dict[str, str] = {}
    for each in theirs.abilities:
        abilities[each.name] = f"{abilities.get(each.name, '')} {each.prose}".strip()
    can_be_missed = theirs.ac is not None and theirs.attack_roll_required
    return Fields(
        theirs.span,
        name=_unambiguous_name(context, theirs, theirs.name.casefold() in context.catalog),
        description=theirs.intro,
        ac=notation.armour_class(theirs.ac) if can_be_missed else "No hit roll required",
        **_hit_dice(theirs.hit_dice),
        attacks=_routines(theirs.attacks) or "None",
        thac0=theirs.thac0,
        movement=" / ".join(map(_movement, theirs.movement)),
        saves=notation.saves({save.id: theirs.saves.values.get(save.id, 20) for save in context.world.rules.saves}),
        morale=theirs.morale,
        alignment=" or ".join(each.title() for each in theirs.alignment.options),
        xp=theirs.xp,
        appearing=f"{_number_appearing(appearing.dungeon)} ({_number_appearing(appearing.lair)})",
        treasure_type=_treasure_type(theirs.treasure or osr.Holdings()),
        abilities=abilities,
        immune=immune,
        harmed_only_by=defenses.harmed_only_by,
        tags=theirs.categories,
    )


def _note_losses(context: ImportContext, theirs: osr.Monster) -> None:
    defenses, treasure = theirs.defenses or osr.Defenses(), theirs.treasure or osr.Holdings()
    partial = any(each.immunity != "all" for each in defenses.energy.values())
    attacks = [attack for routine in theirs.attacks for attack in routine.attacks]
    numbers = theirs.number_appearing.dungeon, theirs.number_appearing.lair
    for lost, what in (
        (theirs.ac_alternates, "other armour classes"),
        (theirs.morale_alternates, "other morale scores"),
        (theirs.xp_notes, "leaders' XP"),
        (defenses.reductions or partial, "partial defences"),
        (treasure.special or treasure.multiplier != 1, "special treasure"),
        (any(each.auto_save_magical for each in defenses.energy.values()), "automatic saves"),
        (any(each.fixed_damage_options[1:] for each in attacks), "other figures of damage"),
        (theirs.alignment.usual, "usual alignment"),
        (theirs.hit_dice.average_hp, "printed average hit points"),
        (treasure.see_below or any(each.see_below for each in numbers), "`see below` marks"),
    ):
        if lost:
            context.note_loss(f"a monster's {what}: left out", theirs.id, theirs)
    if any(not each.manual for each in theirs.abilities):
        context.note_loss("a monster's abilities come over as text, for the referee", theirs.id, theirs)
    if theirs.morale is None:
        context.note_loss("a monster with no morale score has the usual one", theirs.id, theirs)


def _unambiguous_name(context: ImportContext, theirs: osr.Monster | osr.Item, clashes: bool) -> str:
    if clashes:
        context.note_loss("a name that is one of the catalog's ids has `(own)` added", theirs.id, theirs)
    return f"{theirs.name} (own)" if clashes else theirs.name


def _hit_dice(dice: osr.HitDice) -> dict[str, Any]:
    whole = dice.count and dice.die == _HIT_DIE_SIDES
    modifier = f"{dice.modifier:+}" if dice.modifier else ""
    count = f"{dice.count}{modifier}" if whole or dice.count > 1 else "½"
    odd = dice.count and not whole and (dice.count, dice.die, dice.modifier) != (1, 4, 0)
    return {
        "hd": count + "*" * dice.asterisks,
        "hp": dice.fixed_hp or (f"{dice.count}d{dice.die}{modifier}" if odd else None),
    }


def _strip_notation(text: str) -> str:
    """Remove anything that would be parsed as stat block notation."""
    return " ".join(re.sub(r"[^\w'’ -]| or |\d+d\d+", " ", text.replace("_", " ")).split())


def _movement(theirs: osr.Movement) -> str:
    mode = _strip_notation(re.sub("[0-9]", "", theirs.descriptor or ""))
    return f"{theirs.rate_feet}' ({theirs.encounter_rate_feet}') {mode}".strip()


def _routines(routines: list[osr.Routine]) -> str:
    each = [", ".join(map(_attack, routine.attacks)) for routine in routines]
    return each[0] if len(each) == 1 else " or ".join(f"[{text}]" for text in each)


def _attack(attack: osr.Attack) -> str:
    harm = " + ".join(filter(None, [_damage(attack), *map(_strip_notation, attack.effects)]))
    if attack.by_weapon:
        harm += " or by weapon"
    return f"{attack.count} × {_strip_notation(attack.name) or 'attack'}" + (f" ({harm})" if harm else "")


def _damage(attack: osr.Attack) -> str:
    if attack.damage:
        return attack.damage
    if fixed := attack.fixed_damage or next(iter(attack.fixed_damage_options), None):
        return f"{fixed}hp"
    if not attack.by_weapon:
        return ""
    return f"1d6{attack.by_weapon_modifier:+}" if attack.by_weapon_modifier else "1d6"


def _number_appearing(theirs: osr.Number) -> str:
    return theirs.dice or str(theirs.fixed or 0)


def _treasure_type(theirs: osr.Holdings) -> str:
    extra = [f"{theirs.extra_gp}gp"] if theirs.extra_gp else []
    letters = " + ".join(theirs.letters + extra)
    lair = " + ".join(theirs.parenthetical)
    return f"{letters or 'None'} ({lair})" if lair else letters


def import_item(context: ImportContext, theirs: osr.Item) -> Fields:
    world, like = context.world, _nearest_catalog_item(theirs)
    if like:
        context.note_loss(
            "arms and armour are `like` the catalog's nearest, which settles who may use them", theirs.id, theirs
        )
    if theirs.cost_gp:
        context.note_loss("an item's price is left out, since osrlib's town does not sell it", theirs.id, theirs)
    if theirs.combat or theirs.params or theirs.capacity_coins:
        context.note_loss("what a piece of gear does is left out", theirs.id, theirs)
    if theirs.lot_size > 1 or (theirs.item_type != "weapon" and theirs.material != "standard"):
        context.note_loss("an item's lot size, and what ammunition is made of, are left out", theirs.id, theirs)
    ranges, weapon = theirs.missile_ranges, theirs.item_type == "weapon"
    clashes = theirs.name.casefold() in world.equipment.keys() | world.magic_items.keys()
    return Fields(
        theirs.span,
        name=_unambiguous_name(context, theirs, clashes),
        like=like,
        weight=theirs.weight_coins if like else None,
        damage=theirs.damage,
        damage_types=["silver"] if weapon and theirs.material == "silver" else [],
        qualities=[each.replace("splash", "splash_weapon") for each in theirs.qualities],
        ranges=ranges and [ranges.short.max_feet, ranges.medium.max_feet, ranges.long.max_feet],
        ac=theirs.ac,
        ac_bonus=theirs.ac_bonus if theirs.ac is None else None,
    )


def _nearest_catalog_item(theirs: osr.Item) -> str:
    match theirs.item_type:
        case "armour" if theirs.ac is None:
            return "shield"
        case "armour":
            return "leather" if theirs.category == "light" else "chainmail"
        case "weapon" if "melee" in theirs.qualities:
            return "mace" if "blunt" in theirs.qualities else "sword"
        case "weapon":
            return "sling" if "blunt" in theirs.qualities else "short_bow"
        case "ammunition":
            return "arrows"
        case "gear":
            return ""
