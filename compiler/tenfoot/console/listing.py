"""Commands that take several things, or several of one: `give 2 torches, 50 gp to Thief`."""

import re
from dataclasses import replace
from typing import Any

from tenfoot.console.choosing import Chooser
from tenfoot.console.reading import UnclearError
from tenfoot_engine.crawl import commands as c
from tenfoot_engine.crawl.views.possible import Action
from tenfoot_engine.rules.rulebook import Rulebook

LISTING_VERBS = ("buy", "sell", "drop", "give", "prepare", "order")
_MOST_ENTRIES = 100
_MOST_AT_ONCE = 10_000


def choose_several(chooser: Chooser, book: Rulebook, verb: str, text: str) -> Action:
    """Whoever the last entry is by or for, all of them are."""
    *firsts, last = _entries(chooser, verb, text)
    chosen = _counted(chooser, book, verb, last)
    people = " ".join(
        f"{part.joiner} {part.text}" for part in chooser.phraser.phrase(chosen).parts if part.joiner and part.text
    )
    for first in reversed(firsts):
        chosen = _joined(_counted(chooser, book, verb, f"{first} {people}"), chosen)
    return chosen


def _entries(chooser: Chooser, verb: str, text: str) -> list[str]:
    """A comma parts them, unless it is in a name such as `Sack, small`."""
    entries: list[str] = []
    for entry in text.split(",", _MOST_ENTRIES):
        if entries and verb != "order" and chooser.understands(verb, f"{entries[-1].lstrip(' 0123456789')} {entry}"):
            entry = f"{entries.pop()} {entry}"
        entries.append(entry)
    return entries


def _counted(chooser: Chooser, book: Rulebook, verb: str, text: str) -> Action:
    """A count comes first, or just before a coin."""
    found = re.search(rf"\b(\d{{1,12}}) ?(?=(?:{'|'.join(book.coins)})\b)|^\s*(\d{{1,12}}) (?=\S)", text, re.IGNORECASE)
    if not found or verb == "order":
        return chooser.choose(verb, text)
    count = int(found[1] or found[2])
    if not (found[1] or 1 <= count <= _MOST_AT_ONCE):
        raise UnclearError(f"That number should be from 1 to {_MOST_AT_ONCE:,}.")
    return chooser.choose(
        verb, text[: found.start()] + " " + text[found.end() :], lambda action: _times(book, action, count)
    )


def _times(book: Rulebook, action: Any, count: int) -> Any:
    if getattr(action, "coins", None):
        return replace(action, coins=dict.fromkeys(action.coins, count))
    if isinstance(action, c.PurchaseEquipment):
        count = -(-count // book.items[action.item_ids[0]].lot)
    name = "selections" if isinstance(action, c.PrepareSpells) else "item_ids"
    return replace(action, **{name: getattr(action, name) * count})


def _joined(first: Any, rest: Any) -> Any:
    if isinstance(first, c.ReorderParty):
        return c.ReorderParty((first.order[0], *(each for each in rest.order if each != first.order[0])))
    both = {
        name: getattr(first, name) + getattr(rest, name) for name in ("item_ids", "selections") if hasattr(rest, name)
    }
    return replace(rest, **both, **({"coins": first.coins | rest.coins} if hasattr(rest, "coins") else {}))
