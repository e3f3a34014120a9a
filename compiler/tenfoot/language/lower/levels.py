"""Lowers a level's rooms, doors, links, traps, features and terrain."""

from collections.abc import Iterator
from dataclasses import replace
from math import floor

from tenfoot.language.lower import tables
from tenfoot.language.lower.contents import ContentsBuilder
from tenfoot.language.lower.features import lower_riddle
from tenfoot.language.lower.floor_plan import ENTRANCE, WATER
from tenfoot.language.lower.layout import LevelLayout
from tenfoot.language.lower.room_monsters import lower_restock
from tenfoot.language.lower.room_sides import RoomSide
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.lower.terrain import TerrainKinds
from tenfoot.language.schema import places as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import (
    Door,
    Feature,
    FloorTrap,
    Gate,
    Level,
    Link,
    Room,
    Terrain,
)
from tenfoot_engine.model.geometry import Square
from tenfoot_engine.model.story import AnyOf, ChangeDoor


class LevelBuilder:
    def __init__(
        self, scope: Scope, story: StoryLowerer, kinds: TerrainKinds, layout: LevelLayout, sides: dict[str, RoomSide]
    ) -> None:
        self._scope = scope
        self._story = story
        self._layout = layout
        self._level = layout.level
        self._at = layout.at
        self._kinds = kinds
        self._contents = ContentsBuilder(scope, story, sides, layout)
        restock = layout.level.restock
        self._level_restock = lower_restock(scope, restock, layout.at / "restock", layout.number) if restock else None

    def build(self) -> Level:
        layout, level = self._layout, self._level
        doors = tuple(self._doors())
        doorways = {edge for door in doors for edge in door.edges}
        lowered = Level(
            number=layout.number,
            floor=tuple(layout.plan.glyphs),
            entrance=next(iter(layout.plan.squares.get(ENTRANCE, ())), None),
            walls=tuple(wall for wall in layout.plan.walls if wall not in doorways),
            rooms=tuple(self._room(room_id, place) for place, room_id in enumerate(level.rooms, 1)),
            doors=doors,
            links=(*layout.stairs, *self._links()),
            features=tuple(self._features()),
            traps=tuple(self._floor_traps()),
            wandering=tables.lower_wandering(self._scope, level, layout.number, self._at / "wandering"),
            lit=level.lit,
            name=level.name or "",
            description=level.description.strip(),
            notes=level.notes.strip(),
            terrain=tuple(self._terrain()),
            columns=tuple(self._columns()),
        )
        return self._scope.record_origin(lowered, self._at)

    def _squares(self, kind: str, entry_id: str) -> list[Square]:
        return self._layout.squares.get((kind, entry_id), [])

    def _room(self, room_id: str, place: int) -> Room:
        room, owner = self._level.rooms[room_id], self._at / "rooms"
        centre, squares = self._layout.rooms.get(room_id, ((0, 0), []))
        keyed = self._contents.room(room_id, room, owner / room_id, self._level_restock)
        lowered = replace(
            keyed, label=_label(room_id, room, place), squares=tuple(squares), centre=centre, shape=room.shape
        )
        return self._scope.record_entry_origin(lowered, owner, room_id)

    def _terrain(self) -> Iterator[Terrain]:
        layout, owner = self._layout, self._at / "terrain"
        for key, written in self._level.terrain.items():
            kind, squares = self._kinds.kind_of(key, written, owner / key), tuple(self._squares("terrain", key))
            lowered = Terrain(
                key, kind, squares, written.name or "", written.description.strip(), self._kinds.drawn_as(kind)
            )
            yield self._scope.record_entry_origin(lowered, owner, key)
        if squares := tuple(self._squares("terrain", WATER)):
            kind = self._kinds.resolve("water", self._at / "map")
            yield Terrain(f"{layout.dungeon_id}/{layout.number}/{WATER}", kind, squares, like=kind)

    def _columns(self) -> Iterator[tuple[float, float]]:
        for index, each in enumerate(self._level.columns):
            touched = [(floor(each.x + dx), floor(each.y + dy)) for dx in (0, -0.01) for dy in (0, -0.01)]
            if self._layout.plan.glyphs.keys().isdisjoint(touched):
                self._layout.check_on_floor(touched, self._at / "columns" / index)
            yield each.x, each.y

    def _doors(self) -> Iterator[Door]:
        layout = self._layout
        written = {key: self._door(key, door, self._at / "doors" / key) for key, door in self._level.doors.items()}
        for opening in layout.door_placements:
            if opening.door_id is None:
                x, y = opening.squares[0]
                door = Door(f"{layout.dungeon_id}/{layout.number}/{x},{y}", (), secret=opening.secret)
                at = self._at / "map"
            else:
                door, at = written[opening.door_id], self._at / "doors" / opening.door_id
            yield self._scope.record_origin(
                replace(door, edges=opening.edges, squares=opening.squares), at, opening.span
            )

    def _door(self, door_id: str, door: source.Door, at: Node) -> Door:
        opens = (self._scope.record_origin(ChangeDoor(door_id, "open"), at / "riddle"),)
        return Door(
            id=door_id,
            edges=(),
            secret=door.secret,
            stuck=door.stuck,
            locked=door.locked if "locked" in door.written else door.key is not None,
            key=door.key and self._scope.resolve_item(door.key, at / "key"),
            gate=self._gate(door, self._at / "doors", door_id),
            trap=self._contents.trap(door.trap, at / "trap", "open") if door.trap else None,
            open=door.open,
            kind=door.kind,
            name=door.name or ("" if door.kind == "door" else door.kind.capitalize()),
            description=door.description.strip(),
            riddle=lower_riddle(self._scope, self._story, f"{door_id}/door", door.riddle, at / "riddle", opens)
            if door.riddle
            else None,
        )

    def _links(self) -> Iterator[Link]:
        for link_id, link in self._level.links.items():
            at = self._at / "links" / link_id
            gate = self._gate(link, self._at / "links", link_id)
            place = self._story.place(link.to, at / "to", self._layout, "room", "link")
            to = self._story.adventure_map.find(place) if isinstance(place, str) else place
            if to is None:
                continue
            for square in self._squares("links", link_id):
                lowered = Link(link_id, link.kind, square, to, gate, link.name or "", link.description.strip())
                yield self._scope.record_entry_origin(lowered, self._at / "links", link_id)

    def _gate(self, gated: source.Gated, owner: Node, name: str) -> Gate | None:
        if not (isinstance(gated, source.Door) and _is_sealed(gated)):
            return self._contents.gate(gated, owner, name)
        if gated.requires is not None:
            remedy = "remove this, or `sealed`"
            self._scope.error("bad-value", owner / name / "requires", "no gate can open a sealed door", remedy)
        return self._scope.record_entry_origin(Gate(AnyOf(()), refusal=gated.refusal.strip()), owner, name)

    def _features(self) -> Iterator[Feature]:
        for feature_id, feature in self._level.features.items():
            lowered = self._contents.feature(feature_id, feature, self._at / "features" / feature_id)
            for square in self._squares("features", feature_id):
                yield self._scope.record_entry_origin(
                    replace(lowered, square=square), self._at / "features", feature_id
                )

    def _floor_traps(self) -> Iterator[FloorTrap]:
        for trap_id, written in self._level.traps.items():
            trap = self._contents.trap(written, self._at / "traps" / trap_id, written.springs or "enter")
            for square in self._squares("traps", trap_id):
                yield self._scope.record_entry_origin(FloorTrap(trap_id, square, trap), self._at / "traps", trap_id)


def _is_sealed(door: source.Door) -> bool:
    """A riddle seals a door that has no gate or lock."""
    return door.sealed or (door.riddle is not None and door.requires is None and not (door.locked or door.key))


def _label(room_id: str, room: source.Room, place: int) -> str:
    """The room's `label`, else its number on the map, else its id if numeric, else its position in the list."""
    if room.label is not None:
        return str(room.label)
    if isinstance(room.at, int | str):
        return str(room.at).lstrip("0") or "0"
    return room_id if room_id.isdecimal() else str(place)
