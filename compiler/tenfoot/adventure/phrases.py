"""The short phrases that stock a dungeon: `2d4 goblins`, `400 sp`, `2 gems worth 50 gp`."""

import re
from collections.abc import Iterator
from fractions import Fraction

from tenfoot.adventure.scope import LONGEST_PHRASE, Scope
from tenfoot.adventure.source.fields import Phrases
from tenfoot.reading.names import Names, slug
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import MOST_DICE, Dice, Duration
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.content.tables import TableRow
from tenfoot_engine.content.treasure import (
    CoinLot,
    ItemLot,
    Lot,
    MagicLot,
    TableLot,
    TypeLot,
    UnguardedLot,
    ValuableLot,
)

_ONE = Dice.fixed(1)
_NOTHING = ItemLot("", _ONE)  # stands in for what has been reported
# Loose on purpose: whatever looks like an attempt at dice is handed to the dice reader, which explains itself.
_COUNTED = re.compile(
    r"((?:\d[\d,.]*(?:d[\d%]*(?![a-z]))?|d[\d%]+)(?:\s*[-+−–x×*]\s*\d[\d,]*(?:d\d*)?)*)\s*(?:[x×]\s+)?(.*)",
    re.IGNORECASE | re.DOTALL,
)
_WORTH = re.compile(
    r"(.+?),? worth (.+?)(?: each)?(?:,? (?:and )?weighing (\d[\d,]{0,8})(?: coins?)?(?: each)?)?", re.IGNORECASE
)
_ROLL = re.compile(r"(?:(.+) )?rolls? on (.+)", re.IGNORECASE)


def _tidy(scope: Scope, text: str, at: Node) -> str:
    return " ".join(text.split()).strip("“”").removesuffix(".") if scope.brief(text, at) else ""


def _each_phrase(scope: Scope, phrases: Phrases, at: Node) -> Iterator[tuple[str, Node]]:
    written, index = [phrases] if isinstance(phrases, str) else phrases, 0
    while index < len(written):
        text, node = _tidy(scope, written[index], at / index), at / index
        index += 1
        pieces = 1
        while at.style == "[" and index < len(written) and _cut_in_two(text, written[index], node):
            text, index, pieces = f"{text},{written[index]}", index + 1, pieces + 1
        if pieces > 1:
            remedy = f'put it in quotes ("{text}"), or leave the comma out'
            scope.error("split-number", node, f"the comma in `{text}` cuts it into separate entries", remedy)
        if text.lower() not in ("", "none", "nothing"):
            yield text, node


def _cut_in_two(before: str, after: str, at: Node) -> bool:
    touching = f"{before},{after}" in " ".join(at.span.text.split())
    return touching and before[-1:].isdigit() and bool(re.match(r"\d{3}(?!\d)", after))


def _counted(scope: Scope, text: str, at: Node) -> tuple[Dice, str]:
    found = _COUNTED.fullmatch(text)
    if not found:
        return _ONE, re.sub(r"^an? ", "", text, flags=re.IGNORECASE)
    return scope.parsed(Dice.parse, found[1], at) or _ONE, found[2]


def few(scope: Scope, count: Dice, at: Node) -> Dice:
    if count.highest > MOST_DICE:
        message = f"this could come to {count.highest:,}, and the most allowed is {MOST_DICE:,}"
        scope.error("too-large", at, message, "use fewer")
    return count


def turns(scope: Scope, text: str, at: Node) -> int:
    duration = scope.parsed(Duration.parse, text, at)
    if duration is None:
        return 1
    if duration.amount.count or duration.unit == "round":
        scope.error("bad-value", at, "this must be a fixed number of turns or days", "such as `6 turns`")
    return duration.amount.lowest * (scope.world.rules.time.turns_in_day if duration.unit == "day" else 1)


def rolled(scope: Scope, table_id: str, at: Node, column: str) -> tuple[TableRow, ...]:
    """The rows of a table that is rolled on for its `monsters` or its `treasure`."""
    if not scope.kind_of(table_id, at, "table") or table_id not in scope.tables:
        return ()
    rows = scope.tables[table_id].rows
    if not any(row.lots if column == "treasure" else row.bands or row.adventurers for row in rows):
        remedy = f"write its rows like `{{{column}: ..., weight: 2}}`"
        scope.error("bad-value", at, f"no row of `{table_id}` has {column}", remedy, table_id)
    return rows


