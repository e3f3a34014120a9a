"""Reads a drawn map into squares, regions and glyphs."""

import re

from tenfoot.language.lower.floor_plan import FLOOR, FloorPlan, Region, clusters
from tenfoot.syntax.findings import NO_SPAN, Findings, Span
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.remedies import indent
from tenfoot.syntax.yaml_errors import underindented_map_row
from tenfoot_engine.model.geometry import Square

_NOT_ROCK = re.compile(r"[^# ]")
_GLYPHS = re.compile(r"[.'+$@<>~0-9A-Za-z]")
_COMMENT = re.compile(r"\s#\s+[A-Za-z]{2,}:?\s+[A-Za-z]{2}")  # a # followed by words, which no map has
_FILE_NAME = re.compile(r"\S+\.[A-Za-z]{3,4}")
_CURLY_ARCHWAYS = str.maketrans("’‘", "''")


class DrawnMap(FloorPlan):
    def __init__(self, text: str, at: Node, findings: Findings) -> None:
        super().__init__(at, findings)
        self._rows = text.translate(_CURLY_ARCHWAYS).split("\n")
        self._numbers: dict[Square, int] = {}  # by the square of the first digit
        self._unknown_glyphs: set[str] = set()
        self.usable = at.span is not NO_SPAN and self._check_block()
        if self.usable:
            for y, row in enumerate(self._rows):
                self._read_row(y, row.rstrip())

    def span(self, square: Square) -> Span:
        start = self._at.span
        x, y = square
        if self._at.style != "|":
            row = self._at.substring_span(self._rows[0])
            return start if row is start or y else start.source.span(row.line, row.column + x)
        line = start.source.lines[start.line + y]
        return start.source.span(start.line + y + 1, len(line) - len(self._rows[y]) + x + 1)

    def find_rooms(self, boundaries: str) -> dict[int, Region]:
        rooms: dict[int, Region] = {}
        for region in clusters([square for square, glyph in self.glyphs.items() if glyph not in boundaries]):
            marks = [square for square in region if square in self._numbers]
            for square in marks:
                number, first = self._numbers[square], self._numbers[marks[0]]
                if number != first:
                    remedy = "part them with a wall, a door (+) or an archway (')"
                    self.report_error(square, f"rooms {first} and {number} are in one stretch of floor", remedy)
                elif number in rooms and rooms[number][1] is not region:
                    self.report_error(square, f"{number} is drawn in two separate places", "give each its own number")
                rooms.setdefault(number, (square, region))
        return rooms

    def _read_row(self, y: int, row: str) -> None:
        if remark := _COMMENT.search(row):
            remedy = "put it on the `map: |` line, or below the map"
            self.report_error((remark.start() + 1, y), "a comment inside a map is read as part of the drawing", remedy)
            row = row[: remark.start()]
        for found in _NOT_ROCK.finditer(row):
            glyph, square = found[0], (found.start(), y)
            if not _GLYPHS.match(glyph):
                self._report_unknown_glyph(glyph, square)
                glyph = FLOOR
            self.glyphs[square] = glyph
            self.squares.setdefault(glyph, []).append(square)
        for number in re.finditer(r"[0-9]{1,9}", row):
            self._numbers[number.start(), y] = int(number[0])

    def _report_unknown_glyph(self, glyph: str, square: Square) -> None:
        """Report each unknown glyph once. It may have been meant as a wall, so the rooms cannot be checked."""
        if glyph not in self._unknown_glyphs:
            shown = "a tab" if glyph == "\t" else f"`{glyph}`"
            remedy = "draw with # . ' + $ @ < > ~, digits and letters"
            self.report_error(
                square, f"{shown} means nothing on a map", "type three full stops" if glyph == "…" else remedy
            )
        self._unknown_glyphs.add(glyph)
        self.usable = False

    def _check_block(self) -> bool:
        """Whether YAML parsing preserved the rows as drawn."""
        start = self._at.span
        several = self._at.lines > (3 if self._at.style == ">" else 1) and len(self._rows[0].split()) > 1
        if self._at.style != "|" and several and not self._rows[0].startswith(" "):
            remedy = "write `map: |`, so that each row keeps its own line"
            self._findings.error("map", start, "YAML has run the rows of this map together", remedy)
            return False
        if _FILE_NAME.fullmatch(self._rows[0]) and not self._at.style and "@" not in self._rows[0]:
            self._findings.error("map", start, "a map cannot be a file of its own", "draw it here, under `map: |`")
            return False
        # YAML takes the indent from the first row, and reads a row that starts further left with # as a comment.
        below = start.line + len("\n".join(self._rows).rstrip("\n").split("\n"))
        after = start.source.lines[below] if self._at.style == "|" and below < len(start.source.lines) else ""
        if indent(after) > indent(start.text) and re.fullmatch(r"#(?!\s+[A-Za-z]{2}).*", after.strip()):
            self._findings.add(
                underindented_map_row(start.source.span(below + 1, indent(after) + 1, len(after.strip())))
            )
            return False
        return True
