"""Puts things down on a feature, if a gate that has stopped the party wants weight there."""

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.game.commands.player import DropItems
from tenfoot_engine.model.story import Weighted, leaves


class WeightPlates(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._squares: dict[str, int] = {}  # of the features that have been seen
        self._wanted: dict[str, Weighted] = {}  # by feature
        self._tried: set[str] = set()  # on this trip

    def on_square_seen(self, square: int) -> None:
        for feature_id in self.view.features(square):
            self._squares[feature_id] = square

    def in_town(self) -> None:
        self._tried = set()

    def try_harder(self, effort: Effort) -> bool:
        found = False
        for barrier in self.map.barriers.values() if effort == "pay" else ():
            for test, wanted in leaves(barrier.wants):
                if wanted and isinstance(test, Weighted) and self._is_worth_trying(test):
                    self._tried.add(test.weighted)
                    self._wanted[test.weighted], found = test, True
                    self.propose(self._squares[test.weighted], TASK, test.weighted)
        return found

    def on_arrival(self, goal: Goal) -> None:
        """The cheapest coins go first, and then spare gear."""
        book, short = self.view.book, self._wanted[goal.subject].coins
        self.context.weights.add(goal.square)
        for coin in sorted(book.coins, key=lambda each: book.coins[each]):
            for member in self.view.party.able():
                if (count := min(short, member.pack.coins.get(coin, 0))) > 0:
                    short -= count * self.player.try_send(DropItems(member.id, coins={coin: count}))
        for member in self.view.party.able():
            for item_id in [each for each in member.pack.items if not self.view.is_adventure_item(each)]:
                if short > 0 and (weight := book.items[item_id].weight):
                    short -= weight * self.player.try_send(DropItems(member.id, (item_id,)))
        self.context.discoveries.visible_changes += 1
        self.context.discoveries.count += 1

    def _is_worth_trying(self, test: Weighted) -> bool:
        is_new = test.weighted in self._squares and test.weighted not in self._tried
        return is_new and not self.context.story.believes(test)
