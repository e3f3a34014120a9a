"""Searches where the lore that the party has heard points, whether or not that is true."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour
from tenfoot_engine.bot.behaviours.searching import search_for_doors
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.game.events.exploring import SecretDoorFound
from tenfoot_engine.game.events.people import LoreLearned
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.rules.events import Event

_SEARCHERS: Final = 3  # of each square along the walls


class Rumours(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rooms = self.view.people.rooms_to_search()
        self._areas: dict[str, list[int]] = {}  # by room: those that have been seen whole
        self._searches: dict[int, int] = {}  # by square
        self._solved: set[str] = set()  # rooms in which a door has been found
        self.player.subscribe(self, (LoreLearned, SecretDoorFound))

    def on_area_seen(self, area: int) -> None:
        room = self.view.room(self.map.areas.squares[area][0])
        if room is not None:
            self._areas.setdefault(room, []).append(area)
            if room in self._rooms:
                self._propose_walls(room)

    def on_event(self, event: Event) -> None:
        if isinstance(event, SecretDoorFound):
            self._solved.add(self.view.room(self.view.square() or 0) or "")
            return
        earlier, self._rooms = self._rooms, self.view.people.rooms_to_search()
        for room in self._rooms:
            if room not in earlier:
                self._propose_walls(room)

    def still_wants(self, goal: Goal) -> bool:
        return goal.subject not in self._solved

    def on_arrival(self, goal: Goal) -> None:
        searches = self._searches[goal.square] = self._searches.get(goal.square, 0) + 1
        search_for_doors(self.context)
        if searches < _SEARCHERS:
            self.propose(goal.square, TASK, goal.subject)

    def _propose_walls(self, room: str) -> None:
        for square in [each for area in self._areas.get(room, []) for each in self.map.areas.squares[area]]:
            if len(self.view.ways(square)) < len(DIRECTION_OFFSETS):
                self.propose(square, TASK, room)
