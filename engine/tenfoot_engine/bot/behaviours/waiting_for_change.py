"""Waits, when nothing is left to do and something may change with time."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.game.commands import Rest

_MAX_WAITS: Final = 40
_SHORT_WAIT_TURNS: Final = 36  # the longest that it waits for a mechanism before it tries other things
_MAX_RESTS: Final = 500  # in one wait


class WaitingForChange(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._waits = 0
        self._until: int | None = None

    def try_harder(self, effort: Effort) -> bool:
        if effort not in ("wait", "wait_long") or self._waits >= _MAX_WAITS:
            return False
        if effort == "wait_long" and self.context.traveller is not None and self.view.mode() != "town":
            return False  # its food would run out
        due, view = self.context.story.next_change(started_by_party=effort == "wait"), self.view
        if due is None or (effort == "wait" and due - view.clock() > _SHORT_WAIT_TURNS * view.book.rounds_in_turn):
            return False
        self._waits, self._until = self._waits + 1, due
        for _ in range(_MAX_RESTS):
            if view.mode() != "town" or not self.update():
                break
        return True

    def in_town(self) -> None:
        self._until = None

    def update(self) -> bool:
        if self._until is None:
            return False
        left = self._until - self.view.clock()
        if left > 0 and self.player.try_send(Rest("day" if left >= self.view.book.rounds_in_day else "turn")):
            return True
        self._until = None
        self.context.tasks_done += 1
        self.context.discoveries.note_wait()
        return False
