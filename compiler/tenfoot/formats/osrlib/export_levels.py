"""Exports a level to osrlib."""

from collections import Counter
from collections.abc import Iterator

from tenfoot.formats.id_allocator import IdAllocator
from tenfoot.formats.map_builder import door_edges, edge_between
from tenfoot.formats.osrlib import export_stocking, export_story
from tenfoot.formats.osrlib.export_context import ExportContext, Json, join_paragraphs, non_empty
from tenfoot.formats.osrlib.import_levels import DEFAULT_FEATURE_NAMES
from tenfoot.language.lower.floor_plan import neighbours
from tenfoot.output.text.passages import leads_up
from tenfoot.prose import sentences
from tenfoot_engine.model.dungeon import Door, Dungeon, Feature, Gate, Level, Link, Room
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Edge, Location, Square
from tenfoot_engine.model.story import Has
from tenfoot_engine.model.traps import Trap

_STAIRS = ("stairs", "ladder", "portal")


class LevelWriter:
    def __init__(self, context: ExportContext, dungeon: Dungeon, level: Level) -> None:
        self._context, self._dungeon, self._level = context, dungeon, level
        self._title = f"{dungeon.id}-{level.number}"
        self._room_squares = context.room_squares[dungeon.id, level.number]
        self._feature_ids = IdAllocator("pile")  # reserved: osrlib's id for dropped items
        self._guidance: list[str] = []
        self._beyond_passages: list[Square] = []
        floor, walls = set(level.floor), set(level.walls)
        touching = (edge_between(one, other) for one in level.floor for other in neighbours(one) if other in floor)
        self._open_edges: dict[Edge, Json] = {edge: {"kind": "open"} for edge in sorted(touching) if edge not in walls}

    def write(self) -> Json:
        level, context = self._level, self._context
        first, cells = level is self._dungeon.levels[0], list(map(self._cell, level.floor))
        doors = {edge: self._door(door) for door in level.doors for edge in door_edges(door, self._room_squares)}
        if any(door.squares for door in level.doors):
            context.note_loss("a door that fills a square stands against one side of it")
        if level.lit:
            context.note_loss("no level is lit", self._title)
        areas = [*map(self._area, level.rooms), *self._corridor_areas()]
        features = [self._feature(each, None) for each in level.features if each.square not in self._room_squares]
        transitions = list(map(self._transition, level.links))
        about = self._background() if first else ""
        entrance = self._cell(level.entrance) if level.entrance else None
        if first and not any(each.entrance for each in self._dungeon.levels):
            context.note_loss(
                "every dungeon needs a way in from town, so one leads to a walled-off square", self._title
            )
            entrance = max(x for x, _ in cells) + 2, 0
        cells += filter(None, [entrance, *map(self._cell, self._beyond_passages)])
        return {
            "number": context.level_number(self._dungeon.id, level.number),
            "width": max(x for x, _ in cells) + 1,
            "height": max(y for _, y in cells) + 1,
            "entrance": entrance,
            "edges": {self._edge_key(edge): way for edge, way in (self._open_edges | doors).items()},
            "areas": areas,
            "features": features,
            "transitions": transitions,
            "wandering": export_stocking.export_wandering(context, level.wandering, level.number, self._title),
            "guidance": join_paragraphs(
                about, sentences(level.name), level.description, level.notes, *dict.fromkeys(self._guidance)
            ),
        }

    def _background(self) -> str:
        """The dungeon's and the adventure's background text, which goes in the first level's guidance."""
        module, dungeon = self._context.module, self._dungeon
        background = module.notes if dungeon is module.dungeons[0] else ""
        for notes, place in ((background, "the adventure"), (dungeon.notes, dungeon.id)):
            if notes:
                self._context.note_loss("the referee's background: moved to the first level's guidance", place)
        return join_paragraphs(background, dungeon.description, dungeon.notes)

    def _location(self, square: Square) -> Location:
        return Location(self._dungeon.id, self._level.number, square)

    def _cell(self, square: Square) -> Square:
        return self._context.cell(self._location(square))

    def _edge_key(self, edge: Edge) -> str:
        x, y = self._cell(edge[1])
        return f"{x},{y}:{'north' if edge[0][0] == edge[1][0] else 'west'}"

    def _add_guidance(self, what: str, place: str, subject: str, *text: str) -> None:
        """Add text that has no osrlib field to the level's guidance."""
        if any(text):
            self._context.note_loss(f"{what}: moved to the level's guidance", place)
            self._guidance.append(sentences(f"{subject}: {sentences(*text)}"))

    def _door(self, door: Door) -> Json:
        context, gate, keyed = self._context, door.gate, door.locked and door.key is not None
        if door.name or door.description or door.trap:
            subject = context.places.door(door.id)
            self._add_guidance("a door's name and description", door.id, subject, door.name, door.description)
            if door.trap:
                self._add_guidance("a door's trap", door.id, subject, context.english.trap(door.trap, "opening"))
        if door.key and keyed and gate is None:
            context.note_loss("a lock with a key is a gate that asks for it, which no thief or `unlock` lifts", door.id)
            gate = Gate(Has(door.key))
        elif keyed:
            context.note_loss("a lock has no key, and must be picked", door.id)
        theirs = non_empty(
            stuck=door.stuck,
            locked=door.locked and gate is door.gate,
            starts_open=door.open,
            requires=self._gate(gate, door.id, context.places.door(door.id)),
        )
        return {"kind": "door", "door": {"kind": "secret" if door.secret else "normal"} | theirs}

    def _gate(self, ours: Gate | None, place: str, subject: str) -> Json | None:
        theirs = export_story.export_gate(self._context, ours, place) if ours else None
        if ours and theirs is None:
            self._add_guidance(
                "a gate that osrlib cannot test", place, subject, self._context.english.gate(ours), ours.refusal
            )
        return theirs

    def _area(self, room: Room) -> Json:
        context, residents, squares = self._context, room.residents, set(room.squares)
        if room.label != room.id:
            context.note_loss("rooms go by their ids, and not by their numbers")
        self._add_guidance("a room's notes", room.id, room.name, room.notes)
        if residents:
            meeting = context.english.encounter_notes(residents)
            self._add_guidance(
                "a room's `distance` and `peaceful_if`", room.id, f"the monsters of {room.name}", *meeting
            )
        hoard, lots = Counter(export_stocking.lair_treasure(context, residents)), Counter(room.treasure)
        has_hoard = hoard <= lots
        rolled, rest = export_stocking.split_rolled_treasure(list((lots - hoard if has_hoard else lots).elements()))
        cache, treasure_text = export_stocking.export_cache(context, rest, room.id)
        features = [self._feature(each, room) for each in self._level.features if each.square in squares]
        if room.trap and room.trap.springs == "open":
            cache["trap"] = self._trap(room.trap, "treasure", room.centre, room.id)
        if cache:
            cache_id = self._feature_ids.claim(f"{room.id}-treasure")
            features.insert(0, {"id": cache_id, "kind": "treasure_cache", **cache})
        tables = [f"Roll on the table {table} for monsters." for table in residents.tables] if residents else []
        if tables:
            context.note_loss("monsters that are rolled on a table are told in the description", room.id)
        return {
            "id": room.id,
            "name": room.name,
            "description": join_paragraphs(room.description, *tables, treasure_text),
            "cells": list(map(self._cell, dict.fromkeys([room.centre, *room.squares]))),
            "encounter": residents and export_stocking.export_encounter(context, residents, has_hoard, room.id),
            "features": features,
            "trap": self._room_trap(room, squares),
            "treasure": rolled,
        }

    def _room_trap(self, room: Room, squares: set[Square]) -> Json | None:
        """An osrlib area has at most one trap, so any others go in the guidance."""
        on_floor = {each.id: each.trap for each in self._level.traps if each.square in squares}
        traps = [room.trap] if room.trap and room.trap.springs == "enter" else []
        if on_floor and not traps:
            self._context.note_loss("a trap on one square of a room springs on entering the room", room.id)
        traps += on_floor.values()
        self._add_guidance(
            "a room's second trap",
            room.id,
            room.name,
            *(self._context.english.trap(each, "stepping on its square") for each in traps[1:]),
        )
        return self._trap(traps[0], "room", room.centre, room.id) if traps else None

    def _corridor_areas(self) -> Iterator[Json]:
        """In osrlib, only an area can have a trap or fire a trigger on entry."""
        context = self._context
        traps = {each.square: each for each in self._level.traps if each.square not in self._room_squares}
        watched = [each.square for each in context.trigger_squares if each == self._location(each.square)]
        for square in sorted({*traps, *watched}):
            area_id, trap = context.area_id(self._location(square)), traps.get(square)
            context.note_loss("a square of corridor with a trap or a lever is an area of its own", area_id)
            yield {
                "id": area_id,
                "name": "Corridor",
                "cells": [self._cell(square)],
                "trap": trap and self._trap(trap.trap, "room", square, trap.id),
            }

    def _trap(self, trap: Trap, kind: str, square: Square, place: str) -> Json:
        return export_stocking.export_trap(self._context, trap, kind, self._location(square), place)

    def _feature(self, feature: Feature, room: Room | None) -> Json:
        cache, treasure_text = export_stocking.export_cache(self._context, feature.treasure, feature.id)
        kind = "treasure_cache" if cache or feature.trap else "custom"
        named = "" if feature.name in DEFAULT_FEATURE_NAMES.values() else feature.name
        return {
            "id": self._feature_ids.claim(feature.id),
            "kind": "construction_trick" if feature.trick else kind,
            "description": join_paragraphs(named, feature.description, treasure_text),
            "cell": None if room and feature.square == room.centre else self._cell(feature.square),
            "trap": feature.trap and self._trap(feature.trap, "treasure", feature.square, feature.id),
            **cache,
        }

    def _transition(self, link: Link) -> Json:
        context, kind = self._context, str(link.kind)
        side = self._passage_side(link) if kind == "passage" else None
        if kind in _STAIRS or (kind == "passage" and not side):
            kind = "stairs_up" if leads_up(link, self._level) else "stairs_down"
            if link.kind != "stairs":
                context.note_loss(f"a {link.kind} is a flight of stairs", link.id)
        name = "" if link.name in ("Stairs up", "Stairs down") else link.name
        subject = f"the {link.kind} in {context.places.place(self._location(link.square))}"
        self._add_guidance("a link's name and description", link.id, subject, name, link.description)
        gate = self._gate(link.gate, link.id, subject)
        return export_stocking.export_transition(context, kind, self._location(link.square), link.to) | non_empty(
            side=side, requires=gate
        )

    def _passage_side(self, passage: Link) -> Direction | None:
        """An osrlib passage opens through one side of its square, which must face solid rock within the grid."""
        for side, (dx, dy) in DIRECTION_OFFSETS.items():
            beyond = passage.square[0] + dx, passage.square[1] + dy
            if beyond not in self._level.floor and min(self._cell(beyond)) >= 0:
                self._beyond_passages.append(beyond)
                return side
        return None
