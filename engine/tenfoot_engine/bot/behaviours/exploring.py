"""Seeing every square, entering every room, and taking stairs, then one-way links."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import LAST_RESORT, STAIRS, TASK, UNSEEN, Goal
from tenfoot_engine.bot.memory.known_map import link_key
from tenfoot_engine.bot.navigation.walking import TWO_WAY

_LINK: Final = "link"
_ROOM: Final = "room"


class Exploring(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._area_of = self.map.areas.area_of
        self._known_areas: set[int] = set()
        self._teleports_tried_at = 0  # a count of discoveries
        for entrance in self.view.entrances().values():
            self._add_area(self._area_of[entrance])

    def on_square_seen(self, square: int) -> None:
        known_map, view = self.map, self.view
        self._add_area(self._area_of[square])
        for way in view.ways(square):
            if self._area_of[way.to] not in self._known_areas:
                self._add_area(self._area_of[way.to])
        if known_map.has_borders:
            self.context.terrain.note(square)
        room = view.room(square)
        if room is not None and room not in known_map.room_squares:
            known_map.room_squares[room] = square
            if room not in known_map.entered:
                self.propose(square, TASK, _ROOM).by_entering = True
        if view.link(square) is not None:
            self._propose_link(square)

    def on_area_seen(self, area: int) -> None:
        self.context.agenda.withdraw(self, area, UNSEEN, "")

    def still_wants(self, goal: Goal) -> bool:
        if goal.subject == _ROOM:
            return self.view.room(goal.square) not in self.map.entered
        return goal.subject != _LINK or not self.map.knows_link(goal.square)

    def on_arrival(self, goal: Goal) -> None:
        if goal.subject == _LINK:
            self.context.tasks_done += self.context.walker.take_link()
            self._propose_link(goal.square)

    def try_harder(self, effort: Effort) -> bool:
        """After a discovery, a teleport may have stopped working."""
        count = self.context.discoveries.count
        if effort != "retry" or not any(self.map.teleports.values()) or count == self._teleports_tried_at:
            return False
        self._teleports_tried_at, self.map.teleports = count, {}
        return True

    def _add_area(self, area: int) -> None:
        if area not in self._known_areas:
            self._known_areas.add(area)
            if not self.map.is_whole(area):
                self.context.agenda.add(Goal(self, area, UNSEEN, "", TASK))

    def _propose_link(self, square: int) -> None:
        score = STAIRS if self.view.link(square) in TWO_WAY else LAST_RESORT
        self.propose(square, score, _LINK).barrier = link_key(square)
