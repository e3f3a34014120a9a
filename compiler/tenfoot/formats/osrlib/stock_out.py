"""Monsters, treasure, traps and wandering tables, as osrlib has them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tenfoot.analysis.budget.expected_value import Valuer
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.export_context import Json, Manifest, present, prose
from tenfoot.formats.osrlib.stock_in import UNDESCRIBED
from tenfoot.formats.osrlib.story_out import party_kind
from tenfoot.prose import sentences
from tenfoot.srd.catalog.level_tables import for_depth
from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.dungeon import Residents, Wandering
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import CoinLot, ItemLot, Lot, TypeLot, UnguardedLot, ValuableLot

_ROWS = 20  # of any wandering table
_SIXTHS = 6


@dataclass
class Cache:
    """Treasure that is not rolled for."""

    coins: Counter[str] = field(default_factory=Counter)
    valuables: list[Json] = field(default_factory=list)
    item_ids: list[str] = field(default_factory=list)
    magic_item_ids: list[str] = field(default_factory=list)


def cache(manifest: Manifest, lots: Iterable[Lot], place: str) -> tuple[Json, str]:
    """With words for what it cannot hold."""
    held, left = Cache(), []
    for lot in lots:
        if lot.chance and isinstance(lot, CoinLot | ValuableLot | ItemLot):
            manifest.lose("treasure that is there only by chance is always there", place)
        if isinstance(lot, ItemLot) and lot.charges:
            manifest.lose("a magic item has its usual charges", place)
        if isinstance(lot, CoinLot):
            held.coins[lot.coins] += manifest.fixed(lot.count, place)
        elif isinstance(lot, ValuableLot):
            held.valuables += [_valuable(manifest, lot, place)] * manifest.fixed(lot.count, place)
        elif isinstance(lot, ItemLot):
            magic = lot.item in manifest.world.magic_items and not manifest.world.magic_items[lot.item].source
            shelf = held.magic_item_ids if magic else held.item_ids
            shelf += [manifest.item(lot.item)] * manifest.fixed(lot.count, place)
        else:
            manifest.lose("treasure that osrlib cannot roll there is told in the description", place)
            left.append(lot)
    return present(**vars(held)), sentences(f"treasure: {manifest.english.lots(left)}") if left else ""


def _valuable(manifest: Manifest, lot: ValuableLot, place: str) -> Json:
    one = ValuableLot(lot.valuables, Dice.fixed(1), lot.worth)
    if lot.worth is None or lot.worth.count:
        manifest.lose("an amount that is rolled is fixed at its average", place)
    return {
        "kind": lot.valuables,
        "name": lot.name,
        "value_gp": round(Valuer(manifest.book, 1).lots([one]).gold),
        "weight_coins": manifest.world.valuables[lot.valuables].weight if lot.weight is None else lot.weight,
    }


def hoard_of(manifest: Manifest, residents: Residents | None) -> list[Lot]:
    lots: list[Lot] = []
    for band in residents.bands if residents else ():
        holdings = manifest.book.monsters[band.monsters[0]].treasure
        lots += map(TypeLot, holdings.lair)
        if holdings.lair_extra:
            lots.append(CoinLot(manifest.world.rules.standard_coin, Dice.fixed(holdings.lair_extra)))
    return lots


def rolled(lots: list[Lot]) -> tuple[Json | None, list[Lot]]:
    """An area rolls treasure types, or else unguarded treasure once. Gives that, and the rest."""
    if letters := [lot.type.upper() for lot in lots if isinstance(lot, TypeLot) and not lot.chance]:
        return {"letters": letters}, [lot for lot in lots if lot.chance or not isinstance(lot, TypeLot)]
    first = next((lot for lot in lots if isinstance(lot, UnguardedLot) and not lot.chance), None)
    return {"unguarded": True} if first else None, [lot for lot in lots if lot is not first]


def encounter(manifest: Manifest, ours: Residents, hoard: bool, place: str) -> Json | None:
    if ours.lair:
        manifest.lose("a lair has only the monsters that it names, and no leaders", place)
    if ours.adventurers:
        manifest.lose("an NPC party that lives in a room is left out", place)
    if any(band.hp for band in ours.bands):
        manifest.lose("monsters' hit points are rolled", place)
    monsters = [
        {"template_id": manifest.monster(each.monsters, place), **manifest.count(each.count, place)}
        for each in ours.bands
    ]
    alignment = ours.alignment
    if alignment and any(alignment not in manifest.book.monsters[each.monsters[0]].alignments for each in ours.bands):
        manifest.lose("an alignment that the monsters' stat block does not allow is left out", place)
        alignment = None
    met = {"monsters": monsters, "hoard": hoard, **present(stance=ours.stance, aware=ours.aware, alignment=alignment)}
    return met if monsters else None


def trap(manifest: Manifest, ours: Trap, kind: str, at: Location, place: str) -> Json:
    """`kind` is `room` or `treasure`."""
    if ours.chance not in (None, manifest.world.rules.exploring.trap_springs):
        manifest.lose("a trap springs with the usual chance", place)
    effect, harm = Json(), ours.effects
    if len(harm) == 1 and isinstance(save := harm[0], verbs.Save) and not save.passed:
        effect["save"] = {
            "category": save.save,
            "modifier": save.modifier,
            "on_save": "half" if save.halves else "negates",
        }
        harm = save.failed
    left = []
    for verb in harm:
        fields = _harm(manifest, verb, place)
        if fields and effect.keys().isdisjoint(fields):
            effect |= fields
        else:
            manifest.lose("what a trap does that osrlib has no word for is told in its text", place)
            left.append(verb)
    if ours.move_to:
        effect["transition"] = transition(manifest, "chute", at, manifest.locate(ours.move_to))
    description = "" if ours.description == UNDESCRIBED else ours.description
    told = prose(sentences(ours.name), description, sentences(manifest.english.effects.listed(left)) if left else "")
    return {
        "kind": kind,
        "trigger": "enter" if kind == "room" else "open",
        "effect": effect | present(manual=told),
        "affects": "party" if ours.affects == "party" else "triggerer",
    }


def transition(manifest: Manifest, kind: str, at: Location, to: Location) -> Json:
    far = {f"to_{name}": value for name, value in manifest.level(to).items()}
    return {"kind": kind, "position": manifest.cell(at), **far, "to_position": manifest.cell(to), "to_facing": "north"}


def _harm(manifest: Manifest, verb: verbs.Verb, place: str) -> Json:
    rules, conditions = manifest.world.rules.exploring, ids.reverse(ids.CONDITIONS)
    match verb:
        case verbs.Damage(damage=dice, types=(rules.fall_type,)) if dice == Dice(dice.count, rules.fall_damage.sides):
            return {"fall_feet": verb.damage.count * rules.square_feet}
        case verbs.Damage():
            if verb.types:
                manifest.lose("a trap's damage has no type", place)
            return present(
                damage_dice=manifest.dice(verb.damage, place), volley_dice=verb.hits and manifest.dice(verb.hits, place)
            )
        case verbs.Slay():
            manner = ids.reverse(ids.DEATHS).get(verb.slay)
            return {"condition": manner} if manner else {"kills": True}
        case verbs.Inflict() if verb.inflict in conditions:
            return {"condition": conditions[verb.inflict]} | _duration(manifest, verb.lasts, place)
    return {}


def _duration(manifest: Manifest, lasts: Duration | None, place: str) -> Json:
    if lasts is None:
        return {}
    unit = {"condition_duration_unit": lasts.unit}
    if lasts.amount.count:
        return {"condition_duration_dice": manifest.dice(lasts.amount, place), **unit}
    return {"condition_duration_amount": lasts.amount.lowest, **unit}


def wandering(manifest: Manifest, ours: Wandering | None, depth: int, place: str) -> Json:
    if ours is None:
        return {"chance_in_six": 0}
    sixths = max(round(ours.chance.odds * _SIXTHS), 1) if ours.chance.needed > 0 else 0
    if sixths * ours.chance.sides != ours.chance.needed * _SIXTHS:
        manifest.lose("the chance of wandering monsters is rounded to sixths", place)
    theirs: Json = {"chance_in_six": sixths, "interval_turns": ours.every}
    usual = for_depth(manifest.world.encounter_tables.values(), depth)
    if usual and not usual.source and ours.rows == usual.rows:
        return theirs
    rows = [row for row in ours.rows if row.bands or row.adventurers]
    if len(rows) < len(ours.rows) or any(row.text or row.bands[1:] or row.lots for row in rows):
        manifest.lose("a wandering row has one kind of monster and nothing else", place)
    if not rows:
        return {"chance_in_six": 0}
    listed = [
        {"roll": roll, **_row(manifest, row, place)} for roll, row in enumerate(_twenty(manifest, rows, place), 1)
    ]
    return theirs | {"table": {"id": place, "label": "Wandering monsters", "min_level": max(1, depth), "rows": listed}}


def _twenty(manifest: Manifest, rows: list[TableRow], place: str) -> list[TableRow]:
    """Each row as often as its weight earns. Spare places go to those with none, and then by largest remainder."""
    total = sum(row.weight for row in rows)
    shares = [divmod(row.weight * _ROWS, total) for row in rows]
    spare = _ROWS - sum(whole for whole, _ in shares)
    if spare:
        manifest.lose(f"a wandering table's weights are rounded to fit {_ROWS} rows", place)
    rounded_up = sorted(range(len(rows)), key=lambda index: (shares[index][0] > 0, -shares[index][1]))[:spare]
    return [row for index, row in enumerate(rows) for _ in range(shares[index][0] + (index in rounded_up))]


def _row(manifest: Manifest, row: TableRow, place: str) -> Json:
    if row.adventurers:
        party = manifest.world.npc_parties[row.adventurers]
        entry: Json = {"kind": "npc_party", "party_kind": party_kind(manifest, party.id, place)}
        return {"name": party.name, "entry": entry, **manifest.count(party.groups[-1].count, place)}
    band = row.bands[0]
    entry = {"kind": "monster", "monster_ids": [manifest.monster((each,), place) for each in band.monsters]}
    return {"name": manifest.english.monster(band.monsters), "entry": entry, **manifest.count(band.count, place)}
