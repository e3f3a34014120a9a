"""State shared during an import. Assigns Tenfoot ids, since osrlib's need only be unique within a level."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

from tenfoot.formats.id_allocator import IdAllocator
from tenfoot.formats.json_source import Record, import_error
from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.map_builder import edge_between
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import ids
from tenfoot.srd.catalog.names import item_names, monster_names
from tenfoot.syntax.names import NameIndex, slug
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Edge, Square
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.world import World

LevelKey = tuple[str, int]  # osrlib's dungeon id, and the level number
_AMBIGUOUS_ID = re.compile(r"[A-Za-z]|0[0-9]+|[0-9]{10,}")  # could be confused with a letter or number on a map


def edge_at(x: int, y: int, direction: Direction) -> Edge:
    return edge_between((x, y), (x + DIRECTION_OFFSETS[direction][0], y + DIRECTION_OFFSETS[direction][1]))


class ImportContext:
    def __init__(self, adventure: osr.Adventure, world: World, losses: ConversionLosses) -> None:
        self.world, self._losses = world, losses
        self.catalog = all_monsters(world)
        self.monster_names, self.item_names = monster_names(list(self.catalog.values())), item_names(world)
        self.custom_monsters = [each for each in adventure.monsters if not self._is_catalog_monster(each)]
        self._monsters = ids.MONSTERS | self._assign_custom_ids(
            [each.id for each in self.custom_monsters], self.monster_names, adventure
        )
        self._items = ids.ITEMS | self._assign_custom_ids(
            [each.id for each in adventure.items], self.item_names, adventure
        )
        self._custom_items: NameIndex[str] = NameIndex()
        for item in adventure.items:
            self._custom_items.add(item.id, item.id, item.name)
        self.missing_conditions: set[str] = set()  # that the adventure tests for and the catalog lacks

        self.levels = {(each.id, level.number): level for each in adventure.dungeons for level in each.levels}
        _require_unique_ids(adventure)

        self.place_ids, self.feature_ids = IdAllocator(TOWN), IdAllocator()
        self.dungeon_ids = {each.id: self.place_ids.claim(each.id, f"dungeon_{each.id}") for each in adventure.dungeons}
        uses = Counter(area.id for level in self.levels.values() for area in level.areas)
        self.room_ids = {
            (level_key, area.id): self._room_id(level_key, area, uses[area.id] > 1)
            for level_key, level in self.levels.items()
            for area in level.areas
        }
        self.spare_numbers = count(max((int(each) for each in uses if is_number(each)), default=0) + 1)
        self.link_ids = {
            (level_key, each.position): self.place_ids.claim(each.kind)
            for level_key, level in self.levels.items()
            for each in level.transitions
        }
        self.arrivals = _arrivals(adventure)
        self._assigned_door_ids: dict[tuple[LevelKey, Edge], str] = {}
        self._door_ids = (f"door_{n}" for n in count(1))

    def note_loss(self, message: str, place: str, at: Record) -> None:
        self._losses.note(message, place, at.span)

    def monster_id(self, theirs: str) -> str:
        return self._monsters.get(theirs, theirs)

    def item_id(self, theirs: str) -> str:
        return self._items.get(theirs, theirs)

    def is_item(self, name: str) -> bool:
        return bool(self.item_names.find(name) or self._custom_items.find(name))

    def has_hoard(self, theirs: str) -> bool:
        own = next((each.treasure or osr.Holdings() for each in self.custom_monsters if each.id == theirs), None)
        if own is not None:
            types = [self.world.treasure_types.get(letter.lower()) for letter in own.letters]
            return bool(own.parenthetical or own.extra_gp or any(each and each.kind == "hoard" for each in types))
        monster = self.catalog.get(self.monster_id(theirs))
        return monster is not None and bool(monster.treasure.lair or monster.treasure.lair_extra)

    def door_id(self, level_key: LevelKey, edge: Edge) -> str:
        if (level_key, edge) not in self._assigned_door_ids:
            self._assigned_door_ids[level_key, edge] = next(self._door_ids)
        return self._assigned_door_ids[level_key, edge]

    def has_door_id(self, level_key: LevelKey, edge: Edge) -> bool:
        return (level_key, edge) in self._assigned_door_ids

    def position(self, level_key: LevelKey, square: Square) -> dict[str, str | int]:
        return {
            "dungeon": self.dungeon_ids.get(level_key[0], level_key[0]),
            "level": level_key[1],
            "x": square[0],
            "y": square[1],
        }

    def prefixed_ids(self, level_key: LevelKey, entry_id: str) -> list[str]:
        return [f"{level_key[0]}-{entry_id}", f"{level_key[0]}-{level_key[1]}-{entry_id}"]

    def _is_catalog_monster(self, monster: osr.Monster) -> bool:
        return monster.page == ids.CATALOG_PAGE and monster.id in self.catalog

    def _assign_custom_ids(
        self, theirs: list[str], catalog: NameIndex[str] | NameIndex[tuple[str, ...]], at: Record
    ) -> dict[str, str]:
        """Map custom ids to Tenfoot ids. One that matches a catalog name would override that entry, so is prefixed."""
        own, claimed = {}, IdAllocator()
        for each in theirs:
            plain = re.fullmatch(r"[A-Za-z][\w.-]*\w", each) and not (
                catalog.find(each) or self._is_treasure_keyword(each)
            )
            own[each] = claimed.claim(each if plain else f"own_{slug(each)}")
            if own[each] != each:
                self.note_loss("ids that clash are given a prefix", own[each], at)
        return own

    def _is_treasure_keyword(self, name: str) -> bool:
        """Whether the name is a keyword in treasure phrases."""
        return name.lower() in ("hoard", "unguarded", *self.world.tables.coins, *self.world.valuables)

    def _room_id(self, level_key: LevelKey, area: osr.Area, shared: bool) -> str:
        bare = [] if shared or _AMBIGUOUS_ID.fullmatch(area.id) else [area.id]
        room_id = self.place_ids.claim(*bare, *self.prefixed_ids(level_key, area.id))
        if room_id != area.id:
            self.note_loss("ids that clash are given a prefix", room_id, area)
        return room_id


def is_number(area_id: str) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,5}", area_id))


def _arrivals(adventure: osr.Adventure) -> dict[LevelKey, list[Square]]:
    """The squares that a link, trap or trigger can move the party to."""
    found: dict[LevelKey, list[Square]] = {}
    for record in adventure.records():
        if isinstance(record, osr.Transition):
            found.setdefault((record.to_dungeon_id, record.to_level_number), []).append(record.to_position)
        elif isinstance(record, osr.Location) and record.position:
            found.setdefault((record.dungeon_id or "", record.level_number or 1), []).append(record.position)
    return found


def _require_unique_ids(adventure: osr.Adventure) -> None:
    _require_unique("dungeon", adventure.dungeons)
    _require_unique("monster", adventure.monsters)
    _require_unique("item", adventure.items)
    _require_unique("trigger", adventure.triggers)
    _require_unique("quest", adventure.quests)
    for quest in adventure.quests:
        _require_unique("objective", quest.objectives)
    for dungeon in adventure.dungeons:
        _require_unique("level", dungeon.levels, "number")
        for level in dungeon.levels:
            _require_unique("area", level.areas)


def _require_unique(noun: str, entries: Sequence[Record], field: str = "id") -> None:
    seen = set()
    for entry in entries:
        entry_id = getattr(entry, field)
        if entry_id in seen:
            raise import_error(entry.span, f"this is a second {noun} `{entry_id}`", f"give it its own `{field}`")
        seen.add(entry_id)
