"""A level as lines and symbols. The unit is one square, and a square's coordinates are its north-west corner."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import dist, floor

from shapely import affinity

from tenfoot.output.maps.geometry import around, edges_around, is_vertical, lines_along, middle, polylines
from tenfoot.output.maps.outline import Outline
from tenfoot.output.maps.shapes import Point, Polyline, Shape
from tenfoot.output.maps.terrain import draw_terrain, terrain_squares
from tenfoot.output.text.corridor_labels import corridor_letters
from tenfoot.output.text.passages import LevelConnections, leads_up
from tenfoot_engine.model.dungeon import Door, Level, Link, Room
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Edge, Square
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.verbs import Damage, Save

CAPTION_SIZE = 0.6
_MIN_SPACING = 0.9  # the least distance between the centres of two things that must not touch
_DIGIT_WIDTH = 0.58  # approximate width of a digit, as a fraction of its height
_PALE = ("Water", "Ice", "Other terrain")  # a number can be read over these
_LETTER_WIDTH = 0.48  # approximate width of a caption's letter, as a fraction of its height


@dataclass(frozen=True)
class PlacedSymbol:
    symbol: str
    at: Point
    turns: int = 0  # clockwise quarter turns
    scale: float = 1


@dataclass(frozen=True)
class Label:
    text: str
    at: Point
    size: float
    ringed: bool = False


@dataclass(frozen=True)
class Caption:
    """A short text on its own background, so that it is readable over both floor and rock."""

    text: str
    at: Point

    @property
    def half_size(self) -> Point:
        """Half its width and half its height."""
        return CAPTION_SIZE * (_LETTER_WIDTH * len(self.text) / 2 + 0.35), CAPTION_SIZE * 0.6


@dataclass(frozen=True)
class FloorPlan:
    left: int
    top: int
    width: int  # including a one-square margin on each side
    height: int
    floor: tuple[Polyline, ...]
    grid: tuple[Polyline, ...]
    walls: tuple[Polyline, ...]  # with gaps for the doors
    thresholds: tuple[Polyline, ...]  # dashes where two rooms meet with no wall between them
    marks: tuple[PlacedSymbol, ...]
    labels: tuple[Label, ...]
    captions: tuple[Caption, ...] = ()
    terrain: tuple[Shape, ...] = ()
    terrain_names: tuple[str, ...] = ()
    shadow: tuple[Polyline, ...] = ()  # on the floor, under the north and west walls


def build_floor_plan(level: Level, *, keyed: bool = True, landings: Iterable[Square] = ()) -> FloorPlan:
    """`landings` are the destinations of one-way links."""
    xs, ys = [x for x, _ in level.floor], [y for _, y in level.floor]
    left, top, passages = min(xs) - 1, min(ys) - 1, LevelConnections(level)
    outline, terrain = Outline(level, passages), terrain_squares(level)
    edges = {edge for square in (*level.floor, *around(outline.shaped)) for edge in edges_around(*square)}
    thin_doors = {edge for door in level.doors if not door.squares for edge in door.edges}
    rooms = {square: room for square, room in passages.rooms.items() if room.label}
    thresholds = [
        e
        for e in edges.difference(level.walls, thin_doors)
        if e[0] in rooms and e[1] in rooms and rooms[e[0]] is not rooms[e[1]]
    ]
    thin_walls = (
        lines_along(set(level.walls) - thin_doors).intersection(outline.floor).difference(outline.floor.boundary)
    )
    marks = [
        *(mark for door in level.doors for mark in _door_symbols(door)),
        *_square_symbols(level, passages, landings),
    ]
    lettered = corridor_letters(level) if keyed else {}
    labels = [
        Label(letter, (x + 0.95, y + 0.05), 0.45, ringed=True)
        for letter, squares in lettered.items()
        for x, y in squares
    ]
    crowded = {_square_at(*mark.at) for mark in marks if mark.at[0] % 1 and mark.at[1] % 1}  # ignores marks on edges
    covered = {square for name, squares in terrain.items() if name not in _PALE for square in squares}
    marks += [PlacedSymbol("Column", at) for at in level.columns]
    for room in (each for each in level.rooms if each.label):
        uneven = covered.intersection(room.squares)
        taken = crowded.intersection(room.squares)
        label, trap = _place_room_number(room, taken | uneven if set(room.squares) - taken - uneven else taken)
        labels.append(label)
        marks += trap
    return FloorPlan(
        left=left,
        top=top,
        width=max(xs) + 2 - left,
        height=max(ys) + 2 - top,
        floor=polylines(outline.floor),
        grid=tuple(line for way in (True, False) for line in _grid(edges, outline, vertical=way)),
        walls=(*polylines(outline.floor), *polylines(thin_walls)),
        thresholds=tuple(dash for edge in sorted(thresholds) for dash in _dashes(edge)),
        marks=tuple(marks),
        labels=tuple(labels),
        terrain=tuple(draw_terrain(terrain, passages.floor, outline.floor)),
        terrain_names=tuple(terrain),
        shadow=polylines(outline.floor.difference(affinity.translate(outline.floor, 0.17, 0.2))),
    )


def _grid(edges: Iterable[Edge], outline: Outline, *, vertical: bool) -> tuple[Polyline, ...]:
    """One direction at a time, since shapely cuts lines where they cross."""
    return polylines(lines_along(each for each in edges if is_vertical(each) == vertical).intersection(outline.floor))


def door_segments(door: Door) -> Iterator[tuple[Point, bool]]:
    """The centre of each of a door's segments, and whether that segment is vertical on the map."""
    for square in door.squares:
        sides = [is_vertical(edge) for edge in door.edges if square in edge]
        yield middle(square), sum(sides) * 2 > len(sides)
    if not door.squares:
        for edge in door.edges:
            (x, y), (other_x, other_y) = edge
            yield ((x + other_x + 1) / 2, (y + other_y + 1) / 2), is_vertical(edge)