def band(scope: Scope, text: str, at: Node) -> Band:
    count, name = _counted(scope, _tidy(scope, text, at), at)
    if _ROLL.fullmatch(text) or slug(name) in scope.world.npc_parties:
        remedy = "only a room can roll for its monsters; an NPC party goes alone, in `spawn` or a wandering row"
        scope.error("bad-value", at, f"`{text}` cannot stand here", remedy)
        return Band((), count)
    if count.highest < 1:
        scope.error("bad-dice", at, f"`{text}` comes to no monsters", "use at least 1")
    if not name and len(text) <= LONGEST_PHRASE:
        scope.error("unknown-monster", at, f"`{text}` names no monster", "write it like `3 goblins`")
    return scope.note(Band(scope.monster(name, at) if name else (), few(scope, count, at)), at)


def bands(scope: Scope, phrases: Phrases, at: Node) -> tuple[Band, ...]:
    return tuple(band(scope, text, node) for text, node in _each_phrase(scope, phrases, at))


def occupants(scope: Scope, phrases: Phrases, at: Node) -> tuple[tuple[Band, ...], tuple[str, ...]]:
    """A room's bands, and the table of each roll for more."""
    fixed: list[Band] = []
    tables: list[str] = []
    for text, node in _each_phrase(scope, phrases, at):
        if roll := _ROLL.fullmatch(text):
            if roll[1] not in (None, "1", "a") or any(
                row.adventurers for row in rolled(scope, roll[2], node, "monsters")
            ):
                remedy = "list `roll on TABLE` once for each roll, on a table with no NPC party"
                scope.error("bad-value", node, f"a room cannot be stocked with `{text}`", remedy)
            tables.append(roll[2])
        else:
            fixed.append(band(scope, text, node))
    return tuple(fixed), tuple(tables)


def adventurers(scope: Scope, text: str, at: Node) -> tuple[str, Dice | None] | None:
    """The NPC party that a phrase names, if it names one, and any count that it gives."""
    found = _COUNTED.fullmatch(text[:LONGEST_PHRASE])
    party_id = slug(found[2] if found else text)
    if party_id not in scope.world.npc_parties:
        return None
    return party_id, few(scope, _counted(scope, text, at)[0], at) if found else None


def items(scope: Scope, text: str, at: Node) -> ItemLot:
    if not scope.brief(text, at):
        return _NOTHING
    text = _tidy(scope, text, at)
    # A name may start with a figure: `10' pole`.
    count, name = (_ONE, text) if scope.item_names.find(text) else _counted(scope, text, at)
    return scope.note(ItemLot(scope.item(name, at), few(scope, count, at)), at)


def coins(scope: Scope, text: str, at: Node) -> CoinLot:
    count, name = _counted(scope, _tidy(scope, text, at), at)
    if not name:
        scope.error("bad-value", at, f"`{text}` does not say which coin", "write it like `1200 gp`")
        return CoinLot(scope.world.rules.standard_coin, count)
    return CoinLot(scope.choice("coin", name, at, list(scope.world.tables.coins)), count)


def price(scope: Scope, text: str, at: Node) -> Dice:
    """In the standard coin."""
    lot, values, standard = coins(scope, text, at), scope.world.tables.coins, scope.world.rules.standard_coin
    rate = Fraction(values.get(lot.coins, values[standard]), values[standard])
    if rate == 1:
        return lot.count
    if lot.count.count or (lot.count.lowest * rate).denominator != 1:
        scope.error("bad-value", at, f"`{text}` is not a whole number of {standard}", f"give it in {standard}")
    return Dice.fixed(int(lot.count.lowest * rate))


def lots(
    scope: Scope, phrases: Phrases, at: Node, owners: tuple[Band, ...] = (), depth: int | None = None
) -> tuple[Lot, ...]:
    """`depth` is the level's number. A table's rows have none."""
    written = _each_phrase(scope, phrases, at)
    return tuple(
        lot for text, node in written for lot in _drawn(scope, text, node, owners, depth) or [_lot(scope, text, node)]
    )


