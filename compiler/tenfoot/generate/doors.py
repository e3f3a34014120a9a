"""Puts doors, locks and levers on a level that has been dug, so that it can always be got through."""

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


def bar(floor: Floor, goal: Space, luck: Luck) -> list[Barrier]:
    """Each answer is in a room that was dug before its barrier, and so can be reached first. Only loops are secret."""
    for space in floor.spaces:
        if space.parent and space.doorway:
            natural = shapes.cave in (space.shape, space.parent.shape)
            floor.rock.dig([space.doorway], ARCHWAY if natural else luck.weighted(_DOORWAYS))
    barriers: list[Barrier] = []
    first, second = luck.shuffled([LOCKED, BARRED])
    on_the_way = goal.lineage()
    aside = [each for each in floor.spaces if each not in on_the_way]
    for glyph, choices in ((first, on_the_way), (second, aside)):
        sites = [each for each in choices if _can_be_barred(floor, each)]
        if sites:
            fewest = min(len(_ways_round(floor, each)) for each in sites)
            site = luck.pick([each for each in sites if len(_ways_round(floor, each)) == fewest])
            floor.rock.dig([site.doorway] if site.doorway else [], glyph)
            barriers.append(Barrier(glyph, site, _hiding_place(floor, site, barriers, luck)))
    for place, loop in enumerate(floor.loops):
        skirts = any(place in _ways_round(floor, barrier.beyond) for barrier in barriers)
        floor.rock.dig(loop.doorways, ARCHWAY if shapes.cave in (each.shape for each in loop.ends) else DOOR)
        if skirts or luck.one_in(4):
            floor.rock.dig(loop.doorways[:1], SECRET)
    return barriers


def _earlier_rooms(floor: Floor, space: Space) -> list[Space]:
    return [each for each in floor.spaces[: floor.spaces.index(space)] if each.shape]


def _can_be_barred(floor: Floor, space: Space) -> bool:
    return space.shape is not shapes.cave and len(_earlier_rooms(floor, space)) >= _FEWEST_ROOMS_BEFORE


def _ways_round(floor: Floor, space: Space) -> list[int]:
    """The loops that lead behind its doorway."""
    return [place for place, loop in enumerate(floor.loops) if sum(space in end.lineage() for end in loop.ends) == 1]


def _hiding_place(floor: Floor, site: Space, barriers: list[Barrier], luck: Luck) -> Space:
    """Off the way there, if it can be."""
    rooms = [each for each in _earlier_rooms(floor, site)[1:] if all(each is not other.answer for other in barriers)]
    return luck.pick([each for each in rooms if each not in site.lineage()] or rooms)
