"""Commands that take a list or a quantity: `give 2 torches, 50 gp to Thief`."""

import re
from dataclasses import replace
from math import ceil
from typing import Any

from tenfoot.play.console.choose_action import ActionChooser
from tenfoot.play.console.parse import InputError
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.view.possible_actions import Action
from tenfoot_engine.rules.rulebook import Rulebook

LIST_VERBS = ("buy", "sell", "drop", "give", "prepare", "order")
_MAX_ENTRIES = 100
_MAX_QUANTITY = 10_000


def choose_list_action(chooser: ActionChooser, book: Rulebook, verb: str, text: str) -> Action:
    """Combine a list into one action. The last entry's actor and recipient apply to every entry."""
    *firsts, last = _split_entries(chooser, verb, text)
    chosen = _choose_with_quantity(chooser, book, verb, last)
    people = " ".join(
        f"{part.joiner} {part.text}"
        for part in chooser.phrase_builder.phrase(chosen).parts
        if part.joiner and part.text
    )
    for first in reversed(firsts):
        chosen = _merge_actions(_choose_with_quantity(chooser, book, verb, f"{first} {people}"), chosen)
    return chosen


def _split_entries(chooser: ActionChooser, verb: str, text: str) -> list[str]:
    """Split at commas, except within a name such as `Sack, small`."""
    entries: list[str] = []
    for entry in text.split(",", _MAX_ENTRIES):
        if entries and verb != "order" and chooser.has_match(verb, f"{entries[-1].lstrip(' 0123456789')} {entry}"):
            entry = f"{entries.pop()} {entry}"
        entries.append(entry)
    return entries


def _choose_with_quantity(chooser: ActionChooser, book: Rulebook, verb: str, text: str) -> Action:
    """Parse one entry. A quantity comes first, or just before a coin's name."""
    coin = "|".join(book.coins)
    found = re.search(rf"\b(?P<coins>\d{{1,12}}) ?(?=(?:{coin})\b)|^\s*(?P<things>\d{{1,12}}) (?=\S)", text, re.I)
    if not found or verb == "order":
        return chooser.choose(verb, text)
    count = int(found["coins"] or found["things"])
    if found["things"] and not 1 <= count <= _MAX_QUANTITY:
        raise InputError(f"That number should be from 1 to {_MAX_QUANTITY:,}.")
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return chooser.choose(verb, rest, lambda action: _multiply_action(book, action, count))


def _multiply_action(book: Rulebook, action: Any, count: int) -> Any:
    if getattr(action, "coins", None):
        return replace(action, coins=dict.fromkeys(action.coins, count))
    if isinstance(action, c.PurchaseEquipment):
        count = ceil(count / book.items[action.item_ids[0]].lot)  # the shops sell whole lots
    name = "selections" if isinstance(action, c.PrepareSpells) else "item_ids"
    return replace(action, **{name: getattr(action, name) * count})


def _merge_actions(first: Any, rest: Any) -> Any:
    if isinstance(first, c.ReorderParty):
        return c.ReorderParty((first.order[0], *(each for each in rest.order if each != first.order[0])))
    both = {
        name: getattr(first, name) + getattr(rest, name) for name in ("item_ids", "selections") if hasattr(rest, name)
    }
    if hasattr(rest, "coins"):
        both["coins"] = first.coins | rest.coins
    return replace(rest, **both)