def _drawn(scope: Scope, text: str, at: Node, owners: tuple[Band, ...], depth: int | None) -> list[Lot]:
    """Treasure that comes from some table. Empty, if the phrase names none."""
    roll, unguarded = _ROLL.fullmatch(text), text.lower() in ("unguarded", "unguarded treasure")
    if text.lower() == "hoard":
        return _hoard(scope, at, owners) or [_NOTHING]
    if letter := re.fullmatch(r"(?:treasure )?type (\w)", text, re.IGNORECASE):
        return [TypeLot(scope.choice("treasure type", letter[1], at, list(scope.world.treasure_types)))]
    if not (roll or unguarded):
        return []
    if depth is None:
        scope.error("bad-value", at, "a table's row cannot roll on another table", "list that table's rows here")
        return [_NOTHING]
    if roll:
        rolled(scope, roll[2], at, "treasure")
        return [TableLot(roll[2], few(scope, _counted(scope, roll[1] or "1", at)[0], at))]
    by_depth = sorted(scope.world.unguarded_treasure.values(), key=lambda table: table.from_level)
    return [UnguardedLot([table.id for table in by_depth if table.from_level <= max(depth, 1)][-1])]


def _lot(scope: Scope, text: str, at: Node) -> Lot:
    if scope.item_names.find(text):
        return items(scope, text, at)
    priced = _WORTH.fullmatch(text)
    count, name = _counted(scope, priced[1] if priced else text, at)
    if not priced and (not name or name.lower() in scope.world.tables.coins):
        return coins(scope, text, at)
    valuables: Names[str] = Names()
    for valuable in scope.world.valuables.values():
        valuables.add(valuable.id, valuable.name, *valuable.aliases)
    kind = valuables.find(name)
    if not priced:
        return (
            ValuableLot(kind, few(scope, count, at))
            if kind
            else _magic(scope, name, count, at) or items(scope, text, at)
        )
    if not kind and (item_id := scope.item_names.find(name)) and item_id not in scope.world.equipment:
        scope.error(
            "bad-value", at, f"`{name}` is an item, and cannot be priced here", "give it a `worth:` under `items:`"
        )
    weight = int(priced[3].replace(",", "")) if priced[3] else None
    # Anything else with a worth is carried and sold as the last kind, jewellery, is.
    sort = kind or list(scope.world.valuables)[-1]
    return ValuableLot(sort, few(scope, count, at), price(scope, priced[2], at), "" if kind else name, weight)


def _magic(scope: Scope, name: str, count: Dice, at: Node) -> MagicLot | None:
    """`magic item`, `random potion` and the like."""
    tables = list(scope.world.magic_tables)
    if re.fullmatch(r"(?:random )?magic items?", name, re.IGNORECASE):
        return MagicLot(tuple(tables), few(scope, count, at))
    if not (found := re.fullmatch(r"random (?:magic )?(.+?)s?", name, re.IGNORECASE)):
        return None
    words = {word.removesuffix("s"): table for table in tables for word in table.split("_") if word != "and"}
    return MagicLot((scope.choice("kind of magic item", found[1], at, words),), few(scope, count, at))


def _hoard(scope: Scope, at: Node, owners: tuple[Band, ...]) -> list[Lot]:
    if not owners:
        scope.error("bad-value", at, "there are no monsters here to have a hoard", "name a type, such as `type C`")
    found: list[Lot] = []
    for monster in (scope.monsters.get(band.monsters[0]) for band in owners if band.monsters):
        if monster:
            found += [TypeLot(type_id) for type_id in monster.treasure.lair]
            if monster.treasure.lair_extra:
                found.append(CoinLot(scope.world.rules.standard_coin, Dice.fixed(monster.treasure.lair_extra)))
    if not found and owners and all(band.monsters and band.monsters[0] in scope.monsters for band in owners):
        scope.error("bad-value", at, "these monsters keep no hoard", "name a type, such as `type C`, or remove it")
    return found
