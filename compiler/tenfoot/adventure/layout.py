"""Where everything stands on a level: the drawing, matched with what the author lists."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from string import ascii_letters

from tenfoot.adventure import source
from tenfoot.adventure.drawing import ARCHWAY, DOOR, ENTRANCE, SECRET_DOOR, STAIRS_DOWN, STAIRS_UP, Drawing, clusters
from tenfoot.adventure.scope import Scope
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dungeon import Link, Location, Square

_LETTERED = ("doors", "links", "traps", "features")


class Layout:
    def __init__(self, scope: Scope, dungeon_id: str, number: int, level: source.Level, at: Node) -> None:
        self._scope = scope
        self.dungeon_id = dungeon_id
        self.number = number
        self.level = level
        self.at = at
        self.drawing = Drawing(level.map, at / "map", scope.findings)
        self.rooms: dict[str, tuple[Square, list[Square]]] = {}  # by id: its centre and its squares
        self.stairs: list[Link] = []
        # An entry that was pruned or misspelt may be the one that a glyph is waiting for.
        self._complete = all(
            len(at.entries(kind)) + (at / kind).repeats == len(getattr(level, kind)) for kind in (*_LETTERED, "rooms")
        )
        self._complete &= at.keys.keys() <= source.Level.model_fields.keys()
        if self.drawing.sound:
            self._place_rooms(self._place_letters())

    def locate(self, square: Square) -> Location:
        return Location(self.dungeon_id, self.number, square)

    def squares(self, letter: str) -> list[Square]:
        return self.drawing.squares.get(letter, []) if letter in ascii_letters else []

    def doors(self) -> Iterator[tuple[str, list[Square]]]:
        """Each door's glyph and squares. Glyphs side by side are one wide door."""
        glyphs = {DOOR, SECRET_DOOR} | {door.at for door in self.level.doors.values() if self.squares(door.at)}
        for cluster in clusters([square for square, glyph in self.drawing.glyphs.items() if glyph in glyphs]):
            drawn = dict.fromkeys(self.drawing.glyphs[square] for square in cluster)
            if len(drawn) > 1:
                message = f"doors side by side are one wide door, but these differ: {' and '.join(drawn)}"
                self.drawing.fault(cluster[0], message, "draw them alike, or put a square of floor between them")
            yield self.drawing.glyphs[cluster[0]], cluster

    def _place_letters(self) -> str:
        """Gives the letters that do not stand for floor."""
        owners: dict[str, str] = {}
        for kind in _LETTERED:
            entries: Mapping[str, source.Gated | source.Feature | source.FloorTrap] = getattr(self.level, kind)
            for entry_id, entry in entries.items():
                at = self.at / kind / entry_id / "at"
                if len(entry.at) != 1 or entry.at not in ascii_letters:
                    self._scope.error("map", at, f"`{entry_id}` must be placed at one letter", "such as `at: A`")
                    self._complete = False
                elif entry.at in owners:
                    self._scope.error("map", at, f"{entry.at} already stands for `{owners[entry.at]}`", "use another")
                elif not self.squares(entry.at):
                    self._scope.error("map", at, f"there is no {entry.at} on the map", f"draw it where `{entry_id}` is")
                owners.setdefault(entry.at, entry_id)
        unknown = [glyph for glyph in self.drawing.squares if glyph in ascii_letters and glyph not in owners]
        for glyph in unknown if self._complete else ():
            remedy = f"add a door, link, trap or feature with `at: {glyph}`"
            self.drawing.fault(self.squares(glyph)[0], f"nothing says what {glyph} is", remedy)
        # Taking an unknown letter for a door raises no false alarm about the rooms on either side.
        return "".join(unknown) + "".join(door.at for door in self.level.doors.values() if self.squares(door.at))

    def _place_rooms(self, door_letters: str) -> None:
        drawn = self.drawing.rooms(DOOR + SECRET_DOOR + ARCHWAY + door_letters)
        owners: dict[int, str] = {}
        for room_id, room in self.level.rooms.items():
            at, written = self.at / "rooms" / room_id / "at", str(room.at)
            number = int(written) if written.isascii() and written.isdigit() and len(written) < 10 else None
            if number is None:
                remedy = "use digits here and on the map; `label:` can give it another in print"
                self._scope.error("map", at, f"`{room_id}` must be placed at a number", remedy)
                self._complete = False
            elif number in owners:
                self._scope.error("map", at, f"{number} already stands for `{owners[number]}`", "use another number")
            elif number not in drawn:
                self._scope.error("map", at, f"there is no {number} on the map", f"draw it inside `{room_id}`")
            else:
                owners[number], self.rooms[room_id] = room_id, drawn[number]
        for number in drawn if self._complete else ():
            if number not in owners:
                self.drawing.fault(
                    drawn[number][0], f"nothing says what {number} is", f"add a room with `at: {number}`"
                )


def join_levels(layouts: list[Layout]) -> None:
    """Check one dungeon's entrance, and join each level's only > to the next level's only <."""
    entrances = [(layout, square) for layout in layouts for square in layout.drawing.squares.get(ENTRANCE, ())]
    for layout, square in entrances[1:]:
        layout.drawing.fault(square, "this dungeon already has a way in from town", "keep one @")
    for above, below in pairwise([None, *layouts, None]):
        downs = above.drawing.squares.get(STAIRS_DOWN, []) if above else []
        ups = below.drawing.squares.get(STAIRS_UP, []) if below else []
        if above and below and len(downs) == len(ups) == 1:
            top, foot = above.locate(downs[0]), below.locate(ups[0])
            above.stairs.append(Link(f"{above.dungeon_id}/{above.number}>", "stairs", top.square, foot))
            below.stairs.append(Link(f"{below.dungeon_id}/{below.number}<", "stairs", foot.square, top))
        elif all(layout.drawing.sound for layout in (above, below) if layout):
            _unmatched(above, downs, ups, f"{STAIRS_UP} on the level below")
            _unmatched(below, ups, downs, f"{STAIRS_DOWN} on the level above")


def _unmatched(layout: Layout | None, stairs: list[Square], others: list[Square], other: str) -> None:
    if layout and len(stairs) > 1:
        remedy = "draw the others as letters, and list them under `links:`"
        layout.drawing.fault(stairs[1], "a level has only one flight of stairs drawn like this", remedy)
    elif layout and stairs and not others:
        layout.drawing.fault(stairs[0], f"these stairs have no {other} to lead to", "draw it, or use a link")
