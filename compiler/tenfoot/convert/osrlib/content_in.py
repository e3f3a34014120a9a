"""An osrlib document's own monsters and items, in the adventure language."""

import re
from typing import Any

from tenfoot.convert.document import Fields
from tenfoot.convert.osrlib import format as osr
from tenfoot.convert.osrlib import ids
from tenfoot.convert.osrlib.register import Register
from tenfoot.lookup import notation

_SIDES_OF_A_HIT_DIE = 8


def monster(register: Register, theirs: osr.Monster) -> Fields:
    defenses, holdings = theirs.defenses or osr.Defenses(), theirs.treasure or osr.Holdings()
    partial = [each for each in defenses.energy.values() if each.immunity != "all"]
    attacks = [attack for routine in theirs.attacks for attack in routine.attacks]
    numbers = theirs.number_appearing.dungeon, theirs.number_appearing.lair
    for lost, what in (
        (theirs.ac_alternates, "other armour classes"),
        (theirs.morale_alternates, "other morale scores"),
        (theirs.xp_notes, "leaders' XP"),
        (defenses.reductions or partial, "partial defences"),
        (holdings.special or holdings.multiplier != 1, "special treasure"),
        (any(each.auto_save_magical for each in defenses.energy.values()), "automatic saves"),
        (any(each.fixed_damage_options[1:] for each in attacks), "other figures of damage"),
        (theirs.alignment.usual, "usual alignment"),
        (theirs.hit_dice.average_hp, "printed average hit points"),
        (holdings.see_below or any(each.see_below for each in numbers), "`see below` marks"),
    ):
        if lost:
            register.lose(f"a monster's {what}: left out", theirs.id, theirs)
    if any(not each.manual for each in theirs.abilities):
        register.lose("a monster's abilities come over as text, for the referee", theirs.id, theirs)
    if theirs.morale is None:
        register.lose("a monster with no morale score has the usual one", theirs.id, theirs)
    abilities: dict[str, str] = {}
    for each in theirs.abilities:
        abilities[each.name] = f"{abilities.get(each.name, '')} {each.prose}".strip()
    appearing, known = theirs.number_appearing, ids.CONDITIONS | ids.DEATHS
    return Fields(
        theirs.span,
        name=_unmistakable(register, theirs, theirs.name.casefold() in register.catalog),
        description=theirs.intro,
        ac=notation.armour_class(theirs.ac)
        if theirs.ac is not None and theirs.attack_roll_required
        else "No hit roll required",
        **_hit_dice(theirs.hit_dice),
        attacks=" or ".join(f"[{', '.join(map(_attack, each.attacks))}]" for each in theirs.attacks).strip(
            "[]" * (len(theirs.attacks) == 1)
        )
        or "None",
        thac0=theirs.thac0,
        movement=" / ".join(map(_movement, theirs.movement)),
        saves=notation.saves({save.id: theirs.saves.values.get(save.id, 20) for save in register.world.rules.saves}),
        morale=theirs.morale,
        alignment=" or ".join(each.title() for each in theirs.alignment.options),
        xp=theirs.xp,
        appearing=f"{_number(appearing.dungeon)} ({_number(appearing.lair)})",
        treasure_type=_holdings(holdings),
        abilities=abilities,
        immune=[known.get(each, each) for each in defenses.condition_immunities]
        + [element for element, each in defenses.energy.items() if each not in partial],
        harmed_only_by=defenses.harmed_only_by,
        tags=theirs.categories,
    )


def _unmistakable(register: Register, theirs: osr.Monster | osr.Item, clashes: bool) -> str:
    if clashes:
        register.lose("a name that is one of the catalog's ids has `(own)` added", theirs.id, theirs)
    return f"{theirs.name} (own)" if clashes else theirs.name


