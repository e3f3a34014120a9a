"""Exports encounters, treasure, traps and wandering tables to osrlib."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tenfoot.analysis.budget.expected_value import ValueEstimator
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.export_context import ExportContext, Json, join_paragraphs, non_empty
from tenfoot.formats.osrlib.export_story import party_kind
from tenfoot.formats.osrlib.import_stocking import DEFAULT_TRAP_DESCRIPTION
from tenfoot.prose import sentences
from tenfoot.srd.catalog.level_tables import table_for_depth
from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.dungeon import RoomMonsters, WanderingMonsters
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import CoinLot, ItemLot, Lot, TypeLot, UnguardedLot, ValuableLot

_ROWS = 20  # in every osrlib wandering table
_SIXTHS = 6


@dataclass
class Cache:
    """Fixed treasure, which is not rolled for."""

    coins: Counter[str] = field(default_factory=Counter)
    valuables: list[Json] = field(default_factory=list)
    item_ids: list[str] = field(default_factory=list)
    magic_item_ids: list[str] = field(default_factory=list)


def export_cache(context: ExportContext, lots: Iterable[Lot], place: str) -> tuple[Json, str]:
    """Return the cache's fields, and a description of any treasure that a cache cannot hold."""
    held, unsupported = Cache(), []
    for lot in lots:
        if lot.chance and isinstance(lot, CoinLot | ValuableLot | ItemLot):
            context.note_loss("treasure that is there only by chance is always there", place)
        if isinstance(lot, ItemLot) and lot.charges:
            context.note_loss("a magic item has its usual charges", place)
        if isinstance(lot, CoinLot):
            held.coins[lot.coins] += context.fixed_amount(lot.count, place)
        elif isinstance(lot, ValuableLot):
            held.valuables += [_valuable(context, lot, place)] * context.fixed_amount(lot.count, place)
        elif isinstance(lot, ItemLot):
            magic = lot.item in context.world.magic_items and not context.world.magic_items[lot.item].source
            id_list = held.magic_item_ids if magic else held.item_ids
            id_list += [context.item_id(lot.item)] * context.fixed_amount(lot.count, place)
        else:
            context.note_loss("treasure that osrlib cannot roll there is told in the description", place)
            unsupported.append(lot)
    return non_empty(**vars(held)), sentences(f"treasure: {context.english.lots(unsupported)}") if unsupported else ""


def _valuable(context: ExportContext, lot: ValuableLot, place: str) -> Json:
    one = ValuableLot(lot.valuables, Dice.fixed(1), lot.worth)
    if lot.worth is None or lot.worth.count:
        context.note_loss("an amount that is rolled is fixed at its average", place)
    return {
        "kind": lot.valuables,
        "name": lot.name,
        "value_gp": round(ValueEstimator(context.book, 1).value_of_treasure([one]).gold),
        "weight_coins": context.world.valuables[lot.valuables].weight if lot.weight is None else lot.weight,
    }


def lair_treasure(context: ExportContext, residents: RoomMonsters | None) -> list[Lot]:
    lots: list[Lot] = []
    for band in residents.bands if residents else ():
        holdings = context.book.monsters[band.monsters[0]].treasure
        lots += map(TypeLot, holdings.lair)
        if holdings.lair_extra:
            lots.append(CoinLot(context.world.rules.standard_coin, Dice.fixed(holdings.lair_extra)))
    return lots


def split_rolled_treasure(lots: list[Lot]) -> tuple[Json | None, list[Lot]]:
    """Return the area's rolled treasure (treasure types, or else one unguarded roll) and the remaining lots."""
    if letters := [lot.type.upper() for lot in lots if isinstance(lot, TypeLot) and not lot.chance]:
        return {"letters": letters}, [lot for lot in lots if lot.chance or not isinstance(lot, TypeLot)]
    first = next((lot for lot in lots if isinstance(lot, UnguardedLot) and not lot.chance), None)
    return {"unguarded": True} if first else None, [lot for lot in lots if lot is not first]


def export_encounter(context: ExportContext, ours: RoomMonsters, hoard: bool, place: str) -> Json | None:
    if ours.lair:
        context.note_loss("a lair has only the monsters that it names, and no leaders", place)
    if ours.adventurers:
        context.note_loss("an NPC party that lives in a room is left out", place)
    if any(band.hp for band in ours.bands):
        context.note_loss("monsters' hit points are rolled", place)
    monsters = [
        {"template_id": context.monster_id(each.monsters, place), **context.count_fields(each.count, place)}
        for each in ours.bands
    ]
    alignment = ours.alignment
    if alignment and any(alignment not in context.book.monsters[each.monsters[0]].alignments for each in ours.bands):
        context.note_loss("an alignment that the monsters' stat block does not allow is left out", place)
        alignment = None
    exported = {
        "monsters": monsters,
        "hoard": hoard,
        **non_empty(stance=ours.stance, aware=ours.aware, alignment=alignment),
    }
    return exported if monsters else None


