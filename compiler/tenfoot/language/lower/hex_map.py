"""Lowers a map of hexes."""

from collections.abc import Collection
from itertools import islice
from typing import get_args

from tenfoot.language.lower.overland_terrain import OverlandTerrains
from tenfoot.language.phrases.hex_lines import MAX_COORDINATE, HexLine, hexes_along, read_hex_line
from tenfoot.language.scope import Scope
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.overland import Hex, HexPosition, Track, TrackKind, hex_label

MAX_HEXES = 40_000
_MAX_TRACK_HEXES = 5 * MAX_HEXES  # in all


class HexMapReader:
    def __init__(self, scope: Scope, terrains: OverlandTerrains, places: Collection[str], at: Node) -> None:
        """`places` are those that a hex may hold."""
        self._scope, self._terrains, self._at = scope, terrains, at
        self._places = {place.casefold(): place for place in places} | {place: place for place in places}
        self.hexes: dict[HexPosition, Hex] = {}
        self.tracks: list[Track] = []
        self.placed: dict[str, HexPosition] = {}

    def read(self, text: str) -> None:
        lines = [(number, line) for number, line in enumerate(text.split("\n")) if line.partition("#")[0].strip()]
        if len(lines) > MAX_HEXES:
            message = f"this map has over {MAX_HEXES:,} lines"
            raise self._scope.findings.fatal("too-large", self._at.span, message, "use larger hexes")
        paths = []
        for number, line in lines:
            read, span = read_hex_line(line), self._span(number, line)
            if read is None or not read.words:
                self._report(span, "cannot read this line of the map", "write it like `0102 forest`, one hex to a line")
            elif read.depth or not all(0 <= each <= MAX_COORDINATE for point in read.points for each in point):
                self._report(span, "this is off the map", f"a hex has a column and a row, from 00 to {MAX_COORDINATE}")
            elif len(read.points) > 1:
                paths.append((read, span))
            else:
                self._add_hex(read, span)
        room = _MAX_TRACK_HEXES
        for read, span in paths:
            through = tuple(islice(hexes_along(read.points), room))
            if not (room := room - len(through)):
                raise self._scope.findings.fatal("too-large", span, "by here the paths are too long", "draw fewer")
            self._add_track(read, through, span)

    def _add_hex(self, line: HexLine, span: Span) -> None:
        position, (first, *others) = line.points[0], line.words
        terrain = self._terrains.find(first)
        if terrain is not None:
            self._scope.note_use("overland terrain", terrain, Node(first, span), first)
        else:
            self._report(span, f"there is no terrain `{first}`", self._terrains.suggest(first), "unknown-reference")
        if position in self.hexes:
            self._report(span, f"hex {hex_label(position)} is given twice", "put all that is there on one line")
        places = [place for word in others if (place := self._place(word, position, span))]
        lowered = Hex(position, self._terrains.get(terrain or self._terrains.default).id, tuple(places), line.label)
        self.hexes.setdefault(position, self._scope.record_origin(lowered, self._at, span))

    def _place(self, word: str, position: HexPosition, span: Span) -> str | None:
        place = self._places.get(word) or self._places.get(word.casefold())
        if place is not None:
            kind = "dungeon" if self._scope.is_declared(place, "dungeon") else "room"
            self._scope.note_use(kind, place, Node(word, span), word)
        if place is None and not self._scope.is_declared(word, "dungeon", "room"):
            self._scope.note_unknown(word, "place", dict.fromkeys(self._places.values()))
            remedy = did_you_mean(word, self._places.values()) or "add it under `sites:`, or put a name in quotes"
            self._report(span, f"there is no site or dungeon `{word}`", remedy, "unknown-reference")
        elif place is None and not self._scope.findings.failed:
            self._report(span, f"`{word}` has no way in from outside", "name a site, or a dungeon whose map has an @")
        elif place in self.placed:
            self._report(span, f"`{place}` is already in hex {hex_label(self.placed[place])}", "keep one")
        elif place is not None:
            self.placed[place] = position
            return place
        return None

    def _add_track(self, line: HexLine, through: tuple[HexPosition, ...], span: Span) -> None:
        """It may run off the edge of the map."""
        kind = next((each for each in get_args(TrackKind) if each == line.words[0].lower()), None)
        if kind is None:
            self._report(span, f"a path cannot be a `{line.words[0]}`", "use `road`, `trail` or `river`")
        elif self.hexes.keys().isdisjoint(through):
            self._report(span, "this passes through no hex of the map", "correct its coordinates")
        else:
            self.tracks.append(Track(kind, through, line.label))

    def _span(self, number: int, line: str) -> Span:
        start = self._at.span
        if self._at.style != "|":
            return start
        written = start.source.lines[start.line + number]
        return start.source.span(start.line + number + 1, len(written) - len(line.lstrip()) + 1, len(line.strip()))

    def _report(self, span: Span, message: str, remedy: str, rule: str = "map") -> None:
        self._scope.findings.error(rule, span, message, remedy)
