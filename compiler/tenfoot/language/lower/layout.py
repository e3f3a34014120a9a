"""Matches a level's rooms, doors, links, traps and features to their squares on the floor plan."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from string import ascii_letters

from tenfoot.language.lower.coordinate_map import CoordinateMap, edges_along, ensure_list, squares_in
from tenfoot.language.lower.drawn_map import DrawnMap
from tenfoot.language.lower.floor_plan import (
    ARCHWAY,
    DOOR,
    ENTRANCE,
    SECRET_DOOR,
    STAIRS_DOWN,
    STAIRS_UP,
    WATER,
    FloorPlan,
    Region,
    clusters,
    neighbours,
)
from tenfoot.language.name_log import GlyphUse
from tenfoot.language.schema import places as source
from tenfoot.language.schema.coordinates import Area, Point
from tenfoot.language.scope import Scope
from tenfoot.syntax.findings import Fix, Remedy, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Link
from tenfoot_engine.model.geometry import Edge, Location, Square
from tenfoot_engine.model.record import record

_SQUARE_ENTRY_KINDS = ("links", "traps", "features")
_LETTERS = frozenset(ascii_letters)


@record
class DoorPlacement:
    """Where one door is."""

    door_id: str | None  # None for a plain + or $
    span: Span
    edges: tuple[Edge, ...]
    squares: tuple[Square, ...] = ()
    secret: bool = False


class LevelLayout:
    def __init__(self, scope: Scope, dungeon_id: str, number: int, level: source.Level, at: Node) -> None:
        self._scope = scope
        self.dungeon_id = dungeon_id
        self.number = number
        self.level = level
        self.at = at
        self.plan: FloorPlan = (
            DrawnMap(level.map, at / "map", scope.findings)
            if isinstance(level.map, str)
            else CoordinateMap(level.map, level, at, scope.findings)
        )
        self.rooms: dict[str, Region] = {}  # by id
        self.squares: dict[tuple[str, str], list[Square]] = {}  # by kind and id
        self.door_placements: list[DoorPlacement] = []
        self.stairs: list[Link] = []
        self._letters: dict[str, tuple[str, str]] = {}
        self._numbers: dict[int, str] = {}
        # If an entry was dropped or misplaced, unmatched glyphs are not reported: they may belong to it.
        self._complete = not any(
            node.dropped for node in (at, *(at / kind for kind in (*_SQUARE_ENTRY_KINDS, "doors", "rooms", "terrain")))
        )
        if self.plan.usable:
            self._place_all()

    def locate(self, square: Square) -> Location:
        return Location(self.dungeon_id, self.number, square)

    def check_on_floor(self, squares: list[Square], at: Node) -> bool:
        rock = next((square for square in squares if square not in self.plan.glyphs), None)
        if rock is not None and self.plan.usable and not self.plan.incomplete:
            message = f"x {rock[0]}, y {rock[1]} is solid rock on level {self.number}"
            self._scope.error("map", at, message, "correct the coordinates, or put floor there")
        return rock is None

    def _place_all(self) -> None:
        for kind in ("doors", *_SQUARE_ENTRY_KINDS, "terrain"):
            entries: Mapping[str, source.Door | source.Link | source.Feature | source.FloorTrap | source.Terrain]
            entries = getattr(self.level, kind)
            for entry_id, entry in entries.items():
                if isinstance(entry.at, str) and (entry.at in _LETTERS or (kind, entry.at) == ("terrain", WATER)):
                    self._place_at_letter(kind, entry_id, entry.at)
        unknown = [glyph for glyph in self.plan.squares if glyph in _LETTERS and glyph not in self._letters]
        doors = {letter: entry_id for letter, (kind, entry_id) in self._letters.items() if kind == "doors"}
        # Treat unknown letters as doors, to avoid false errors about the rooms on either side.
        drawn = self.plan.find_rooms(DOOR + SECRET_DOOR + ARCHWAY + "".join([*unknown, *doors]))
        self._place_rooms(drawn)
        self.check_on_floor(self.plan.squares.get(ENTRANCE, []), self.at / "map" / "entrance")
        self.door_placements = [*self._drawn_doors(doors), *self._edge_doors()]
        for kind in _SQUARE_ENTRY_KINDS:
            self._place_on_squares(kind)
        self._place_terrain()
        if self._complete:
            self._report_undefined_glyphs(unknown, drawn)

    def _place_at_letter(self, kind: str, entry_id: str, letter: str) -> None:
        at = self.at / kind / entry_id / "at"
        if letter in self._letters:
            self._report_misplaced(
                at, f"{letter} already stands for `{self._letters[letter][1]}`", "use another letter"
            )
        elif letter not in self.plan.squares:
            other = letter.swapcase()
            remedy = f"did you mean `{other}`?" if other in self.plan.squares else f"draw it where `{entry_id}` is"
            self._report_misplaced(at, f"there is no {letter} on the map", remedy)
        else:
            self._letters[letter] = kind, entry_id
            self._note_glyph(kind.removesuffix("s"), entry_id, at, letter, self.plan.squares[letter])
            self.squares[kind, entry_id] = self.plan.squares[letter]

    def _place_rooms(self, drawn: dict[int, Region]) -> None:
        owners: dict[Square, str] = {}
        for room_id, room in self.level.rooms.items():
            at = self.at / "rooms" / room_id / "at"
            if isinstance(room.at, int | str):
                placed = self._place_room_by_number(room_id, _number(room.at), drawn, at)
            else:
                placed = self._place_room_by_area(room_id, ensure_list(room.at), at)
            if placed:
                self.rooms[room_id] = placed
                shared = next((square for square in placed[1] if square in owners), None)
                if shared and not isinstance(room.at, int | str):  # `DrawnMap.find_rooms` reports this for numbers
                    message = f"`{room_id}` and `{owners[shared]}` both have the square x {shared[0]}, y {shared[1]}"
                    self._scope.error("overlapping-rooms", at, message, "move one, or make it smaller")
                owners.update(dict.fromkeys(placed[1], room_id))

    def _place_room_by_number(
        self, room_id: str, number: int | None, drawn: dict[int, Region], at: Node
    ) -> Region | None:
        if isinstance(self.plan, CoordinateMap):
            remedy = "write it like `at: {x: 0, y: 0, width: 3, height: 2}`"
            self._report_misplaced(at, f"on a listed map, `{room_id}` is placed by its area", remedy)
        elif number is None:
            remedy = "use digits here and on the map; `label:` can give it another in print"
            self._report_misplaced(at, f"`{room_id}` must be placed at a number", remedy)
        elif number in self._numbers:
            self._report_misplaced(at, f"{number} already stands for `{self._numbers[number]}`", "use another number")
        elif number not in drawn:
            self._report_misplaced(at, f"there is no {number} on the map", f"draw it inside `{room_id}`")
        else:
            self._numbers[number] = room_id
            self._note_glyph("room", room_id, at, str(number), [drawn[number][0]])
            return drawn[number]
        return None

    def _place_room_by_area(self, room_id: str, areas: list[Area], at: Node) -> Region | None:
        squares = list(dict.fromkeys(square for area in areas for square in squares_in(area)))
        if not squares and not at.dropped:
            self._report_misplaced(at, f"`{room_id}` has no squares", "give it an area")
        return (squares[0], squares) if squares and self.check_on_floor(squares, at) else None

    def _drawn_doors(self, lettered: dict[str, str]) -> Iterator[DoorPlacement]:
        """Glyphs side by side are one wide door."""
        plan, glyphs = self.plan, {DOOR, SECRET_DOOR, *lettered}
        for cluster in clusters([square for square, glyph in plan.glyphs.items() if glyph in glyphs]):
            glyph, *others = dict.fromkeys(plan.glyphs[square] for square in cluster)
            if others:
                message = f"doors side by side are one wide door, but these differ: {' and '.join([glyph, *others])}"
                plan.report_error(cluster[0], message, "draw them alike, or put a square of floor between them")
            yield DoorPlacement(
                lettered.get(glyph),
                plan.span(cluster[0]),
                plan.door_edges(cluster),
                tuple(cluster),
                glyph == SECRET_DOOR,
            )

    def _edge_doors(self) -> Iterator[DoorPlacement]:
        taken: set[Edge] = set()
        for door_id, door in self.level.doors.items():
            at = self.at / "doors" / door_id / "at"
            if isinstance(door.at, str):
                if door.at not in _LETTERS:
                    remedy = "such as `at: A`; a plain + or $ on the map needs no entry"
                    self._report_misplaced(
                        at, f"`{door_id}` must be placed at one letter, or the side of a square", remedy
                    )
                continue
            if not door.at and not at.dropped:
                self._report_misplaced(at, f"`{door_id}` is placed nowhere", "give it the side of a square")
            for index, side in enumerate(ensure_list(door.at)):
                edges = tuple(edge for edge in edges_along(side) if all(each in self.plan.glyphs for each in edge))
                if taken.intersection(edges) or any(self._is_door(square) for edge in edges for square in edge):
                    self._scope.error("map", at / index, "there is another door here already", "move one")
                taken.update(edges)
                if edges or not self.plan.incomplete:
                    yield DoorPlacement(door_id, (at / index).span, edges)

    def _is_door(self, square: Square) -> bool:
        glyph = self.plan.glyphs[square]
        return glyph in (DOOR, SECRET_DOOR) or self._letters.get(glyph, ("", ""))[0] == "doors"

    def _place_on_squares(self, kind: str) -> None:
        entries: Mapping[str, source.Link | source.Feature | source.FloorTrap] = getattr(self.level, kind)
        stairs = [square for glyph in (STAIRS_UP, STAIRS_DOWN) for square in self.plan.squares.get(glyph, ())]
        owners = dict.fromkeys(stairs if kind == "links" else (), "the stairs")
        for entry_id, entry in entries.items():
            at = self.at / kind / entry_id / "at"
            if not (isinstance(entry.at, str) and entry.at in _LETTERS):
                self.squares[kind, entry_id] = self._resolve_squares(entry_id, entry.at, at)
            if kind == "features":  # features may share a square
                continue
            for square in self.squares.get((kind, entry_id), ()):
                if square in owners:
                    self._scope.error("map", at, f"this square already has {owners[square]}", "move one")
                owners[square] = f"`{entry_id}`"

    def _place_terrain(self) -> None:
        """Terrain that fills a room leaves out the squares that have some other."""
        if WATER not in self._letters:
            self.squares["terrain", WATER] = self.plan.squares.get(WATER, [])
        taken = {square for (kind, _), squares in self.squares.items() if kind == "terrain" for square in squares}
        unplaced = {key: each.at for key, each in self.level.terrain.items() if ("terrain", key) not in self.squares}
        for key, written in sorted(unplaced.items(), key=lambda entry: isinstance(entry[1], int | str)):
            at = self.at / "terrain" / key / "at"
            if isinstance(written, int | str):
                centres = [] if written in (*_LETTERS, WATER) else self._resolve_squares(key, written, at)
                whole = [square for centre, squares in self.rooms.values() if centre in centres for square in squares]
                squares = [square for square in whole if square not in taken]
                crowded = bool(whole) and not squares
            else:
                squares = list(dict.fromkeys(square for area in ensure_list(written) for square in squares_in(area)))
                squares = squares if self.check_on_floor(squares, at) else []
                crowded = not taken.isdisjoint(squares)
            if crowded:
                self._scope.error("map", at, "there is other terrain here already", "move one")
            self.squares["terrain", key] = squares
            taken.update(squares)

    def _resolve_squares(self, entry_id: str, written: int | str | Point | list[Point], at: Node) -> list[Square]:
        if not isinstance(written, int | str):
            squares = [(point.x, point.y) for point in ensure_list(written)]
            if not squares and not at.dropped:
                self._report_misplaced(at, f"`{entry_id}` is placed nowhere", "give it a square")
            return squares if self.check_on_floor(squares, at) else []
        number = _number(written)
        room_id = self._numbers.get(number, str(written)) if number is not None else str(written)
        if room_id in self.rooms:
            if room_id == written:
                self._scope.note_use("room", room_id, at)
            else:
                self._note_glyph("room", room_id, at, str(written), [])
            return [self.rooms[room_id][0]]
        self._scope.note_unknown(str(written), "room", self.rooms)
        if len(self.rooms) == len(self.at.entries("rooms")):
            self._report_misplaced(
                at, f"`{written}` is not one letter, nor a room of this level", "place it like `at: A`"
            )
        self._complete = False
        return []

    def _note_glyph(self, kind: str, entry_id: str, at: Node, glyph: str, squares: list[Square]) -> None:
        def spans() -> Iterator[Span]:
            yield at.substring_span(glyph)
            yield from (replace(self.plan.span(square), width=len(glyph)) for square in squares)

        self._scope.names.glyphs.append(GlyphUse(kind, entry_id, spans))

    def _report_undefined_glyphs(self, letters: list[str], drawn: dict[int, Region]) -> None:
        for letter in letters:
            words = f"add a door, link, trap, feature or terrain with `at: {letter}`"
            kind = "door" if all(map(self._is_in_wall, self.plan.squares[letter])) else "feature"
            remedy = self._stub(words, kind, letter, safe=False)
            self.plan.report_error(self.plan.squares[letter][0], f"nothing says what {letter} is", remedy)
        for number, (square, _) in drawn.items():
            if number not in self._numbers:
                remedy = self._stub(f"add a room with `at: {number}`", "room", str(number), safe=True)
                self.plan.report_error(square, f"nothing says what {number} is", remedy)

    def _is_in_wall(self, square: Square) -> bool:
        north, east, south, west = (each in self.plan.glyphs for each in neighbours(square))
        return north == south != east == west

    def _stub(self, words: str, kind: str, glyph: str, *, safe: bool) -> str:
        entry_id = self._scope.reserve_id(f"{kind}_{glyph.lower()}")
        edit = self.at.edit_to_add_entry(f"{kind}s", f"{entry_id}: {{at: {glyph}}}")
        return Remedy(words, lambda _: Fix(f"Add the {kind} `{entry_id}`", (edit,), safe) if edit else None)

    def _report_misplaced(self, at: Node, message: str, remedy: str) -> None:
        self._scope.error("map", at, message, remedy)
        self._complete = False


def _number(written: int | str) -> int | None:
    text = str(written)
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else None
