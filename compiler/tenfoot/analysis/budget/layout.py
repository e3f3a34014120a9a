"""Counts a level's loops and dead ends."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from tenfoot.analysis.solver.zones import Areas
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.model.dungeon import Level


@dataclass(frozen=True)
class Layout:
    loops: int  # how many connections could be removed without cutting anything off
    dead_end_rooms: tuple[str, ...]  # with one way in, and no link or entrance
    blind_corridors: int  # corridors that lead nowhere


def layout_of(floor: Areas, dungeon_id: str, level: Level) -> Layout:
    squares = list(floor.dungeon_map.levels[dungeon_id, level.number].values())
    ways = _connections(floor, squares)
    ends = Counter(area for pair, _ in ways for area in pair)
    landings = _link_destinations(floor)
    for square in squares:
        ends[floor.areas[square.index]] += square.entrance or square.link is not None or square.index in landings
    centres = floor.dungeon_map.room_centres
    dead_ends = [room.id for room in level.rooms if ends[floor.areas[centres[room.id].index]] == 1]
    blind = [each for each in squares if each.room is None and len(each.ways) == 1 and each.index not in landings]
    return Layout(
        _count_cycles(pair for pair, _ in ways) + _count_corridor_loops(squares),
        tuple(dead_ends),
        sum(not (each.entrance or each.link or each.features) for each in blind),
    )


def _connections(floor: Areas, spots: list[Square]) -> list[tuple[tuple[int, int], Hashable]]:
    """Each door or opening between two areas, once, however wide it is."""
    here, areas = {square.index for square in spots}, floor.areas
    ways: dict[tuple[tuple[int, int], Hashable], None] = {}
    openings: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for passage in floor.passages:
        pair = areas[passage.start.index], areas[passage.end.index]
        if passage.start.index in here and pair[0] < pair[1]:
            if passage.doorway is None:
                openings.setdefault(pair, []).append((passage.end.x, passage.end.y))
            else:
                ways[pair, passage.doorway.index] = None
    for pair, squares in openings.items():
        ways |= {(pair, (x, y)): None for x, y in squares if (x - 1, y) not in squares and (x, y - 1) not in squares}
    return list(ways)


def _link_destinations(floor: Areas) -> set[int]:
    return {
        floor.dungeon_map.find(square.link.to).index for square in floor.dungeon_map.squares if square.link is not None
    }


def _count_cycles(edges: Iterable[tuple[int, int]]) -> int:
    """Count the edges that join already connected nodes, using union-find."""
    parents: dict[int, int] = {}

    def root(node: int) -> int:
        while node in parents:
            parents[node] = parents.get(parents[node], parents[node])  # path compression
            node = parents[node]
        return node

    cycles = 0
    for one, other in edges:
        first, second = root(one), root(other)
        if first == second:
            cycles += 1
        else:
            parents[first] = second
    return cycles


def _count_corridor_loops(squares: list[Square]) -> int:
    """Count corridor loops around solid rock. A 2×2 block of squares is only a wide corridor, and is excluded."""
    corridors = {square.index: square for square in squares if square.room is None}
    steps = {
        (index, way.direction): way.to
        for index, square in corridors.items()
        for way in square.ways
        if way.door == NO_DOOR and way.to in corridors and way.direction in ("east", "south")
    }
    blocks = sum(
        (steps.get((index, "east")), "south") in steps and (steps.get((index, "south")), "east") in steps
        for index in corridors
    )
    return _count_cycles((index, to) for (index, _), to in steps.items()) - blocks
