"""A walkthrough as lines on the map."""

from heapq import heappop, heappush

from tenfoot.analysis.solver.search_state import StepResult
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, DungeonMap, Square, Way
from tenfoot_engine.model.dungeon import Link
from tenfoot_engine.model.module import Module

_DETOUR = 1000  # squares that are worth walking to avoid what the walkthrough does not pass


def route_lines(module: Module, walkthrough: list[StepResult]) -> list[list[Square]]:
    """Each line is a walk on one level. The solver moves by regions, so the squares between are filled in here."""
    dungeon_map, passed = DungeonMap(module.dungeons), set[int]()
    lines: list[list[Square]] = []
    last: Square | None = None
    for step in (each.step for each in walkthrough):
        passed |= {step.doorway.index} if step.doorway else set()
        stops = [(step.square, False), *([(step.to, isinstance(step.subject, Link))] if step.to else [])]
        for square, is_jump in stops:
            if square is None or square.outdoors:
                last = None
                continue
            square = dungeon_map.squares[square.index]
            if last and not is_jump and (walk := _walk(dungeon_map, last, square, passed)):
                lines[-1] += walk[1:]
            else:
                lines.append([square])
            last = square
    return lines


def _walk(dungeon_map: DungeonMap, start: Square, goal: Square, passed: set[int]) -> list[Square]:
    def cost(way: Way) -> int:
        door = None if way.door == NO_DOOR or way.door in passed else dungeon_map.doorways[way.door]
        square = dungeon_map.squares[way.to]
        barred = door is not None and (door.secret or door.locked or door.door.gate is not None)
        return _DETOUR if barred or square.terrain or square.trap else 1

    came_from: dict[int, int] = {}
    queue = [(0, start.index, start.index)]
    while queue and goal.index not in came_from:
        spent, index, previous = heappop(queue)
        if index not in came_from:
            came_from[index] = previous
            for way in dungeon_map.squares[index].ways:
                heappush(queue, (spent + cost(way), way.to, index))
    walk = [goal] if goal.index in came_from else []
    while walk and walk[-1] is not start:
        walk.append(dungeon_map.squares[came_from[walk[-1].index]])
    return walk[::-1]
