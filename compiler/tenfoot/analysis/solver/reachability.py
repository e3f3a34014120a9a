"""Finds everything that is reachable from a given state."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from tenfoot.analysis.solver.facts import MONEY, fact, kind_of, subject_of
from tenfoot.analysis.solver.search import Search, SearchPath
from tenfoot.analysis.solver.search_state import SearchState

_DEEP_STATES = 100


def _progress(now: SearchState) -> tuple[int, int, int]:
    """How far the party has come: by its quests, then its items, then the number of zones open to it."""
    totals = Counter[str]()
    for name, value in now.facts.items():
        totals[kind_of(name)] += value if subject_of(name) != MONEY else 0
    return totals["progress"] + totals["tally"], totals["gained"], len(now.region)


def _states(search: Search, start: SearchPath) -> Iterator[SearchPath]:
    """Deep first. In a long search every other one is broad first, which finds what an early choice rules out."""
    seen, broad = set[SearchState](), search.explore() if start.now is search.initial().now else iter(())
    for number, path in enumerate(search.best_first(start)):
        for each in (path, *islice(broad, number > _DEEP_STATES)):
            if each.now not in seen:
                seen.add(each.now)
                yield each


class Reachable:
    def __init__(
        self, search: Search, start: SearchPath, enough: Callable[["Reachable"], bool] = lambda _: False
    ) -> None:
        """It stops early if `enough` says so. Raises LimitError."""
        self.search, self.problem = search, search.problem
        self.zones: set[int] = set()
        self.passed: set[str] = set()  # rooms entered, if only to be sent elsewhere
        self.events: dict[tuple[str, str], list[object]] = {}  # the details seen, by kind and subject
        self.scripts: set[int] = set()  # the identities of the triggers that fire and the quests that end
        self.done: set[int] = set()  # and of the consequences that are carried out
        self.endings: dict[str, SearchPath] = {}  # the first way to each
        self.states = 0
        self.values = Counter[tuple[str, int]]()  # in how many states each fact has each value but 0
        self.most = Counter[str]()  # of each fact
        self.held = Counter[str]()  # the most of each item at one time; of money, beyond the party's own
        self.furthest, best = start, (0, 0, 0)  # the first state in which the quests have come as far as they can
        for path in _states(search, start):
            self._add(path.now)
            for name in path.choice.attempt.changes if path.choice else ():
                if kind_of(name) == "ending":
                    self.endings.setdefault(subject_of(name), path)
            if (progress := _progress(path.now)) > best:
                self.furthest, best = path, progress
            if enough(self):
                break

    def enters(self, room_id: str) -> bool:
        zones = map(self.problem.zones.zone, self.problem.context.squares_of(room_id))
        return room_id in self.passed or not self.zones.isdisjoint(zones)

    def _add(self, now: SearchState) -> None:
        self.states += 1
        self.zones.update(now.region)
        # The search opens only one of several like doors, and none to an empty room.
        ends = self.problem.dead_ends
        self.zones.update(ends[choice.step].zone for choice in now.choices if choice.step in ends)
        self.values.update(now.facts.items())
        for name, value in now.facts.items():
            self.most[name] = max(self.most[name], value)
            if kind_of(name) == "gained" and (item := subject_of(name)) != MONEY:
                self.held[item] = max(self.held[item], value - now.facts.get(fact("spent", item), 0))
        money = now.facts.get(fact("gained", MONEY), 0) - now.facts.get(fact("spent", MONEY), 0)
        self.held[MONEY] = max(self.held.get(MONEY, money), money)
        triggers = self.problem.story.index.by_event
        for event in (event for attempt in now.blocked for event in attempt.events if event.kind == "replaced"):
            self.scripts.add(id(triggers[event.kind, event.subjects[0]][0].script))
        for attempt in now.observed:
            self.done.update(map(id, attempt.done))
            self.passed.update(attempt.rooms)
            self.scripts.update(map(id, attempt.scripts))
            for event in attempt.events:
                for subject in event.subjects:
                    details = self.events.setdefault((event.kind, subject), [])
                    if not any(each is event.detail for each in details):
                        details.append(event.detail)
