"""Exports an adventure's custom monsters and items to osrlib."""

from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.export_context import ExportContext, Json, non_empty
from tenfoot.output.text.notation import ASCENDING_AC_BASE
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Item, MagicItem, Weapon
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.monsters import Attack, Monster

_MIN_MISSILE_RANGE = 5  # feet
_QUALITIES = ("blunt", "brace", "charge", "melee", "missile", "reload", "slow", "splash", "two_handed")


def export_monster(context: ExportContext, their_id: str, ours: Monster) -> Json:
    dice, treasure, thac0 = ours.hit_dice, ours.treasure, _clamp_to_d20(ours.thac0)
    described = [each for each in ours.abilities if each.text or not _only_defends(each.mechanics)]
    if any(each.mechanics for each in described):
        context.note_loss("a monster's abilities go as text, for the referee", their_id)
    rolled = Dice(dice.count, 8, dice.modifier) if dice.count else Dice(1, 4)
    if ours.hp.count and ours.hp != rolled:
        context.note_loss("a monster's hit points follow from its Hit Dice", their_id)
    lair = [each.upper() for each in treasure.lair]
    return {
        "id": their_id,
        "name": ours.name,
        "page": "" if ours in context.module.monsters else ids.CATALOG_PAGE,
        "intro": ours.description,
        **_armour_class(ours.ac),
        "attack_roll_required": ours.ac is not None,
        "hit_dice": {
            "count": rolled.count,
            "die": rolled.sides,
            "modifier": dice.modifier,
            "asterisks": dice.specials,
            "fixed_hp": None if ours.hp.count else ours.hp.lowest,
        },
        "attacks": [
            {"attacks": [_attack(context, each, their_id) for each in routine.attacks]}
            for routine in ours.routines
            if routine.attacks
        ],
        "thac0": thac0,
        "attack_bonus": ASCENDING_AC_BASE - thac0,
        "movement": [
            {"rate_feet": each.feet, "encounter_rate_feet": each.encounter, "descriptor": each.mode or None}
            for each in ours.movement
        ],
        "saves": {
            "values": {save: _clamp_to_d20(figure) for save, figure in ours.saves.items()},
            "save_as": ours.save_as,
        },
        "morale": ours.morale,
        "alignment": {"options": ours.alignments},
        "xp": ours.xp,
        "number_appearing": {
            "dungeon": _number_appearing(context, ours.appearing, their_id),
            "lair": _number_appearing(context, ours.in_lair, their_id),
        },
        "treasure": non_empty(
            letters=[each.upper() for each in treasure.carried] or lair,
            parenthetical=lair if treasure.carried else None,
            extra_gp=treasure.lair_extra,
            special=[treasure.other] if treasure.other else None,
        ),
        "abilities": [
            {"tag": f"tenfoot_{each.id}", "name": each.name, "prose": context.english.ability(each), "manual": True}
            for each in described
        ],
        "defenses": _defenses(context, ours),
        "categories": ours.tags,
    }


def _clamp_to_d20(figure: int) -> int:
    return min(max(figure, 2), 20)


def _armour_class(ac: int | None) -> Json:
    return {} if ac is None else {"ac": ac, "ac_ascending": ASCENDING_AC_BASE - ac}


def _only_defends(does: Mechanics | None) -> bool:
    return does is not None and does == Mechanics(immune=does.immune, harmed_only_by=does.harmed_only_by)


def _attack(context: ExportContext, ours: Attack, place: str) -> Json:
    theirs = {"count": ours.count, "name": ours.name, "by_weapon": ours.by_weapon}
    for dice in ours.damage[:1]:
        theirs |= {"damage": context.dice_notation(dice, place)} if dice.count else {"fixed_damage": dice.lowest}
    if ours.damage[1:]:
        context.note_loss("an attack rolls only the first of its kinds of dice", place)
    return theirs | {"effects": ours.riders}


def _number_appearing(context: ExportContext, dice: Dice | None, place: str) -> Json:
    return (
        {"dice": context.dice_notation(dice, place)} if dice and dice.count else {"fixed": dice.lowest if dice else 0}
    )


def _defenses(context: ExportContext, ours: Monster) -> Json:
    mechanics = [each.mechanics for each in ours.abilities if each.mechanics]
    conditions = ids.reverse(ids.CONDITIONS | ids.DEATHS)
    immune = list(dict.fromkeys(what for each in mechanics for what in each.immune))
    harmed_by = list(dict.fromkeys(what for each in mechanics for what in each.harmed_only_by))
    unknown = [each for each in immune if each not in (*conditions, *ids.ELEMENTS)]
    unknown += [each for each in harmed_by if each not in ids.DAMAGE_KEYS]
    for what in unknown:
        context.note_loss(f"osrlib has no defence to do with `{what}`", ours.id)
    return {
        "harmed_only_by": [each for each in harmed_by if each in ids.DAMAGE_KEYS],
        "energy": {each: {"immunity": "all"} for each in immune if each in ids.ELEMENTS},
        "condition_immunities": [conditions[each] for each in immune if each in conditions],
    }


def export_item(context: ExportContext, ours: Item | MagicItem) -> Json:
    theirs = {"id": context.item_id(ours.id), "name": ours.name, "item_type": "gear", "cost_gp": 0}
    if ours.description:
        context.note_loss("an item's description is left out", ours.id)
    if isinstance(ours, MagicItem):
        context.note_loss("a magic item of your own is plain gear", ours.id)
        return theirs
    for lost, what in (
        (ours.worth, "an item's worth as treasure is left out"),
        (ours.cost is not None, "the town does not sell an item of your own"),
        (ours.light or ours.roles or ours.use or ours.worn, "what a piece of gear does is left out"),
        (ours.weight and ours.kind in ("gear", "treasure"), "gear has no weight of its own"),
    ):
        if lost:
            context.note_loss(what, ours.id)
    theirs["cost_gp"] = ours.cost or 0
    if ours.armour:
        suit = _armour_class(ours.armour.ac) | {"category": "light" if ours.like == "leather" else "heavy"}
        worn = {"ac_bonus": ours.armour.bonus} if ours.armour.ac is None else suit
        return theirs | {"item_type": "armour", "weight_coins": ours.weight} | worn
    if ours.weapon and ours.kind == "weapon":
        return theirs | {"item_type": "weapon", "weight_coins": ours.weight} | _weapon(context, ours.weapon, ours.id)
    return theirs | {"item_type": "ammunition" if ours.kind == "ammunition" else "gear", "lot_size": ours.lot}


def _weapon(context: ExportContext, ours: Weapon, place: str) -> Json:
    if set(ours.types) - {"silver", "blunt", "edged"}:
        context.note_loss("a weapon's damage has no type but silver", place)
    printed = {
        each.lower().replace("-", "_").removesuffix("_weapon").removesuffix(" weapon") for each in ours.qualities
    }
    printed = printed - {"melee", "missile"} | non_empty(melee=ours.melee, missile=ours.ranges).keys()
    starts = [_MIN_MISSILE_RANGE, *(feet + 1 for feet in ours.ranges)]
    bands = zip(("short", "medium", "long"), starts, ours.ranges, strict=False)
    return {
        "damage": context.dice_notation(ours.damage, place),
        "qualities": [each for each in _QUALITIES if each in printed],
        "missile_ranges": {name: {"min_feet": near, "max_feet": far} for name, near, far in bands} or None,
        "material": "silver" if "silver" in ours.types else "standard",
    }
