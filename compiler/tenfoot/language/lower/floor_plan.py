"""A level's bare floor plan, whether it was drawn or listed."""

from collections.abc import Collection, Iterator

from tenfoot.syntax.findings import Findings, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Edge, Square

FLOOR, DOOR, SECRET_DOOR, ARCHWAY, ENTRANCE, STAIRS_UP, STAIRS_DOWN = ".+$'@<>"

WATER = "~"
Region = tuple[Square, list[Square]]  # a room's centre, and all its squares


def neighbours(square: Square) -> Iterator[Square]:
    return ((square[0] + dx, square[1] + dy) for dx, dy in DIRECTION_OFFSETS.values())


def clusters(squares: Collection[Square]) -> list[list[Square]]:
    """The connected groups of squares, each in reading order."""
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


class FloorPlan:
    def __init__(self, at: Node, findings: Findings) -> None:
        self._at = at
        self._findings = findings
        self.glyphs: dict[Square, str] = {}  # of every square that is not rock
        self.squares: dict[str, list[Square]] = {}  # by glyph
        self.walls: list[Edge] = []
        self.usable = True  # false if too little could be read to place anything on it
        self.incomplete = False  # some floor may be missing, because of an error already reported

    def span(self, square: Square) -> Span:
        return self._at.span

    def find_rooms(self, boundaries: str) -> dict[int, Region]:
        """For each number, its first square and its region. Rock and the glyphs in `boundaries` bound a region."""
        return {}

    def report_error(self, square: Square, message: str, remedy: str) -> None:
        self._findings.error("map", self.span(square), message, remedy)

    def door_edges(self, door: list[Square]) -> tuple[Edge, ...]:
        """The edges between a door's squares and the floor around them."""
        filled = set(door)
        pairs = ((square, other) for square in door for other in neighbours(square))
        return tuple((min(a, b), max(a, b)) for a, b in pairs if b in self.glyphs and b not in filled)
