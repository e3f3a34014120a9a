"""Whether each requirement can hold in some reachable state, with each test judged independently."""

from typing import assert_never

from tenfoot.analysis.solver.attempt import is_completed
from tenfoot.analysis.solver.facts import MONEY, MONEY_GAINED, fact
from tenfoot.analysis.solver.reachability import Reachable
from tenfoot_engine.model.story import (
    Cleared,
    FlagIs,
    FlagValue,
    FlagWithin,
    Has,
    HasMember,
    InPlace,
    Leaf,
    QuestIs,
    Requirement,
    UnderEffect,
    Wearing,
    Weighted,
)
from tenfoot_engine.story.conditions import condition_reads, decide, flag_meets


class Bounds:
    def __init__(self, reach: Reachable) -> None:
        self._reach, self._problem = reach, reach.problem

    def could_hold(self, condition: Requirement) -> bool:
        """Whether each part could be had at some time."""
        return decide(condition, self.always) is not False

    def always(self, test: Leaf) -> bool | None:
        """True if the test holds in every state that can be reached, and false if it holds in none."""
        reach, story = self._reach, self._problem.story
        match test:
            case Has():
                item, count = self._problem.supplies.stock_of(test)
                return None if (self.most_money() if item == MONEY else reach.held[item]) >= count else False
            case FlagIs() | FlagWithin():
                results = {flag_meets(test, value) for value in self.flag_values(condition_reads(test)[1])}
                # A count that is safe has risen before any state is looked at.
                return (
                    None
                    if len(results) > 1 or (True in results and condition_reads(test)[1] in story.flags.counters)
                    else True in results
                )
            case HasMember() | Wearing() | Weighted() | InPlace():
                return None
            case Cleared():
                fight = self._problem.model.fights.keyed(test.cleared)
                return None if fight is None or reach.most[fact("cleared", fight.key)] else False
            case QuestIs(state="failed"):
                return None if reach.most[fact("failed", test.quest)] else False
            case UnderEffect():
                return None if reach.most[fact("effect", test.effect)] else False
            case QuestIs(state="completed"):
                return None if is_completed(story.quests[test.quest], reach.most) else False
            case QuestIs():
                starts = story.quests[test.quest].starts is None or reach.most[fact("progress", test.quest)]
                return None if starts or test.state == "inactive" else False
            case _:
                assert_never(test)

    def flag_values(self, flag: str) -> list[FlagValue]:
        """That it has in some state."""
        reach, flags = self._reach, self._problem.story.flags
        states = {code: n for (name, code), n in reach.values.items() if name == flags.fact_of(flag)}
        return [flags.decode(flag, code) for code in (*states, *[0] * (sum(states.values()) < reach.states))]

    def most_money(self) -> float:
        enough = self._reach.most[MONEY_GAINED] >= self._problem.supplies.money_wanted
        return float("inf") if enough else self._problem.context.purse + self._reach.held[MONEY]
