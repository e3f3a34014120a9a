"""Looks again in the rooms that it has seen, where monsters move about and rooms fill again."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import LONG_SHOT
from tenfoot_engine.game.events.exploring import RoomEntered
from tenfoot_engine.rules.events import Event

_MAX_ROUNDS: Final = 3  # of all the rooms, besides one after each wait


class Revisiting(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rounds = 0
        self._waits = 0
        self._entered: str | None = None
        self.player.subscribe(self, (RoomEntered,))

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoomEntered):
            self._entered = event.room

    def update(self) -> bool:
        room, self._entered = self._entered, None
        if room is not None and room == self.view.room(self.view.here()):
            self.view.queue_restocked_pile()
            if self.view.is_empty(room):
                self.map.room_costs.pop(room, None)
                self.map.spared.discard(room)
        return False

    def try_harder(self, effort: Effort) -> bool:
        waits = self.context.discoveries.waits
        if (
            effort != ("pay" if self.context.traveller is None else "search_again")  # days away, it is a last resort
            or not self.context.story.has_goal()
            or (self._rounds >= _MAX_ROUNDS and waits == self._waits)
        ):
            return False
        self._rounds, self._waits = self._rounds + 1, waits
        self.context.tasks_done += 1
        for room, square in self.map.room_squares.items():
            if room in self.map.entered and not self.view.is_outdoors(square):
                self.propose(square, LONG_SHOT, room).by_entering = True
        return True
