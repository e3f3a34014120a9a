"""How much of each item, and how much money, is worth having. Counting stops there, which keeps the search finite."""

from collections import Counter

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import MONEY
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.story import Has, Trigger, leaves
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.story.conditions import for_party

_SPARES = 3  # an endless item is carried up to this many times all that is asked for
TOLL_ALLOWANCE = 20  # money that would pay every repeating toll this many times is taken not to run out


class Supplies:
    def __init__(self, context: SolverContext, story: StorySlice) -> None:
        self._context, self._story = context, story
        self.most = Counter[str]()  # of each item, that any one test asks for
        self.demand = Counter[str]()  # that all the tests together consume
        self.takers = Counter[str]()  # how many tests consume it
        self.contested: set[str] = set()  # consumed by one test and wanted again, by another or by the same one
        self._money_to_show = 0  # the most that a test asks for and does not consume
        self._repeating_tolls = 0
        self._count_tests()
        # Each further count of an objective may mean paying on the way out, and again on the way in.
        self._extra_trips = 2 * sum(each.objective.count - 1 for each in story.listeners if each.objective)

        equipment = context.best_case.equipment
        wanted = [equipment[each] for kind, each in sorted(story.variables) if kind == "item" and each in equipment]
        self.for_sale = [item for item in wanted if item.cost is not None]
        self.endless = self._endless()  # items that never run out, and the most of each that is worth carrying
        rebought = [item for item in self.for_sale if item.id in self.endless or story.listens("acquired", item.id)]
        self.spending_repeats = bool(self._repeating_tolls or rebought)
        self.takers[MONEY] += len(self.for_sale)
        # With this much money, the party can pay for all that it could want.
        self.enough_money = (
            self.demand[MONEY]
            + self._money_to_show
            + self._repeating_tolls * (TOLL_ALLOWANCE + self._extra_trips)
            + sum(self.price(item) * self._lots(item) for item in self.for_sale)
            + sum(self.price(item) * (_SPARES + self._extra_trips) for item in rebought)
        )
        self.money_wanted = max(0, self.enough_money - context.purse)  # if 0, money need not be counted

    def stock_of(self, test: Has) -> tuple[str, int]:
        """The item that a test asks for, and how many. All coins are one item."""
        value, count = self._context.best_case.coins.get(test.has), for_party(test, self._context.head_count).count
        return (MONEY, count * value) if value else (test.has, count)

    def cap(self, item_id: str) -> int | None:
        """Finding more than this changes nothing. None if there is no such number."""
        if item_id in self.endless:
            return self.endless[item_id]
        return None if item_id in self.contested else max(self.most[item_id], self.demand[item_id])

    def price(self, item: Item) -> int:
        return (item.cost or 0) * self._context.best_case.standard_coin

    def _lots(self, item: Item) -> int:
        return divide_up(self.cap(item.id) or 0, item.lot)

    def _count_tests(self) -> None:
        wanted_again = set()
        for test in self._story.tests:
            costs = Counter[str]()  # they add up within a test, even under a `not`
            for leaf, wanted in leaves(test.condition):
                if not isinstance(leaf, Has):
                    continue
                item, count = self.stock_of(leaf)
                consumed = wanted and leaf.consume
                costs[item] += count * leaf.consume
                self.most[item] = max(self.most[item], count, costs[item])
                if consumed:
                    self.demand[item] += count
                    self.takers[item] += 1
                if item != MONEY and not (consumed and test.once):
                    wanted_again.add(item)
                elif item == MONEY and not consumed:
                    self._money_to_show = max(self._money_to_show, count)
                elif item == MONEY and not test.once:
                    self._repeating_tolls += count
        self.contested = wanted_again & self.demand.keys()

    def _endless(self) -> dict[str, int]:
        def given_repeatedly(item: str) -> bool:
            scripts = [each.script for each in self._context.writers.get(("item", item), ())]
            return any(isinstance(each, Trigger) and each.repeat for each in scripts)

        renewed = {item.id for item in self.for_sale}
        restocks = [lot for room in self._context.rooms.values() if room.restock for lot in room.restock.treasure]
        renewed.update(self._context.best_case.items(restocks))
        items = sorted(item for item in self.contested if item in renewed or given_repeatedly(item))
        return {item: max(self.most[item], self.demand[item] * (_SPARES + self._extra_trips)) for item in items}
