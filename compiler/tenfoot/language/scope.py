"""Name resolution for an adventure: the World's entries and the adventure's own."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import count
from typing import TypeVar

from tenfoot.language.declarations import declaring_nodes, field_of, speakers, topic_owners
from tenfoot.language.draft import Draft, Reference
from tenfoot.language.implied_items import ImpliedItemFactory
from tenfoot.language.name_log import NameUse
from tenfoot.language.open_names import OpenNameChecker
from tenfoot.language.transport_items import transport_items
from tenfoot.prose import a_or_an
from tenfoot.srd.catalog.names import item_names, monster_names, spell_names
from tenfoot.srd.record_fields import FREE_NAME_FIELDS
from tenfoot.srd.verify.record_checks import known_ids
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import NameIndex, did_you_mean, respell_remedy, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import language_id
from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.overland import WILDERNESS
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.tables import WeightedTable
from tenfoot_engine.model.world import World

T = TypeVar("T")

MAX_PHRASE_LENGTH = 300

_PLACES = ("town", "dungeon", "room", "link", "route")  # these share one set of ids
_MAX_LISTED = 24
_MAX_SUGGESTIONS = 200  # stop suggesting after this many findings: each suggestion scans every id


class Scope:
    """Ids are read from the raw YAML, so that a reference to an invalid entry is not a second error."""

    def __init__(self, draft: Draft, root: Node, models: World | None = None) -> None:
        self.world = draft.world
        self.base_world = models or draft.world  # what `like` may name, even if the pack removes it
        self.findings = draft.findings
        self.names = draft.names
        self.record_origin = draft.source_map.register
        self.origin_of = draft.source_map.node
        self.monsters: dict[str, Monster] = all_monsters(draft.world)
        self.tables = dict(draft.world.weighted_tables)
        self.level_tables: dict[str, WeightedTable] = {}  # the tables that the dungeon rolls on, specialised by level
        self.catalog_monsters = list(self.monsters.values())
        self.listed_hp: dict[str, tuple[int, ...]] = {}  # by monster, if its stat block lists individual hit points
        self.implied_items: dict[str, MagicItem] = {}  # magic items named but not in the catalog
        self.is_overland = any(each in root.keys for each in ("routes", "wilderness", "sites"))
        self.transport = transport_items(draft.world) if self.is_overland else {}
        self.named_transport: dict[str, Item] = {}
        self._root = root
        self._reserved: set[str] = set()
        self._is_item: dict[str, bool] = {}
        self._skipped_names = {slug(text) for text in self.findings.skipped_text if len(text) <= MAX_PHRASE_LENGTH}
        self._declared: dict[str, dict[str, Span]] = {"town": {TOWN: root.span}}
        if self.is_overland:
            self._declared["wilderness"] = {WILDERNESS: root.span}
        for kind, owner, field in declaring_nodes(root):
            for entry_id in owner.entries(field):
                self._declare(kind, entry_id, (owner / field).key_span(entry_id))
        self._declared["table"] = dict.fromkeys(self.tables, root.span) | self._declared.get("table", {})

    @cached_property
    def monster_names(self) -> NameIndex[tuple[str, ...]]:
        names: NameIndex[tuple[str, ...]] = NameIndex()
        blocks: dict[str, tuple[str, ...]] = {}
        for monster_id, name in self._own_names("monsters"):
            names.add((monster_id,), name)
            blocks[block_name(name)] = (*blocks.get(block_name(name), ()), monster_id)
        for name, ids in blocks.items():
            names.add(ids, name)
        return monster_names(self.catalog_monsters, names)

    @cached_property
    def item_names(self) -> NameIndex[str]:
        names: NameIndex[str] = NameIndex()
        for item_id, name in self._own_names("items"):
            names.add(item_id, name)
        item_names(self.world, names)
        for item in self.transport.values():
            names.add(item.id, item.name, item.id, *item.aliases)
        return names

    @cached_property
    def _open_name_checker(self) -> OpenNameChecker:
        return OpenNameChecker(self.world, self._root, self.findings)

    @cached_property
    def _item_factory(self) -> ImpliedItemFactory:
        return ImpliedItemFactory(self.world)

    @cached_property
    def ids_by_kind(self) -> dict[str, list[str]]:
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

    def resolve_condition(self, name: str, at: Node) -> str:
        names = {each.name.lower(): each.id for each in self.world.conditions.values()}
        ids = [*self.world.conditions, *self._declared.get("condition", ())]
        return self.resolve_choice("condition", name, at, names | {each.lower(): each for each in ids})

    def resolve_save(self, name: str, at: Node) -> str:
        names = {each.lower(): save.id for save in self.world.rules.saves for each in (save.id, *save.aliases)}
        return self.resolve_choice("save", re.sub(r"^(?:vs\.?|versus) ", "", name), at, names)

    def check_open_name(self, field: str, name: str, at: Node) -> str:
        """Check a name that an author may invent. If the rules list the damage types, a damage type must be listed."""
        if FREE_NAME_FIELDS[field][0] == ("damage type",) and self.world.rules.damage_types:
            return self.resolve_choice("damage type", name, at, self.ids_by_kind["damage type"])
        return self._open_name_checker.check(field, name, at)

    def check_open_names(self, field: str, names: list[str], at: Node) -> tuple[str, ...]:
        return tuple(self.check_open_name(field, name, at / index) for index, name in enumerate(names))

    def note_use(self, kind: str, entry_id: str, at: Node, written: str = "") -> str:
        """Returns the id."""
        self.names.uses.append(NameUse(kind, entry_id, written or entry_id, at))
        return entry_id

    def note_unknown(self, written: str, kind: str, choices: Iterable[str]) -> None:
        self.names.unknown[written] = lambda: ((each, kind) for each in choices)

    def error(self, rule: str, at: Node, message: str, remedy: str = "", part: str = "") -> None:
        """`part` is the piece of a phrase to point at."""
        self.findings.error(rule, at.substring_span(part), message, remedy)
        self.findings.skipped_text += at.texts()

    def record_entry_origin(self, record: T, owner: Node, entry_id: str) -> T:
        """Record the source location of a record written under an id."""
        return self.record_origin(record, owner / entry_id, owner.key_span(entry_id))

    def check_length(self, text: str, at: Node) -> bool:
        """Whether the phrase is within the length limit. Reports an error if not."""
        if len(text) > MAX_PHRASE_LENGTH:
            self.error("too-large", at, f"this phrase is over {MAX_PHRASE_LENGTH} characters long", "shorten it")
        return len(text) <= MAX_PHRASE_LENGTH

    def warn_no_effect(self, at: Node, fields: Iterable[str], needs: str) -> None:
        """Warn about each of `fields` that is present, since it has no effect without `needs`."""
        for name in fields:
            if name in at.keys and not at.dropped:
                remedy = "add that, or remove this"
                self.findings.warn("no-effect", at.key_span(name), f"`{name}` does nothing without {needs}", remedy)

    def resolve_monster(self, name: str, at: Node) -> tuple[str, ...]:
        """The ids of every variant that the name matches. Empty if it is unknown."""
        ids = self._find("monster", self.monster_names, name, at) or ()
        for monster_id in ids:
            self.record_origin(Reference("monster", self.note_use("monster", monster_id, at, name)), at)
        return ids

    def resolve_item(self, name: str, at: Node) -> str:
        """The item's id. Empty if it is unknown."""
        if (
            len(name) <= MAX_PHRASE_LENGTH
            and not self.item_names.find(name)
            and (made := self._item_factory.create(name))
        ):
            return self.note_use("item", self.add_implied_item(made, at), at, name)
        found = self._find("item", self.item_names, name, at) or ""
        if found:
            self.note_use("item", found, at, name)
        if found in self.transport and not self.is_declared(found, "item"):
            self.named_transport.setdefault(found, self.record_origin(self.transport[found], at))
        return found

    def has_item(self, name: str) -> bool:
        if name not in self._is_item:
            self._is_item[name] = bool(self.item_names.find(name) or self._item_factory.create(name))
        return self._is_item[name]

    def add_implied_item(self, item: MagicItem, at: Node) -> str:
        """Add an implied item to the Module, unless an item with its id already exists."""
        if item.id not in self.world.magic_items and item.id not in self._declared.get("item", ()):
            self.implied_items.setdefault(item.id, self.record_origin(item, at))
        return item.id

    def resolve_kind(self, entry_id: str, at: Node, *kinds: str) -> str | None:
        """Which of `kinds` an id belongs to. Reports an error if none."""
        for kind in kinds:
            if entry_id in self._declared.get(kind, ()):
                return self.record_origin(Reference(kind, self.note_use(kind, entry_id, at)), at).kind
        self.names.unknown[entry_id] = lambda: ((key, kind) for kind in kinds for key in self._declared.get(kind, ()))
        if slug(entry_id[:MAX_PHRASE_LENGTH]) in self._skipped_names:
            return None
        nouns = " or ".join(kind for kind in kinds if kind not in ("town", "route", "wilderness"))
        remedy = self.suggest_id(entry_id, kinds)
        self.error("unknown-reference", at, f"there is no {nouns} `{entry_id}`", remedy, entry_id)
        return None

    def is_declared(self, entry_id: str, *kinds: str) -> bool:
        return any(entry_id in self._declared.get(kind, ()) for kind in kinds)

    def reserve_id(self, wanted: str) -> str:
        """An id that nothing has, for an entry that a fix would add."""
        numbered = (wanted if n == 1 else f"{wanted}_{n}" for n in count(1))
        taken = (self._reserved, *self._declared.values())
        entry_id = next(each for each in numbered if not any(each in ids for ids in taken))
        self._reserved.add(entry_id)
        return entry_id

    def is_hidden(self, place: str) -> bool:
        entry = self._root.entries("sites").get(place) or self._root.entries("dungeons").get(place)
        return entry is not None and (_is_true(entry, "hidden") or entry.dropped)

    def resolve_faction(self, name: str | None, at: Node) -> str:
        """The id of a member's faction, or "" if it names none or an unknown one."""
        if name is None or not self.resolve_kind(name, at, "faction"):
            return ""
        return self.record_origin(Reference("member of", name), at).id

    def resolve_language(self, name: str, at: Node) -> str:
        return self.resolve_choice("language", slug(name), at, known_languages(self.world))

    def texts_under(self, field: str) -> list[str]:
        """Every value of a field of that name, anywhere in the adventure."""
        return list(self._root.texts_under(field))

    @cached_property
    def topic_ids(self) -> dict[str, list[str]]:
        """By the person or room that has them."""
        return {
            key: [topic for owner in topic_owners(speaker) for topic in owner.entries("topics")]
            for key, speaker in speakers(self._root).items()
        }

    def resolve_spell(self, name: str, at: Node) -> str:
        found = spell_names(self.world.spells.values()).find(name[:MAX_PHRASE_LENGTH])
        if found is None:
            return self.resolve_choice("spell", name, at, list(self.world.spells))
        return self.note_use("spell", found, at, name)

    def resolve_choice(self, noun: str, name: str, at: Node, names: Mapping[str, str] | list[str]) -> str:
        """Resolve a name or alias against a short list from the World."""
        ids = {each: each for each in names} if isinstance(names, list) else names
        if name.lower() not in ids:
            some = _abbreviated_list(list(dict.fromkeys(ids.values())))
            remedy = did_you_mean(name, ids) or (f"use one of: {some}" if ids else "this world has none")
            self.error("unknown-reference", at, f"there is no {noun} `{name}`", remedy, name)
            self.note_unknown(name, noun, dict.fromkeys(ids.values()))
            return name
        return self.note_use(noun, ids[name.lower()], at, name)

    def parse_with(self, parser: Callable[[str], T], written: str | int, at: Node) -> T | None:
        """Parse dice, a chance or a duration, reporting any error."""
        if not self.check_length(str(written), at):
            return None
        try:
            return parser(str(written))
        except ValueError as error:
            self.error("bad-dice", at, f"cannot read `{written}`", str(error), str(written))
            return None

    def parse_chance(self, text: str, at: Node) -> Chance | None:
        chance = self.parse_with(Chance.parse, text, at)
        if chance and chance.needed > chance.sides:
            self.error("bad-dice", at, f"`{text}` is more than certain", "`100%` always happens")
        return chance

    def parse_duration(self, text: str, at: Node) -> Duration | None:
        if hours := re.fullmatch(r"([0-9]{1,6}) ?hours?", text, re.IGNORECASE):
            return Duration(Dice.fixed(int(hours[1]) * self.world.rules.time.turns_in_day // 24), "turn")
        return self.parse_with(Duration.parse, text, at)

    def warn_ambiguous(self, at: Node, message: str, remedy: str) -> None:
        self.findings.warn("doubtful-reading", at.span, message, remedy)

    def _find(self, kind: str, names: NameIndex[T], name: str, at: Node) -> T | None:
        if not self.check_length(name, at):
            return None
        found = names.find(name)
        if found is None and slug(name) not in self._skipped_names:
            remedy = f"check the name, or define it under `{kind}s:`"
            if len(self.findings) < _MAX_SUGGESTIONS:
                remedy = names.suggest(name) or remedy
            self.error(f"unknown-{kind}", at, f"no {kind} is called `{name}`", remedy, name)
            self.note_unknown(name, kind, names.spellings)
        return found

    def suggest_id(self, written: str, kinds: tuple[str, ...]) -> str:
        usual = f"use the id of one that is listed under `{field_of(kinds[0])}:`"
        if len(self.findings) >= _MAX_SUGGESTIONS:
            return usual
        if suggestion := self._id_of(written, kinds):
            return respell_remedy(f"use its id, `{suggestion}`", written, suggestion, safe=True)
        if other := next((kind for kind, ids in self._declared.items() if written in ids), None):
            holder = {"town": "the town", "item": "an item", "lore": "some lore"}.get(other, a_or_an(other))
            return f"that is the id of {holder}; {usual}"
        return did_you_mean(written, [each for kind in kinds for each in self._declared.get(kind, ())]) or usual

    def _id_of(self, written: str, kinds: tuple[str, ...]) -> str | None:
        """The id of the entry whose `name`, `at` or `label` is `written`."""
        root = self._root
        entries = [
            entry
            for kind, owner, field in declaring_nodes(root)
            if kind in kinds
            for entry in owner.entries(field).items()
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
            (key, name) for key, name in named if isinstance(name, str) and 0 < len(name) <= MAX_PHRASE_LENGTH
        ]

    def _declare(self, kind: str, entry_id: str, span: Span) -> None:
        for other in (*_PLACES, "wilderness") if kind in _PLACES else (kind,):
            if first := self._declared.get(other, {}).get(entry_id):
                holder = (
                    f"the {other}"
                    if other in ("town", "wilderness")
                    else f"the {other} on {first.describe_relative_to(span)}"
                )
                self.findings.error("duplicate-key", span, f"`{entry_id}` is already the id of {holder}", "rename one")
        self._declared.setdefault(kind, {}).setdefault(entry_id, span)


def _abbreviated_list(ids: list[str]) -> str:
    shown = ", ".join(ids[:_MAX_LISTED])
    return f"{shown} and others" if len(ids) > _MAX_LISTED else shown


def block_name(name: str) -> str:
    """The name without its size: `Hellhound (5)` gives `Hellhound`."""
    return re.sub(r" \(\d+\)$", "", name)


def known_languages(world: World) -> dict[str, str]:
    """The id of each, by the ways of writing it."""
    spoken = [language_id(name) for each in world.classes.values() for name in each.languages]
    return {slug(each): each for each in (*spoken, *world.languages)}


def _is_true(entry: Node, name: str) -> bool:
    return name in entry.keys and str((entry / name).value).lower() not in ("false", "no", "off")
