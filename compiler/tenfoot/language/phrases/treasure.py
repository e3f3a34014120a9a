"""Phrases for treasure: `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C`."""

import re
from dataclasses import replace

from tenfoot.language.implied_items import is_ammunition
from tenfoot.language.phrases.entries import (
    ONE,
    ROLL,
    allow,
    at_most,
    count_of,
    dice,
    each_phrase,
    means_nothing,
    reported,
    tidy,
)
from tenfoot.language.phrases.grammar import Entry, Grammar, PhraseError
from tenfoot.language.phrases.money import denomination, prices
from tenfoot.language.phrases.valuables import Valuables
from tenfoot.language.schema.fields import Phrases
from tenfoot.language.scope import Scope
from tenfoot.language.table_rolls import fitted, rolled
from tenfoot.srd.catalog.level_tables import for_depth
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.monsters import Band
from tenfoot_engine.model.treasure import CoinLot, ItemLot, Lot, MagicLot, TableLot, TypeLot, UnguardedLot
from tenfoot_engine.model.world import World

NOTHING = ItemLot("", ONE)  # stands in for an entry whose error has been reported

_TYPE = re.compile(r"(?:(?:treasure )?type|tt):? (\w)", re.IGNORECASE)
_MAGIC = re.compile(r"(?:random )?magic(?:al)? items?|random (?:magic(?:al)? )?(.+?)s?", re.IGNORECASE)
_WORDS = ("hoard", "unguarded", "unguarded treasure")
_LONGEST_ITEM = 6  # words


def lots(
    scope: Scope, phrases: Phrases, at: Node, owners: tuple[Band, ...] = (), depth: int | None = None
) -> tuple[Lot, ...]:
    """`depth` is the level's number, or None for a table row."""
    reader = TreasureReader(scope, owners, depth)
    return tuple(lot for text, node in each_phrase(scope, phrases, at) for lot in reader.lots(text, node))


def gifts(scope: Scope, text: str, at: Node) -> list[ItemLot]:
    reader = TreasureReader(scope)
    entries = reader.grammar.entries(tidy(scope, text, at))
    return [reported(scope, at, NOTHING, reader.gift, entry, at) for entry in entries]


def coins(scope: Scope, text: str, at: Node) -> list[CoinLot]:
    reader = TreasureReader(scope)
    entries = Grammar(scope.world.tables.coins, reader.coin).entries(tidy(scope, text, at))
    fallback = CoinLot(scope.world.rules.standard_coin, ONE)
    return [reported(scope, at, fallback, reader.payment, entry, at) for entry in entries]


def holding(scope: Scope, text: str, at: Node) -> tuple[str, int]:
    """Parse a `has` condition into an item id or coin id, and a count."""
    return reported(scope, at, ("", 1), TreasureReader(scope).holding, tidy(scope, text, at), at)


def price(scope: Scope, text: str, at: Node) -> int:
    """An item's price, in the standard coin."""
    found = reported(scope, at, [ONE], prices, scope.world, tidy(scope, text, at))
    if len(found) != 1 or found[0].count or not re.fullmatch(r"[\w,. -]+", text):
        scope.error("bad-value", at, "an item has one price", "write it like `500 gp`")
    return found[0].lowest if found else 0


def _has_charges(world: World, item: MagicItem) -> bool:
    kind = world.rules.magic.item_kinds.get(item.kind)
    return bool((item.enchantment and item.enchantment.charges) or (kind and kind.charges))


