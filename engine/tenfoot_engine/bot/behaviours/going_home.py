"""Going back to town: at once if the party must, and otherwise when there is nothing else to do."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import IDLE, RETREAT, WAY_UP, Goal
from tenfoot_engine.bot.memory.known_map import link_key

_MAX_FAILED_RETURNS: Final = 3


class GoingHome(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._retreating = False
        self._ways_up: list[int] = []
        self._failed_returns = 0  # consecutive times that travelling to town led straight back into a dungeon
        self._retried_at = -1  # a count of discoveries

    def on_square_seen(self, square: int) -> None:
        if self.view.is_entrance(square) and square not in self.map.entrances:
            self.map.entrances.append(square)
            self._propose_goals()
        elif self.view.leads_up(square):
            self._ways_up.append(square)
            if self._retreating:
                self._propose_goals()

    def update(self) -> bool:
        if self.context.going_home != self._retreating:
            self._retreating = self.context.going_home
            self._propose_goals()
        return False

    def in_town(self) -> None:
        for square in self._ways_up if self._retreating else []:
            self.withdraw(square, "up")
        self._retreating = self.context.going_home = False
        self._failed_returns = 0
        self._propose_goals()

    def try_harder(self, effort: Effort) -> bool:
        """Whatever kept the party from leaving may have changed."""
        count = self.context.discoveries.count
        if effort != "escape" or self._failed_returns < _MAX_FAILED_RETURNS or count == self._retried_at:
            return False
        self._failed_returns, self._retried_at = _MAX_FAILED_RETURNS - 1, count
        self._propose_goals()
        return True

    def still_wants(self, goal: Goal) -> bool:
        return not self.map.knows_link(goal.square) if goal.subject else self._failed_returns < _MAX_FAILED_RETURNS

    def on_arrival(self, goal: Goal) -> None:
        if goal.subject:
            self.context.walker.take_link()
            return
        self._failed_returns += not self.context.leave()
        if self.view.mode() != "town":
            self._propose_goals()

    def _propose_goals(self) -> None:
        for square in self.map.entrances:
            self.propose(square, RETREAT if self._retreating else IDLE)
        if self._retreating:
            self._ways_up = [square for square in self._ways_up if not self.map.knows_link(square)]
            for square in self._ways_up:
                self.propose(square, WAY_UP, "up").barrier = link_key(square)
