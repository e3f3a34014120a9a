"""A level as lines and marks to draw. The unit is a square, and a square's own place is its north-west corner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tenfoot_engine.content.dungeon import Door, Level
from tenfoot_engine.content.geometry import Edge, Square

Stroke = tuple[int, int, int, int]  # from one corner to another


@dataclass(frozen=True)
class Mark:
    kind: str
    x: float  # of its middle
    y: float
    upright: bool = False  # a door that bars the way from west to east


@dataclass(frozen=True)
class Plan:
    left: int
    top: int
    width: int  # with a square's margin on each side
    height: int
    walls: tuple[Stroke, ...]
    marks: tuple[Mark, ...]


def plan_of(level: Level) -> Plan:
    across, down = [x for x, _ in level.floor], [y for _, y in level.floor]
    left, top = min(across) - 1, min(down) - 1
    marks = [mark for door in level.doors for mark in _door(door)]
    marks += [Mark("link", *_middle(link.square)) for link in level.links]
    marks += [Mark("trap", *_middle(trap.square)) for trap in level.traps]
    marks += [Mark("entrance", *_middle(level.entrance))] if level.entrance else []
    return Plan(left, top, max(across) + 2 - left, max(down) + 2 - top, _walls(level), tuple(marks))


def filled(squares: Iterable[Square]) -> str:
    """An SVG path that covers them."""
    runs = _joined((y, x) for x, y in squares)
    return "".join(f"M{start} {y}H{end}v1H{start}z" for y, start, end in runs)


def stroked(strokes: Iterable[Stroke]) -> str:
    return "".join("M{} {}L{} {}".format(*stroke) for stroke in strokes)


def _walls(level: Level) -> tuple[Stroke, ...]:
    floor = set(level.floor)
    edges = set(level.walls) | {edge for door in level.doors if not door.squares for edge in door.edges}
    for x, y in floor:
        sides = ((x - 1, y), (x, y)), ((x, y), (x + 1, y)), ((x, y - 1), (x, y)), ((x, y), (x, y + 1))
        edges.update(edge for edge in sides if not floor.issuperset(edge))
    upright = _joined(edge[1] for edge in edges if _is_upright(edge))
    flat = _joined(edge[1][::-1] for edge in edges if not _is_upright(edge))
    return (*((x, start, x, end) for x, start, end in upright), *((start, y, end, y) for y, start, end in flat))


def _joined(cells: Iterable[tuple[int, int]]) -> list[tuple[int, int, int]]:
    """From lines and places on them, to lines and the unbroken stretches of them."""
    runs: list[tuple[int, int, int]] = []
    for line, place in sorted(cells):
        if runs and runs[-1][0] == line and runs[-1][2] == place:
            runs[-1] = line, runs[-1][1], place + 1
        else:
            runs.append((line, place, place + 1))
    return runs


def _door(door: Door) -> Iterator[Mark]:
    kind = "secret" if door.secret else "door"
    for square in door.squares:
        yield Mark(kind, *_middle(square), any(_is_upright(edge) for edge in door.edges if square in edge))
    for edge in () if door.squares else door.edges:
        (x, y), (other_x, other_y) = edge
        yield Mark(kind, (x + other_x + 1) / 2, (y + other_y + 1) / 2, _is_upright(edge))


def _is_upright(edge: Edge) -> bool:
    return edge[0][1] == edge[1][1]


def _middle(square: Square) -> tuple[float, float]:
    return square[0] + 0.5, square[1] + 0.5
