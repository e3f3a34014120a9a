"""The grid of a level being dug. Spaces stay a square of rock apart, so they connect only through dug openings."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tenfoot.generate.shapes import Shape
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Square

_BEND_COST = 3  # the cost of a bend in a tunnel, in squares


def step_from(square: Square, step: Square, times: int = 1) -> Square:
    return square[0] + step[0] * times, square[1] + step[1] * times


def reverse(step: Square) -> Square:
    return -step[0], -step[1]


def perpendicular_steps(step: Square) -> list[Square]:
    return [(step[1], step[0]), (-step[1], -step[0])]


def surrounding_squares(square: Square) -> Iterator[Square]:
    return ((square[0] + x, square[1] + y) for x in (-1, 0, 1) for y in (-1, 0, 1))


class WallOpening(NamedTuple):
    """A wall square where an opening could be dug, and the outward direction."""

    square: Square
    step: Square


@dataclass(eq=False)
class Space:
    """A room, or a corridor if it has no shape."""

    squares: list[Square]
    shape: Shape | None = None
    parent: "Space | None" = None  # the space it was dug from
    doorway: Square | None = None  # between it and its parent
    neighbours: "list[Space]" = field(default_factory=list)

    def path_to_entrance(self) -> "list[Space]":
        """The spaces leading back to the entrance, starting with this one."""
        return [self, *self.parent.path_to_entrance()] if self.parent else [self]


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.middle = width // 2, height // 2
        self.glyphs: dict[Square, str] = {}
        self._reserved: set[Square] = set()  # dug squares and their neighbours

    def dig(self, squares: Iterable[Square], glyph: str = ".") -> None:
        for square in squares:
            self.glyphs[square] = glyph
            self._reserved.update(surrounding_squares(square))

    def is_solid(self, square: Square) -> bool:
        return square not in self._reserved and 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def possible_openings(self, space: Space) -> list[WallOpening]:
        """The possible openings: those with rock to both sides and in front, or one other space directly in front."""
        own, found = set(space.squares), []
        for square in space.squares:
            for step in DIRECTION_OFFSETS.values():
                wall = step_from(square, step)
                sides = [step_from(wall, each) for each in perpendicular_steps(step)]
                behind = [step_from(square, each) for each in perpendicular_steps(step)]
                others = [each for each in behind if each not in own]
                if self.glyphs.keys().isdisjoint([wall, *sides, *others]):
                    found.append(WallOpening(wall, step))
        return found

    def find_tunnel(
        self, start: WallOpening, ends: set[WallOpening], longest: int
    ) -> tuple[list[Square], WallOpening] | None:
        """The straightest path from `start` to any of `ends`."""
        queue: list[tuple[int, Square, Square, list[Square]]] = [(0, start.square, start.step, [])]
        seen = set()
        while queue:
            cost, square, step, path = heapq.heappop(queue)
            if (end := WallOpening(square, reverse(step))) in ends:
                return path[:-1], end
            if (square, step) in seen or cost > longest or (path and not self.is_solid(square)):
                continue
            seen.add((square, step))
            for onward in [step, *perpendicular_steps(step)] if path else [step]:
                ahead = step_from(square, onward)
                heapq.heappush(queue, (cost + 1 + (0 if onward == step else _BEND_COST), ahead, onward, [*path, ahead]))
        return None

    def render(self) -> str:
        """The map as text, with a border of rock so that no row starts with a space."""
        xs, ys = zip(*self.glyphs, strict=True)
        columns, rows = range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)
        return "".join("".join(self.glyphs.get((x, y), "#") for x in columns) + "\n" for y in rows)
