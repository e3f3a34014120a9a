"""Decides where searching for secret doors is worth a turn."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import LAST_RESORT, TASK, Goal
from tenfoot_engine.game.commands import Search
from tenfoot_engine.game.view.party_view import NO_DOOR
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.skills import SECRET_DOORS
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.skills import best_at

_search_command: Final = lru_cache(Search)  # a frozen command is slow to make
_DEAD_END_SEARCHERS: Final = 2
_EVERY_WALL: Final = "every_wall"
# Each wall, and the two directions that run along it.
_WALLS: Final[list[tuple[Direction, Direction, Direction]]] = [
    ("north", "east", "west"),
    ("south", "east", "west"),
    ("east", "north", "south"),
    ("west", "north", "south"),
]


def search_for_doors(context: Context) -> None:
    """By the best member who has not yet searched the party's square."""
    context.tasks_done += 1
    for searcher in best_at(SECRET_DOORS, context.player.view.party.members):
        if context.player.try_send(_search_command(searcher.id, SECRET_DOORS)):
            return


class Searching(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._actions = context.tactic.exploring_actions
        self._searches: dict[int, int] = {}  # how many have searched each square
        self._thoroughness = 0  # how many members search every wall; raised only when stuck
        self._passed_over: list[tuple[int, str]] = []  # at a time when the tactic's line did not hold

    def on_square_seen(self, square: int) -> None:
        if "search_dead_ends" in self._actions and self._is_dead_end(square):
            self.propose(square, TASK, "search_dead_ends")

    def on_area_seen(self, area: int) -> None:
        squares = self.map.areas.squares[area]
        if "search_rooms" in self._actions and self.view.room(squares[0]) is not None:
            for square in squares:
                for wall, back, along in _WALLS if len(self.view.ways(square)) < len(_WALLS) else []:
                    middle = self._blank_wall_middle(square, wall, back, along)
                    if middle is not None and not self._is_way_on(middle):
                        self.propose(middle, TASK, "search_rooms")

    def start_trip(self, dungeon_id: str) -> None:
        for square, action in self._passed_over:
            self.propose(square, TASK, action)
        self._passed_over = []

    def still_wants(self, goal: Goal) -> bool:
        searches = self._searches.get(goal.square, 0)
        if goal.subject == _EVERY_WALL:
            return searches < self._thoroughness
        if self.context.terrain.is_harmful(goal.square):
            return False
        action: ExploringAction = "search_rooms" if goal.subject == "search_rooms" else "search_dead_ends"
        if action not in self.context.active_actions:
            self._passed_over.append((goal.square, action))
            return False
        if action == "search_rooms":
            return searches == 0
        return searches < _DEAD_END_SEARCHERS and self._is_dead_end(goal.square)

    def on_arrival(self, goal: Goal) -> None:
        self._searches[goal.square] = self._searches.get(goal.square, 0) + 1
        search_for_doors(self.context)
        if goal.subject != "search_rooms":
            self.propose(goal.square, goal.score, goal.subject)

    def try_harder(self, effort: Effort) -> bool:
        """One more member searches every wall."""
        first = effort == "search" and not self._thoroughness
        if not (first or effort == "search_again") or self._thoroughness >= len(self.view.party.living()):
            return False
        self._thoroughness += 1
        for area, squares in enumerate(self.map.areas.squares):
            for square in squares if self.map.seen[area] and not self.view.is_outdoors(squares[0]) else []:
                if self._has_wall(square):
                    self.propose(square, LAST_RESORT, _EVERY_WALL)
        return True

    def _has_wall(self, square: int) -> bool:
        ways = self.view.ways(square)
        doorway = len(ways) > 1 and ways[0].door != NO_DOOR and all(way.door == ways[0].door for way in ways)
        return self.view.seen(square) and len(ways) < len(_WALLS) and not doorway

    def _is_dead_end(self, square: int) -> bool:
        return len(self.view.ways(square)) == 1 and self.view.room(square) is None and not self._is_way_on(square)

    def _is_way_on(self, square: int) -> bool:
        return self.view.is_entrance(square) or self.view.link(square) is not None

    def _blank_wall_middle(self, square: int, wall: Direction, back: Direction, along: Direction) -> int | None:
        """If a wall with no way through it begins at this square, the square at its middle."""
        if self.view.way(square, wall) is not None or self._next_in_room(square, back) is not None:
            return None
        line = [square]
        while (onward := self._next_in_room(line[-1], along)) is not None:
            if self.view.way(onward, wall) is not None:
                return None
            line.append(onward)
        return line[(len(line) - 1) // 2]

    def _next_in_room(self, square: int, direction: Direction) -> int | None:
        way = self.view.way(square, direction)
        same_room = way is not None and way.door == NO_DOOR and self.view.room(way.to) == self.view.room(square)
        return way.to if way is not None and same_room else None
