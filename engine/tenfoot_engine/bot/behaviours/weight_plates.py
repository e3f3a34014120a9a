"""Puts coins down on a feature, if a gate that has stopped the party wants weight there."""

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.game.commands.player import DropItems
from tenfoot_engine.model.story import Weighted, leaves


class WeightPlates(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._wanted: dict[str, int] = {}  # coins' weight, by feature

    def try_harder(self, effort: Effort) -> bool:
        """Before going home, since coins are left in the bank there."""
        found = False
        for barrier in self.map.barriers.values() if effort == "retry" else ():
            for test, wanted in leaves(barrier.wants):
                if wanted and isinstance(test, Weighted) and self._is_worth_trying(test):
                    self._wanted[test.weighted], found = test.coins, True
                    self.propose(self.map.feature_squares[test.weighted], TASK, test.weighted)
        return found

    def on_arrival(self, goal: Goal) -> None:
        """The cheapest coins go first."""
        values, short = self.view.book.coins, self._wanted[goal.subject]
        self.context.weighted_squares.add(goal.square)
        for coin in sorted(values, key=lambda each: values[each]):
            for member in self.view.party.able():
                if (count := min(short, member.pack.coins.get(coin, 0))) > 0:
                    short -= count * self.player.try_send(DropItems(member.id, coins={coin: count}))
        self.context.discoveries.visible_changes += 1
        self.context.discoveries.count += 1

    def _is_worth_trying(self, test: Weighted) -> bool:
        if test.weighted in self._wanted or test.weighted not in self.map.feature_squares:
            return False
        carried = sum([count for each in self.view.party.able() for count in each.pack.coins.values()])
        return carried >= test.coins and not self.context.story.believes(test)
