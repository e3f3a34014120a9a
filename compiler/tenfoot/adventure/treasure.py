"""Phrases for treasure: `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C`."""

import re
from fractions import Fraction

from tenfoot.adventure.phrases import ONE, ROLL, bounded, count_and_name, each_phrase, tidy
from tenfoot.adventure.rolling import fitted, rolled
from tenfoot.adventure.scope import Scope
from tenfoot.adventure.source.fields import Phrases
from tenfoot.catalogs.depths import for_depth
from tenfoot.reading.names import Names
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import Band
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

NOTHING = ItemLot("", ONE)  # stands in for what has been reported
_WORTH = re.compile(
    r"(.+?),? worth (.+?)(?: each)?(?:,? (?:and )?weighing (\d[\d,]{0,8})(?: coins?)?(?: each)?)?", re.IGNORECASE
)
_METAL = re.compile(r"(?:platinum|gold|electrum|silver|copper)(?: pieces?| coins?)?", re.IGNORECASE)


def _coin(scope: Scope, name: str) -> str | None:
    """`gp`, or `gold pieces`."""
    short = f"{name[0]}p" if _METAL.fullmatch(name) else name
    return short.lower() if short.lower() in scope.world.tables.coins else None


def _money(scope: Scope) -> str:
    return rf"\d[\d,]* ?(?:{'|'.join(scope.world.tables.coins)})\b"


def _valuable(scope: Scope, name: str) -> str | None:
    names: Names[str] = Names()
    for valuable in scope.world.valuables.values():
        names.add(valuable.id, valuable.name, *valuable.aliases)
    return names.find(name)


def names_treasure(scope: Scope, text: str, name: str) -> bool:
    """Whether a phrase, with `name` after its count, is plainly treasure and not prose."""
    priced = _WORTH.fullmatch(text) and name != text and re.search(rf"{_money(scope)}(?: each)?$", text)
    return bool(
        priced or ROLL.fullmatch(text) or _coin(scope, name) or _valuable(scope, name) or scope.item_names.find(name)
    )


def holding(scope: Scope, text: str, at: Node) -> tuple[str, int]:
    """What a condition asks for: an item or a denomination, and how many."""
    if not scope.short_enough(text, at):
        return "", 1
    count, name = (ONE, text) if scope.item_names.find(text) else count_and_name(scope, text, at)
    if count.count:
        scope.error("bad-value", at, "a condition cannot roll dice", "give a number")
    return _coin(scope, name) or scope.item(name or text, at), count.lowest


def items(scope: Scope, text: str, at: Node) -> ItemLot:
    if not scope.short_enough(text, at):
        return NOTHING
    text = tidy(scope, text, at)
    # A name may start with a figure: `10' pole`.
    count, name = (ONE, text) if scope.item_names.find(text) else count_and_name(scope, text, at)
    if _coin(scope, name):
        scope.error("bad-value", at, "money is not an item", f"write `coins: {text}`")
        return NOTHING
    return scope.note(ItemLot(scope.item(name, at), bounded(scope, count, at)), at)


def coins(scope: Scope, text: str, at: Node) -> CoinLot:
    count, name = count_and_name(scope, tidy(scope, text, at), at)
    if not name:
        scope.error("bad-value", at, f"`{text}` does not say which coin", "write it like `1200 gp`")
        return CoinLot(scope.world.rules.standard_coin, count)
    return CoinLot(_coin(scope, name) or scope.choice("coin", name, at, list(scope.world.tables.coins)), count)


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
    found: list[Lot] = []
    for text, node in each_phrase(scope, phrases, at):
        found += _drawn(scope, text, node, owners, depth) or [_lot(scope, text, node)]
    return tuple(found)


