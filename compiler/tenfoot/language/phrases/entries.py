"""Shared by the phrase readers: splits a YAML field into phrases, reads counts, and reports errors as findings."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from tenfoot.language.phrases.grammar import ModifierKind, PhraseEntry, PhraseError
from tenfoot.language.phrases.numbers import parse_amount
from tenfoot.language.schema.fields import Phrases
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.remedies import quote_remedy
from tenfoot_engine.model.dice import MAX_DICE, Dice

T = TypeVar("T")

ONE = Dice.fixed(1)
TABLE_ROLL = re.compile(r"rolls? on (.+)", re.IGNORECASE)

_MODIFIER_NAMES: dict[ModifierKind, str] = {
    "chance": "a chance",
    "count": "a count",
    "price": "a price",
    "hp": "hit points",
    "hit_dice": "Hit Dice",
    "charges": "charges",
    "weight": "a weight",
    "feet": "a length",
}


@dataclass(frozen=True, slots=True)
class WrittenEntry:
    """Kept in the source map, for tools that change an entry's figures."""

    entry: PhraseEntry
    meaning: Sequence[object]  # groups of monsters, or lots of treasure


def normalise_phrase(scope: Scope, text: str, at: Node) -> str:
    """Normalise spaces and strip curly quotes and a final full stop. Empty if the phrase is too long."""
    return " ".join(text.split()).strip("“”").removesuffix(".") if scope.check_length(text, at) else ""


def iter_phrases(scope: Scope, phrases: Phrases, at: Node) -> Iterator[tuple[str, Node]]:
    """YAML splits a [flow list] at every comma, so rejoin pieces that were split inside a number or parentheses."""
    written, index = [phrases] if isinstance(phrases, str) else phrases, 0
    while index < len(written):
        text, node = normalise_phrase(scope, written[index], at / index), at / index
        index += 1
        while text and at.style == "[" and index < len(written):
            if _splits_number(text, written[index], node):
                text = normalise_phrase(scope, f"{text},{written[index]}", node)
                whole = node.span.source.span(node.span.line, node.span.column, len(text))
                words = f'put it in quotes ("{text}"), or leave the comma out'
                remedy = quote_remedy(words, whole if whole.covered == text else None, safe=True)
                if not (written[index + 1 :] and _splits_number(text, written[index + 1], node)):
                    scope.error("split-number", node, f"the comma in `{text}` cuts it into separate entries", remedy)
            elif text.count("(") > text.count(")"):
                text = normalise_phrase(scope, f"{text}, {written[index]}", node)
            else:
                break
            index += 1
        if text:
            yield text, node


def _splits_number(before: str, after: str, at: Node) -> bool:
    touching = f"{before},{after}" in " ".join(at.span.text.split())
    return touching and before[-1:].isdigit() and bool(re.match(r"\d{3}(?!\d)", after))


def is_none_entry(entry: PhraseEntry) -> bool:
    return entry.text.lower() in ("none", "nothing", "nil", "-", "–", "—")


def call_or_report(scope: Scope, at: Node, fallback: T, read: Callable[..., T], *arguments: object) -> T:
    """Call `read`. If it raises a PhraseError, report that and return `fallback`."""
    try:
        return read(*arguments)
    except PhraseError as error:
        scope.error(error.rule, at, error.message, error.remedy, error.part)
        return fallback


def check_modifiers(entry: PhraseEntry, what: str, *allowed: ModifierKind) -> None:
    """Reject any modifier that is repeated or not `allowed`, so that none is silently ignored."""
    if entry.repeated:
        raise PhraseError(f"`{entry.text}` gives {_MODIFIER_NAMES[entry.repeated]} twice", "keep one")
    for modifier, value in entry.modifiers.items():
        if modifier not in allowed:
            raise PhraseError(
                f"{what} cannot be given {_MODIFIER_NAMES[modifier]}", "move that to `notes:`", part=value
            )


def parse_dice(text: str) -> Dice:
    try:
        return parse_amount(text)
    except ValueError as error:
        raise PhraseError(f"cannot read `{text}`", str(error), "bad-dice", text) from error


def entry_count(entry: PhraseEntry, most: int | None = MAX_DICE) -> Dice:
    count = parse_dice(entry.modifiers["count"]) if "count" in entry.modifiers else Dice.fixed(2 if entry.pair else 1)
    if entry.container_count and (containers := parse_dice(entry.container_count)) != ONE:
        if not entry.per_container or containers.count or count.count:
            remedy = f"write it like `3 {entry.container} of 100 gp each`, with no dice, or give the total alone"
            raise PhraseError(f"`{entry.text}` does not say how much there is in all", remedy)
        count = Dice.fixed(containers.lowest * count.lowest)
    return count if most is None else check_max_count(count, most)


def check_max_count(count: Dice, most: int = MAX_DICE) -> Dice:
    if count.highest > most:
        message = f"this could come to {count.highest:,}, and the most allowed is {most:,}"
        raise PhraseError(message, "use fewer", "too-large")
    return count
