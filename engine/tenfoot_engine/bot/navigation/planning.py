"""Finds the best goal and the way to it, by a search over areas."""

from heapq import heappop, heappush
from typing import Final

from tenfoot_engine.bot.goals import CLOSED, UNSEEN, Agenda, Goal
from tenfoot_engine.bot.memory.known_map import KnownMap, link_key
from tenfoot_engine.game.view.party_view import NO_DOOR, Paths, Way

_LOCAL_BIAS: Final = 20  # steps: the party finishes what is in its own area before it looks further

Route = list[Way | None]  # in reverse order; None means taking the link on the square


class _Visit:
    """An area as it was first reached."""

    def __init__(self, paths: Paths, previous: "_Visit | None", left_from: int, way: Way | None) -> None:
        self.paths = paths
        self.previous = previous
        self.left_from = left_from  # the last square in the previous area
        self.way = way  # None for a link or a teleport


class Plan:
    def __init__(self, goal: Goal, value: int, visit: _Visit, square: int) -> None:
        self.goal = goal
        self.value = value  # its score, less the cost of getting there
        self.square = square  # where the route ends; short of the goal if the party must step out of a room first
        self._visit = visit

    def route(self, known_map: KnownMap) -> Route:
        """It stops at any teleport, since that may not work as it did."""
        visit, route = self._visit, list[Way | None](self._visit.paths.route_to(self.square))
        while (previous := visit.previous) is not None:
            if visit.way is None and visit.left_from in known_map.teleports.get(previous.paths.area, {}):
                route = []
            else:
                route.append(visit.way)
            route += previous.paths.route_to(visit.left_from)
            visit = previous
        return route


class _Search:
    """Dijkstra's algorithm. It enters each area once, by the nearest way in."""

    def __init__(self, known_map: KnownMap, agenda: Agenda, inside: str | None) -> None:
        self._map = known_map
        self._agenda = agenda
        self._inside = inside
        self._queue: list[tuple[int, int, int, _Visit, int, Way | None]] = []
        self._queued = 0
        self._visited: dict[int, Paths] = {}
        self._starts: set[int] = set()
        self._reached: list[Goal] = []
        self._must_step_out: Goal | None = None
        self._best: Plan | None = None

    def run(self, start: int) -> Plan | None:
        known_map, highest = self._map, self._agenda.highest_score()
        visit, cost = _Visit(known_map.paths(start), None, start, None), 0
        while True:
            self._weigh_goals(visit, cost)
            best = self._best
            if best is not None and best.value >= highest - cost - (1 if cost else _LOCAL_BIAS):
                return best
            self._queue_exits(visit, cost)
            while True:
                if not self._queue:
                    if best is None or best.goal.score < highest:
                        self._agenda.set_aside(self._reached)
                    return best
                cost, _, square, previous, left_from, way = heappop(self._queue)
                if best is not None and best.value >= highest - cost:
                    return best
                if not self._is_covered(square):
                    break
            visit = _Visit(known_map.paths(square), previous, left_from, way)

    def _is_covered(self, square: int) -> bool:
        """What has been seen of an area may be in several parts, each with its own way in."""
        paths = self._visited.get(self._map.areas.area_of[square])
        return paths is not None and (square in paths.steps or square in self._starts)

    def _weigh_goals(self, visit: _Visit, cost: int) -> None:
        known_map, paths = self._map, visit.paths
        if self._must_step_out is not None and paths.room != self._inside:
            self._consider(self._must_step_out, cost, visit, paths.start)
            self._must_step_out = None
        goals = self._agenda.by_area.get(paths.area)
        if goals is None:
            return
        if paths.room is not None and paths.room == self._inside:
            cost += known_map.room_costs.get(paths.room, 0)
        teleports = known_map.teleports.get(paths.area)
        for goal in goals:
            square = paths.nearest_unseen if goal.square == UNSEEN else goal.square
            if square is None or square not in paths.steps or (teleports is not None and square in teleports):
                continue
            barrier = None if goal.barrier is None else known_map.barriers.get(goal.barrier)
            total = cost + paths.steps[square] + (0 if barrier is None else barrier.cost)
            if total >= CLOSED:
                continue
            self._reached.append(goal)
            if not goal.by_entering:
                self._consider(goal, total, visit, square)
            elif paths.room != self._inside:
                self._consider(goal, cost, visit, paths.start)
            elif self._must_step_out is None or goal.score > self._must_step_out.score:
                self._must_step_out = goal

    def _consider(self, goal: Goal, cost: int, visit: _Visit, square: int) -> None:
        if self._best is None or goal.score - cost > self._best.value:
            self._best = Plan(goal, goal.score - cost, visit, square)

    def _queue_exits(self, visit: _Visit, cost: int) -> None:
        known_map, paths = self._map, visit.paths
        self._visited[paths.area] = paths
        self._starts.add(paths.start)
        back = -1 if visit.way is None else visit.left_from
        for each in paths.exits:
            way = each.way
            if way.to != back and (not each.secret or known_map.view.knows_door(way)):
                barrier = known_map.barriers.get(way.door) if way.door != NO_DOOR else None
                if barrier is not None and not (visit.way is not None and visit.way.door == way.door):
                    self._push(cost + each.steps + barrier.cost, way.to, visit, each.square, way)
                else:
                    self._push(cost + each.steps, way.to, visit, each.square, way)
        if paths.area in known_map.links:
            for square, to in known_map.links[paths.area].items():
                if square in paths.steps:
                    barrier = known_map.barriers.get(link_key(square))
                    extra = 1 if barrier is None else barrier.cost + 1
                    self._push(cost + paths.steps[square] + extra, to, visit, square, None)
        if paths.area in known_map.teleports:
            for square, arrival in known_map.teleports[paths.area].items():
                if arrival is not None and square in paths.steps:
                    self._push(cost + paths.steps[square] + 1, arrival, visit, square, None)

    def _push(self, cost: int, square: int, visit: _Visit, left_from: int, way: Way | None) -> None:
        if self._map.has_borders and way is not None:
            cost += self._map.border_cost(visit.paths.area, square)
        if self._map.room_costs:
            room = self._map.view.room(square)
            if room is not None and room != visit.paths.room:
                cost += self._map.room_costs.get(room, 0)
        if cost < CLOSED:
            self._queued += 1
            heappush(self._queue, (cost, self._queued, square, visit, left_from, way))


def best_plan(known_map: KnownMap, agenda: Agenda, start: int, inside: str | None) -> Plan | None:
    """`inside` is the room that the party is in, if any."""
    while (plan := _Search(known_map, agenda, inside).run(start)) is not None:
        if plan.goal.owner.still_wants(plan.goal):
            return plan
        agenda.remove(plan.goal)
    return None
