"""The short phrases that stock a dungeon, such as `2d4 goblins`: a count, and a name."""

import re
from collections.abc import Iterator

from tenfoot.adventure.rolling import fitted, rolled
from tenfoot.adventure.scope import LONGEST_PHRASE, Scope
from tenfoot.adventure.source.fields import Phrases
from tenfoot.diagnostics.findings import Finding
from tenfoot.reading.names import slug
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import MOST_DICE, Dice
from tenfoot_engine.content.monsters import Band

ONE = Dice.fixed(1)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
# Loose on purpose: whatever looks like an attempt at dice is handed to the dice reader, which explains itself.
_COUNTED = re.compile(
    r"((?:\d[\d,.]*(?:d[\d%]*(?![a-z]))?|d[\d%]+)(?:\s*[-+−–x×*]\s*\d[\d,]*(?:d\d*)?)*)\s*(?:[x×]\s+)?(.*)",
    re.IGNORECASE | re.DOTALL,
)
ROLL = re.compile(r"(?:(.+) )?rolls? on (.+)", re.IGNORECASE)


def tidy(scope: Scope, text: str, at: Node) -> str:
    return " ".join(text.split()).strip("“”").removesuffix(".") if scope.short_enough(text, at) else ""


def each_phrase(scope: Scope, phrases: Phrases, at: Node) -> Iterator[tuple[str, Node]]:
    written, index = [phrases] if isinstance(phrases, str) else phrases, 0
    while index < len(written):
        text, node = tidy(scope, written[index], at / index), at / index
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


def count_and_name(scope: Scope, text: str, at: Node) -> tuple[Dice, str]:
    found = _COUNTED.fullmatch(text)
    first, _, rest = text.partition(" ")
    if rest and first.lower() in _NUMBERS:
        return Dice.fixed(_NUMBERS.index(first.lower()) + 1), rest
    if not found:
        return ONE, re.sub(r"^an? ", "", text, flags=re.IGNORECASE)
    return scope.parsed(Dice.parse, found[1], at) or ONE, found[2]


def without_count(text: str) -> str:
    found = _COUNTED.fullmatch(text)
    return found[2] if found else text


def bounded(scope: Scope, count: Dice, at: Node) -> Dice:
    if count.highest > MOST_DICE:
        message = f"this could come to {count.highest:,}, and the most allowed is {MOST_DICE:,}"
        scope.error("too-large", at, message, "use fewer")
    return count


def turns(scope: Scope, text: str, at: Node) -> int:
    duration = scope.duration(text, at)
    if duration is None:
        return 1
    if duration.amount.count or duration.unit == "round":
        scope.error("bad-value", at, "this must be a fixed number of turns or days", "such as `6 turns`")
    return duration.amount.lowest * (scope.world.rules.time.turns_in_day if duration.unit == "day" else 1)


def band(scope: Scope, text: str, at: Node) -> Band:
    count, name = count_and_name(scope, tidy(scope, text, at), at)
    if ROLL.fullmatch(text) or slug(name) in scope.world.npc_parties:
        remedy = "only a room can roll for its monsters; an NPC party goes alone, in `spawn` or a wandering row"
        scope.error("bad-value", at, f"`{text}` cannot stand here", remedy)
        return Band((), count)
    if count.highest < 1:
        scope.error("bad-dice", at, f"`{text}` comes to no monsters", "use at least 1")
    if not name and len(text) <= LONGEST_PHRASE:
        scope.error("unknown-monster", at, f"`{text}` names no monster", "write it like `3 goblins`")
    ids = scope.monster(name, at) if name else ()
    kind = scope.monsters.get(ids[0]) if ids else None
    if kind and name == text and name.endswith("s") and not re.search(r"s\b", f"{kind.id} {kind.name}"):
        message = f"`{text}` has no number, so there is one"
        remedy = f"say how many, as in `{kind.appearing or 3} {text}`"
        scope.findings.add(Finding("uncounted-monsters", message, at.span, remedy, "advice"))
    return scope.note(Band(ids, bounded(scope, count, at)), at)


def bands(scope: Scope, phrases: Phrases, at: Node) -> tuple[Band, ...]:
    return tuple(band(scope, text, node) for text, node in each_phrase(scope, phrases, at))


def occupants(scope: Scope, phrases: Phrases, at: Node, depth: int) -> tuple[tuple[Band, ...], tuple[str, ...]]:
    """A room's bands, and the table of each roll for more."""
    fixed: list[Band] = []
    tables: list[str] = []
    for text, node in each_phrase(scope, phrases, at):
        if roll := ROLL.fullmatch(text):
            once = roll[1] in (None, "1", "a")
            if not once or any(row.adventurers for row in rolled(scope, roll[2], node, "monsters", depth)):
                remedy = "list `roll on TABLE` once for each roll, on a table with no NPC party"
                scope.error("bad-value", node, f"a room cannot be stocked with `{text}`", remedy)
            tables.append(fitted(scope, roll[2], depth))
        else:
            fixed.append(band(scope, text, node))
    return tuple(fixed), tuple(tables)


def adventurers(scope: Scope, text: str, at: Node) -> tuple[str, Dice | None] | None:
    """The NPC party that a phrase names, if it names one, and any count that it gives."""
    found = _COUNTED.fullmatch(text[:LONGEST_PHRASE])
    party_id = slug(found[2] if found else text)
    if party_id not in scope.world.npc_parties:
        return None
    return party_id, bounded(scope, count_and_name(scope, text, at)[0], at) if found else None
