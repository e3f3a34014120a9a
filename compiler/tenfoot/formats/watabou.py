"""Imports the JSON that Watabou's One Page Dungeon generator exports."""

import re
from collections import Counter
from itertools import count
from math import dist
from typing import Annotated, Any

from pydantic import Field

from tenfoot.formats.document import Fields
from tenfoot.formats.json_source import Record, import_error, validate_record
from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.map_builder import LevelGeometry, build_layout, cover_with_rectangles, door_neighbour, edge_between
from tenfoot.language.lower.adventure_map import MAX_LEVEL_SQUARES
from tenfoot.language.lower.floor_plan import DOOR, SECRET_DOOR, neighbours
from tenfoot.syntax.names import slug
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Edge, Square

NEWEST_VERSION = 1  # major version
Coordinate = Annotated[int, Field(ge=-500, le=500)]
Size = Annotated[int, Field(ge=1, le=500)]

# The generator's door types.
_OPENINGS, _PLAIN, _ENTRANCE, _PORTCULLIS, _LOCKED, _SECRET, _STAIRS, _STEPS = (0, 2), 1, 3, 4, 5, 6, 8, 9
_GLYPHS = {_PLAIN: DOOR, _LOCKED: DOOR, _SECRET: SECRET_DOOR}
_HEAVY_DOOR_NAMES = {_PORTCULLIS: "Portcullis", 7: "Barred door"}

_MIN_HALL_SIZE = 25  # squares
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_KEYHOLES = re.compile(r"(?:an? )?([^.]*?)(?: with)? (\w+) keyholes?\b([^.]*)", re.IGNORECASE)
_KEY = re.compile(r"\b(?:an?|the) ((?:(?!with |and |of |in )[\w-]+ ){0,2}key)\b", re.IGNORECASE)


class Point(Record):
    x: Coordinate
    y: Coordinate


class Rect(Point):
    w: Size
    h: Size
    rotunda: bool = False
    ending: bool = False


class Door(Point):
    dir: Point
    type: int


class Middle(Record):
    x: Annotated[float, Field(ge=-1000, le=1000)]
    y: Annotated[float, Field(ge=-1000, le=1000)]


class Note(Record):
    text: str
    ref: str | int = ""
    pos: Middle


class Export(Record):
    version: str = "1"
    title: str = ""
    story: str = ""
    rects: list[Rect] = Field(min_length=1)
    doors: list[Door]
    notes: list[Note] = []
    columns: list[Middle] = []
    water: list[Middle] = []


def recognises(data: dict[str, Any]) -> bool:
    return "rects" in data and "doors" in data


def convert(data: dict[str, Any], losses: ConversionLosses) -> Fields:
    version = re.match(r"\d{1,9}", str(data.get("version", NEWEST_VERSION)))
    if version and int(version[0]) > NEWEST_VERSION:
        message = f"this is from One Page Dungeon {data['version']}, and Tenfoot reads version {NEWEST_VERSION}"
        raise import_error(Record.model_validate(data).span, message, "upgrade Tenfoot")
    export = validate_record(Export, data, "the dungeon")
    if sum(rect.w * rect.h for rect in export.rects) > MAX_LEVEL_SQUARES:
        raise import_error(export.span, f"this map has over {MAX_LEVEL_SQUARES:,} squares", "generate a smaller one")
    export.note_unknown_fields(losses)
    return _Importer(export, losses).document()


