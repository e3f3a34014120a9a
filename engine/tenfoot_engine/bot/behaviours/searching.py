"""Decides where searching for secret doors is worth a turn."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.navigation.walking import best_at
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import Search
from tenfoot_engine.game.view.party_view import NO_DOOR, Way
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.skills import SECRET_DOORS
from tenfoot_engine.model.tactics import ExploringAction

_search_command: Final = lru_cache(Search)  # a frozen command is slow to make
_DEAD_END_SEARCHERS: Final = 2
# Each wall, and the two directions that run along it.
_WALLS: Final[list[tuple[Direction, Direction, Direction]]] = [
    ("north", "east", "west"),
    ("south", "east", "west"),
    ("east", "north", "south"),
    ("west", "north", "south"),
]
_HAS_EXIT: Final = -1  # a wall with a way through it


class SearchPolicy:
    def __init__(self, player: Player, habits: set[ExploringAction]) -> None:
        self._player = player
        self._view = player.view
        self._habits = habits
        self._searches: dict[int, int] = {}  # how many have searched each square
        self.thoroughness = 0  # how many members search every wall; raised only when stuck
        self.answer_is_final = True  # false if the last answer may change as more of a room is seen

    def should_search(self, square: int) -> bool:
        view, self.answer_is_final = self._view, True
        ways, searched = view.ways(square), self._searches.get(square, 0)
        if len(ways) == len(_WALLS) or _is_doorway(ways):
            return False
        if searched < self.thoroughness:
            return True
        if view.is_entrance(square) or view.link(square):
            return False
        if view.room(square) is None:
            return len(ways) == 1 and searched < _DEAD_END_SEARCHERS and "search_dead_ends" in self._habits
        return searched == 0 and "search_rooms" in self._habits and self._mid_blank_wall(square)

    def search(self, square: int) -> None:
        self._searches[square] = self._searches.get(square, 0) + 1
        for searcher in best_at(SECRET_DOORS, self._view.party.members):
            if self._player.try_send(_search_command(searcher.id, SECRET_DOORS)):
                return

    def _mid_blank_wall(self, square: int) -> bool:
        """Whether it is the middle square of a wall with no way through."""
        exits = [way.direction for way in self._view.ways(square)]
        for wall, one_way, other_way in _WALLS:
            if wall in exits:
                continue
            before = self._wall_length(square, wall, one_way)
            if before != _HAS_EXIT:
                after = self._wall_length(square, wall, other_way)
                if after != _HAS_EXIT and 0 <= after - before <= 1:
                    return True
        return False

    def _wall_length(self, square: int, wall: Direction, along: Direction) -> int:
        """How many more squares a wall with no exit continues for."""
        view, room, length = self._view, self._view.room(square), 0
        while True:
            onward = None
            for way in view.ways(square):
                if way.direction == wall:
                    return _HAS_EXIT
                if way.direction == along and way.door == NO_DOOR:
                    onward = way.to
            if onward is not None and not view.seen(onward):
                self.answer_is_final = False
                return _HAS_EXIT
            if onward is None or view.room(onward) != room:
                return length
            square, length = onward, length + 1


def _is_doorway(ways: list[Way]) -> bool:
    return len(ways) > 1 and ways[0].door != NO_DOOR and all(way.door == ways[0].door for way in ways)
