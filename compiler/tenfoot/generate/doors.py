"""Adds doors, locks and levers to a dug level, keeping it completable."""

from dataclasses import dataclass

from tenfoot.generate import shapes
from tenfoot.generate.grid import Space
from tenfoot.generate.layout import DOOR, Floor
from tenfoot.generate.random_choices import Luck

ARCHWAY, SECRET, STUCK, LOCKED, BARRED = "'", "$", "S", "L", "P"
_DOORWAYS = {DOOR: 6, ARCHWAY: 3, STUCK: 2}
_FEWEST_ROOMS_BEFORE = 3


@dataclass(frozen=True)
class Barrier:
    glyph: str
    beyond: Space  # the first space behind it
    answer: Space  # the room with its key or its lever


def bar(floor: Floor, goal: Space, rng: Luck) -> list[Barrier]:
    """Each key or lever goes in a room dug before its barrier, so it is reachable first. Only loops are secret."""
    for space in floor.spaces:
        if space.parent and space.doorway:
            natural = shapes.cave in (space.shape, space.parent.shape)
            floor.rock.dig([space.doorway], ARCHWAY if natural else rng.weighted(_DOORWAYS))
    barriers: list[Barrier] = []
    first, second = rng.shuffled([LOCKED, BARRED])
    on_the_way = goal.lineage()
    off_route = [each for each in floor.spaces if each not in on_the_way]
    for glyph, choices in ((first, on_the_way), (second, off_route)):
        sites = [each for each in choices if _can_be_barred(floor, each)]
        if sites:
            fewest = min(len(_ways_round(floor, each)) for each in sites)
            site = rng.pick([each for each in sites if len(_ways_round(floor, each)) == fewest])
            floor.rock.dig([site.doorway] if site.doorway else [], glyph)
            barriers.append(Barrier(glyph, site, _hiding_place(floor, site, barriers, rng)))
    for index, loop in enumerate(floor.loops):
        bypasses = any(index in _ways_round(floor, barrier.beyond) for barrier in barriers)
        floor.rock.dig(loop.doorways, ARCHWAY if shapes.cave in (each.shape for each in loop.ends) else DOOR)
        if bypasses or rng.one_in(4):
            floor.rock.dig(loop.doorways[:1], SECRET)
    return barriers


def _earlier_rooms(floor: Floor, space: Space) -> list[Space]:
    return [each for each in floor.spaces[: floor.spaces.index(space)] if each.shape]


def _can_be_barred(floor: Floor, space: Space) -> bool:
    return space.shape is not shapes.cave and len(_earlier_rooms(floor, space)) >= _FEWEST_ROOMS_BEFORE


def _ways_round(floor: Floor, space: Space) -> list[int]:
    """The indexes of the loops that bypass the space's doorway."""
    return [index for index, loop in enumerate(floor.loops) if sum(space in end.lineage() for end in loop.ends) == 1]


def _hiding_place(floor: Floor, site: Space, barriers: list[Barrier], rng: Luck) -> Space:
    """A room for the key or lever, off the direct route to `site` if possible."""
    rooms = [each for each in _earlier_rooms(floor, site)[1:] if all(each is not other.answer for other in barriers)]
    return rng.pick([each for each in rooms if each not in site.lineage()] or rooms)