def _dashes(edge: Edge) -> Iterator[Polyline]:
    x, y = edge[1]
    for start in (0.15, 0.65):
        yield ((x, y + start), (x, y + start + 0.2)) if is_vertical(edge) else ((x + start, y), (x + start + 0.2, y))


def _square_at(x: float, y: float) -> Square:
    return floor(x), floor(y)


def _door_symbols(door: Door) -> Iterator[PlacedSymbol]:
    kinds = {
        "Secret door": door.secret,
        "Portcullis": door.kind == "portcullis",
        "Gate": door.gate,
        "Open door": door.open,
        "Locked door": door.locked,
        "Stuck door": door.stuck,
    }
    symbol = next((kind for kind, fits in kinds.items() if fits), "Door")
    for (x, y), upright in door_segments(door):
        yield PlacedSymbol(symbol, (x, y), turns=1 if upright else 0)
        if door.trap:
            yield PlacedSymbol("Trap", (x + 0.38, y - 0.38), scale=0.55)


def _square_symbols(level: Level, passages: LevelConnections, landings: Iterable[Square]) -> Iterator[PlacedSymbol]:
    def inward(square: Square) -> int:
        """The direction that leads out of a square, preferring one with a wall opposite."""
        ways = [list(DIRECTION_OFFSETS).index(direction) for direction, _ in passages.neighbours(square)]
        return min(ways, key=lambda way: (way + 2) % 4 in ways, default=0)

    placed = [(each.square, _link_symbol(each, level), inward(each.square) + 2) for each in level.links]
    placed += [(level.entrance, "Way in", inward(level.entrance))] if level.entrance else []
    placed += [(each.square, _trap_symbol(each.trap), 0) for each in level.traps]
    placed += [(each.square, (each.kind or "feature").capitalize(), 0) for each in level.features]
    placed += [(square, "Landing", 0) for square in landings]
    sharing: dict[Square, dict[str, int]] = {}
    for square, symbol, turns in placed:
        sharing.setdefault(square, {})[symbol] = turns
    for (x, y), symbols in sharing.items():
        for place, (symbol, turns) in enumerate(symbols.items()):
            along = (place + 0.5) / len(symbols)
            yield PlacedSymbol(
                symbol, (x + along, y + 1 - along), turns, 1 if len(symbols) == 1 else 1.2 / len(symbols)
            )


def _link_symbol(link: Link, level: Level) -> str:
    return f"Stairs {'up' if leads_up(link, level) else 'down'}" if link.kind == "stairs" else link.kind.capitalize()


def _trap_symbol(trap: Trap) -> str:
    harm = [each for verb in trap.effects for each in (verb.failed if isinstance(verb, Save) else (verb,))]
    return "Pit" if any(isinstance(each, Damage) and "fall" in each.types for each in harm) else "Trap"


def _place_room_number(room: Room, crowded: set[Square]) -> tuple[Label, list[PlacedSymbol]]:
    """Puts the room's number at the free position nearest its centre, and its trap symbol beside that."""
    squares, symbol = set(room.squares), _trap_symbol(room.trap) if room.trap else ""
    x, y = (sum(each) / len(squares) + 0.5 for each in zip(*squares, strict=True))
    centre = round(x * 2) / 2, round(y * 2) / 2
    clear = squares - crowded
    under = {_square_at(centre[0] + dx, centre[1] + dy) for dx in (-0.3, 0.3) for dy in (-0.3, 0.3)}
    free = sorted(map(middle, clear), key=lambda square: (dist(square, centre), -square[0], square[1]))
    spots = [centre, *free] if under <= clear else free
    if not spots:  # every square has a symbol, so use the corners of the centre square
        x, y = room.centre
        label = Label(room.label, (x + 0.1, y + 0.1), 0.42, ringed=len(room.label) < 3)
        return label, [PlacedSymbol(symbol, (x + 0.8, y + 0.8), scale=0.5)] if room.trap else []
    at, traps = spots[0], []
    if room.trap:
        apart = (
            (one, PlacedSymbol(symbol, other)) for one in spots for other in free if dist(one, other) > _MIN_SPACING
        )
        at, trap = next(apart, (at, PlacedSymbol(symbol, (at[0] + 0.36, at[1] - 0.36), scale=0.5)))
        traps.append(trap)
    neighbours = {_square_at(at[0] + dx, at[1]) for dx in (-0.9, 0.9)}
    max_width = 1.7 if neighbours <= clear else 0.68
    return Label(room.label, at, min(0.75, max_width / (_DIGIT_WIDTH * max(1, len(room.label))))), traps
