"""Finds the settings of an adventure. The map, the story and its packs have none."""

from collections.abc import Iterator
from dataclasses import replace

from tenfoot.analysis.budget.expected_value import ValueEstimator
from tenfoot.language.draft import Draft
from tenfoot.language.intended_party import intended_party
from tenfoot.language.phrases.entries import WrittenEntry
from tenfoot.prose import quantity_of, title_from_id
from tenfoot.simulate.report.journey import open_country
from tenfoot.simulate.tune.keep_comments import kept_lines
from tenfoot.simulate.tune.phrase_settings import monster_settings, treasure_settings
from tenfoot.simulate.tune.scaling import scaled_chances, scaled_rolls
from tenfoot.simulate.tune.settings import Option, Place, Setting, doublings
from tenfoot.syntax.findings import Edit, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.dungeon import Dungeon, Level, Room
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.rules.rulebook import Rulebook

_SAVE_BONUSES = (-4, -2, 2, 4)
_BONUS_PER_DOUBLING = 5


def find_settings(draft: Draft, module: Module) -> list[Setting]:
    kept = {source: kept_lines(source) for source in draft.own_sources}
    found: dict[tuple[str, Span], Setting] = {}
    for setting in _Finder(draft, module).settings():
        spans = [edit.span for option in setting.options for edit in option.edits]
        if spans and all(each.source in kept and each.line not in kept[each.source] for each in spans):
            first = found.setdefault((setting.kind, spans[0]), setting)
            if first is not setting:  # through an alias, or a table, several places share one figure
                place = replace(first.place, scenes=first.place.scenes + setting.place.scenes)
                found[setting.kind, spans[0]] = replace(first, place=place)
    return list(found.values())


