"""Phrases for treasure: `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C`."""

import re
from dataclasses import replace

from tenfoot.language.implied_items import is_ammunition
from tenfoot.language.phrases.entries import (
    ONE,
    TABLE_ROLL,
    WrittenEntry,
    call_or_report,
    check_max_count,
    check_modifiers,
    entry_count,
    is_none_entry,
    iter_phrases,
    normalise_phrase,
    parse_dice,
)
from tenfoot.language.phrases.grammar import PhraseEntry, PhraseError, PhraseParser
from tenfoot.language.phrases.money import denomination, parse_prices
from tenfoot.language.phrases.valuables import ValuablesReader
from tenfoot.language.schema.fields import Phrases
from tenfoot.language.scope import Scope
from tenfoot.language.table_rolls import add_level_table, check_table_rows
from tenfoot.prose import a_or_an
from tenfoot.srd.catalog.level_tables import table_for_depth
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.treasure import CoinLot, ItemLot, Lot, MagicLot, TableLot, TypeLot, UnguardedLot
from tenfoot_engine.model.world import World

ERROR_PLACEHOLDER = ItemLot("", ONE)  # stands in for an entry whose error has been reported

_TYPE = re.compile(r"(?:(?:treasure )?type|tt):? (\w)", re.IGNORECASE)
_MAGIC = re.compile(r"(?:random )?magic(?:al)? items?|random (?:magic(?:al)? )?(.+?)s?", re.IGNORECASE)
_KEYWORDS = ("hoard", "unguarded", "unguarded treasure")
_MAX_ITEM_NAME_WORDS = 6  # words


def parse_treasure(
    scope: Scope, phrases: Phrases, at: Node, owners: tuple[MonsterGroupSpec, ...] = (), depth: int | None = None
) -> tuple[Lot, ...]:
    """`depth` is the level's number, or None for a table row."""
    reader = TreasureReader(scope, owners, depth)
    return tuple(lot for text, node in iter_phrases(scope, phrases, at) for lot in reader.read_treasure(text, node))


def parse_gifts(scope: Scope, text: str, at: Node) -> list[ItemLot]:
    reader = TreasureReader(scope)
    entries = reader.parser.parse(normalise_phrase(scope, text, at))
    return [call_or_report(scope, at, ERROR_PLACEHOLDER, reader.read_gift, entry, at) for entry in entries]


def parse_coins(scope: Scope, text: str, at: Node) -> list[CoinLot]:
    reader = TreasureReader(scope)
    entries = PhraseParser(scope.world.tables.coins, reader.find_coin).parse(normalise_phrase(scope, text, at))
    fallback = CoinLot(scope.world.rules.standard_coin, ONE)
    return [call_or_report(scope, at, fallback, reader.read_payment, entry, at) for entry in entries]


def parse_has_condition(scope: Scope, text: str, at: Node) -> tuple[str, int]:
    """Parse a `has` condition into an item id or coin id, and a count."""
    return call_or_report(
        scope, at, ("", 1), TreasureReader(scope).read_has_condition, normalise_phrase(scope, text, at), at
    )


def parse_item_price(scope: Scope, text: str, at: Node) -> int:
    """An item's price, in the standard coin."""
    found = call_or_report(scope, at, [ONE], parse_prices, scope.world, normalise_phrase(scope, text, at))
    if len(found) != 1 or found[0].count or not re.fullmatch(r"[\w,. -]+", text):
        scope.error("bad-value", at, "an item has one price", "write it like `500 gp`")
    return found[0].lowest if found else 0


def _has_charges(world: World, item: MagicItem) -> bool:
    kind = world.rules.magic.item_kinds.get(item.kind)
    return bool((item.enchantment and item.enchantment.charges) or (kind and kind.charges))


