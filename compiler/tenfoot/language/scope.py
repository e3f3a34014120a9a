"""Name resolution for an adventure: the World's entries and the adventure's own."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TypeVar

from tenfoot.language.draft import Draft, Mention
from tenfoot.language.implied_items import Forge
from tenfoot.language.open_names import OpenNames
from tenfoot.srd.catalog.names import item_names, monster_names
from tenfoot.srd.record_fields import OPEN_FIELDS
from tenfoot.srd.verify.record_checks import known_ids
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import Names, did_you_mean, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.monster_index import bestiary
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.tables import WeightedTable
from tenfoot_engine.model.world import World

T = TypeVar("T")

LONGEST_PHRASE = 300

_PLACES = ("town", "dungeon", "room", "link")  # these share one set of ids
_MOST_LISTED = 24
_MOST_SUGGESTIONS = 200  # stop suggesting after this many findings: each suggestion scans every id


class Scope:
    """Ids are read from the raw YAML, so that a reference to an invalid entry is not a second error."""

    def __init__(self, draft: Draft, root: Node, models: World | None = None) -> None:
        self.world = draft.world
        self.models = models or draft.world  # what `like` may name, even if the pack removes it
        self.findings = draft.findings
        self.note = draft.origins.note
        self.monsters: dict[str, Monster] = bestiary(draft.world)
        self.tables = dict(draft.world.weighted_tables)
        self.rolled: dict[str, WeightedTable] = {}  # the tables that the dungeon rolls on, specialised by level
        self.catalog_monsters = list(self.monsters.values())
        self.listed_hp: dict[str, tuple[int, ...]] = {}  # by monster, if its stat block lists individual hit points
        self.forged: dict[str, MagicItem] = {}  # magic items named but not in the catalog
        self._root = root
        self._set_aside = {slug(text) for text in self.findings.unread if len(text) <= LONGEST_PHRASE}
        self._declared: dict[str, dict[str, Span]] = {"town": {TOWN: root.span}}
        for kind, owner in _owners(root):
            for entry_id in owner.entries(f"{kind}s"):
                self._declare(kind, entry_id, (owner / f"{kind}s").key(entry_id))
        self._declared["table"] = dict.fromkeys(self.tables, root.span) | self._declared.get("table", {})

    @cached_property
    def monster_names(self) -> Names[tuple[str, ...]]:
        names: Names[tuple[str, ...]] = Names()
        blocks: dict[str, tuple[str, ...]] = {}
        for monster_id, name in self._own_names("monsters"):
            names.add((monster_id,), name)
            blocks[block_name(name)] = (*blocks.get(block_name(name), ()), monster_id)
        for name, ids in blocks.items():
            names.add(ids, name)
        return monster_names(self.catalog_monsters, names)

    @cached_property
    def item_names(self) -> Names[str]:
        names: Names[str] = Names()
        for item_id, name in self._own_names("items"):
            names.add(item_id, name)
        return item_names(self.world, names)

    @cached_property
    def _open_names(self) -> OpenNames:
        return OpenNames(self.world, self._root, self.findings)

    @cached_property
    def _forge(self) -> Forge:
        return Forge(self.world)

    @cached_property
    def known(self) -> dict[str, list[str]]:
        """The ids that effects may name, by kind. A tag is known if any entry has it."""
        known = known_ids(self.world)
        classes = list(self._root.entries("classes"))
        own = {
            "class": classes,
            "spell": list(self._root.entries("spells")),
            "tag": [*map(slug, self._root.texts_under("tags")), *self._root.entries("monsters"), *classes],
            "tradition": classes,
        }
        return known | {noun: [*ids, *known[noun]] for noun, ids in own.items()}

    def condition(self, name: str, at: Node) -> str:
        names = {each.name.lower(): each.id for each in self.world.conditions.values()}
        ids = [*self.world.conditions, *self._declared.get("condition", ())]
        return self.choice("condition", name, at, names | {each.lower(): each for each in ids})

    def save(self, name: str, at: Node) -> str:
        names = {each.lower(): save.id for save in self.world.rules.saves for each in (save.id, *save.aliases)}
        return self.choice("save", re.sub(r"^(?:vs\.?|versus) ", "", name), at, names)

    def open_name(self, field: str, name: str, at: Node) -> str:
        """Check a name that an author may invent. If the rules list the damage types, a damage type must be listed."""
        if OPEN_FIELDS[field][0] == ("damage type",) and self.world.rules.damage_types:
            return self.choice("damage type", name, at, self.known["damage type"])
        return self._open_names.check(field, name, at)

    def open_names(self, field: str, names: list[str], at: Node) -> tuple[str, ...]:
        return tuple(self.open_name(field, name, at / index) for index, name in enumerate(names))

    def error(self, rule: str, at: Node, message: str, remedy: str = "", part: str = "") -> None:
        """`part` is the piece of a phrase to point at."""
        self.findings.error(rule, at.within(part), message, remedy)
        self.findings.unread += at.texts()

    def note_entry(self, record: T, owner: Node, entry_id: str) -> T:
        """Record the source location of a record written under an id."""
        return self.note(record, owner / entry_id, owner.key(entry_id))

    def short_enough(self, text: str, at: Node) -> bool:
        """Whether the phrase is within the length limit. Reports an error if not."""
        if len(text) > LONGEST_PHRASE:
            self.error("too-large", at, f"this phrase is over {LONGEST_PHRASE} characters long", "shorten it")
        return len(text) <= LONGEST_PHRASE

    def warn_no_effect(self, at: Node, fields: Iterable[str], needs: str) -> None:
        """Warn about each of `fields` that is present, since it has no effect without `needs`."""
        for name in fields:
            if name in at.keys and not at.dropped:
                remedy = "add that, or remove this"
                self.findings.warn("no-effect", at.key(name), f"`{name}` does nothing without {needs}", remedy)

    def monster(self, name: str, at: Node) -> tuple[str, ...]:
        """The ids of every variant that the name matches. Empty if it is unknown."""
        ids = self._find("monster", self.monster_names, name, at) or ()
        for monster_id in ids:
            self.note(Mention("monster", monster_id), at)
        return ids

    def item(self, name: str, at: Node) -> str:
        """The item's id. Empty if it is unknown."""
        if len(name) <= LONGEST_PHRASE and not self.item_names.find(name) and (made := self._forge.design(name)):
            return self.adopt(made, at)
        return self._find("item", self.item_names, name, at) or ""

    def has_item(self, name: str) -> bool:
        return bool(self.item_names.find(name) or self._forge.design(name))

    def adopt(self, item: MagicItem, at: Node) -> str:
        """Add an implied item to the Module, unless an item with its id already exists."""
        if item.id not in self.world.magic_items and item.id not in self._declared.get("item", ()):
            self.forged.setdefault(item.id, self.note(item, at))
        return item.id

    def kind_of(self, entry_id: str, at: Node, *kinds: str) -> str | None:
        """Which of `kinds` an id belongs to. Reports an error if none."""
        for kind in kinds:
            if entry_id in self._declared.get(kind, ()):
                return self.note(Mention(kind, entry_id), at).kind
        if slug(entry_id[:LONGEST_PHRASE]) in self._set_aside:
            return None
        nouns = " or ".join(kind for kind in kinds if kind != "town")
        remedy = self._id_remedy(entry_id, kinds)
        self.error("unknown-reference", at, f"there is no {nouns} `{entry_id}`", remedy, entry_id)
        return None

    def choice(self, noun: str, name: str, at: Node, names: Mapping[str, str] | list[str]) -> str:
        """Resolve a name or alias against a short list from the World."""
        ids = {each: each for each in names} if isinstance(names, list) else names
        if name.lower() not in ids:
            some = _some(list(dict.fromkeys(ids.values())))
            remedy = did_you_mean(name, ids) or (f"use one of: {some}" if ids else "this world has none")
            self.error("unknown-reference", at, f"there is no {noun} `{name}`", remedy, name)
        return ids.get(name.lower(), name)

    def parsed(self, parser: Callable[[str], T], written: str | int, at: Node) -> T | None:
        """Parse dice, a chance or a duration, reporting any error."""
        if not self.short_enough(str(written), at):
            return None
        try:
            return parser(str(written))
        except ValueError as error:
            self.error("bad-dice", at, f"cannot read `{written}`", str(error), str(written))
            return None

    def chance(self, text: str, at: Node) -> Chance | None:
        chance = self.parsed(Chance.parse, text, at)
        if chance and chance.needed > chance.sides:
            self.error("bad-dice", at, f"`{text}` is more than certain", "`100%` always happens")
        return chance

    def duration(self, text: str, at: Node) -> Duration | None:
        if hours := re.fullmatch(r"([0-9]{1,6}) ?hours?", text, re.IGNORECASE):
            return Duration(Dice.fixed(int(hours[1]) * self.world.rules.time.turns_in_day // 24), "turn")
        return self.parsed(Duration.parse, text, at)

    def warn_doubtful(self, at: Node, message: str, remedy: str) -> None:
        self.findings.warn("doubtful-reading", at.span, message, remedy)

    def _find(self, kind: str, names: Names[T], name: str, at: Node) -> T | None:
        if not self.short_enough(name, at):
            return None
        found = names.find(name)
        if found is None and slug(name) not in self._set_aside:
            remedy = f"check the name, or define it under `{kind}s:`"
            if len(self.findings) < _MOST_SUGGESTIONS:
                remedy = names.suggest(name) or remedy
            self.error(f"unknown-{kind}", at, f"no {kind} is called `{name}`", remedy, name)
        return found

    def _id_remedy(self, written: str, kinds: tuple[str, ...]) -> str:
        usual = f"use the id of one that is listed under `{kinds[0]}s:`"
        if len(self.findings) >= _MOST_SUGGESTIONS:
            return usual
        if suggestion := self._id_of(written, kinds):
            return f"use its id, `{suggestion}`"
        if other := next((kind for kind, ids in self._declared.items() if written in ids), None):
            holder = {"town": "the town", "item": "an item"}.get(other, f"a {other}")
            return f"that is the id of {holder}; {usual}"
        return did_you_mean(written, [each for kind in kinds for each in self._declared.get(kind, ())]) or usual

    def _id_of(self, written: str, kinds: tuple[str, ...]) -> str | None:
        """The id of the entry whose `name`, `at` or `label` is `written`."""
        root = self._root
        entries = [
            entry for kind, owner in _owners(root) if kind in kinds for entry in owner.entries(f"{kind}s").items()
        ]
        if "town" in kinds and "town" in root.keys:
            entries.append((TOWN, root / "town"))
        for key, node in entries:
            if any((node / field).value == written for field in ("name", "at", "label")):
                return key
        return None

    def _own_names(self, kind: str) -> list[tuple[str, str]]:
        """(id, name) pairs. Ids come first, so that one entry's name cannot shadow another's id."""
        entries = self._root.entries(kind).items()
        named = [(entry_id, (node / "name").value) for entry_id, node in entries if "name" in node.keys]
        return [(entry_id, entry_id) for entry_id, _ in entries] + [
            (key, name) for key, name in named if isinstance(name, str) and 0 < len(name) <= LONGEST_PHRASE
        ]

    def _declare(self, kind: str, entry_id: str, span: Span) -> None:
        for other in _PLACES if kind in _PLACES else (kind,):
            if first := self._declared.get(other, {}).get(entry_id):
                holder = "the town" if other == "town" else f"the {other} on {first.seen_from(span)}"
                self.findings.error("duplicate-key", span, f"`{entry_id}` is already the id of {holder}", "rename one")
        self._declared.setdefault(kind, {}).setdefault(entry_id, span)


def _owners(root: Node) -> Iterator[tuple[str, Node]]:
    yield from ((kind, root) for kind in ("dungeon", "quest", "monster", "condition", "item", "table"))
    for dungeon in root.entries("dungeons").values():
        for level in dungeon.entries("levels").values():
            yield from ((kind, level) for kind in ("room", "door", "link", "trap", "feature"))


def _some(ids: list[str]) -> str:
    shown = ", ".join(ids[:_MOST_LISTED])
    return f"{shown} and others" if len(ids) > _MOST_LISTED else shown


def block_name(name: str) -> str:
    """The name without its size: `Hellhound (5)` gives `Hellhound`."""
    return re.sub(r" \(\d+\)$", "", name)