def export_trap(context: ExportContext, ours: Trap, kind: str, at: Location, place: str) -> Json:
    """`kind` is `room` or `treasure`."""
    if ours.chance not in (None, context.world.rules.exploring.trap_springs):
        context.note_loss("a trap springs with the usual chance", place)
    effect, harm = Json(), ours.effects
    if len(harm) == 1 and isinstance(save := harm[0], verbs.Save) and not save.passed:
        effect["save"] = {
            "category": save.save,
            "modifier": save.modifier,
            "on_save": "half" if save.halves else "negates",
        }
        harm = save.failed
    unsupported = []
    for verb in harm:
        fields = _effect_fields(context, verb, place)
        if fields and effect.keys().isdisjoint(fields):
            effect |= fields
        else:
            context.note_loss("what a trap does that osrlib has no word for is told in its text", place)
            unsupported.append(verb)
    if ours.move_to:
        effect["transition"] = export_transition(context, "chute", at, context.locate(ours.move_to))
    description = "" if ours.description == DEFAULT_TRAP_DESCRIPTION else ours.description
    text = join_paragraphs(
        sentences(ours.name),
        description,
        sentences(context.english.effects.describe(unsupported)) if unsupported else "",
    )
    return {
        "kind": kind,
        "trigger": "enter" if kind == "room" else "open",
        "effect": effect | non_empty(manual=text),
        "affects": "party" if ours.affects == "party" else "triggerer",
    }


def export_transition(context: ExportContext, kind: str, at: Location, to: Location) -> Json:
    far = {f"to_{name}": value for name, value in context.level_fields(to).items()}
    return {"kind": kind, "position": context.cell(at), **far, "to_position": context.cell(to), "to_facing": "north"}


def _effect_fields(context: ExportContext, verb: verbs.Verb, place: str) -> Json:
    rules, conditions = context.world.rules.exploring, ids.reverse(ids.CONDITIONS)
    match verb:
        case verbs.Damage(damage=dice, types=(rules.fall_type,)) if dice == Dice(dice.count, rules.fall_damage.sides):
            return {"fall_feet": verb.damage.count * rules.square_feet}
        case verbs.Damage():
            if verb.types:
                context.note_loss("a trap's damage has no type", place)
            return non_empty(
                damage_dice=context.dice_notation(verb.damage, place),
                volley_dice=verb.hits and context.dice_notation(verb.hits, place),
            )
        case verbs.Slay():
            options = ids.reverse(ids.DEATHS).get(verb.slay)
            return {"condition": options} if options else {"kills": True}
        case verbs.Inflict() if verb.inflict in conditions:
            return {"condition": conditions[verb.inflict]} | _duration(context, verb.lasts, place)
    return {}


def _duration(context: ExportContext, lasts: Duration | None, place: str) -> Json:
    if lasts is None:
        return {}
    unit = {"condition_duration_unit": lasts.unit}
    if lasts.amount.count:
        return {"condition_duration_dice": context.dice_notation(lasts.amount, place), **unit}
    return {"condition_duration_amount": lasts.amount.lowest, **unit}


def export_wandering(context: ExportContext, ours: WanderingMonsters | None, depth: int, place: str) -> Json:
    if ours is None:
        return {"chance_in_six": 0}
    sixths = max(round(ours.chance.probability * _SIXTHS), 1) if ours.chance.needed > 0 else 0
    if sixths * ours.chance.sides != ours.chance.needed * _SIXTHS:
        context.note_loss("the chance of wandering monsters is rounded to sixths", place)
    theirs: Json = {"chance_in_six": sixths, "interval_turns": ours.every}
    usual = table_for_depth(context.world.encounter_tables.values(), depth)
    if usual and not usual.source and ours.rows == usual.rows:
        return theirs
    rows = [row for row in ours.rows if row.bands or row.adventurers]
    if len(rows) < len(ours.rows) or any(row.text or row.bands[1:] or row.lots for row in rows):
        context.note_loss("a wandering row has one kind of monster and nothing else", place)
    if not rows:
        return {"chance_in_six": 0}
    listed = [
        {"roll": roll, **_row(context, row, place)} for roll, row in enumerate(_expand_to_d20(context, rows, place), 1)
    ]
    return theirs | {"table": {"id": place, "label": "Wandering monsters", "min_level": max(1, depth), "rows": listed}}


def _expand_to_d20(context: ExportContext, rows: list[TableRow], place: str) -> list[TableRow]:
    """Repeat rows in proportion to weight. Spare slots go to rows that have none, and then by largest remainder."""
    total = sum(row.weight for row in rows)
    shares = [divmod(row.weight * _ROWS, total) for row in rows]
    spare = _ROWS - sum(whole for whole, _ in shares)
    if spare:
        context.note_loss(f"a wandering table's weights are rounded to fit {_ROWS} rows", place)
    rounded_up = sorted(range(len(rows)), key=lambda index: (shares[index][0] > 0, -shares[index][1]))[:spare]
    return [row for index, row in enumerate(rows) for _ in range(shares[index][0] + (index in rounded_up))]


def _row(context: ExportContext, row: TableRow, place: str) -> Json:
    if row.adventurers:
        party = context.world.npc_parties[row.adventurers]
        entry: Json = {"kind": "npc_party", "party_kind": party_kind(context, party.id, place)}
        return {"name": party.name, "entry": entry, **context.count_fields(party.groups[-1].count, place)}
    band = row.bands[0]
    entry = {"kind": "monster", "monster_ids": [context.monster_id((each,), place) for each in band.monsters]}
    return {"name": context.english.monster(band.monsters), "entry": entry, **context.count_fields(band.count, place)}