class TreasureReader:
    """Item names are looked up before the grammar's keywords, so an item may be called `gold`."""

    def __init__(self, scope: Scope, owners: tuple[MonsterGroupSpec, ...] = (), depth: int | None = None) -> None:
        self._scope, self._owners, self._depth = scope, owners, depth
        self._valuables = ValuablesReader(scope)
        self.parser = PhraseParser(scope.world.tables.coins, self.is_known_name)

    def is_known_name(self, name: str) -> bool:
        return bool(self._scope.has_item(name) or self.find_coin(name) or self._valuables.find_kind(name))

    def find_coin(self, name: str) -> str | None:
        return denomination(self._scope.world, name)

    def read_treasure(self, text: str, at: Node) -> list[Lot]:
        entries = self.parse_entries(text)
        by_chance = ["chance" in each.modifiers for each in entries]
        if any(by_chance[:1]) and not all(by_chance) and not re.search(r"[;.] ", text):
            message = f"the chance in `{text}` may be for the first thing, or for all"
            self._scope.error("bad-value", at, message, "give each its own chance, or part them with `;`")
        fallback: list[Lot] = [ERROR_PLACEHOLDER]
        found: list[Lot] = []
        for entry in entries:
            lots = call_or_report(self._scope, at, fallback, self._read_entry, entry, at)
            self._scope.record_origin(WrittenEntry(entry, lots), at)
            found += lots
        return found

    def parse_entries(self, text: str) -> list[PhraseEntry]:
        """A valuable may have any name, so `gold and ivory comb worth 40 gp` is rejoined into one entry."""
        found: list[PhraseEntry] = []
        starts: list[int] = []
        end = 0
        for entry in self.parser.parse(text):
            start = text.index(entry.text, end)
            end = start + len(entry.text)
            while found and "price" in entry.modifiers and not entry.has_count and self._is_name_fragment(found[-1]):
                start, _ = starts.pop(), found.pop()
                entry = self.parser.parse_entry(text[start:end])
            found.append(entry)
            starts.append(start)
        return found

    def read_gift(self, entry: PhraseEntry, at: Node) -> ItemLot:
        if self.find_coin(entry.name) and not self._scope.has_item(entry.name):
            raise PhraseError("money is not an item", f"write `coins: {entry.text}`")
        check_modifiers(entry, "a gift", "count", "charges", "feet")
        return self._scope.record_origin(self._read_items(entry, at), at)

    def read_payment(self, entry: PhraseEntry, at: Node) -> CoinLot:
        check_modifiers(entry, "a payment", "count")
        return self._read_coins(entry, at)

    def read_has_condition(self, text: str, at: Node) -> tuple[str, int]:
        entry, *others = self.parser.parse(text) or [PhraseEntry("", "")]
        if others:
            raise PhraseError("`has` asks for one thing", "put a `has` for each under `all:`")
        check_modifiers(entry, "a condition", "count", "feet")
        if entry_count(entry, None).count:
            raise PhraseError("a condition cannot roll dice", "give a number")
        if not self._scope.has_item(entry.name) and (coin := self.find_coin(entry.name)):
            return coin, entry_count(entry, None).lowest
        lot = self._read_items(entry, at) if text else ERROR_PLACEHOLDER
        return lot.item, lot.count.lowest

    def _is_name_fragment(self, entry: PhraseEntry) -> bool:
        name = entry.name
        if "price" in entry.modifiers or self._scope.has_item(name) or self._scope.item_names.has_close_match(name):
            return False
        if self.find_coin(name) or self._valuables.find_kind(name):
            return "count" not in entry.modifiers and not name.lower().endswith("s")
        return not (name.lower() in _KEYWORDS or any(each.fullmatch(name) for each in (TABLE_ROLL, _TYPE, _MAGIC)))

    def _read_entry(self, entry: PhraseEntry, at: Node) -> list[Lot]:
        scope = self._scope
        found = self._read_contents(entry, at)
        chance = (
            scope.parse_chance(entry.modifiers["chance"].replace(" %", "%"), at)
            if "chance" in entry.modifiers
            else None
        )
        if chance and found[1:]:
            raise PhraseError("one chance cannot cover several kinds of treasure", "put them in a row of a table")
        within = f"{entry.container_count} {entry.container}".strip()
        return [
            lot if lot is ERROR_PLACEHOLDER else scope.record_origin(replace(lot, chance=chance, within=within), at)
            for lot in found
        ]

    def _read_contents(self, entry: PhraseEntry, at: Node) -> list[Lot]:
        name = entry.name
        if "price" in entry.modifiers:
            return self._read_priced(entry, at)
        if not self._scope.has_item(name):
            if is_none_entry(entry):
                return []
            if not name or self.find_coin(name):
                check_modifiers(entry, "coins", "chance", "count")
                return [self._read_coins(entry, at)]
            if self._valuables.find_kind(name):
                return list(self._valuables.read(entry, at))
            if drawn := self._read_random_treasure(entry, at):
                return drawn
            if re.search(rf"\d ?{self.parser.coin_pattern}", name, re.IGNORECASE):
                remedy = "write it like `silver cup worth 40 gp`, and put remarks in `notes:`"
                raise PhraseError(f"cannot tell what the money in `{entry.text}` is for", remedy)
        check_modifiers(entry, f"`{name}`", "chance", "count", "charges", "feet")
        return [self._read_items(entry, at)]

    def _read_coins(self, entry: PhraseEntry, at: Node) -> CoinLot:
        world = self._scope.world
        if not entry.name:
            raise PhraseError(f"`{entry.text}` does not say which coin", "write it like `1200 gp`")
        coin = self.find_coin(entry.name) or self._scope.resolve_choice(
            "coin", entry.name, at, list(world.tables.coins)
        )
        if not entry.has_count and coin in world.tables.coins:
            raise PhraseError(f"`{entry.text}` does not say how many coins", f"write it like `1200 {coin}`")
        return CoinLot(coin, entry_count(entry, None))

    def _read_items(self, entry: PhraseEntry, at: Node) -> ItemLot:
        scope, count = self._scope, entry_count(entry)
        item_id = scope.resolve_item(entry.name or entry.text, at)
        plain, magic = scope.world.equipment.get(item_id), (scope.implied_items | scope.world.magic_items).get(item_id)
        if entry.pair and re.search(r"\b(?:boot|gauntlet|glove|bracer)s\b", entry.name, re.IGNORECASE):
            count = ONE
        if "feet" in entry.modifiers:
            lengths, over = divmod(int(entry.modifiers["feet"]), plain.length) if plain and plain.length else (0, 1)
            if over or not lengths or count.count:
                remedy = f"it comes in lengths of {plain.length}’" if plain and plain.length else "leave the length out"
                raise PhraseError(f"`{entry.name}` cannot be {entry.modifiers['feet']}’ long", remedy)
            count = check_max_count(Dice.fixed(count.lowest * lengths))
        charges = parse_dice(entry.modifiers["charges"]) if "charges" in entry.modifiers else None
        if charges and (plain or (magic and not _has_charges(scope.world, magic))):
            raise PhraseError(f"`{entry.name}` has no charges", "leave them out", part=entry.modifiers["charges"])
        if magic and entry.has_count and not charges and is_ammunition(scope.world, magic):
            return ItemLot(item_id, ONE, count)  # magic arrows are one item, with a charge per arrow
        return ItemLot(item_id, count, charges)

    def _read_priced(self, entry: PhraseEntry, at: Node) -> list[Lot]:
        scope, name = self._scope, entry.name
        if name.lower() in ("coins", "coin", "loose coins") or (self.find_coin(name) and entry.price_basis == "total"):
            return [self._coins_worth(entry)]
        if re.search(rf"\d ?{self.parser.coin_pattern}", name, re.IGNORECASE):
            raise PhraseError(f"`{entry.text}` has two prices", "part the treasures with a comma")
        plain = scope.world.equipment.get(scope.item_names.find(name) or "")
        if plain and parse_prices(scope.world, entry.modifiers["price"]) == [Dice.fixed(plain.cost or 0)]:
            check_modifiers(entry, f"`{name}`", "chance", "count", "price", "feet")
            return [self._read_items(entry, at)]
        if plain and plain.kind in ("weapon", "armour"):
            message = f"this is read as a valuable, which cannot be used as {a_or_an(plain.name.lower())}"
            scope.warn_ambiguous(at, message, f"for both, define an item with `like: {plain.id}` and a `worth:`")
        elif not plain and (item := name if scope.has_item(name) else self._magic_within(name)):
            raise PhraseError(f"`{item}` is an item, and cannot be priced here", "give it a `worth:` under `items:`")
        return list(self._valuables.read(entry, at))

    def _coins_worth(self, entry: PhraseEntry) -> CoinLot:
        """`200 gp in silver` is 2,000 sp."""
        world = self._scope.world
        check_modifiers(entry, "coins", "chance", "price")
        standard, worth = world.rules.standard_coin, parse_prices(world, entry.modifiers["price"])[0]
        coin = self.find_coin(entry.name) or standard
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
            for end in range(start + 2, min(start + _MAX_ITEM_NAME_WORDS, len(words)) + 1):
                part = " ".join(words[start:end])
                if self._scope.item_names.find(part) in self._scope.world.magic_items:
                    return part
        return None

    def _read_random_treasure(self, entry: PhraseEntry, at: Node) -> list[Lot]:
        """Treasure that is rolled on a table. Empty if the entry names no table."""
        scope, name, depth = self._scope, entry.name, self._depth
        if roll := TABLE_ROLL.fullmatch(name):
            check_modifiers(entry, "a roll", "chance", "count")
            if depth is None:
                return [
                    TableLot(roll[1], entry_count(entry))
                    if scope.resolve_kind(roll[1], at, "table")
                    else ERROR_PLACEHOLDER
                ]
            check_table_rows(scope, roll[1], at, "treasure", depth)  # reports a table with no treasure
            return [TableLot(add_level_table(scope, roll[1], depth), entry_count(entry))]
        if (magic := _MAGIC.fullmatch(name)) and (tables := list(scope.world.magic_tables)):
            check_modifiers(entry, "a random item", "chance", "count")
            words = {word.removesuffix("s"): table for table in tables for word in table.split("_") if word != "and"}
            kinds = [scope.resolve_choice("kind of magic item", magic[1], at, words)] if magic[1] else tables
            return [MagicLot(tuple(kinds), entry_count(entry))]
        if letter := _TYPE.fullmatch(name):
            check_modifiers(entry, "a treasure type", "chance", "count")
            if (count := entry_count(entry)).count:
                raise PhraseError("a treasure type cannot be rolled a random number of times", "give a number")
            return [
                TypeLot(scope.resolve_choice("treasure type", letter[1], at, list(scope.world.treasure_types)))
            ] * count.lowest
        if name.lower() not in _KEYWORDS:
            return []
        check_modifiers(entry, f"`{name}`", "chance")
        if name.lower() == "hoard":
            return self._hoard() or [ERROR_PLACEHOLDER]
        if depth is None or not (table := table_for_depth(scope.world.unguarded_treasure.values(), depth)):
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
