"""Which facts are risky: more of them is not always better. Only a step that changes one is a real choice.

Those that are plainly risky are found here. The search adds any others that turn out to be.
"""

from typing import assert_never

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import MONEY, MONEY_GAINED, MONEY_STOWED, fact
from tenfoot.analysis.solver.story_slice import StorySlice, Test
from tenfoot.analysis.solver.supplies import Supplies
from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    FlagIs,
    Has,
    Leaf,
    Quest,
    QuestIs,
    Requirement,
    Trigger,
    UnderEffect,
    leaves,
)
from tenfoot_engine.story.conditions import possible_costs
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import LASTING
from tenfoot_engine.story.quests import earlier_claims
from tenfoot_engine.story.scripts import Listener
from tenfoot_engine.story.topics import Topic

_OPPOSITES: dict[str, object] = {repr(True): False, repr("open"): "close"}


class Risks:
    def __init__(self, context: SolverContext, story: StorySlice, supplies: Supplies) -> None:
        self._context, self._story, self._supplies = context, story, supplies
        self.switches = {fact("effect", each) for each in story.effects}  # the party can turn these on and off at will
        self.facts = {fact("spent", item) for item in supplies.contested}
        self.facts |= {fact("gained", item) for item in supplies.endless}
        toggles = self._find_toggles()
        self._add_flags()
        for test in story.tests:
            if test.listener not in toggles:
                self._add_test(test)

    def fact_of(self, test: Leaf) -> str:
        match test:
            case Has():
                return fact("gained", self._supplies.stock_of(test)[0])
            case FlagIs():
                return fact("flag", test.flag)
            case QuestIs():
                return fact("progress", test.quest)
            case UnderEffect():
                return fact("effect", test.effect)
            case _:
                assert_never(test)

    def is_only_chance(self, listener: Listener) -> bool:
        """Whether its event may come at the wrong time for it, and then never again."""
        when, quest, objective = listener.when, listener.script, listener.objective
        if when.kind not in LASTING:
            return False
        if not (objective and isinstance(quest, Quest)) or listener.provided:
            return True
        # Otherwise the backlog credits the objective, unless the result has been lost by then.
        if earlier_claims(when, quest, listener.stage):
            return True
        if when.kind == "flag":
            return objective.count > 1 or fact("flag", when.subjects[0]) in self.facts
        return when.kind == "acquired" and not self._supplies.demand.keys().isdisjoint(when.subjects)

    def _add_flags(self) -> None:
        """A flag is safe only if it is always set to one value, and that is not `false`."""
        for (kind, flag), writers in self._context.writers.items():
            if kind == "flag" and (kind, flag) in self._story.topics:
                values = {repr(each.value) for each in writers}
                if len(values) > 1 or values & {repr(False), repr(None)}:
                    self.facts |= {fact("flag", flag)} - self.switches

    def _add_test(self, test: Test) -> None:
        supplies = self._supplies
        items = [supplies.stock_of(cost)[0] for cost in possible_costs(test.condition)]
        shared = [item for item in items if item != MONEY and supplies.takers[item] > 1]
        # A script takes what it consumes unasked, so it matters how many the party has as it goes by.
        self.facts.update(fact("spent", item) for item in shared if test.listener)
        # How such a test is met decides what it costs, which matters if that is wanted elsewhere.
        wanted_elsewhere = (
            shared or supplies.contested.intersection(items) or (MONEY in items and supplies.money_wanted)
        )
        cost_varies = wanted_elsewhere and _offers_a_choice(test.condition)
        for leaf, wanted in leaves(test.condition):
            if isinstance(leaf, Has) and supplies.stock_of(leaf)[0] == MONEY:
                # Best-case money would always meet the test, where a real party might be poorer.
                if not wanted or (test.listener and test.listener.when.kind != "used") or cost_varies:
                    self.facts.add(MONEY_STOWED)
                if not wanted:
                    self.facts.add(MONEY_GAINED)
            elif cost_varies or wanted != _comes_true(leaf):
                self.facts.add(self.fact_of(leaf))

    def _find_toggles(self) -> set[Listener]:
        """Pairs of triggers by which a lever turns a flag on and off, with any doors that go with it.

        Turning it off can be undone on the spot, so it is no choice until the party leaves the lever behind.
        """
        toggles = set()
        for (kind, _), pair in self._story.index.by_event.items():
            if kind == "used" and len(pair) == 2:
                topics = self._toggled(*pair) or self._toggled(*reversed(pair))
                if topics and all(map(self._is_private, topics)):
                    self.switches |= {fact("flag" if what == "flag" else "open", name) for what, name in topics}
                    toggles.update(pair)
        return toggles

    def _is_private(self, topic: Topic) -> bool:
        """Only the two triggers write it, and nothing listens for it."""
        writers = {id(each.script) for each in self._context.writers[topic]}
        return len(writers) == 2 and not (topic[0] == "flag" and self._story.listens("flag", topic[1]))

    def _toggled(self, on: Listener, off: Listener) -> list[Topic]:
        if not all(isinstance(each.script, Trigger) and each.script.repeat for each in (on, off)):
            return []
        flag, value = _sole_flag_test(on.provided)
        ups, downs = self._writes(on), self._writes(off)
        paired = value is False and _sole_flag_test(off.provided) == (flag, True) and ups.get(("flag", flag)) is True
        undone = downs == {topic: _OPPOSITES.get(repr(value), ...) for topic, value in ups.items()}
        return list(ups) if paired and undone else []

    def _writes(self, listener: Listener) -> dict[Topic, object]:
        assert isinstance(listener.script, Trigger)
        writes = [write for each in listener.script.do for write in consequence_writes(each)]
        return {write.topic: write.value for write in writes if write.topic in self._story.topics}


def _comes_true(test: Leaf) -> bool | None:
    """Whether play makes the test true rather than false. None if it does both."""
    if isinstance(test, QuestIs):
        return None if test.state == "active" else test.state == "completed"
    return not (isinstance(test, FlagIs) and test.value is False)


def _offers_a_choice(condition: Requirement | None) -> bool:
    if isinstance(condition, AllOf):
        return any(map(_offers_a_choice, condition.all))
    return isinstance(condition, AnyOf) and len(condition.any) > 1 and bool(possible_costs(condition))


def _sole_flag_test(condition: Requirement | None) -> tuple[str, bool | None]:
    """The flag and the value that a condition asks for, if it asks for nothing else."""
    match list(leaves(condition)):
        case [(FlagIs(flag=flag, value=bool(value)), wanted)]:
            return flag, value == wanted
    return "", None