class TreasureReader:
    """Item names are looked up before the grammar's keywords, so an item may be called `gold`."""

    def __init__(self, scope: Scope, owners: tuple[Band, ...] = (), depth: int | None = None) -> None:
        self._scope, self._owners, self._depth = scope, owners, depth
        self._valuables = Valuables(scope)
        self.grammar = Grammar(scope.world.tables.coins, self.knows)

    def knows(self, name: str) -> bool:
        return bool(self._scope.has_item(name) or self.coin(name) or self._valuables.kind(name))

    def coin(self, name: str) -> str | None:
        return denomination(self._scope.world, name)

    def lots(self, text: str, at: Node) -> list[Lot]:
        entries = self.entries(text)
        by_chance = ["chance" in each.notes for each in entries]
        if any(by_chance[:1]) and not all(by_chance) and not re.search(r"[;.] ", text):
            message = f"the chance in `{text}` may be for the first thing, or for all"
            self._scope.error("bad-value", at, message, "give each its own chance, or part them with `;`")
        fallback: list[Lot] = [NOTHING]
        return [lot for entry in entries for lot in reported(self._scope, at, fallback, self._entry, entry, at)]

    def entries(self, text: str) -> list[Entry]:
        """A valuable may have any name, so `gold and ivory comb worth 40 gp` is rejoined into one entry."""
        found: list[Entry] = []
        starts: list[int] = []
        end = 0
        for entry in self.grammar.entries(text):
            start = text.index(entry.text, end)
            end = start + len(entry.text)
            while found and "price" in entry.notes and not entry.counted and self._only_describes(found[-1]):
                start, _ = starts.pop(), found.pop()
                entry = self.grammar.entry(text[start:end])
            found.append(entry)
            starts.append(start)
        return found

    def gift(self, entry: Entry, at: Node) -> ItemLot:
        if self.coin(entry.name) and not self._scope.has_item(entry.name):
            raise PhraseError("money is not an item", f"write `coins: {entry.text}`")
        allow(entry, "a gift", "count", "charges", "feet")
        return self._scope.note(self._items(entry, at), at)

    def payment(self, entry: Entry, at: Node) -> CoinLot:
        allow(entry, "a payment", "count")
        return self._coins(entry, at)

    def holding(self, text: str, at: Node) -> tuple[str, int]:
        entry, *others = self.grammar.entries(text) or [Entry("", "")]
        if others:
            raise PhraseError("`has` asks for one thing", "put a `has` for each under `all:`")
        allow(entry, "a condition", "count", "feet")
        if count_of(entry, None).count:
            raise PhraseError("a condition cannot roll dice", "give a number")
        if not self._scope.has_item(entry.name) and (coin := self.coin(entry.name)):
            return coin, count_of(entry, None).lowest
        lot = self._items(entry, at) if text else NOTHING
        return lot.item, lot.count.lowest

    def _only_describes(self, entry: Entry) -> bool:
        name = entry.name
        if "price" in entry.notes or self._scope.has_item(name) or self._scope.item_names.is_near(name):
            return False
        if self.coin(name) or self._valuables.kind(name):
            return "count" not in entry.notes and not name.lower().endswith("s")
        return not (name.lower() in _WORDS or any(each.fullmatch(name) for each in (ROLL, _TYPE, _MAGIC)))

    def _entry(self, entry: Entry, at: Node) -> list[Lot]:
        scope = self._scope
        found = self._things(entry, at)
        chance = scope.chance(entry.notes["chance"].replace(" %", "%"), at) if "chance" in entry.notes else None
        if chance and found[1:]:
            raise PhraseError("one chance cannot cover several kinds of treasure", "put them in a row of a table")
        within = f"{entry.containers} {entry.container}".strip()
        return [lot if lot is NOTHING else scope.note(replace(lot, chance=chance, within=within), at) for lot in found]

    def _things(self, entry: Entry, at: Node) -> list[Lot]:
        name = entry.name
        if "price" in entry.notes:
            return self._priced(entry, at)
        if not self._scope.has_item(name):
            if means_nothing(entry):
                return []
            if not name or self.coin(name):
                allow(entry, "coins", "chance", "count")
                return [self._coins(entry, at)]
            if self._valuables.kind(name):
                return list(self._valuables.lots(entry, at))
            if drawn := self._drawn(entry, at):
                return drawn
            if re.search(rf"\d ?{self.grammar.coin}", name, re.IGNORECASE):
                remedy = "write it like `silver cup worth 40 gp`, and put remarks in `notes:`"
                raise PhraseError(f"cannot tell what the money in `{entry.text}` is for", remedy)
        allow(entry, f"`{name}`", "chance", "count", "charges", "feet")
        return [self._items(entry, at)]

    def _coins(self, entry: Entry, at: Node) -> CoinLot:
        world = self._scope.world
        if not entry.name:
            raise PhraseError(f"`{entry.text}` does not say which coin", "write it like `1200 gp`")
        coin = self.coin(entry.name) or self._scope.choice("coin", entry.name, at, list(world.tables.coins))
        if not entry.counted and coin in world.tables.coins:
            raise PhraseError(f"`{entry.text}` does not say how many coins", f"write it like `1200 {coin}`")
        return CoinLot(coin, count_of(entry, None))

    def _items(self, entry: Entry, at: Node) -> ItemLot:
        scope, count = self._scope, count_of(entry)
        item_id = scope.item(entry.name or entry.text, at)
        plain, magic = scope.world.equipment.get(item_id), (scope.forged | scope.world.magic_items).get(item_id)
        if entry.pair and re.search(r"\b(?:boot|gauntlet|glove|bracer)s\b", entry.name, re.IGNORECASE):
            count = ONE
        if "feet" in entry.notes:
            lengths, over = divmod(int(entry.notes["feet"]), plain.length) if plain and plain.length else (0, 1)
            if over or not lengths or count.count:
                remedy = f"it comes in lengths of {plain.length}’" if plain and plain.length else "leave the length out"
                raise PhraseError(f"`{entry.name}` cannot be {entry.notes['feet']}’ long", remedy)
            count = at_most(Dice.fixed(count.lowest * lengths))
        charges = dice(entry.notes["charges"]) if "charges" in entry.notes else None
        if charges and (plain or (magic and not _has_charges(scope.world, magic))):
            raise PhraseError(f"`{entry.name}` has no charges", "leave them out", part=entry.notes["charges"])
        if magic and entry.counted and not charges and is_ammunition(scope.world, magic):
            return ItemLot(item_id, ONE, count)  # magic arrows are one item, with a charge per arrow
        return ItemLot(item_id, count, charges)

    def _priced(self, entry: Entry, at: Node) -> list[Lot]:
        scope, name = self._scope, entry.name
        if name.lower() in ("coins", "coin", "loose coins") or (self.coin(name) and entry.priced == "total"):
            return [self._coins_worth(entry)]
        if re.search(rf"\d ?{self.grammar.coin}", name, re.IGNORECASE):
            raise PhraseError(f"`{entry.text}` has two prices", "part the treasures with a comma")
        plain = scope.world.equipment.get(scope.item_names.find(name) or "")
        if plain and prices(scope.world, entry.notes["price"]) == [Dice.fixed(plain.cost or 0)]:
            allow(entry, f"`{name}`", "chance", "count", "price", "feet")
            return [self._items(entry, at)]
        if plain and plain.kind in ("weapon", "armour"):
            message = f"this is read as a valuable, which cannot be used as a {plain.name.lower()}"
            scope.warn_doubtful(at, message, f"for both, define an item with `like: {plain.id}` and a `worth:`")
        elif not plain and (item := name if scope.has_item(name) else self._magic_within(name)):
            raise PhraseError(f"`{item}` is an item, and cannot be priced here", "give it a `worth:` under `items:`")
        return list(self._valuables.lots(entry, at))

    def _coins_worth(self, entry: Entry) -> CoinLot:
        """`200 gp in silver` is 2,000 sp."""
        world = self._scope.world
        allow(entry, "coins", "chance", "price")
        standard, worth = world.rules.standard_coin, prices(world, entry.notes["price"])[0]
        coin = self.coin(entry.name) or standard
        if coin == standard:
            return CoinLot(coin, worth)
        count, over = divmod(worth.lowest * world.tables.coins[standard], world.tables.coins[coin])
        if over or worth.count:
            raise PhraseError(f"`{entry.text}` is not a whole number of {coin}", f"give it in {coin}")
        return CoinLot(coin, Dice.fixed(count))

    def _magic_within(self, name: str) -> str | None:
        """The name of a magic item that appears within a longer name."""
        if re.search(r"(?:^| )\+\d", name):
            return name
        words = name.split()
        for start in range(len(words)):
            for end in range(start + 2, min(start + _LONGEST_ITEM, len(words)) + 1):
                part = " ".join(words[start:end])
                if self._scope.item_names.find(part) in self._scope.world.magic_items:
                    return part
        return None

    def _drawn(self, entry: Entry, at: Node) -> list[Lot]:
        """Treasure that is rolled on a table. Empty if the entry names no table."""
        scope, name, depth = self._scope, entry.name, self._depth
        if roll := ROLL.fullmatch(name):
            allow(entry, "a roll", "chance", "count")
            if depth is None:
                return [TableLot(roll[1], count_of(entry)) if scope.kind_of(roll[1], at, "table") else NOTHING]
            rolled(scope, roll[1], at, "treasure", depth)  # reports a table with no treasure
            return [TableLot(fitted(scope, roll[1], depth), count_of(entry))]
        if (magic := _MAGIC.fullmatch(name)) and (tables := list(scope.world.magic_tables)):
            allow(entry, "a random item", "chance", "count")
            words = {word.removesuffix("s"): table for table in tables for word in table.split("_") if word != "and"}
            kinds = [scope.choice("kind of magic item", magic[1], at, words)] if magic[1] else tables
            return [MagicLot(tuple(kinds), count_of(entry))]
        if letter := _TYPE.fullmatch(name):
            allow(entry, "a treasure type", "chance", "count")
            if (count := count_of(entry)).count:
                raise PhraseError("a treasure type cannot be rolled a random number of times", "give a number")
            return [
                TypeLot(scope.choice("treasure type", letter[1], at, list(scope.world.treasure_types)))
            ] * count.lowest
        if name.lower() not in _WORDS:
            return []
        allow(entry, f"`{name}`", "chance")
        if name.lower() == "hoard":
            return self._hoard() or [NOTHING]
        if depth is None or not (table := for_depth(scope.world.unguarded_treasure.values(), depth)):
            raise PhraseError("unguarded treasure goes by a level, and so has no place here", "list some")
        return [UnguardedLot(table.id)]

    def _hoard(self) -> list[Lot]:
        scope = self._scope
        if not self._owners:
            raise PhraseError("there are no monsters here to have a hoard", "name a type, such as `type C`")
        monsters = [scope.monsters.get(band.monsters[0]) if band.monsters else None for band in self._owners]
        found: list[Lot] = []
        for monster in filter(None, monsters):
            found += [TypeLot(type_id) for type_id in monster.treasure.lair]
            if monster.treasure.lair_extra:
                found.append(CoinLot(scope.world.rules.standard_coin, Dice.fixed(monster.treasure.lair_extra)))
        if not found and all(monsters):
            raise PhraseError("these monsters keep no hoard", "name a type, such as `type C`, or remove it")
        return found
