"""Digs one level: adds rooms outwards from the entrance, then tunnels between rooms that are a long walk apart."""

from dataclasses import dataclass
from math import isqrt

from tenfoot.generate import shapes
from tenfoot.generate.grid import Mouth, Rock, Space, across, beyond, reverse
from tenfoot.generate.random_choices import Luck
from tenfoot_engine.model.geometry import STEPS, Square

DOOR = "+"
_SQUARES_FOR_A_ROOM = 100
_SITES = 4  # per room; the one nearest the middle is dug
_MOST_TRIES = 400
_LONGEST_LOOP = 16  # squares, with bends counting for more
_ROOMS_FOR_A_LOOP = 4
_FEWEST_STEPS_SAVED = 4  # by a loop, in spaces


@dataclass
class Loop:
    ends: tuple[Space, Space]
    doorways: list[Square]


@dataclass
class _Site:
    host: Space
    mouth: Mouth
    passage: list[Square]  # between the host's wall and the room's
    doorway: Square
    squares: list[Square]


class Floor:
    def __init__(self, rng: Luck, rooms: int, entrance_glyph: str) -> None:
        self._luck = rng
        height = isqrt(rooms * _SQUARES_FOR_A_ROOM * 3 // 4) + 4
        self.rock = Rock(height * 4 // 3, height)
        self.spaces = [self._entrance(entrance_glyph)]  # each comes after its parent
        self.loops: list[Loop] = []
        grand = {rng.between(1, max(1, rooms // 3)), rng.between(rooms // 2, rooms - 1)}
        for index in range(rooms):
            if index in grand:
                shape = rng.pick(shapes.GRAND)
            else:
                shape = shapes.chamber if index == 0 else rng.weighted(shapes.USUAL)
            if not self._add_room(shape):
                self._add_room(shapes.cell)
        for _ in range(max(1, rooms // _ROOMS_FOR_A_LOOP)):
            self._add_loop()

    @property
    def rooms(self) -> list[Space]:
        """In depth-first order from the entrance."""
        return sorted((each for each in self.spaces if each.shape), key=self._route)

    def _route(self, space: Space) -> list[int]:
        return [self.spaces.index(each) for each in reversed(space.lineage())]

    def add_stairs(self, glyph: str) -> Space:
        """Put stairs in an alcove of a distant room, opposite its door. Returns the room."""
        for room in self.farthest_first():
            openings = [each for each in self.rock.mouths(room) if self.rock.is_solid(beyond(*each))]
            if openings:
                self.rock.dig([_opposite_the_door(openings, room).square], glyph)
                return room
        room = self.farthest_first()[0]
        self.rock.dig(room.squares[:1], glyph)
        return room

    def farthest_first(self) -> list[Space]:
        steps = _steps_from(self.spaces[0])
        return sorted(self.rooms, key=lambda room: -steps[room] - len(room.lineage()))

    def _entrance(self, glyph: str) -> Space:
        step, rock = self._luck.pick(list(STEPS.values())), self.rock
        to_the_edge = (rock.width if step[0] else rock.height) // 2 - 1
        start = beyond(rock.middle, reverse(step), to_the_edge)
        passage = [beyond(start, step, times) for times in range(3)]
        rock.dig(passage)
        rock.dig([start], glyph)
        self._onward = Mouth(beyond(passage[-1], step), step)
        return Space(passage)

    def _add_room(self, shape: shapes.Shape) -> bool:
        sites: list[_Site] = []
        for _ in range(_MOST_TRIES):
            if len(sites) < _SITES and (site := self._site(shape)):
                sites.append(site)
        if not sites:
            return False
        site = min(sites, key=lambda each: apart(centre(each.squares), self.rock.middle))
        host = site.host
        if site.passage and host.shape:
            host = self._join(Space(site.passage), host, site.mouth.square)
        elif site.passage:
            self._lengthen(host, [site.mouth.square, *site.passage])
        self._join(Space(site.squares, shape), host, site.doorway)
        return True

    def _site(self, shape: shapes.Shape) -> _Site | None:
        rng = self._luck
        if len(self.spaces) == 1:
            host, opening = self.spaces[0], self._onward
        else:
            host = rng.weighted({each: _appetite(each) for each in self.spaces[1:]})
            if not (openings := self.rock.mouths(host)):
                return None
            opening = min(
                (rng.pick(openings) for _ in range(3 if host.shape else 1)), key=lambda e: _off_centre(e, host)
            )
        direct = len(self.spaces) == 1 or rng.one_in(3 if host.shape else 2)
        passage, step = ([], opening.step) if direct else self._passage(opening)
        doorway = beyond(passage[-1], step) if passage else opening.square
        squares = self._facing(shape, doorway, step)
        if not all(map(self.rock.is_solid, [*squares, *passage, *([doorway] if passage else [])])):
            return None
        if passage and any(apart(square, each) < 2 for square in squares for each in [opening.square, *passage]):
            return None
        return _Site(host, opening, passage, doorway, squares)

    def _passage(self, opening: Mouth) -> tuple[list[Square], Square]:
        """The squares of a passage that is straight or has one bend, and its final direction."""
        rng, step = self._luck, opening.step
        squares = [beyond(opening.square, step, times + 1) for times in range(rng.between(2, 7))]
        if rng.one_in(2):
            step = rng.pick(across(step))
            squares += [beyond(squares[-1], step, times + 1) for times in range(rng.between(2, 6))]
        return squares, step

    def _facing(self, shape: shapes.Shape, doorway: Square, step: Square) -> list[Square]:
        """The squares of a room of this shape, positioned so that the doorway is in its near wall."""
        room = Space(shape(self._luck), shape)
        nearest = min(x * step[0] + y * step[1] for x, y in room.squares)
        wall = [
            Mouth(beyond(e, reverse(step)), reverse(step))
            for e in room.squares
            if e[0] * step[0] + e[1] * step[1] == nearest
        ]
        opening = min((self._luck.pick(wall) for _ in range(3)), key=lambda each: _off_centre(each, room))
        return [(x + doorway[0] - opening.square[0], y + doorway[1] - opening.square[1]) for x, y in room.squares]

    def _join(self, space: Space, parent: Space, doorway: Square) -> Space:
        space.parent, space.doorway = parent, doorway
        self.rock.dig(space.squares)
        self.rock.dig([doorway], DOOR)
        self.spaces.append(space)
        _link(space, parent)
        return space

    def _lengthen(self, corridor: Space, squares: list[Square]) -> None:
        corridor.squares += squares
        self.rock.dig(squares)

    def _add_loop(self) -> None:
        for room in sorted(self._luck.shuffled(self.rooms), key=lambda each: len(each.neighbours)):
            steps = _steps_from(room)
            ends = {
                opening: each
                for each in self.spaces[1:]
                if steps[each] >= _FEWEST_STEPS_SAVED
                for opening in self.rock.mouths(each)
            }
            openings = sorted(self.rock.mouths(room), key=lambda each: _off_centre(each, room))[:8] if ends else []
            tunnels = [
                (opening, *tunnel)
                for opening in openings
                if (tunnel := self.rock.tunnel(opening, set(ends), _LONGEST_LOOP))
            ]
            # With one square between them, two doors would stand too close.
            tunnels = [(opening, path, end) for opening, path, end in tunnels if len(path) != 1]
            if tunnels:
                opening, path, end = min(tunnels, key=lambda tunnel: len(tunnel[1]) + 2 * _off_centre(tunnel[0], room))
                loop = Loop((room, ends[end]), [opening.square, *([end.square] if path and ends[end].shape else [])])
                self.rock.dig([*path, end.square])
                self.rock.dig(loop.doorways, DOOR)
                self.loops.append(loop)
                _link(*loop.ends)
                return


def _link(one: Space, other: Space) -> None:
    one.neighbours.append(other)
    other.neighbours.append(one)


def _opposite_the_door(openings: list[Mouth], room: Space) -> Mouth:
    return max(openings, key=lambda each: apart(each.square, room.doorway or each.square) - 2 * _off_centre(each, room))


def _appetite(space: Space) -> int:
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


def apart(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _off_centre(opening: Mouth, space: Space) -> int:
    """The distance along the wall from its middle to the opening."""
    along = 1 if opening.step[0] else 0
    return abs(opening.square[along] - centre(space.squares)[along])
