"""The solver's answers for one adventure. Each is worked out when it is first asked for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

from tenfoot.analysis.solver import assumptions
from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.describe import Describer
from tenfoot.analysis.solver.explain import Explainer, Reason
from tenfoot.analysis.solver.facts import MONEY, kind_of, subject_of
from tenfoot.analysis.solver.luck import Route, any_route, least_lucky
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.reachability import Reachable
from tenfoot.analysis.solver.safe_steps import Budget, LimitError, RiskyFactsError, StepResult
from tenfoot.analysis.solver.search import Search, minimal_subset, with_restarts
from tenfoot.analysis.solver.soft_locks import fatal_steps
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot.prose import joined
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Quest, Requirement
from tenfoot_engine.model.world import World
from tenfoot_engine.story.scripts import Script

T = TypeVar("T")

_USUAL_LIMIT = 300_000  # steps tried, for each question
_TRIES_PER_STEP = 30  # raises the limit for an adventure that is simply large
_MAX_SOFT_LOCKS = 20
_MAX_ROOMS_EXPLAINED = 50
_MAX_CAUSES_NAMED = 4
_CAN_BE_LOST = "whether it can be lost for good"
_NOUNS = {"spent": "the item", "open": "the door", "flag": "the flag", "gained": "the item", "progress": "the quest"}


@dataclass(frozen=True)
class SoftLock:
    way_in: list[StepResult]  # ending with the fatal step
    fatal: StepResult
    reasons: list[Reason]


class Solution:
    """An answer of None is one that the search could not reach within its limit."""

    def __init__(self, world: World, module: Module, limit: int | None = None) -> None:
        self.context = SolverContext(world, module)
        self.names = Describer(self.context)
        self.goals: list[Quest] = [quest for quest in module.quests if quest.wins]
        self.problem = Problem(self.context, [*self.goals])
        self.limit = limit or max(_USUAL_LIMIT, _TRIES_PER_STEP * sum(map(len, self.problem.steps.values())))
        self.unanswered: list[str] = []  # the questions that hit the limit

    @cached_property
    def winnable(self) -> bool | None:
        winnable = self._ask("whether it can be won", lambda search: search.win() is not None)
        return None if winnable is False and self.must_flee else winnable

    @cached_property
    def must_flee(self) -> list[str]:
        """Monsters that the party might win by running from. The solver does not follow a pursuit, so it cannot say."""
        if not any(kind == "defeated" for kind, _ in self.problem.story.index.by_event):
            return []
        path = self._ask("", Search.win, Problem(self.context, [*self.goals], may_flee=True))
        results = [each for leg in path.legs() for each in (leg.choice, *leg.results) if each] if path else []
        return list(dict.fromkeys(kind for each in results for kind in each.attempt.fled))

    @cached_property
    def soft_lock(self) -> bool | None:
        if not self.winnable:
            return self.winnable
        if self.soft_locks:
            return True
        return None if _CAN_BE_LOST in self.unanswered else False

    @cached_property
    def soft_locks(self) -> list[SoftLock]:
        found, fatal = list[SoftLock](), set[int]()

        def look(search: Search, most: int, deep: bool) -> None:
            for each in islice(fatal_steps(search, set(fatal), deep), most - len(found)):
                explainer = Explainer(Reachable(search, each.lost), self.names, later=True)
                found.append(SoftLock(each.way_in, each.step, explainer.of(self.goals[0] if self.goals else None)))
                fatal.add(id(each.step.step.subject))

        if self.winnable:
            self._ask(_CAN_BE_LOST, partial(look, most=_MAX_SOFT_LOCKS, deep=False))
        if _CAN_BE_LOST in self.unanswered and not found:  # it may take many bad choices in a row
            self._ask(_CAN_BE_LOST, partial(look, most=1, deep=True))
        if _CAN_BE_LOST in self.unanswered and found:
            self.unanswered.remove(_CAN_BE_LOST)
        return found

    @cached_property
    def route(self) -> Route | None:
        """The way to win that needs least luck. It fetches the weapons that it needs, if there is any way to."""
        if not (self.goals and self.winnable):
            return None
        question = "whether it needs luck"
        armed = self._ask(question, least_lucky, self._armed(list(self._weapons))) if self._weapons else None
        return armed or self._ask(question, least_lucky) or self._ask("", any_route)

    @cached_property
    def walkthrough(self) -> list[StepResult]:
        if self.route is None:
            return []
        search, path = self.route.search, self.route.path
        search.budget.left = self.limit // 10  # a shorter way is worth only a little more work
        with suppress(LimitError, RiskyFactsError):
            path = next(each for each in search.explore() if search.won(each.now))
        return walkthrough(search, path)

    @property
    def luck(self) -> list[Step]:
        """The secret doors and locks on the route."""
        return self.route.luck if self.route else []

    @property
    def assumptions(self) -> list[str]:
        """Those that the answers lean on."""
        found = list(assumptions.of_no_win(self.problem, self.names)) if self.winnable is False else []
        if self.walkthrough:
            found += assumptions.of_win(self.problem, self.walkthrough, self.names)
        if self.winnable and self.soft_lock is False:
            found += assumptions.of_no_soft_lock(self.problem)
        return list(dict.fromkeys(found))

    def blocked(self, quest: Quest) -> list[Reason]:
        """For a quest that wins."""
        return Explainer(self._reachable, self.names).of(quest) if self._reachable else []

    @cached_property
    def unreachable(self) -> list[tuple[Room, list[Reason]]]:
        if self._reachable is None:
            return []
        explainer, centres = Explainer(self._reachable, self.names), self.context.dungeon_map.room_centres
        rooms = [room for room in self.context.rooms.values() if not self._reachable.enters(room.id)]
        return [
            (room, explainer.of(centres[room.id]) if n < _MAX_ROOMS_EXPLAINED else []) for n, room in enumerate(rooms)
        ]

    @cached_property
    def never_happen(self) -> list[tuple[Script, list[Reason]]]:
        """The triggers that never fire and the quests that never end."""
        left = [each for each in self.context.scripts if not (self._reachable and id(each) in self._reachable.scripts)]
        left = [each for each in left if self.winnable or not any(each is goal for goal in self.goals)]
        if not left:
            return []

        def look(search: Search) -> Reachable:
            return Reachable(search, search.initial(), lambda found: all(id(each) in found.scripts for each in left))

        problem = Problem(self.context, left)
        reachable = self._ask("whether every trigger and quest can happen", look, problem)
        if reachable is None:
            return []
        explainer = Explainer(reachable, self.names)
        return [(each, explainer.of(each)) for each in left if id(each) not in reachable.scripts]

    @cached_property
    def unbeatable(self) -> list[str]:
        """Monsters that the party cannot harm, of which every way to win meets one."""

        def bar_the_way(kinds: list[str]) -> bool:
            question = "whether every monster in the way can be harmed"
            return bool(kinds) and self._ask(question, lambda search: search.win() is None, self._armed(kinds)) is True

        kinds = list(self._weapons)
        return minimal_subset(kinds, bar_the_way) if bar_the_way(kinds) else []

    def unknown(self) -> tuple[str, str] | None:
        """The questions that have been asked and left open, and why."""
        if self.unanswered:
            return joined(self.unanswered, "or"), f"the choices multiply through {self._causes_of_choices()}"
        if self.winnable is None:
            monsters = joined(map(self.names.monster, self.must_flee))
            return "whether it can be won", f"every way to win means getting away from {monsters} without a victory"
        return None

    def _causes_of_choices(self) -> str:
        """What makes the search long."""
        risky = self.problem.risky
        worst_first = [(kind, subject_of(each)) for kind in _NOUNS for each in sorted(risky) if kind_of(each) == kind]
        names = list(
            dict.fromkeys("money" if each == MONEY else f"{_NOUNS[kind]} `{each}`" for kind, each in worst_first)
        )
        if (more := len(names) - _MAX_CAUSES_NAMED) > 0:
            names[_MAX_CAUSES_NAMED:] = [f"{more} more"]
        if traps := sum(kind_of(name) == "sprung" for name in risky):
            names.append(f"{traps} traps that move the party")
        return joined(names) or "its size"

    @cached_property
    def _weapons(self) -> dict[str, Requirement]:
        return self.context.weapons_needed() if self.goals and self.winnable else {}

    def _armed(self, kinds: list[str]) -> Problem:
        return Problem(self.context, [*self.goals], {kind: self._weapons[kind] for kind in kinds})

    @cached_property
    def _reachable(self) -> Reachable | None:
        def enough(found: Reachable) -> bool:
            unseen.difference_update([room for room in unseen if found.enters(room)])
            return winnable and not unseen

        unseen, winnable = set(self.context.rooms), bool(self.winnable)
        return self._ask(
            "whether every room can be reached", lambda search: Reachable(search, search.initial(), enough)
        )

    def _ask(self, question: str, look: Callable[[Search], T], problem: Problem | None = None) -> T | None:
        """At the limit, the question joins the unanswered ones, unless it is blank."""
        try:
            return with_restarts(problem or self.problem, Budget(self.limit), look)
        except LimitError:
            if question and question not in self.unanswered:
                self.unanswered.append(question)
            return None
