"""What an adventure may name: the World's entries and its own."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from tenfoot.catalogs.names import equipment_names, monster_names
from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.reading.names import Names, did_you_mean
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.monsters import Monster
from tenfoot_engine.content.story import TOWN
from tenfoot_engine.content.world import World

T = TypeVar("T")

_PLACES = ("town", "dungeon", "room", "link")  # these share one set of ids


class Scope:
    """Ids come from the YAML as written, so that naming an entry which has a fault is not a second fault."""

    def __init__(self, world: World, root: Node, findings: Findings) -> None:
        self.world = world
        self.findings = findings
        self.monsters: dict[str, Monster] = dict(world.monsters)
        self.monster_names: Names[tuple[str, ...]] = Names()
        self.item_names: Names[str] = Names()
        self._declared: dict[str, dict[str, Span]] = {"town": {TOWN: root.span}}
        for kind, owner in _owners(root):
            for entry_id in owner.entries(f"{kind}s"):
                self._declare(kind, entry_id, (owner / f"{kind}s").key(entry_id))
        for monster_id, node in root.entries("monsters").items():
            self.monster_names.add((monster_id,), *_names_of(monster_id, node))
        monster_names(list(world.monsters.values()), self.monster_names)
        for item_id, node in root.entries("items").items():
            self.item_names.add(item_id, *_names_of(item_id, node))
        equipment_names(world, self.item_names)
        for item in world.magic_items.values():
            self.item_names.add(item.id, item.name, item.id, *item.aliases)

    def error(self, rule: str, at: Node, message: str, remedy: str = "") -> None:
        self.findings.error(rule, at.span, message, remedy)

    def monster(self, name: str, at: Node) -> tuple[str, ...]:
        """Every variant that the name stands for. None, if it is unknown."""
        found = self.monster_names.find(name)
        if found is None:
            remedy = (
                _as_list(name) or self.monster_names.suggest(name) or "check the name, or define it under `monsters:`"
            )
            self.findings.error("unknown-monster", _within(at, name), f"no monster is called `{name}`", remedy)
        return found or ()

    def item(self, name: str, at: Node) -> str:
        found = self.item_names.find(name)
        if found is None:
            remedy = _as_list(name) or self.item_names.suggest(name) or "check the name, or define it under `items:`"
            self.findings.error("unknown-item", _within(at, name), f"no item is called `{name}`", remedy)
        return found or name

    def kind_of(self, entry_id: str, at: Node, *kinds: str) -> str | None:
        """Which of `kinds` an id is. Reports it if it is none."""
        for kind in kinds:
            if entry_id in self._declared.get(kind, ()):
                return kind
        known = [other for kind in kinds for other in self._declared.get(kind, ())]
        remedy = did_you_mean(entry_id, known) or f"use the id of one that is listed under `{kinds[0]}s:`"
        nouns = " or ".join(kind for kind in kinds if kind != "town")
        self.error("unknown-reference", at, f"there is no {nouns} `{entry_id}`", remedy)
        return None

    def choice(self, noun: str, name: str, at: Node, names: dict[str, str]) -> str:
        """One of a short list from the World, by any of its names."""
        if name.lower() not in names:
            remedy = did_you_mean(name, names) or f"use one of: {', '.join(dict.fromkeys(names.values()))}"
            self.error("unknown-reference", at, f"there is no {noun} `{name}`", remedy)
        return names.get(name.lower(), name)

    def parsed(self, parser: Callable[[str], T], text: str, at: Node) -> T | None:
        """Dice, a chance or a span of time."""
        try:
            return parser(text)
        except ValueError as error:
            self.findings.error("bad-dice", _within(at, text), f"cannot read `{text}`", str(error))
            return None

    def _declare(self, kind: str, entry_id: str, span: Span) -> None:
        for other in _PLACES if kind in _PLACES else (kind,):
            if first := self._declared.get(other, {}).get(entry_id):
                holder = "the town" if other == "town" else f"the {other} on line {first.line}"
                self.findings.error("duplicate-key", span, f"`{entry_id}` is already the id of {holder}", "rename one")
        self._declared.setdefault(kind, {}).setdefault(entry_id, span)


def _owners(root: Node) -> Iterator[tuple[str, Node]]:
    yield from ((kind, root) for kind in ("dungeon", "quest"))
    for dungeon in root.entries("dungeons").values():
        for level in dungeon.entries("levels").values():
            yield from ((kind, level) for kind in ("room", "door", "link", "trap", "feature"))


def _names_of(entry_id: str, node: Node) -> list[str]:
    name = (node / "name").value
    return [entry_id, name] if isinstance(name, str) and name and (node / "name") is not node else [entry_id]


def _as_list(name: str) -> str:
    return "to give several, put them in a list: [one, another]" if re.search(r"(,| and| \+) \d", name) else ""


def _within(at: Node, text: str) -> Span:
    """The part of a phrase that is at fault, if it stands on the phrase's first line."""
    span = at.span
    column = span.text.find(text, span.column - 1)
    return span.source.span(span.line, column + 1, len(text)) if text and column >= 0 else span
