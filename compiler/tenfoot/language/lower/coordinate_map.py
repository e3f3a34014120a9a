"""Reads a map that is listed by coordinates."""

from typing import TypeVar

from tenfoot.language.lower.floor_plan import ENTRANCE, FLOOR, FloorPlan
from tenfoot.language.schema.coordinates import Area, ListedMap, Side
from tenfoot.language.schema.places import Level
from tenfoot.syntax.findings import Findings, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Edge, Square

T = TypeVar("T")


def ensure_list(written: T | list[T]) -> list[T]:
    return written if isinstance(written, list) else [written]


def squares_in(area: Area) -> list[Square]:
    return [(area.x + dx, area.y + dy) for dy in range(area.height) for dx in range(area.width)]


def edges_along(side: Side) -> list[Edge]:
    dx, dy = DIRECTION_OFFSETS[side.side]
    squares = [(side.x + n * abs(dy), side.y + n * abs(dx)) for n in range(side.length)]
    return [(min((x, y), (x + dx, y + dy)), max((x, y), (x + dx, y + dy))) for x, y in squares]


def room_areas(level: Level) -> list[Area]:
    return [
        area for room in level.rooms.values() if not isinstance(room.at, int | str) for area in ensure_list(room.at)
    ]


class CoordinateMap(FloorPlan):
    def __init__(self, listed: ListedMap, level: Level, at: Node, findings: Findings) -> None:
        """`at` is the level's node, since its rooms also define floor."""
        super().__init__(at / "map", findings)
        rooms = at.entries("rooms")
        self.incomplete = any(
            isinstance(room.at, int | str) or (rooms[key] / "at").has_dropped_entries()
            for key, room in level.rooms.items()
        )
        self.usable = not (self._at.has_dropped_entries() or (at / "rooms").dropped or at.dropped)
        floor = {square for area in listed.floor + room_areas(level) for square in squares_in(area)}
        self.glyphs = dict.fromkeys(sorted(floor, key=lambda square: square[::-1]), FLOOR)
        walls = {edge for side in listed.walls for edge in edges_along(side)}
        self.walls = sorted(edge for edge in walls if floor.issuperset(edge))
        if listed.entrance:
            self.squares[ENTRANCE] = [(listed.entrance.x, listed.entrance.y)]

    def span(self, square: Square) -> Span:
        return (self._at / "entrance").span
