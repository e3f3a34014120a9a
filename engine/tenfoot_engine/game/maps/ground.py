"""A level as cells, four to a square: where one can step, what can be seen, and how far it is by the shortest way.

A Ground stands for one state of the level's doors and terrain, so all its answers are cached and shared by every game.
"""

from typing import Final

from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.model.dungeon import TerrainKind
from tenfoot_engine.model.geometry import Square as Coordinates
from tenfoot_engine.rules.creatures import OFF_GRID, Creature

CLEAR: Final = 2  # how many of the two ways round a corner are open
BLOCKED: Final = 0
FAR: Final = 1 << 20  # the distance to a cell that cannot be reached
_STRIDE: Final = 1 << 24
MAX_CACHED: Final = 500_000  # cells, in all the searches and lines that a Ground keeps
MAX_DETOUR: Final = 60  # the steps that a way may add to the straight line
_OFFSETS: Final = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


def steps_across(east: int, south: int) -> int:
    """In a straight line. A diagonal step counts as one."""
    east, south = -east if east < 0 else east, -south if south < 0 else south
    return east if east > south else south


class Cell:
    def __init__(self, x: int, y: int, square: Square | None, terrain: TerrainKind | None) -> None:
        self.x = x
        self.y = y
        self.square = square  # None in rock
        self.terrain = terrain
        self.cost = 1 if terrain is None else terrain.cost
        self.opaque = terrain is not None and terrain.blocks_sight
        self.neighbours: list[Cell] | None = None
        self.lines: dict[Cell, Line] = {}

    def steps_to(self, other: "Cell") -> int:
        return steps_across(self.x - other.x, self.y - other.y)

    def squared_distance(self, other: "Cell") -> int:
        return (self.x - other.x) * (self.x - other.x) + (self.y - other.y) * (self.y - other.y)


class Line:
    def __init__(self, sight: int, between: list[Cell]) -> None:
        self.sight = sight
        self.between = between


class Ground:
    def __init__(
        self,
        squares: dict[Coordinates, Square],
        open_doors: frozenset[int],
        terrain: dict[str, TerrainKind],
        field: Square | None,
    ) -> None:
        """Out of doors there is no map, and `field` is the square that every cell belongs to."""
        self._squares = squares
        self._open_doors = open_doors
        self._terrain = terrain
        self.field = field
        self.terrain_squares = [each for each in squares.values() if each.terrain is not None]
        self.trap_squares = [each for each in squares.values() if each.trap is not None]
        self._cells: dict[int, Cell] = {}
        self._distances: dict[tuple[Cell, frozenset[Square]], Distances] = {}
        self.placements: dict[tuple[object, ...], list[Cell]] = {}
        self.cached = 0

    def is_full(self) -> bool:
        return self.cached + len(self._cells) > MAX_CACHED

    def cell(self, x: int, y: int) -> Cell:
        cell = self._cells.get(x * _STRIDE + y)
        if cell is None:
            square = self.field or self._squares.get((x // 2, y // 2))
            terrain = None if square is None or square.terrain is None else self._terrain[square.terrain.id]
            cell = self._cells[x * _STRIDE + y] = Cell(x, y, None if x == OFF_GRID else square, terrain)
        return cell

    def cell_of(self, creature: Creature) -> Cell:
        return self.cell(creature.x, creature.y)

    def cells_in(self, square: Square) -> list[Cell]:
        return [self.cell(2 * square.x + across, 2 * square.y + down) for across in (0, 1) for down in (0, 1)]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Nobody steps or strikes across a corner."""
        if cell.neighbours is None:
            near = [self.cell(cell.x + across, cell.y + down) for across, down in _OFFSETS]
            cell.neighbours = [each for each in near if self._ways_between(cell, each) == CLEAR]
        return cell.neighbours

    def line(self, one: Cell, other: Cell) -> Line:
        """Two lines are traced, a little to each side of the straight one. If only one is clear, there is cover."""
        line = one.lines.get(other)
        if line is None:
            start, end = (one, other) if (one.x, one.y) < (other.x, other.y) else (other, one)
            left, right = self._trace(start, end, 1), self._trace(start, end, 3)
            between = [each for each in (left or right or [])[1:-1] if not (left and right) or each in right]
            line = one.lines[other] = other.lines[one] = Line(bool(left) + bool(right), between)
            self.cached += len(between) + 1
        return line

    def distances(self, goal: Cell, barred: frozenset[Square]) -> "Distances":
        found = self._distances.get((goal, barred))
        if found is None:
            found = self._distances[goal, barred] = Distances(self, goal, barred)
        return found

    def _trace(self, start: Cell, end: Cell, quarters: int) -> list[Cell]:
        """The cells of a line with its ends, or none if it is blocked. `quarters` of a cell is the rounding offset."""
        steps, cells = start.steps_to(end), [start]
        for step in range(1, steps + 1):
            x = start.x + (4 * step * (end.x - start.x) + quarters * steps) // (4 * steps)
            y = start.y + (4 * step * (end.y - start.y) + quarters * steps) // (4 * steps)
            cell = self.cell(x, y)
            if self._ways_between(cells[-1], cell) == BLOCKED or (cell.opaque and step < steps):
                return []
            cells.append(cell)
        return cells

    def _ways_between(self, one: Cell, other: Cell) -> int:
        """For cells that touch. A diagonal is partly open if it passes one corner."""
        if one.x == other.x or one.y == other.y:
            return CLEAR if self._joined(one, other) else BLOCKED
        corners = self.cell(one.x, other.y), self.cell(other.x, one.y)
        return len([each for each in corners if self._joined(one, each) and self._joined(each, other)])

    def _joined(self, one: Cell, other: Cell) -> bool:
        start, end = one.square, other.square
        if start is None or end is None:
            return False
        return start is end or any(
            way.to == end.index and (way.door == NO_DOOR or way.door in self._open_doors) for way in start.ways
        )


class Distances:
    """Steps to one cell by the shortest way, whoever stands in it. The search goes only as far as it is asked about."""

    def __init__(self, ground: Ground, goal: Cell, barred: frozenset[Square]) -> None:
        self._ground = ground
        self.goal = goal
        self.barred = barred
        self._steps = {goal: 0}
        self._edge = [goal]
        self._reached = 0

    def steps_from(self, cell: Cell) -> int:
        if self._ground.field is not None and not self.barred:
            return cell.steps_to(self.goal)
        steps = self._steps.get(cell, FAR)
        if steps < FAR and steps <= MAX_DETOUR:
            return steps
        most = 0 if cell.square is None else cell.steps_to(self.goal) + MAX_DETOUR
        while steps == FAR and self._edge and self._reached < most:
            self._widen()
            steps = self._steps.get(cell, FAR)
        return steps if steps <= most else FAR

    def cells_within(self, steps: int) -> list[Cell]:
        """The nearest first."""
        while self._edge and self._reached < steps:
            self._widen()
        return [cell for cell, away in self._steps.items() if away <= steps]

    def _widen(self) -> None:
        """One who stands on barred ground can leave it, so its cells are counted, but lead nowhere."""
        self._reached += 1
        edge = []
        for cell in self._edge:
            for beyond in self._ground.neighbours(cell):
                if beyond not in self._steps:
                    self._steps[beyond] = self._reached
                    if beyond.square not in self.barred:
                        edge.append(beyond)
        self._ground.cached += len(edge)
        self._edge = edge
