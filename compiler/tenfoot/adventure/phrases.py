"""The short phrases that stock a dungeon: `2d4 goblins`, `400 sp`, `2 gems worth 50 gp`."""

import re
from collections.abc import Iterator

from tenfoot.adventure.scope import Scope
from tenfoot.adventure.source import Phrases
from tenfoot.reading.names import Names
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import MOST_DICE, Dice
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.content.treasure import CoinLot, ItemLot, Lot, TypeLot, ValuableLot

_ONE = Dice.fixed(1)
# Loose on purpose: whatever looks like an attempt at dice is handed to the dice reader, which explains itself.
_COUNTED = re.compile(
    r"((?:\d[\d,.]*(?:d[\d%]*(?![a-z]))?|d[\d%]+)(?:\s*[-+−–x×*]\s*\d[\d,]*(?:d\d*)?)*)\s*(?:[x×]\s+)?(.*)",
    re.IGNORECASE | re.DOTALL,
)
_WORTH = re.compile(r"(.+?)\s+worth\s+(.+?)(?:\s+each)?", re.IGNORECASE)


def each_phrase(scope: Scope, phrases: Phrases, at: Node) -> Iterator[tuple[str, Node]]:
    if isinstance(phrases, str):
        yield " ".join(phrases.split()), at
        return
    index = 0
    while index < len(phrases):
        text, node = " ".join(phrases[index].split()), at / index
        index += 1
        pieces = 1
        while at.style == "[" and index < len(phrases) and _cut_in_two(text, phrases[index], node):
            text, index, pieces = f"{text},{phrases[index]}", index + 1, pieces + 1
        if pieces > 1:
            remedy = f'put it in quotes ("{text}"), or leave the comma out'
            scope.error("split-number", node, f"the comma in `{text}` cuts it into separate entries", remedy)
        yield text, node


def _cut_in_two(before: str, after: str, at: Node) -> bool:
    touching = f"{before},{after}" in " ".join(at.span.text.split())
    return touching and before[-1:].isdigit() and bool(re.match(r"\d{3}(?!\d)", after))


def _counted(scope: Scope, text: str, at: Node) -> tuple[Dice, str]:
    found = _COUNTED.fullmatch(text)
    if not found:
        return _ONE, re.sub(r"^an? ", "", text, flags=re.IGNORECASE)
    return scope.parsed(Dice.parse, found[1], at) or _ONE, found[2]


def _few(scope: Scope, count: Dice, at: Node) -> Dice:
    if count.highest > MOST_DICE:
        message = f"this could come to {count.highest:,}, and the most allowed is {MOST_DICE:,}"
        scope.error("too-large", at, message, "use fewer")
    return count


def band(scope: Scope, text: str, at: Node) -> Band:
    count, name = _counted(scope, text, at)
    if count.highest < 1:
        scope.error("bad-dice", at, f"`{text}` comes to no monsters", "use at least 1")
    if not name:
        scope.error("unknown-monster", at, f"`{text}` names no monster", "write it like `3 goblins`")
    return Band(scope.monster(name, at) if name else (), _few(scope, count, at))


def bands(scope: Scope, phrases: Phrases, at: Node) -> tuple[Band, ...]:
    return tuple(band(scope, text, node) for text, node in each_phrase(scope, phrases, at))


def coins(scope: Scope, text: str, at: Node) -> CoinLot:
    count, name = _counted(scope, text, at)
    if not name:
        scope.error("bad-value", at, f"`{text}` does not say which coin", "write it like `1200 gp`")
        return CoinLot(scope.world.rules.standard_coin, count)
    return CoinLot(scope.choice("coin", name, at, {coin: coin for coin in scope.world.tables.coins}), count)


def lots(scope: Scope, phrases: Phrases, at: Node, owners: tuple[Band, ...] = ()) -> tuple[Lot, ...]:
    return tuple(lot for text, node in each_phrase(scope, phrases, at) for lot in _lots(scope, text, node, owners))


def _lots(scope: Scope, text: str, at: Node, owners: tuple[Band, ...]) -> list[Lot]:
    if text.lower() == "hoard":
        return _hoard(scope, at, owners)
    if letter := re.fullmatch(r"(?:treasure )?type (\w)", text, re.IGNORECASE):
        return [TypeLot(scope.choice("treasure type", letter[1], at, {key: key for key in scope.world.treasure_types}))]
    priced = _WORTH.fullmatch(text)
    count, name = _counted(scope, priced[1] if priced else text, at)
    if name.lower() in scope.world.tables.coins and not priced:
        return [CoinLot(name.lower(), count)]
    valuables: Names[str] = Names()
    for valuable in scope.world.valuables.values():
        valuables.add(valuable.id, valuable.name, *valuable.aliases)
    if kind := valuables.find(name):
        return [ValuableLot(kind, _few(scope, count, at), _worth(scope, priced[2], at) if priced else None)]
    if priced:
        remedy = f"write it like `1 jewellery worth {priced[2]}`, and describe it in the room"
        scope.error("unknown-item", at, f"only gems and jewellery can be given a worth, and not `{name}`", remedy)
        return []
    return [ItemLot(scope.item(name, at), _few(scope, count, at))]


def _worth(scope: Scope, text: str, at: Node) -> Dice:
    price, standard = coins(scope, text, at), scope.world.rules.standard_coin
    if price.coins != standard and price.coins in scope.world.tables.coins:
        scope.error("bad-value", at, f"a worth is given in {standard}", f"convert `{text}` to {standard}")
    return price.count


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
