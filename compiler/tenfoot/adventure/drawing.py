"""Reads a drawn map into squares, regions and glyphs."""

import re
from collections.abc import Collection, Iterator

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dungeon import STEPS, Edge, Square

MOST_SQUARES = 250_000
ROCK = "# "
DOOR, SECRET_DOOR, ARCHWAY, ENTRANCE, STAIRS_UP, STAIRS_DOWN = "+$'@<>"

_GLYPHS = re.compile(r"[.'+$@<>0-9A-Za-z]")
_CURLY_ARCHWAYS = str.maketrans("’‘", "''")


def neighbours(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in STEPS.values())


def clusters(squares: Collection[Square]) -> list[list[Square]]:
    """The sets of squares that touch, each in reading order."""
    left, found = set(squares), []
    for start in squares:
        if start in left:
            left.remove(start)
            cluster = [start]
            for square in cluster:
                touching = [other for other in neighbours(square) if other in left]
                left.difference_update(touching)
                cluster += touching
            found.append(sorted(cluster, key=lambda square: square[::-1]))
    return found


class Drawing:
    def __init__(self, text: str, at: Node, findings: Findings) -> None:
        self._at = at
        self._findings = findings
        self._rows = text.translate(_CURLY_ARCHWAYS).split("\n")
        self.glyphs: dict[Square, str] = {}  # of every square that is not rock
        self.squares: dict[str, list[Square]] = {}  # by glyph
        self.numbers: dict[Square, int] = {}  # by the square of the first digit
        self.sound = self._check_block()
        for y, row in enumerate(self._rows if self.sound else ()):
            self._read_row(y, row)

    def span(self, square: Square) -> Span:
        start = self._at.span
        if self._at.style != "|":
            return start
        x, y = square
        line = start.source.lines[start.line + y]
        return start.source.span(start.line + y + 1, len(line) - len(self._rows[y]) + x + 1)

    def fault(self, square: Square, message: str, remedy: str) -> None:
        self._findings.error("map", self.span(square), message, remedy)

    def rooms(self, cuts: str) -> dict[int, tuple[Square, list[Square]]]:
        """For each number, its first square and its region. Rock and the glyphs in `cuts` bound a region."""
        rooms: dict[int, tuple[Square, list[Square]]] = {}
        for region in clusters([square for square, glyph in self.glyphs.items() if glyph not in cuts]):
            marks = [square for square in region if square in self.numbers]
            for square in marks:
                number, first = self.numbers[square], self.numbers[marks[0]]
                if number != first:
                    remedy = "part them with a wall, a door (+) or an archway (')"
                    self.fault(square, f"rooms {first} and {number} are in one stretch of floor", remedy)
                elif number in rooms and rooms[number][1] is not region:
                    self.fault(square, f"{number} is drawn in two separate places", "give each its own number")
                rooms.setdefault(number, (square, region))
        return rooms

    def edges(self, door: list[Square]) -> tuple[Edge, ...]:
        """Between a door's squares and the floor around them."""
        pairs = ((square, other) for square in door for other in neighbours(square))
        return tuple((min(pair), max(pair)) for pair in pairs if pair[1] in self.glyphs and pair[1] not in door)

    def _read_row(self, y: int, row: str) -> None:
        for x, glyph in enumerate(row):
            if glyph in ROCK:
                continue
            if not _GLYPHS.fullmatch(glyph):
                shown = "a tab" if glyph == "\t" else f"`{glyph}`"
                self.fault((x, y), f"{shown} means nothing on a map", "draw with # . ' + $ @ < >, digits and letters")
                glyph = "."
            self.glyphs[x, y] = glyph
            self.squares.setdefault(glyph, []).append((x, y))
        for number in re.finditer(r"[0-9]{1,9}", row):
            self.numbers[number.start(), y] = int(number[0])

    def _check_block(self) -> bool:
        start = self._at.span
        if sum(map(len, self._rows)) > MOST_SQUARES:
            self._findings.error("too-large", start, f"this map has over {MOST_SQUARES:,} squares", "split the level")
            return False
        if self._at.style != "|" and len(self._rows[0].split()) > 1 and not self._rows[0].startswith(" "):
            remedy = "write `map: |`, so that each row keeps its own line"
            self._findings.error("map", start, "YAML has run the rows of this map together", remedy)
            return False
        # YAML takes the indent from the first row, and reads a row that starts further left with # as a comment.
        below = start.line + len("\n".join(self._rows).rstrip("\n").split("\n"))
        after = start.source.lines[below] if self._at.style == "|" and below < len(start.source.lines) else ""
        indent = len(after) - len(after.lstrip())
        if indent > len(start.text) - len(start.text.lstrip()) and re.fullmatch(
            r"#(?!\s+[A-Za-z]{2}).*", after.strip()
        ):
            remedy = "fill the start of the first row with #, so that no row starts further left than it"
            message = "the map ends here, because its first row starts with a space"
            self._findings.error("map", start.source.span(below + 1, indent + 1, len(after.strip())), message, remedy)
            return False
        return True