def _hit_dice(dice: osr.HitDice) -> dict[str, Any]:
    whole = dice.count and dice.die == _SIDES_OF_A_HIT_DIE
    modifier = f"{dice.modifier:+}" * bool(dice.modifier)
    count = f"{dice.count}{modifier}" if whole or dice.count > 1 else "½"
    odd = dice.count and not whole and (dice.count, dice.die, dice.modifier) != (1, 4, 0)
    return {
        "hd": count + "*" * dice.asterisks,
        "hp": dice.fixed_hp or (f"{dice.count}d{dice.die}{modifier}" if odd else None),
    }


def _words(text: str) -> str:
    """Without what would be read as the notation around it."""
    return " ".join(re.sub(r"[^\w'’ -]| or |\d+d\d+", " ", text.replace("_", " ")).split())


def _movement(theirs: osr.Movement) -> str:
    mode = _words(re.sub("[0-9]", "", theirs.descriptor or ""))
    return f"{theirs.rate_feet}' ({theirs.encounter_rate_feet}') {mode}".strip()


def _attack(attack: osr.Attack) -> str:
    fixed = attack.fixed_damage or next(iter(attack.fixed_damage_options), None)
    modifier = f"{attack.by_weapon_modifier:+}" * bool(attack.by_weapon_modifier)
    damage = attack.damage or (f"{fixed}hp" if fixed else f"1d6{modifier}" if attack.by_weapon else "")
    harm = " + ".join(filter(None, [damage, *map(_words, attack.effects)])) + " or by weapon" * attack.by_weapon
    return f"{attack.count} × {_words(attack.name) or 'attack'}" + f" ({harm})" * bool(harm)


def _number(theirs: osr.Number) -> str:
    return theirs.dice or str(theirs.fixed or 0)


def _holdings(theirs: osr.Holdings) -> str:
    letters = " + ".join([*theirs.letters, *[f"{theirs.extra_gp}gp"] * bool(theirs.extra_gp)])
    lair = " + ".join(theirs.parenthetical)
    return f"{letters or 'None'} ({lair})" if lair else letters


def item(register: Register, theirs: osr.Item) -> Fields:
    world, like = register.world, _likeness(theirs)
    if like:
        register.lose(
            "arms and armour are `like` the catalog's nearest, which settles who may use them", theirs.id, theirs
        )
    if theirs.cost_gp:
        register.lose("an item's price is left out, since osrlib's town does not sell it", theirs.id, theirs)
    if theirs.combat or theirs.params or theirs.capacity_coins:
        register.lose("what a piece of gear does is left out", theirs.id, theirs)
    if theirs.lot_size > 1 or (theirs.item_type != "weapon" and theirs.material != "standard"):
        register.lose("an item's lot size, and what ammunition is made of, are left out", theirs.id, theirs)
    ranges, weapon = theirs.missile_ranges, theirs.item_type == "weapon"
    clashes = theirs.name.casefold() in world.equipment.keys() | world.magic_items.keys()
    return Fields(
        theirs.span,
        name=_unmistakable(register, theirs, clashes),
        like=like,
        weight=theirs.weight_coins if like else None,
        damage=theirs.damage,
        damage_types=["silver"] * (weapon and theirs.material == "silver"),
        qualities=[each.replace("splash", "splash_weapon") for each in theirs.qualities],
        ranges=ranges and [ranges.short.max_feet, ranges.medium.max_feet, ranges.long.max_feet],
        ac=theirs.ac,
        ac_bonus=theirs.ac_bonus if theirs.ac is None else None,
    )


def _likeness(theirs: osr.Item) -> str:
    if theirs.item_type == "armour":
        return "shield" if theirs.ac is None else "leather" if theirs.category == "light" else "chainmail"
    if theirs.item_type == "weapon":
        blunt = "blunt" in theirs.qualities
        return ("mace" if blunt else "sword") if "melee" in theirs.qualities else "sling" if blunt else "short_bow"
    return "arrows" * (theirs.item_type == "ammunition")