class _Importer:
    def __init__(self, export: Export, losses: ConversionLosses) -> None:
        self._export, self._losses = export, losses
        self._left, self._top = min(rect.x for rect in export.rects) - 1, min(rect.y for rect in export.rects) - 1
        self._doors = {self._square(door): door for door in export.doors}
        self._rects = [self._squares(rect) for rect in export.rects]
        self._rect_index = {square: index for index, squares in enumerate(self._rects) for square in squares}
        self._geometry = LevelGeometry(set(self._rect_index) | set(self._doors))
        self._rooms: dict[int, Fields] = {}
        self._items: dict[str, Fields] = {}
        self._gates: dict[Square, Fields] = {}

    def document(self) -> Fields:
        export, title = self._export, self._export.title or "One Page Dungeon"
        notes = self._lay_out_rooms()
        self._add_keys_and_locks(notes)
        level = self._level()
        self._note_loss(
            "it has no monsters, and the treasure that its notes mention is only words: `tenfoot stock` can fill it"
        )
        return Fields(
            export.span,
            format=1,
            name=title,
            description=export.story,
            items=self._items,
            dungeons={"dungeon": Fields(None, name=title, levels={"1": level})},
        )

    def _note_loss(self, message: str, place: str = "", at: Record | None = None) -> None:
        self._losses.note(message, place, (at or self._export).span)

    def _square(self, point: Point | Middle) -> Square:
        return int(point.x // 1) - self._left, int(point.y // 1) - self._top

    def _squares(self, rect: Rect) -> list[Square]:
        """A round room keeps the squares whose centres are inside its circle, and those next to a door."""
        x, y = self._square(rect)
        middle, radius = (x + (rect.w - 1) / 2, y + (rect.h - 1) / 2), max(rect.w, rect.h) / 2
        squares = [(x + across, y + down) for down in range(rect.h) for across in range(rect.w)]
        return [
            each
            for each in squares
            if not rect.rotunda or dist(each, middle) <= radius or any(side in self._doors for side in neighbours(each))
        ]

    def _lay_out_rooms(self) -> dict[int, list[Note]]:
        """A room with a note keeps the note's number, so that it matches the generator's own map image."""
        export = self._export
        noted: dict[int, list[Note]] = {}
        for note in export.notes:
            nearest = min(self._rect_index, key=lambda square: dist(square, self._square(note.pos)))
            noted.setdefault(self._rect_index[nearest], []).append(note)
        refs = {str(notes[0].ref): index for index, notes in noted.items()}
        numbers = {index: int(ref) for ref, index in refs.items() if re.fullmatch(r"[1-9]\d?", ref)}
        spare = (number for number in count(1) if str(number) not in refs)
        for index, rect in enumerate(export.rects):
            if index not in numbers and (index in noted or min(rect.w, rect.h) > 1):
                numbers[index] = next(spare)
        for index, number in sorted(numbers.items(), key=lambda each: each[1]):
            self._geometry.rooms[number] = [each for each in self._rects[index] if self._rect_index[each] == index]
            self._rooms[number] = self._room(number, export.rects[index], noted.get(index, []))
        return {numbers[index]: notes for index, notes in noted.items()}

    def _room(self, number: int, rect: Rect, notes: list[Note]) -> Fields:
        return Fields(
            (notes[0] if notes else rect).span,
            name=_room_name(rect, len(self._geometry.rooms[number])),
            shape="round" if rect.rotunda else None,
            description=" ".join(note.text.strip().rstrip(".") + "." for note in notes),
        )

    def _add_keys_and_locks(self, notes: dict[int, list[Note]]) -> None:
        """Put each key that a note mentions in that note's room. A door with keyholes requires one key per hole."""
        room_notes = [(number, note) for number, each in notes.items() for note in each]
        locks = [(number, note, found) for number, note in room_notes if (found := _KEYHOLES.search(note.text))]
        keys = [(number, name) for number, note in room_notes for name in _KEY.findall(note.text)]
        if not keys:
            for number, note, _ in locks:
                self._note_loss("no note mentions a key, so a door with keyholes opens without one", str(number), note)
            return
        name = Counter(name.lower() for _, name in keys).most_common(1)[0][0]
        if any(other.lower() != name for _, other in keys):
            self._note_loss("keys of different names are all taken to be one kind", name)
        key_id = slug(name) or "key"
        self._items[key_id] = Fields(self._export.span, name=name.capitalize())
        for number, key_count in Counter(number for number, _ in keys).items():
            self._rooms[number]["treasure"] = key_id if key_count == 1 else f"{key_count} {key_id}"
        for number, note, keyholes in locks:
            self._add_gate(number, note, keyholes, key_id, len(keys))

    def _add_gate(self, number: int, note: Note, keyholes: re.Match[str], key_id: str, keys: int) -> None:
        name, how_many, where = keyholes[1], keyholes[2].lower(), keyholes[3].lower()
        holes = _NUMBERS.index(how_many) + 1 if how_many in _NUMBERS else 1
        square = self._find_keyhole_door(number, where)
        if square is None:
            self._note_loss("a note tells of keyholes, and its room has no door for them", str(number), note)
            return
        if holes > keys:
            self._note_loss(
                "a door has more keyholes than the notes have keys, and wants only those", str(number), note
            )
        wanted = min(holes, keys)
        self._gates[square] = Fields(
            note.span,
            name=name.strip().capitalize(),
            requires=Fields(None, has=key_id, count=wanted if wanted > 1 else None),
            refusal="It needs its key." if wanted == 1 else f"It needs {wanted} keys.",
        )
        self._note_loss("a door with keyholes opens only to the keys, and cannot be picked", str(number), note)

    def _find_keyhole_door(self, number: int, where: str) -> Square | None:
        """Find the door that a note about keyholes refers to, by its door type and the wall that the note names."""
        named = [step for direction, step in DIRECTION_OFFSETS.items() if direction in where]
        sides = [
            ((x + dx, y + dy), (dx, dy))
            for x, y in self._geometry.rooms[number]
            for dx, dy in DIRECTION_OFFSETS.values()
        ]
        doors = [
            (step not in named, door.type != _LOCKED, square)
            for square, step in sides
            if (door := self._doors.get(square))
            and door.type not in (_ENTRANCE, _STAIRS)
            and (step in named or door.type == _LOCKED)
        ]
        return min(doors)[-1] if doors else None

    def _level(self) -> Fields:
        geometry = self._geometry
        geometry.walls = self._walls()
        features = self._place_exits()
        doors = self._place_doors()
        geometry.reserved_squares = list(features)
        layout = build_layout(geometry)
        squares = {square: layout.mark_square(square) for square in features}
        door_entries = [
            Fields(door.span, {"at": layout.doors[edge]} | door) for edge, door in doors.items() if edge in layout.doors
        ]
        return Fields(
            self._export.span,
            map=layout.map,
            rooms={
                f"room_{n}": Fields(room.span, {"at": layout.rooms[n]} | _label_field(n, layout.rooms[n]) | room)
                for n, room in self._rooms.items()
            },
            doors={f"door_{n}": door for n, door in enumerate(door_entries, 1)},
            features={
                f"way_{n}": Fields(feature.span, {"at": squares[square]} | feature)
                for n, (square, feature) in enumerate(features.items(), 1)
            },
            terrain=self._water(),
            columns=[
                {"x": _tidy(each.x - self._left), "y": _tidy(each.y - self._top)}
                for each in self._export.columns
                if self._square(each) in geometry.floor
            ],
        )

    def _water(self) -> dict[str, Fields]:
        squares = self._geometry.floor.intersection(map(self._square, self._export.water))
        return (
            {"floodwater": Fields(self._export.span, kind="water", at=cover_with_rectangles(squares))}
            if squares
            else {}
        )

    def _walls(self) -> set[Edge]:
        """Touching rectangles connect only through a door's square, along the door's direction."""

        def joined(one: Square, other: Square) -> bool:
            door = self._doors.get(one)
            return door is not None and (one[0] == other[0]) == (door.dir.x == 0)

        floor = self._geometry.floor
        return {
            edge_between(one, other)
            for one in floor
            for other in neighbours(one)
            if other in floor
            and self._rect_index.get(one, one) != self._rect_index.get(other, other)
            and not (joined(one, other) or joined(other, one))
        }

    def _place_exits(self) -> dict[Square, Fields]:
        """Use the entrance nearest the generator's origin. Other entrances and stairs are returned as features."""
        geometry, features = self._geometry, {}
        entrances = [door for door in self._doors.values() if door.type == _ENTRANCE]
        front = min(entrances, key=lambda door: abs(door.x) + abs(door.y), default=None)
        if front is None:
            self._note_loss("it has no entrance, so the party comes in at its first rectangle")
        geometry.entrance = self._square(front) if front else self._rects[0][0]
        for square, door in self._doors.items():
            if door.type == _STAIRS:
                self._note_loss(
                    "its stairs lead to a level that is not in the file, so they are only a feature", at=door
                )
                features[square] = Fields(door.span, name="Stairs down")
            elif door.type == _ENTRANCE and door is not front:
                self._note_loss("a dungeon has one way in from town, so the rear entrance is only a feature", at=door)
                features[square] = Fields(door.span, name="Rear entrance")
        for square in [geometry.entrance, *features]:  # an alcove is part of the room that it opens into
            open_to = {side for side in neighbours(square) if edge_between(square, side) not in geometry.walls}
            rooms = [
                squares for squares in geometry.rooms.values() if square in squares or not open_to.isdisjoint(squares)
            ]
            if len(rooms) == 1 and square not in rooms[0]:
                rooms[0].append(square)
        return features

    def _place_doors(self) -> dict[Edge, Fields]:
        geometry, doors = self._geometry, {}
        room_squares = {square for squares in geometry.rooms.values() for square in squares}
        for square, door in self._doors.items():
            if door.type == _STEPS:
                self._note_loss("steps within the level are drawn as level floor", at=door)
            elif door.type in _HEAVY_DOOR_NAMES:
                self._note_loss("a portcullis or a barred door is a stuck door, to be forced from either side", at=door)
            elif door.type not in (*_OPENINGS, *_GLYPHS, _ENTRANCE, _STAIRS):
                self._note_loss("a door of a type that Tenfoot does not know is an opening", str(door.type), door)
            heavy = _HEAVY_DOOR_NAMES.get(door.type)
            entry = Fields(
                door.span,
                name=heavy,
                kind="portcullis" if door.type == _PORTCULLIS else None,
                stuck=heavy is not None,
                secret=door.type == _SECRET,
            )
            if door.type == _LOCKED and square not in self._gates:
                self._note_loss("a locked door that no note gives a key for must be picked or forced", at=door)
                entry.update(Fields(door.span, locked=True))
            entry.update(self._gates.get(square, {}))
            sides = [
                each
                for each in neighbours(square)
                if each in geometry.floor and edge_between(square, each) not in geometry.walls
            ]
            if sides and (entry or door.type in _GLYPHS):
                edge = edge_between(square, door_neighbour(square, sides, room_squares))
                geometry.doors[edge] = "" if square in self._gates else _GLYPHS.get(door.type, "")
                doors[edge] = entry
        return doors


def _room_name(rect: Rect, size: int) -> str:
    if rect.rotunda:
        return "Rotunda"
    if rect.ending:
        return "Last room"
    return "Hall" if size >= _MIN_HALL_SIZE else "Chamber"


def _tidy(coordinate: float) -> float:
    return int(coordinate) if coordinate.is_integer() else round(coordinate, 2)


def _label_field(number: int, at: object) -> dict[str, int]:
    return {} if at == number else {"label": number}
