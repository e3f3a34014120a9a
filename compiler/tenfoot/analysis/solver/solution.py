"""The solver's answers for one adventure. Each is worked out when it is first asked for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import TypeVar

from tenfoot.analysis.solver.describe import Naming
from tenfoot.analysis.solver.explain import Chain, Reason
from tenfoot.analysis.solver.facts import kind_of, subject_of
from tenfoot.analysis.solver.luck import Route, any_route, least_lucky
from tenfoot.analysis.solver.problem import Puzzle, Site
from tenfoot.analysis.solver.reachability import Reach
from tenfoot.analysis.solver.safe_steps import Budget, Deed, LimitError, TangleError
from tenfoot.analysis.solver.search import Search, fewest, untangling
from tenfoot.analysis.solver.soft_locks import pitfalls
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import Script
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot.prose import joined
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Quest, Requirement
from tenfoot_engine.model.world import World

T = TypeVar("T")

LIMIT = 300_000  # steps tried, for each question
_MOST_SOFT_LOCKS = 20
_MOST_EXPLAINED = 50  # rooms
_MOST_TANGLES_NAMED = 4
_LOST = "whether it can be lost for good"
_TANGLES = {"spent": "the item", "open": "the door", "flag": "the flag", "gained": "the item", "progress": "the quest"}


@dataclass(frozen=True)
class SoftLock:
    way_in: list[Deed]  # ending with the fatal step
    fatal: Deed
    reasons: list[Reason]


class Solution:
    """An answer of None is one that the search could not reach within its limit."""

    def __init__(self, world: World, module: Module, limit: int = LIMIT) -> None:
        self.site, self.limit = Site(world, module), limit
        self.names = Naming(self.site)
        self.goals: list[Quest] = [quest for quest in module.quests if quest.wins]
        self._puzzle = Puzzle(self.site, [*self.goals])
        self.ground = self._puzzle.ground
        self.unanswered: list[str] = []  # the questions that hit the limit

    @cached_property
    def winnable(self) -> bool | None:
        return self._ask("whether it can be won", lambda search: search.win() is not None)

    @cached_property
    def soft_lock(self) -> bool | None:
        if not self.winnable:
            return self.winnable
        if self.soft_locks:
            return True
        return None if _LOST in self.unanswered else False

    @cached_property
    def soft_locks(self) -> list[SoftLock]:
        found, fatal = list[SoftLock](), set[int]()

        def look(search: Search) -> None:
            for pitfall in islice(pitfalls(search, set(fatal)), _MOST_SOFT_LOCKS - len(found)):
                chain = Chain(Reach(search, pitfall.lost), self.names, later=True)
                found.append(SoftLock(pitfall.way_in, pitfall.step, chain.of(self.goals[0] if self.goals else None)))
                fatal.add(id(pitfall.step.step.subject))

        if self.winnable:
            self._ask(_LOST, look)
        if found and _LOST in self.unanswered:
            self.unanswered.remove(_LOST)
        return found

    @cached_property
    def walkthrough(self) -> list[Deed]:
        route = self._armed_route or self._route or self._ask("", any_route)
        if not (route and self.goals):
            return []
        search, trail = route.search, route.trail
        search.budget.left = self.limit // 10  # a shorter way is worth only a little more work
        with suppress(LimitError, TangleError):
            trail = next(each for each in search.nearest() if search.won(each.now))
        return walkthrough(search, trail)

    @property
    def luck(self) -> list[Step]:
        """The secret doors and locks on the route that needs fewest."""
        return self._route.luck if self._route else []

    def blocked(self, quest: Quest) -> list[Reason]:
        """For a quest that wins."""
        return Chain(self._reach, self.names).of(quest) if self._reach else []

    @cached_property
    def unreachable(self) -> list[tuple[Room, list[Reason]]]:
        if self._reach is None:
            return []
        chain, centres = Chain(self._reach, self.names), self.site.atlas.room_centres
        rooms = [room for room in self.site.rooms.values() if not self._reach.enters(room.id)]
        return [(room, chain.of(centres[room.id]) if n < _MOST_EXPLAINED else []) for n, room in enumerate(rooms)]

    @cached_property
    def idle(self) -> list[tuple[Script, list[Reason]]]:
        """The triggers that never fire and the quests that never end."""
        scripts: list[Script] = [*self.site.module.triggers, *self.site.module.quests]
        left = [each for each in scripts if not (self._reach and id(each) in self._reach.scripts)]
        left = [each for each in left if self.winnable or not any(each is goal for goal in self.goals)]

        def look(search: Search) -> Reach:
            return Reach(search, search.outset(), lambda reach: all(id(each) in reach.scripts for each in left))

        reach = self._ask("whether every trigger and quest can happen", look, Puzzle(self.site, left)) if left else None
        if reach is None:
            return []
        chain = Chain(reach, self.names)
        return [(each, chain.of(each)) for each in left if id(each) not in reach.scripts]

    @cached_property
    def unbeatable(self) -> list[str]:
        """Monsters that the party cannot harm, of which every way to win meets one."""
        arms = self._arms

        def bar_the_way(kinds: list[str]) -> bool:
            puzzle = Puzzle(self.site, [*self.goals], {kind: arms[kind] for kind in kinds})
            question = "whether every monster in the way can be harmed"
            return bool(kinds) and self._ask(question, lambda search: search.win() is None, puzzle) is True

        return fewest(list(arms), bar_the_way) if arms and bar_the_way(list(arms)) else []

    def tangles(self) -> str:
        """What makes the search long."""
        tangled = self._puzzle.tangled
        worst_first = (each for kind in _TANGLES for each in sorted(tangled) if kind_of(each) == kind)
        names = list(dict.fromkeys(f"{_TANGLES[kind_of(each)]} `{subject_of(each)}`" for each in worst_first))
        if (more := len(names) - _MOST_TANGLES_NAMED) > 0:
            names[_MOST_TANGLES_NAMED:] = [f"{more} more"]
        if traps := sum(kind_of(name) == "sprung" for name in tangled):
            names.append(f"{traps} traps that move the party")
        return joined(names) or "its size"

    @cached_property
    def _arms(self) -> dict[str, Requirement]:
        return self.site.arms() if self.goals and self.winnable else {}

    @property
    def _armed_route(self) -> Route | None:
        """One that fetches the weapons that it will need."""
        return self._ask("", least_lucky, Puzzle(self.site, [*self.goals], self._arms)) if self._arms else None

    @cached_property
    def _route(self) -> Route | None:
        return self._ask("whether it needs luck", least_lucky) if self.goals and self.winnable else None

    @cached_property
    def _reach(self) -> Reach | None:
        def enough(reach: Reach) -> bool:
            unseen.difference_update([room for room in unseen if reach.enters(room)])
            return bool(self.winnable) and not unseen

        unseen = set(self.site.rooms)
        return self._ask("whether every room can be reached", lambda search: Reach(search, search.outset(), enough))

    def _ask(self, question: str, look: Callable[[Search], T], puzzle: Puzzle | None = None) -> T | None:
        """At the limit, the question joins the unanswered ones, unless it is blank."""
        try:
            return untangling(puzzle or self._puzzle, Budget(self.limit), look)
        except LimitError:
            if question and question not in self.unanswered:
                self.unanswered.append(question)
            return None
