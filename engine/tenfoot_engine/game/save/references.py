"""How a save names the parts of an adventure: by ids and coordinates, which outlast edits to it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tenfoot_engine.game.maps.dungeon_map import Doorway, DungeonMap, PlacedRoom, Square
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.rulebook import Rulebook

Lost = tuple[str, str]  # the kind of thing, and its id


class MissingError(Exception):
    """The save names something that the adventure no longer has."""


@dataclass(frozen=True)
class Reference:
    kind: str  # for the report of what is lost; empty if it is not worth reporting
    name: Callable[[Any, "SaveContext"], str]
    find: Callable[[str, "SaveContext"], Any]  # None if it is missing


class SaveContext:
    """One game being saved or restored."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure, self.book, self.map = adventure, adventure.book, adventure.dungeon_map
        self.doorways = {doorway.key: doorway for doorway in self.map.doorways}
        self.lost: dict[Lost, None] = {}
        self.loaded: list[Any] = []  # every struct so far
        self.owner: Any = None  # the struct whose field is being loaded
        self.creature_links: list[tuple[Any, str]] = []  # to be joined once every creature is loaded
        # For constructors' parameters that are not saved. A creature's stats are worked out once it is whole.
        self.given = {
            Adventure: adventure,
            DungeonMap: self.map,
            Rulebook: self.book,
            DerivedStats: DerivedStats(0, {}, [], set()),
        }

    def find(self, reference: Reference, name: str) -> Any:
        found = reference.find(name, self)
        if found is None:
            if reference.kind:
                self.lost[reference.kind, name] = None
            raise MissingError
        return found


def _entry(kind: str, catalog: Callable[[SaveContext], dict[str, Any]]) -> Reference:
    return Reference(kind, lambda entry, _: entry.id, lambda name, context: catalog(context).get(name))


def _id(kind: str, *catalogs: Callable[[SaveContext], dict[str, Any]]) -> Reference:
    def find(name: str, context: SaveContext) -> str | None:
        return name if any(name in catalog(context) for catalog in catalogs) else None

    return Reference(kind, lambda name, _: name, find)


def _room(name: str, context: SaveContext) -> PlacedRoom | None:
    return centre.room if (centre := context.map.room_centres.get(name)) else None


def _square_index(name: str, context: SaveContext) -> int | None:
    return square.index if (square := context.map.square_by_key(name)) else None


def _door_index(name: str, context: SaveContext) -> int | None:
    return doorway.index if (doorway := context.doorways.get(name)) else None


def _link_later(name: str, context: SaveContext) -> None:
    context.creature_links.append((context.owner, name))


# By the type of a field, or by the mark that `model/saved.py` gives it.
REFERENCES: dict[object, Reference] = {
    Square: Reference("", lambda square, _: square.key, lambda name, context: context.map.square_by_key(name)),
    Doorway: Reference("doors", lambda doorway, _: doorway.key, lambda name, context: context.doorways.get(name)),
    PlacedRoom: Reference("rooms", lambda room, _: room.id, _room),
    Monster: _entry("monsters", lambda context: context.book.monsters),
    Item: _entry("items", lambda context: context.book.items),
    MagicItem: _entry("items", lambda context: context.book.magic_items),
    Condition: _entry("conditions", lambda context: context.book.conditions),
    CharacterClass: _entry("classes", lambda context: context.book.world.classes),
    "squares": Reference("", lambda index, context: context.map.squares[index].key, _square_index),
    "doors": Reference("doors", lambda index, context: context.map.doorways[index].key, _door_index),
    "rooms": _id("rooms", lambda context: context.map.room_centres),
    "quests": _id("quests", lambda context: context.adventure.quests),
    "monsters": _id("monsters", lambda context: context.book.monsters),
    "items": _id("items", lambda c: c.book.items, lambda c: c.book.magic_items, lambda c: c.book.world.valuables),
    "by id": Reference("", lambda creature, _: creature.id, _link_later),
}