class _Finder:
    def __init__(self, draft: Draft, module: Module) -> None:
        self._draft, self._module, self._root = draft, module, draft.names.trees[-1]
        self._book = Rulebook(draft.world, module)
        self._valuer = ValueEstimator(self._book, intended_party(module)[1])
        self._own_monsters = {each.id for each in module.monsters}
        self._entries: dict[int, list[WrittenEntry]] = {}  # by the id() of their node
        for each in draft.source_map.records_of_type(WrittenEntry):
            self._entries.setdefault(id(draft.source_map.node(each)), []).append(each)
        healing = (item for item in draft.world.magic_items.values() if _is_healing_potion(self._book, item))
        self._potion = next((item.name.lower() for item in healing), None)

    def settings(self) -> Iterator[Setting]:
        for dungeon in self._module.dungeons:
            for level in dungeon.levels:
                yield from self._level(dungeon, level)
        scenes = open_country(self._module.overland) if self._module.overland else {}
        routes = self._root.entries("routes")
        for key, node in routes.items():
            yield from self._wandering(Place(scenes.get(key, key), (key,)), node)
        if "wilderness" in self._root.keys:
            place = Place("The wilderness", tuple(each for each in scenes if each not in routes))
            for node in (self._root / "wilderness", *(self._root / "wilderness").entries("terrain").values()):
                yield from self._wandering(place, node)
        for key, node in self._root.entries("tables").items():
            yield from self._monsters(Place(f"The table {key}"), node)

    def _level(self, dungeon: Dungeon, level: Level) -> Iterator[Setting]:
        places = {room.id: _place_of(room) for room in level.rooms}
        by_square = {square: places[room.id] for room in level.rooms for square in room.squares}
        quiet = (
            f"{dungeon.id}/{level.number}",
            *(room.id for room in level.rooms if not (room.residents or room.trap)),
        )
        corridors = Place(f"Level {level.number}" + (f", {dungeon.name}" * (len(self._module.underground) > 1)), quiet)
        for room in level.rooms:
            yield from self._room(places[room.id], self._draft.source_map.node(room))
        for feature in level.features:
            place = by_square.get(feature.square, corridors)
            yield from self._contents(replace(place, room=""), self._draft.source_map.node(feature))
        if dungeon in self._module.underground:
            node = self._draft.source_map.node(level)
            yield from self._wandering(corridors, node, level.wandering.chance if level.wandering else None)
            anywhere = replace(corridors, scenes=(quiet[0], *places))
            for key, trap in node.entries("traps").items():
                yield from self._trap(replace(anywhere, title=title_from_id(key)), trap)
            for key, door in node.entries("doors").items():
                yield from self._contents(replace(anywhere, title=title_from_id(key)), door)

    def _room(self, place: Place, node: Node) -> Iterator[Setting]:
        for field in ("monsters", "restock"):
            if field in node.keys:
                yield from self._monsters(place, node / field)
        yield from self._contents(place, node)
        if self._potion and node.keys.keys().isdisjoint(("treasure", "monsters", "trap")):
            texts = {-0.5: self._potion, -1: quantity_of(2, self._potion)}
            options = (_added(size, node, f"treasure: {text}") for size, text in texts.items())
            yield Setting("potion", place, "no treasure", tuple(filter(None, options)))

    def _contents(self, place: Place, node: Node) -> Iterator[Setting]:
        if "trap" in node.keys:
            yield from self._trap(place, node / "trap")
        for written, span in self._written_under(node / "treasure") if "treasure" in node.keys else ():
            yield from treasure_settings(place, span, written, self._valuer)

    def _monsters(self, place: Place, node: Node) -> Iterator[Setting]:
        for written, span in self._written_under(node):
            for group in (each for each in written.meaning if isinstance(each, MonsterGroupSpec)):
                kinds = [self._book.monsters[each] for each in group.monsters]
                is_individual = group.count.highest == 1 and kinds[0].id in self._own_monsters
                yield from monster_settings(place, span, written.entry, group, kinds, is_individual=is_individual)

    def _written_under(self, owner: Node) -> Iterator[tuple[WrittenEntry, Span]]:
        """Leaves out an entry that is split over lines, or whose text is also a part of another's."""
        for node in owner.walk():
            for written in self._entries.get(id(node), ()):
                spans = list(node.occurrences(written.entry.text))
                if len(spans) == 1:
                    yield written, spans[0]

    def _trap(self, place: Place, node: Node) -> Iterator[Setting]:
        if old := _text_of(node, "damage"):
            dice = Dice.parse(old)
            rolls = scaled_rolls(dice) if dice.mean > 0 else []
            options = [_replaced(doublings(new.mean, dice.mean), node, "damage", str(new)) for new in rolls]
            yield Setting("trap", place, f"damage: {old}", tuple(filter(None, options)))
        if (old := _text_of(node, "fall")).isdecimal():
            step = self._book.rules.exploring.square_feet
            squares = scaled_rolls(Dice.fixed(int(old) // step)) if int(old) >= step else []
            options = [
                _replaced(doublings(n.mean * step, int(old)), node, "fall", str(n.lowest * step)) for n in squares
            ]
            yield Setting("trap", place, f"fall: {old}", tuple(filter(None, options)))
        if not node.keys.keys().isdisjoint(("damage", "fall", "inflicts", "kills")):
            yield self._save(place, node)

    def _save(self, place: Place, node: Node) -> Setting:
        if "save" not in node.keys:
            options = [_added(-0.6, node, f"save: {save.id}") for save in self._book.rules.saves[:1]]
            return Setting("trap", place, "no save", tuple(filter(None, options)))
        old = _text_of(node, "save_bonus")
        bonus = int(old) if old.lstrip("+-").isdecimal() else 0
        sizes = {-each / _BONUS_PER_DOUBLING: bonus + each for each in _SAVE_BONUSES}
        options = [
            _replaced(size, node, "save_bonus", str(new)) if old else _added(size, node, f"save_bonus: {new}")
            for size, new in sizes.items()
        ]
        return Setting("trap", place, f"save_bonus: {bonus}", tuple(filter(None, options)))

    def _wandering(self, place: Place, owner: Node, usual: Chance | None = None) -> Iterator[Setting]:
        """`usual` is the chance if none is written."""
        node = owner / "wandering" if "wandering" in owner.keys else Node({}, owner.span)
        yield from self._monsters(replace(place, title=f"{place.title}, wandering"), node)
        written = _text_of(node, "chance")
        if (old := Chance.parse(written) if written else usual) and old.needed:
            options = []
            for new in scaled_chances(old):
                size, text = doublings(new.probability, old.probability), f"chance: {new}"
                edit = None if written else owner.edit_to_add_entry("wandering", text)
                options.append(Option(size, text, (edit,)) if edit else _replaced(size, node, "chance", str(new)))
            place = replace(place, title=f"{place.title}, wandering")
            yield Setting("wandering", place, f"chance: {old}", tuple(filter(None, options)))


def _place_of(room: Room) -> Place:
    prose = " ".join((room.description, room.read_aloud, room.notes))
    return Place(f"{room.label} {room.name}".strip(), (room.id,), room.id, prose)


def _is_healing_potion(book: Rulebook, item: MagicItem) -> bool:
    kind, uses = book.rules.magic.item_kinds.get(item.kind), item.enchantment.uses if item.enchantment else ()
    return kind is not None and kind.handling == "drunk" and any(use.purpose == "heal" for use in uses)


def _text_of(owner: Node, field: str) -> str:
    value = (owner / field).value
    return value if isinstance(value, str) and field in owner.keys else ""


def _replaced(size: float, owner: Node, field: str, text: str) -> Option | None:
    span = next((owner / field).occurrences(_text_of(owner, field)), None)
    return Option(size, f"{field}: {text}", (Edit(span, text),)) if span else None


def _added(size: float, owner: Node, text: str) -> Option | None:
    edit = owner.edit_to_append_fields(text)
    return Option(size, text, (edit,)) if edit else None
