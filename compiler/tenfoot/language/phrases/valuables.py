"""Phrases for valuables: `3 gems (10, 50 and 100 gp)`, `a pair of candlesticks worth 25 gp each`."""

import re
from collections import Counter

from tenfoot.language.phrases.entries import ONE, check_modifiers, entry_count
from tenfoot.language.phrases.grammar import PhraseEntry, PhraseError
from tenfoot.language.phrases.money import parse_prices
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import NameIndex, stem
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.treasure import ValuableLot


class ValuablesReader:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._kinds: NameIndex[str] = NameIndex()
        for kind in scope.world.valuables.values():
            self._kinds.add(kind.id, kind.name, *kind.aliases)

    def find_kind(self, name: str) -> str | None:
        return self._kinds.find(name)

    def read(self, entry: PhraseEntry, at: Node) -> list[ValuableLot]:
        check_modifiers(entry, f"`{entry.name}`", "chance", "count", "price", "weight", "feet")
        kind, name = self._kind_and_name(entry.name)
        name += f" ({entry.modifiers['feet']}’)" if "feet" in entry.modifiers else ""
        weight = int(entry.modifiers["weight"].replace(",", "")) if "weight" in entry.modifiers else None
        if "price" not in entry.modifiers:
            return [ValuableLot(kind, entry_count(entry), None, name, weight)]
        worths = parse_prices(self._scope.world, entry.modifiers["price"])
        if entry.pair and entry.price_basis != "each" and len(worths) == 1:
            return [ValuableLot(kind, ONE, worths[0], f"pair of {entry.name}", weight)]
        if entry.price_basis == "total" and not entry.has_count:
            name = entry.name
        if name and entry_count(entry).highest > 1 and not re.search(r"s\b|\bmen\b|teeth", name):
            remedy = f"if it is one thing, write `a {entry.text}`"
            self._scope.warn_ambiguous(at, f"this is read as {entry_count(entry)} of `{name}`", remedy)
        return [ValuableLot(kind, count, worth, name, weight) for count, worth in _counts_by_price(entry, worths)]

    def _kind_and_name(self, name: str) -> tuple[str, str]:
        """The main noun gives the kind: `black pearl` is a pearl. The default is the last kind, jewellery."""
        kinds = self._scope.world.valuables
        if (sorted_as := re.fullmatch(r"(.+) \((.+)\)", name)) and (kind := self.find_kind(sorted_as[2])):
            return kind, sorted_as[1]
        noun = re.split(r" (?:of|with|set|in|on|from) | \(", name)[0].rpartition(" ")[2]
        kind = self.find_kind(name) or self.find_kind(noun) or list(kinds)[-1]
        plain = self.find_kind(name) and stem(name.lower().rpartition(" ")[2]) == stem(kinds[kind].name.lower())
        return kind, "" if plain else name


def _counts_by_price(entry: PhraseEntry, worths: list[Dice]) -> list[tuple[Dice, Dice]]:
    """(count, price) pairs: how many there are at each price."""
    count = entry_count(entry)
    if len(worths) > 1:
        if entry.has_count and count != Dice.fixed(len(worths)):
            message = f"`{entry.text}` gives {len(worths)} prices for {count} things"
            raise PhraseError(message, "give one price for each, or one price and `each`")
        listed = entry.modifiers["price"]
        if re.search(r"[a-z.], ", listed) and not re.search(" and | & ", listed) and f"{listed})" not in entry.text:
            message = f"the last sum in `{entry.text}` may be a price, or loose coins"
            raise PhraseError(message, "put the prices in parentheses, or a `;` before the coins")
        return [(Dice.fixed(times), worth) for worth, times in Counter(worths).items()]
    (worth,) = worths
    if entry.price_basis == "each" and not entry.has_count:
        raise PhraseError(f"`{entry.text}` does not say how many there are", f"write it like `3 {entry.name} worth…`")
    if entry.container and not entry.price_basis and count != ONE:
        message = f"the price in `{entry.text}` may be for each one, or for the whole {entry.container}"
        raise PhraseError(message, "add `each` or `in all`")
    if entry.price_basis != "total" or count == ONE:
        return [(count, worth)]
    if count.count or worth.count or not count.lowest:
        raise PhraseError("a total cannot be shared out when dice are rolled", "give the price of each")
    each, over = divmod(worth.lowest, count.lowest)
    shares = ((over, each + 1), (count.lowest - over, each))
    return [(Dice.fixed(times), Dice.fixed(share)) for times, share in shares if times]