def _drawn(scope: Scope, text: str, at: Node, owners: tuple[Band, ...], depth: int | None) -> list[Lot]:
    """Treasure that comes from some table. Empty, if the phrase names none."""
    if text.lower() == "hoard":
        return _hoard(scope, at, owners) or [NOTHING]
    if letter := re.fullmatch(r"(?:treasure )?type (\w)", text, re.IGNORECASE):
        return [TypeLot(scope.choice("treasure type", letter[1], at, list(scope.world.treasure_types)))]
    if roll := ROLL.fullmatch(text):
        count = bounded(scope, count_and_name(scope, roll[1] or "1", at)[0], at)
        if depth is None:
            return [scope.note(TableLot(roll[2], count), at) if scope.kind_of(roll[2], at, "table") else NOTHING]
        rolled(scope, roll[2], at, "treasure", depth)  # which reports a table that has none to give
        return [TableLot(fitted(scope, roll[2], depth), count)]
    if text.lower() not in ("unguarded", "unguarded treasure"):
        return []
    if depth is None or not (table := for_depth(scope.world.unguarded_treasure.values(), depth)):
        scope.error("bad-value", at, "unguarded treasure goes by a level, and so has no place here", "list some")
        return [NOTHING]
    return [UnguardedLot(table.id)]


def _lot(scope: Scope, text: str, at: Node) -> Lot:
    if scope.item_names.find(text):
        return items(scope, text, at)
    money = _money(scope)
    text = re.sub(rf" \((?:worth )?({money})(?: each)?\)$", r" worth \1", text, flags=re.IGNORECASE)
    text = re.sub(rf"^(?:an? )?({money}) (gem)$", r"\2 worth \1", text, flags=re.IGNORECASE)
    priced = _WORTH.fullmatch(text)
    if len(re.findall(money, text, re.IGNORECASE)) > 1 or (priced and re.search(r"(?:,| and| -) ?\d+ ", priced[1])):
        remedy = "put them in a list: [one, another], or each on its own line after `- `"
        scope.error("bad-value", at, "this is several treasures in one phrase", remedy)
        return NOTHING
    count, name = count_and_name(scope, priced[1] if priced else text, at)
    if priced:
        return scope.note(_priced(scope, priced, count, name, at), at)
    if not name or _coin(scope, name):
        return coins(scope, text, at)
    if kind := _valuable(scope, name):
        return ValuableLot(kind, bounded(scope, count, at))
    return _magic(scope, name, count, at) or items(scope, text, at)


def _priced(scope: Scope, priced: re.Match[str], count: Dice, name: str, at: Node) -> ValuableLot:
    kind = _valuable(scope, name)
    if not kind and (item_id := scope.item_names.find(name)) and item_id not in scope.world.equipment:
        remedy = "give it a `worth:` under `items:`"
        scope.error("bad-value", at, f"`{name}` is an item, and cannot be priced here", remedy)
    elif not kind and count.highest > 1 and not re.search(r"s\b", name):
        scope.warn_doubtful(at, f"this is read as {count} of `{name}`", f"if it is one thing, write `a {priced[1]}`")
    weight = int(priced[3].replace(",", "")) if priced[3] else None
    # Anything else with a worth is carried and sold as the last kind, jewellery, is.
    sort = kind or list(scope.world.valuables)[-1]
    if (sorted_as := re.fullmatch(r"(.+) \((.+)\)", name)) and (named_kind := _valuable(scope, sorted_as[2])):
        name, sort = sorted_as[1], named_kind
    return ValuableLot(sort, bounded(scope, count, at), price(scope, priced[2], at), "" if kind else name, weight)


def _magic(scope: Scope, name: str, count: Dice, at: Node) -> MagicLot | None:
    """`magic item`, `random potion` and the like."""
    tables = list(scope.world.magic_tables)
    if tables and re.fullmatch(r"(?:random )?magic items?", name, re.IGNORECASE):
        return MagicLot(tuple(tables), bounded(scope, count, at))
    if not (found := re.fullmatch(r"random (?:magic )?(.+?)s?", name, re.IGNORECASE)):
        return None
    words = {word.removesuffix("s"): table for table in tables for word in table.split("_") if word != "and"}
    return MagicLot((scope.choice("kind of magic item", found[1], at, words),), bounded(scope, count, at))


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
