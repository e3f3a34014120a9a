"""The solver's answers for one adventure. Each is worked out when it is first asked for."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from typing import TypeVar

from tenfoot.analysis.solver import assumptions
from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.describe import Describer
from tenfoot.analysis.solver.explain import Explainer, Reason
from tenfoot.analysis.solver.facts import MONEY, Facts, fact, kind_of, subject_of
from tenfoot.analysis.solver.journey_times import best_pace, forced_march_saving, has_miles
from tenfoot.analysis.solver.luck import Gamble, Route, any_route, gamble, least_lucky
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.reachability import Reachable
from tenfoot.analysis.solver.safe_steps import RiskyFactsError
from tenfoot.analysis.solver.search import Search, minimal_subset, with_restarts
from tenfoot.analysis.solver.search_state import LimitError, StepLimit, StepResult
from tenfoot.analysis.solver.soft_locks import fatal_steps
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.timing import Moment, TimedSearch, time_to_spare
from tenfoot.analysis.solver.walkthrough import walkthrough
from tenfoot.prose import joined
from tenfoot_engine.model.builtin_flags import split_builtin
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Consequence, EventPattern, IfBranch, Quest, Requirement, TriggerOrigin
from tenfoot_engine.model.world import World
from tenfoot_engine.story.scripts import Script, consequences_of

T = TypeVar("T")

_USUAL_LIMIT = 300_000  # steps tried, for each question
_TRIES_PER_STEP = 30  # raises the limit for an adventure that is simply large
_MAX_SOFT_LOCKS = 20
_MAX_ROOMS_EXPLAINED = 50
_MAX_CAUSES_NAMED = 4
_MAX_SEPARATE_SEARCHES = 60
_BUILTIN_NOUNS = {"lore": "the lore", "asked": "the topic", "deed": "the deed", "standing": "standing with"}
_CHECKED = ("trigger", "topic", "deed")  # the origins of triggers that some play should set off
_CAN_BE_LOST = "whether it can be lost for good"
_IN_TIME = "whether it can be won in time"
_NOUNS = {"spent": "the item", "open": "the door", "flag": "the flag", "gained": "the item", "progress": "the quest"}


@record
class SoftLock:
    way_in: list[StepResult]  # ending with the fatal step
    fatal: StepResult
    reasons: list[Reason]


@record
class Deadline:
    timer: EventPattern
    spare: int  # rounds


@record
class Timing:
    play: list[StepResult]
    rounds: int  # that it takes
    quickest: bool  # otherwise there may be a quicker
    deadlines: list[Deadline]


class Solution:
    """An answer of None is one that the search could not reach within its limit."""

    def __init__(self, world: World, module: Module, limit: int | None = None) -> None:
        self.context = SolverContext(world, module)
        self.names = Describer(self.context)
        self.goals = self.context.goals
        self.problem = Problem(self.context, [*self.goals])
        self.limit = limit or max(_USUAL_LIMIT, _TRIES_PER_STEP * sum(map(len, self.problem.steps.values())))
        self.unanswered: list[str] = []  # the questions that hit the limit
        self._seen: list[Reachable] = []  # the searches for scripts

    @cached_property
    def winnable(self) -> bool | None:
        if not self._winnable_in_any_time:
            return None if self._winnable_in_any_time is None or self.must_flee else False
        if not self._is_timed or self._timed_win:
            return True
        return None if _IN_TIME in self.unanswered or self._wins_by_hurrying else False

    @cached_property
    def _wins_by_hurrying(self) -> bool:
        """With a forced march, and on mounts that the party might come by on the way."""
        context, problem = self.context, self.problem
        if not (context.overland and has_miles(context.overland)):
            return False
        later = dict.fromkeys(problem.story.index.timers, -forced_march_saving(context))
        search = TimedSearch(problem, StepLimit(self.limit), later, best_pace(context))
        return bool(self._within_limit(_IN_TIME, lambda: search.quickest(problem.won))) or _IN_TIME in self.unanswered

    @cached_property
    def _winnable_in_any_time(self) -> bool | None:
        return self._ask("whether it can be won", lambda search: search.win() is not None)

    @property
    def _is_timed(self) -> bool:
        return bool(self.goals and self.problem.story.index.timers)

    @cached_property
    def _timed_win(self) -> tuple[Problem, Moment] | None:
        """The route's own walkthrough, if that is quick enough; or else the quickest play that needs least luck."""
        if self.route is None:
            return None
        problem = self.route.search.problem

        def look(search: TimedSearch) -> Moment | None:
            found = search.replay(self._untimed_walkthrough, problem.won)
            return found or search.quickest(problem.won, self._more_luck(problem, self._untimed_walkthrough))

        if found := self._ask_timed("", look, problem):
            return problem, found
        found = self._ask_timed(_IN_TIME, lambda search: search.quickest(self.problem.won), self.problem)
        return (self.problem, found) if found else None

    @cached_property
    def timing(self) -> Timing | None:
        """Of a game that has timers, and can be won."""
        if not (self.winnable and self._is_timed and self._timed_win):
            return None
        problem, win = self._timed_win
        excluded = self._more_luck(problem, win.play())
        quickest = self._ask_timed("", lambda search: search.quickest(problem.won, excluded), problem, self.limit // 5)
        win, timers = quickest or win, problem.story.index.timers
        deadlines = []
        for key, timer in timers.items():
            with suppress(LimitError):
                if (spare := time_to_spare(problem, StepLimit(self.limit // 5), win.play(), key)) is not None:
                    deadlines.append(Deadline(timer, spare))
        return Timing(win.play(), win.clock, quickest is not None, deadlines)

    def _more_luck(self, problem: Problem, play: list[StepResult]) -> set[Step]:
        used = {each.step.luck for each in play}
        lured = any(each.step.verb == "lure" for each in play)
        steps = (step for each in problem.steps.values() for step in each)
        return {step for step in steps if (step.luck and step.luck not in used) or (step.verb == "lure" and not lured)}

    @cached_property
    def endings(self) -> dict[str, bool | None]:
        """Whether each can be reached."""
        wanted, question = self.context.endings, "which endings can be reached"
        if not wanted:
            return {}

        def in_time(reachable: Reachable, ending_id: str) -> bool | None:
            path, name = reachable.endings[ending_id], fact("ending", ending_id)
            plan = walkthrough(reachable.search, path.earlier or path, path.choice)

            def goal(facts: Facts) -> bool:
                return name in facts

            def look(search: TimedSearch) -> bool:
                return bool(search.replay(plan, goal) or search.quickest(goal, any_will_do=True))

            return self._ask_timed(question, look, self.problem)

        if (reachable := self._reachable) is None:
            return dict.fromkeys(wanted)
        timed = bool(self.problem.story.index.timers)
        return {each: each in reachable.endings and (not timed or in_time(reachable, each)) for each in wanted}

    def why_not(self, ending_id: str) -> list[Reason]:
        writers = self.context.writers.get(("ending", ending_id), [])
        if not (writers and self._reachable):
            return []
        if self.problem.story.index.timers and ending_id in self._reachable.endings:
            return list(self._timers())
        return Explainer(self._reachable, self.names).of(writers[0].script)

    @cached_property
    def gamble(self) -> Gamble | None:
        if not (self.route and any(each.odds < 1 for each in self._untimed_walkthrough)):
            return None
        restriction = self.route.search.restriction

        def look(free: Search) -> Gamble | None:
            return gamble(Search(free.problem, free.budget, restriction))

        return self._ask("whether it needs luck", look, self.route.search.problem)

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
            self._ask(_CAN_BE_LOST, partial(look, most=_MAX_SOFT_LOCKS, deep=False), self._lucky_problem)
        if _CAN_BE_LOST in self.unanswered and not found:  # the fatal step may come late in the story
            self._ask(_CAN_BE_LOST, partial(look, most=1, deep=True), self._lucky_problem, self.limit // 3)
        if _CAN_BE_LOST in self.unanswered and found:
            self.unanswered.remove(_CAN_BE_LOST)
        return found

    @cached_property
    def _lucky_problem(self) -> Problem:
        reveals = any(each.value == "reveal" for each in self.context.writers_of("door"))
        return Problem(self.context, [*self.goals], lucky=True) if reveals else self.problem

    @cached_property
    def route(self) -> Route | None:
        """The way to win that needs least luck. It fetches the weapons that it needs, if there is any way to."""
        if not (self.goals and self._winnable_in_any_time):
            return None
        question = "whether it needs luck"
        armed = self._ask(question, least_lucky, self._armed(list(self._weapons))) if self._weapons else None
        return armed or self._ask(question, least_lucky) or self._ask("", any_route)

    @property
    def walkthrough(self) -> list[StepResult]:
        if not self.winnable:
            return []
        return self.timing.play if self.timing else self._untimed_walkthrough

    @property
    def walkthrough_problem(self) -> Problem:
        """The one whose steps the walkthrough takes."""
        if self._is_timed and self._timed_win:
            return self._timed_win[0]
        return self.route.search.problem if self.route else self.problem

    @cached_property
    def _untimed_walkthrough(self) -> list[StepResult]:
        if self.route is None:
            return []
        search, path = self.route.search, self.route.path
        search.budget.left = self.limit // 10  # a shorter way is worth only a little more work
        with suppress(LimitError, RiskyFactsError):
            return walkthrough(search, next(each for each in search.explore() if search.won(each.now)))
        return walkthrough(search, path, trim=True)

    @property
    def luck(self) -> list[Step]:
        """The secret doors and locks on the route."""
        if self._is_timed:
            play = self._timed_win[1].play() if self._timed_win else []
            return [each.step for each in play if each.step.luck]
        return self.route.luck if self.route else []

    @property
    def assumptions(self) -> list[str]:
        """Those that the answers lean on."""
        found = list(assumptions.of_no_win(self.problem, self.names)) if self.winnable is False else []
        if self._is_timed and self._winnable_in_any_time:
            found += assumptions.of_timing(self.problem, bool(self.winnable))
        if self.walkthrough:
            found += assumptions.of_win(self.problem, self.walkthrough, self.names)
        if self.winnable and self.soft_lock is False:
            found += assumptions.of_no_soft_lock(self.problem)
        return list(dict.fromkeys(found))

    def blocked(self, goal: Script) -> list[Reason]:
        if not self._winnable_in_any_time:
            return Explainer(self._reachable, self.names).of(goal) if self._reachable else []
        problem, never = self.problem, dict.fromkeys(self.problem.story.index.timers, -(1 << 40))
        waited_for = {each.step.things[0] for each in self._untimed_walkthrough if each.step.verb == "wait"}
        search = TimedSearch(
            problem, StepLimit(self.limit // 5), {key: never[key] for key in never.keys() - waited_for}
        )
        with suppress(LimitError):
            if quickest := search.quickest(problem.won):
                return [
                    Reason(f"the quickest play takes {self.names.time(quickest.clock)}", goal),
                    *self._timers(waited_for),
                ]
        return list(self._timers())

    def _timers(self, but: Container[str] = ()) -> Iterator[Reason]:
        for key, pattern in self.problem.story.index.timers.items():
            if key not in but:
                yield Reason(f"no play is quick enough: time is up when {self.names.event(pattern)}", pattern)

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
        """The triggers, topics and deeds that never happen, and the quests that never end."""
        return [
            (script, Explainer(reachable, self.names).of(script))
            for script, reachable in self._incomplete
            if id(script) not in reachable.scripts and (isinstance(script, Quest) or script.origin in _CHECKED)
        ]

    def can_happen(self, origin: TriggerOrigin) -> dict[str, bool | None]:
        """For each topic or each deed, by its key."""
        never, triggers = {id(script) for script, _ in self.never_happen}, self.context.module.triggers
        return {
            each.id.removesuffix(f"/{origin}"): False
            if id(each) in never
            else any(id(each) in e.scripts for e in self._seen) or None
            for each in triggers
            if each.origin == origin
        }

    @cached_property
    def branches_never_taken(self) -> list[tuple[IfBranch, bool]]:
        """Each `if` that is reached, with the way that it never goes, if the author gave that way consequences."""
        return [
            (branch, held)
            for script, reachable in self._incomplete
            for branch, held in _arms(script)
            if id(branch) in reachable.done and id(_arm(branch, held)[0]) not in reachable.done
        ]

    @cached_property
    def _incomplete(self) -> list[tuple[Script, Reachable]]:
        """The scripts that no play runs whole, each with the search that shows it.

        If they are too much to search for together, each is searched for alone, with only what it depends on.
        """
        seen = self._seen = [self._reachable] if self._reachable else []

        def search_for(scripts: list[Script], question: str, limit: int) -> list[tuple[Script, Reachable]] | None:
            left = [each for each in scripts if not any(_is_whole(each, found) for found in seen)]

            def look(search: Search) -> Reachable:
                return Reachable(search, search.initial(), lambda found: all(_is_whole(each, found) for each in left))

            if not left:
                return []
            if (reachable := self._ask(question, look, Problem(self.context, left, lucky=True), limit)) is None:
                return None
            seen.append(reachable)
            return [(each, reachable) for each in left if not _is_whole(each, reachable)]

        wanted = [
            each for each in self.context.scripts if isinstance(each, Quest) or each.origin in _CHECKED or _arms(each)
        ]
        wanted = [each for each in wanted if self.winnable or not any(each is goal for goal in self.goals)]
        question = f"whether every trigger{', topic' * bool(self.context.topics)} and quest can happen"
        if len(wanted) > _MAX_SEPARATE_SEARCHES:
            return search_for(wanted, question, self.limit) or []
        if (together := search_for(wanted, "", self.limit // 10)) is not None:
            return together
        return [found for each in wanted for found in search_for([each], question, self.limit // 3) or []]

    @cached_property
    def unbeatable(self) -> list[str]:
        """Monsters that the party cannot harm, of which every way to win meets one."""

        def bar_the_way(kinds: list[str]) -> bool:
            question = "whether every monster in the way can be harmed"
            return bool(kinds) and self._ask(question, lambda search: search.win() is None, self._armed(kinds)) is True

        kinds = list(self._weapons)
        return minimal_subset(kinds, bar_the_way) if self.winnable and bar_the_way(kinds) else []

    def unknown(self) -> tuple[str, str] | None:
        """The questions that have been asked and left open, and why."""
        if self.unanswered:
            return joined(self.unanswered, "or"), f"the choices multiply through {self._causes_of_choices()}"
        if self.winnable is None and self._winnable_in_any_time:
            return _IN_TIME, "only a forced march, or mounts that it cannot count on, might be quick enough"
        if self.winnable is None:
            monsters = joined(map(self.names.monster, self.must_flee))
            return "whether it can be won", f"every way to win means getting away from {monsters} without a victory"
        return None

    def _causes_of_choices(self) -> str:
        """What makes the search long."""
        risky = self.problem.risky
        worst_first = [(kind, subject_of(each)) for kind in _NOUNS for each in sorted(risky) if kind_of(each) == kind]
        worst_first.sort(key=lambda each: split_builtin(each[1])[0] != "standing")  # it makes every deed a choice
        names = list(dict.fromkeys(_cause_of_choice(kind, each) for kind, each in worst_first))
        if (more := len(names) - _MAX_CAUSES_NAMED) > 0:
            names[_MAX_CAUSES_NAMED:] = [f"{more} more"]
        if traps := sum(kind_of(name) == "sprung" for name in risky):
            names.append(f"{traps} traps that move the party")
        return joined(names) or "its size"

    @cached_property
    def _weapons(self) -> dict[str, Requirement]:
        return self.context.weapons_needed() if self.goals and self._winnable_in_any_time else {}

    def _armed(self, kinds: list[str]) -> Problem:
        return Problem(self.context, [*self.goals], {kind: self._weapons[kind] for kind in kinds})

    @cached_property
    def _reachable(self) -> Reachable | None:
        def enough(found: Reachable) -> bool:
            unseen.difference_update([room for room in unseen if found.enters(room)])
            return winnable and not unseen and len(found.endings) == len(self.context.endings)

        unseen, winnable = set(self.context.rooms), bool(self._winnable_in_any_time)
        return self._ask(
            f"whether every room{' and ending' if self.context.endings else ''} can be reached",
            lambda search: Reachable(search, search.initial(), enough),
        )

    def _ask(
        self, question: str, look: Callable[[Search], T], problem: Problem | None = None, limit: int = 0
    ) -> T | None:
        return self._within_limit(
            question, lambda: with_restarts(problem or self.problem, StepLimit(limit or self.limit), look)
        )

    def _ask_timed(self, question: str, look: Callable[[TimedSearch], T], problem: Problem, limit: int = 0) -> T | None:
        return self._within_limit(question, lambda: look(TimedSearch(problem, StepLimit(limit or self.limit))))

    def _within_limit(self, question: str, answer: Callable[[], T]) -> T | None:
        """At the limit, the question joins the unanswered ones, unless it is blank."""
        try:
            return answer()
        except LimitError:
            if question and question not in self.unanswered:
                self.unanswered.append(question)
            return None


def _cause_of_choice(kind: str, subject: str) -> str:
    builtin, subject = split_builtin(subject)
    noun = _BUILTIN_NOUNS.get(builtin, "the person") if builtin else _NOUNS[kind]
    return "money" if subject == MONEY else f"{noun} `{subject}`"


def _is_whole(script: Script, found: Reachable) -> bool:
    """Whether it has been seen to run, by each of its branches."""
    return id(script) in found.scripts and all(id(_arm(*each)[0]) in found.done for each in _arms(script))


def _arms(script: Script) -> list[tuple[IfBranch, bool]]:
    branches = [each for each in consequences_of(script) if isinstance(each, IfBranch)]
    return [(each, held) for each in branches for held in (True, False) if _arm(each, held)]


def _arm(branch: IfBranch, held: bool) -> tuple[Consequence, ...]:
    return branch.then if held else branch.otherwise
