"""Phrases for valuables: `3 gems (10, 50 and 100 gp)`, `a pair of candlesticks worth 25 gp each`."""

import re
from collections import Counter

from tenfoot.language.phrases.entries import ONE, allow, count_of
from tenfoot.language.phrases.grammar import Entry, PhraseError
from tenfoot.language.phrases.money import prices
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import Names, stem
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.treasure import ValuableLot


class Valuables:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._kinds: Names[str] = Names()
        for kind in scope.world.valuables.values():
            self._kinds.add(kind.id, kind.name, *kind.aliases)

    def kind(self, name: str) -> str | None:
        return self._kinds.find(name)

    def lots(self, entry: Entry, at: Node) -> list[ValuableLot]:
        allow(entry, f"`{entry.name}`", "chance", "count", "price", "weight", "feet")
        kind, name = self._kind_and_name(entry.name)
        name += f" ({entry.notes['feet']}’)" if "feet" in entry.notes else ""
        weight = int(entry.notes["weight"].replace(",", "")) if "weight" in entry.notes else None
        if "price" not in entry.notes:
            return [ValuableLot(kind, count_of(entry), None, name, weight)]
        worths = prices(self._scope.world, entry.notes["price"])
        if entry.pair and entry.priced != "each" and len(worths) == 1:
            return [ValuableLot(kind, ONE, worths[0], f"pair of {entry.name}", weight)]
        if entry.priced == "total" and not entry.counted:
            name = entry.name
        if name and count_of(entry).highest > 1 and not re.search(r"s\b|\bmen\b|teeth", name):
            remedy = f"if it is one thing, write `a {entry.text}`"
            self._scope.warn_doubtful(at, f"this is read as {count_of(entry)} of `{name}`", remedy)
        return [ValuableLot(kind, count, worth, name, weight) for count, worth in _shares(entry, worths)]

    def _kind_and_name(self, name: str) -> tuple[str, str]:
        """The main noun gives the kind: `black pearl` is a pearl. The default is the last kind, jewellery."""
        kinds = self._scope.world.valuables
        if (sorted_as := re.fullmatch(r"(.+) \((.+)\)", name)) and (kind := self.kind(sorted_as[2])):
            return kind, sorted_as[1]
        noun = re.split(r" (?:of|with|set|in|on|from) | \(", name)[0].rpartition(" ")[2]
        kind = self.kind(name) or self.kind(noun) or list(kinds)[-1]
        plain = self.kind(name) and stem(name.lower().rpartition(" ")[2]) == stem(kinds[kind].name.lower())
        return kind, "" if plain else name


def _shares(entry: Entry, worths: list[Dice]) -> list[tuple[Dice, Dice]]:
    """(count, price) pairs: how many there are at each price."""
    count = count_of(entry)
    if len(worths) > 1:
        if entry.counted and count != Dice.fixed(len(worths)):
            message = f"`{entry.text}` gives {len(worths)} prices for {count} things"
            raise PhraseError(message, "give one price for each, or one price and `each`")
        listed = entry.notes["price"]
        if re.search(r"[a-z.], ", listed) and not re.search(" and | & ", listed) and f"{listed})" not in entry.text:
            message = f"the last sum in `{entry.text}` may be a price, or loose coins"
            raise PhraseError(message, "put the prices in parentheses, or a `;` before the coins")
        return [(Dice.fixed(times), worth) for worth, times in Counter(worths).items()]
    (worth,) = worths
    if entry.priced == "each" and not entry.counted:
        raise PhraseError(f"`{entry.text}` does not say how many there are", f"write it like `3 {entry.name} worth…`")
    if entry.container and not entry.priced and count != ONE:
        message = f"the price in `{entry.text}` may be for each one, or for the whole {entry.container}"
        raise PhraseError(message, "add `each` or `in all`")
    if entry.priced != "total" or count == ONE:
        return [(count, worth)]
    if count.count or worth.count or not count.lowest:
        raise PhraseError("a total cannot be shared out when dice are rolled", "give the price of each")
    each, over = divmod(worth.lowest, count.lowest)
    shares = ((over, each + 1), (count.lowest - over, each))
    return [(Dice.fixed(times), Dice.fixed(share)) for times, share in shares if times]
