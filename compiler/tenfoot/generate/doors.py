"""Adds doors, locks and levers to a dug level, keeping it completable."""

from dataclasses import dataclass

from tenfoot.generate import shapes
from tenfoot.generate.grid import Space
from tenfoot.generate.layout import DOOR, GeneratedLevel
from tenfoot.generate.random_choices import Rng

ARCHWAY, SECRET, STUCK, LOCKED, PORTCULLIS = "'", "$", "S", "L", "P"
_DOORWAYS = {DOOR: 6, ARCHWAY: 3, STUCK: 2}
_MIN_ROOMS_BEFORE_BARRIER = 3


@dataclass(frozen=True)
class Barrier:
    glyph: str
    blocked_space: Space  # the first space behind it
    unlock_room: Space  # the room with its key or its lever


def place_doors(floor: GeneratedLevel, goal: Space, rng: Rng) -> list[Barrier]:
    """Each key or lever goes in a room dug before its barrier, so it is reachable first. Only loops are secret."""
    for space in floor.spaces:
        if space.parent and space.doorway:
            natural = shapes.cave in (space.shape, space.parent.shape)
            floor.grid.dig([space.doorway], ARCHWAY if natural else rng.weighted(_DOORWAYS))
    barriers: list[Barrier] = []
    first, second = rng.shuffled([LOCKED, PORTCULLIS])
    on_the_way = goal.path_to_entrance()
    off_route = [each for each in floor.spaces if each not in on_the_way]
    for glyph, choices in ((first, on_the_way), (second, off_route)):
        sites = [each for each in choices if _can_have_barrier(floor, each)]
        if sites:
            fewest = min(len(_bypassing_loops(floor, each)) for each in sites)
            site = rng.pick([each for each in sites if len(_bypassing_loops(floor, each)) == fewest])
            floor.grid.dig([site.doorway] if site.doorway else [], glyph)
            barriers.append(Barrier(glyph, site, _pick_unlock_room(floor, site, barriers, rng)))
    for index, loop in enumerate(floor.loops):
        bypasses = any(index in _bypassing_loops(floor, barrier.blocked_space) for barrier in barriers)
        floor.grid.dig(loop.doorways, ARCHWAY if shapes.cave in (each.shape for each in loop.ends) else DOOR)
        if bypasses or rng.one_in(4):
            floor.grid.dig(loop.doorways[:1], SECRET)
    return barriers


def _earlier_rooms(floor: GeneratedLevel, space: Space) -> list[Space]:
    return [each for each in floor.spaces[: floor.spaces.index(space)] if each.shape]


def _can_have_barrier(floor: GeneratedLevel, space: Space) -> bool:
    return space.shape is not shapes.cave and len(_earlier_rooms(floor, space)) >= _MIN_ROOMS_BEFORE_BARRIER


def _bypassing_loops(floor: GeneratedLevel, space: Space) -> list[int]:
    """The indexes of the loops that bypass the space's doorway."""
    return [
        index
        for index, loop in enumerate(floor.loops)
        if sum(space in end.path_to_entrance() for end in loop.ends) == 1
    ]


def _pick_unlock_room(floor: GeneratedLevel, site: Space, barriers: list[Barrier], rng: Rng) -> Space:
    """A room for the key or lever, off the direct route to `site` if possible."""
    rooms = [
        each for each in _earlier_rooms(floor, site)[1:] if all(each is not other.unlock_room for other in barriers)
    ]
    return rng.pick([each for each in rooms if each not in site.path_to_entrance()] or rooms)
