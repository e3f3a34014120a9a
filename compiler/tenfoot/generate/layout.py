"""Digs one level: adds rooms outwards from the entrance, then tunnels between rooms that are a long walk apart."""

from dataclasses import dataclass
from math import isqrt

from tenfoot.generate import shapes
from tenfoot.generate.grid import Grid, Space, WallOpening, perpendicular_steps, reverse, step_from
from tenfoot.generate.random_choices import Rng
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Square

DOOR = "+"
_SQUARES_PER_ROOM = 100
_CANDIDATE_SITES = 4  # per room; the one nearest the middle is dug
_MAX_TRIES = 400
_MAX_LOOP_LENGTH = 16  # squares, with bends counting for more
_ROOMS_PER_LOOP = 4
_MIN_STEPS_SAVED = 4  # by a loop, in spaces


@dataclass
class Loop:
    ends: tuple[Space, Space]
    doorways: list[Square]


@dataclass
class _Site:
    host: Space
    opening: WallOpening
    passage: list[Square]  # between the host's wall and the room's
    doorway: Square
    squares: list[Square]


class GeneratedLevel:
    def __init__(self, rng: Rng, rooms: int, entrance_glyph: str) -> None:
        self._rng = rng
        height = isqrt(rooms * _SQUARES_PER_ROOM * 3 // 4) + 4
        self.grid = Grid(height * 4 // 3, height)
        self.spaces = [self._dig_entrance(entrance_glyph)]  # each comes after its parent
        self.loops: list[Loop] = []
        grand = {rng.between(1, max(1, rooms // 3)), rng.between(rooms // 2, rooms - 1)}
        for index in range(rooms):
            if index in grand:
                shape = rng.pick(shapes.LARGE_SHAPES)
            else:
                shape = shapes.chamber if index == 0 else rng.weighted(shapes.COMMON_SHAPES)
            if not self._add_room(shape):
                self._add_room(shapes.cell)
        for _ in range(max(1, rooms // _ROOMS_PER_LOOP)):
            self._add_loop()

    @property
    def rooms(self) -> list[Space]:
        """In depth-first order from the entrance."""
        return sorted((each for each in self.spaces if each.shape), key=self._route)

    def _route(self, space: Space) -> list[int]:
        return [self.spaces.index(each) for each in reversed(space.path_to_entrance())]

    def add_stairs(self, glyph: str) -> Space:
        """Put stairs in an alcove of a distant room, opposite its door. Returns the room."""
        for room in self.rooms_farthest_first():
            openings = [each for each in self.grid.possible_openings(room) if self.grid.is_solid(step_from(*each))]
            if openings:
                self.grid.dig([_opposite_the_door(openings, room).square], glyph)
                return room
        room = self.rooms_farthest_first()[0]
        self.grid.dig(room.squares[:1], glyph)
        return room

    def rooms_farthest_first(self) -> list[Space]:
        steps = _steps_from(self.spaces[0])
        return sorted(self.rooms, key=lambda room: -steps[room] - len(room.path_to_entrance()))

    def _dig_entrance(self, glyph: str) -> Space:
        step, rock = self._rng.pick(list(DIRECTION_OFFSETS.values())), self.grid
        to_the_edge = (rock.width if step[0] else rock.height) // 2 - 1
        start = step_from(rock.middle, reverse(step), to_the_edge)
        passage = [step_from(start, step, times) for times in range(3)]
        rock.dig(passage)
        rock.dig([start], glyph)
        self._first_opening = WallOpening(step_from(passage[-1], step), step)
        return Space(passage)

    def _add_room(self, shape: shapes.Shape) -> bool:
        sites: list[_Site] = []
        for _ in range(_MAX_TRIES):
            if len(sites) < _CANDIDATE_SITES and (site := self._try_site(shape)):
                sites.append(site)
        if not sites:
            return False
        site = min(sites, key=lambda each: chebyshev_distance(centre(each.squares), self.grid.middle))
        host = site.host
        if site.passage and host.shape:
            host = self._join(Space(site.passage), host, site.opening.square)
        elif site.passage:
            self._lengthen(host, [site.opening.square, *site.passage])
        self._join(Space(site.squares, shape), host, site.doorway)
        return True

    def _try_site(self, shape: shapes.Shape) -> _Site | None:
        rng = self._rng
        if len(self.spaces) == 1:
            host, opening = self.spaces[0], self._first_opening
        else:
            host = rng.weighted({each: _exit_weight(each) for each in self.spaces[1:]})
            if not (openings := self.grid.possible_openings(host)):
                return None
            opening = min(
                (rng.pick(openings) for _ in range(3 if host.shape else 1)), key=lambda e: _off_centre(e, host)
            )
        direct = len(self.spaces) == 1 or rng.one_in(3 if host.shape else 2)
        passage, step = ([], opening.step) if direct else self._plan_passage(opening)
        doorway = step_from(passage[-1], step) if passage else opening.square
        squares = self._position_room(shape, doorway, step)
        if not all(map(self.grid.is_solid, [*squares, *passage, *([doorway] if passage else [])])):
            return None
        if passage and any(
            chebyshev_distance(square, each) < 2 for square in squares for each in [opening.square, *passage]
        ):
            return None
        return _Site(host, opening, passage, doorway, squares)

    def _plan_passage(self, opening: WallOpening) -> tuple[list[Square], Square]:
        """The squares of a passage that is straight or has one bend, and its final direction."""
        rng, step = self._rng, opening.step
        squares = [step_from(opening.square, step, times + 1) for times in range(rng.between(2, 7))]
        if rng.one_in(2):
            step = rng.pick(perpendicular_steps(step))
            squares += [step_from(squares[-1], step, times + 1) for times in range(rng.between(2, 6))]
        return squares, step

    def _position_room(self, shape: shapes.Shape, doorway: Square, step: Square) -> list[Square]:
        """The squares of a room of this shape, positioned so that the doorway is in its near wall."""
        room = Space(shape(self._rng), shape)
        nearest = min(x * step[0] + y * step[1] for x, y in room.squares)
        wall = [
            WallOpening(step_from(e, reverse(step)), reverse(step))
            for e in room.squares
            if e[0] * step[0] + e[1] * step[1] == nearest
        ]
        opening = min((self._rng.pick(wall) for _ in range(3)), key=lambda each: _off_centre(each, room))
        return [(x + doorway[0] - opening.square[0], y + doorway[1] - opening.square[1]) for x, y in room.squares]

    def _join(self, space: Space, parent: Space, doorway: Square) -> Space:
        space.parent, space.doorway = parent, doorway
        self.grid.dig(space.squares)
        self.grid.dig([doorway], DOOR)
        self.spaces.append(space)
        _link(space, parent)
        return space

    def _lengthen(self, corridor: Space, squares: list[Square]) -> None:
        corridor.squares += squares
        self.grid.dig(squares)

    def _add_loop(self) -> None:
        for room in sorted(self._rng.shuffled(self.rooms), key=lambda each: len(each.neighbours)):
            steps = _steps_from(room)
            ends = {
                opening: each
                for each in self.spaces[1:]
                if steps[each] >= _MIN_STEPS_SAVED
                for opening in self.grid.possible_openings(each)
            }
            openings = (
                sorted(self.grid.possible_openings(room), key=lambda each: _off_centre(each, room))[:8] if ends else []
            )
            tunnels = [
                (opening, *tunnel)
                for opening in openings
                if (tunnel := self.grid.find_tunnel(opening, set(ends), _MAX_LOOP_LENGTH))
            ]
            # With one square between them, two doors would stand too close.
            tunnels = [(opening, path, end) for opening, path, end in tunnels if len(path) != 1]
            if tunnels:
                opening, path, end = min(tunnels, key=lambda tunnel: len(tunnel[1]) + 2 * _off_centre(tunnel[0], room))
                loop = Loop((room, ends[end]), [opening.square, *([end.square] if path and ends[end].shape else [])])
                self.grid.dig([*path, end.square])
                self.grid.dig(loop.doorways, DOOR)
                self.loops.append(loop)
                _link(*loop.ends)
                return


def _link(one: Space, other: Space) -> None:
    one.neighbours.append(other)
    other.neighbours.append(one)


def _opposite_the_door(openings: list[WallOpening], room: Space) -> WallOpening:
    return max(
        openings,
        key=lambda each: chebyshev_distance(each.square, room.doorway or each.square) - 2 * _off_centre(each, room),
    )


def _exit_weight(space: Space) -> int:
    """The relative chance of giving this space another exit. Larger spaces and corridors get more exits."""
    wanted = 2 + len(space.squares) // (10 if space.shape else 3)
    return 1 + 4 * max(0, wanted - len(space.neighbours))


def _steps_from(start: Space) -> dict[Space, int]:
    steps, queue = {start: 0}, [start]
    for space in queue:
        for each in (each for each in space.neighbours if each not in steps):
            steps[each] = steps[space] + 1
            queue.append(each)
    return steps


def centre(squares: list[Square]) -> Square:
    xs, ys = zip(*squares, strict=True)
    return (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2


def chebyshev_distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _off_centre(opening: WallOpening, space: Space) -> int:
    """The distance along the wall from its middle to the opening."""
    along = 1 if opening.step[0] else 0
    return abs(opening.square[along] - centre(space.squares)[along])
