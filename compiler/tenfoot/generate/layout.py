"""Digs one level: rooms grow outwards from the way in, and then tunnels join those that lie far apart on foot."""

from dataclasses import dataclass
from math import isqrt

from tenfoot.generate import shapes
from tenfoot.generate.grid import Mouth, Rock, Space, across, beyond, reverse
from tenfoot.generate.random_choices import Luck
from tenfoot_engine.model.geometry import STEPS, Square

DOOR = "+"
_SQUARES_FOR_A_ROOM = 100
_SITES = 4  # are found for each room, and the one nearest the middle is dug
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
    def __init__(self, luck: Luck, rooms: int, way_in: str) -> None:
        self._luck = luck
        height = isqrt(rooms * _SQUARES_FOR_A_ROOM * 3 // 4) + 4
        self.rock = Rock(height * 4 // 3, height)
        self.spaces = [self._entrance(way_in)]  # each after the one that it was dug from
        self.loops: list[Loop] = []
        grand = {luck.between(1, max(1, rooms // 3)), luck.between(rooms // 2, rooms - 1)}
        for place in range(rooms):
            if place in grand:
                shape = luck.pick(shapes.GRAND)
            else:
                shape = shapes.chamber if place == 0 else luck.weighted(shapes.USUAL)
            if not self._add_room(shape):
                self._add_room(shapes.cell)
        for _ in range(max(1, rooms // _ROOMS_FOR_A_LOOP)):
            self._add_loop()

    @property
    def rooms(self) -> list[Space]:
        """In the order that a party might come to them."""
        return sorted((each for each in self.spaces if each.shape), key=self._route)

    def _route(self, space: Space) -> list[int]:
        return [self.spaces.index(each) for each in reversed(space.lineage())]

    def add_stairs(self, glyph: str) -> Space:
        """In an alcove of a far room, opposite its door."""
        for room in self.farthest_first():
            mouths = [each for each in self.rock.mouths(room) if self.rock.is_solid(beyond(*each))]
            if mouths:
                self.rock.dig([_opposite_the_door(mouths, room).square], glyph)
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
        luck = self._luck
        if len(self.spaces) == 1:
            host, mouth = self.spaces[0], self._onward
        else:
            host = luck.weighted({each: _appetite(each) for each in self.spaces[1:]})
            if not (mouths := self.rock.mouths(host)):
                return None
            mouth = min((luck.pick(mouths) for _ in range(3 if host.shape else 1)), key=lambda e: _off_centre(e, host))
        direct = len(self.spaces) == 1 or luck.one_in(3 if host.shape else 2)
        passage, step = ([], mouth.step) if direct else self._passage(mouth)
        doorway = beyond(passage[-1], step) if passage else mouth.square
        squares = self._facing(shape, doorway, step)
        if not all(map(self.rock.is_solid, [*squares, *passage, *([doorway] if passage else [])])):
            return None
        if passage and any(apart(square, each) < 2 for square in squares for each in [mouth.square, *passage]):
            return None
        return _Site(host, mouth, passage, doorway, squares)

    def _passage(self, mouth: Mouth) -> tuple[list[Square], Square]:
        """Straight, or with one bend; and the way that it ends up heading."""
        luck, step = self._luck, mouth.step
        squares = [beyond(mouth.square, step, times + 1) for times in range(luck.between(2, 7))]
        if luck.one_in(2):
            step = luck.pick(across(step))
            squares += [beyond(squares[-1], step, times + 1) for times in range(luck.between(2, 6))]
        return squares, step

    def _facing(self, shape: shapes.Shape, doorway: Square, step: Square) -> list[Square]:
        """A room of that shape, with the doorway in its near wall."""
        room = Space(shape(self._luck), shape)
        nearest = min(x * step[0] + y * step[1] for x, y in room.squares)
        wall = [
            Mouth(beyond(e, reverse(step)), reverse(step))
            for e in room.squares
            if e[0] * step[0] + e[1] * step[1] == nearest
        ]
        mouth = min((self._luck.pick(wall) for _ in range(3)), key=lambda each: _off_centre(each, room))
        return [(x + doorway[0] - mouth.square[0], y + doorway[1] - mouth.square[1]) for x, y in room.squares]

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
                mouth: each
                for each in self.spaces[1:]
                if steps[each] >= _FEWEST_STEPS_SAVED
                for mouth in self.rock.mouths(each)
            }
            mouths = sorted(self.rock.mouths(room), key=lambda each: _off_centre(each, room))[:8] if ends else []
            ways = [(mouth, *way) for mouth in mouths if (way := self.rock.tunnel(mouth, set(ends), _LONGEST_LOOP))]
            # With one square between them, two doors would stand too close.
            ways = [(mouth, path, end) for mouth, path, end in ways if len(path) != 1]
            if ways:
                mouth, path, end = min(ways, key=lambda way: len(way[1]) + 2 * _off_centre(way[0], room))
                loop = Loop((room, ends[end]), [mouth.square, *([end.square] if path and ends[end].shape else [])])
                self.rock.dig([*path, end.square])
                self.rock.dig(loop.doorways, DOOR)
                self.loops.append(loop)
                _link(*loop.ends)
                return


def _link(one: Space, other: Space) -> None:
    one.neighbours.append(other)
    other.neighbours.append(one)


def _opposite_the_door(mouths: list[Mouth], room: Space) -> Mouth:
    return max(mouths, key=lambda each: apart(each.square, room.doorway or each.square) - 2 * _off_centre(each, room))


def _appetite(space: Space) -> int:
    """How likely it is to be given another way out. A long corridor has room for many, and a cell for few."""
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


def _off_centre(mouth: Mouth, space: Space) -> int:
    """How far along its wall from the middle."""
    along = 1 if mouth.step[0] else 0
    return abs(mouth.square[along] - centre(space.squares)[along])
