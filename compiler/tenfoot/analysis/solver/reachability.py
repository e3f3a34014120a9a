"""All that can ever come about, from some point on."""

from collections import Counter
from collections.abc import Callable

from tenfoot.analysis.solver.facts import fact, kind_of, subject_of
from tenfoot.analysis.solver.safe_steps import Situation
from tenfoot.analysis.solver.search import Search, Trail


def _headway(now: Situation) -> tuple[int, int, int]:
    """How far the party has come: by its quests, then its items, then the ground that it holds."""
    totals = Counter[str]()
    for name, value in now.facts.items():
        totals[kind_of(name)] += value
    return totals["progress"] + totals["tally"], totals["gained"], len(now.region)


class Reach:
    def __init__(self, search: Search, start: Trail, enough: Callable[["Reach"], bool] = lambda _: False) -> None:
        """It stops early if `enough` says so. Raises LimitError."""
        self.search, self.puzzle = search, search.puzzle
        self.zones: set[int] = set()
        self.passed: set[str] = set()  # rooms entered, if only to be whisked away
        self.heard: set[tuple[str, str, str]] = set()  # kind, subject and detail
        self.scripts: set[int] = set()  # the identities of the triggers that fire and the quests that end
        self.values: set[tuple[str, int]] = set()
        self.most: Counter[str] = Counter()  # of each fact
        self.held: Counter[str] = Counter()  # the most of each item at one time
        self.furthest, best = start, (0, 0, 0)  # the first in which the quests have come as far as they can
        for trail in search.ahead(start):
            self._note(trail.now)
            if (headway := _headway(trail.now)) > best:
                self.furthest, best = trail, headway
            if enough(self):
                break

    def enters(self, room_id: str) -> bool:
        chamber = self.puzzle.site.atlas.room_centres[room_id].room
        zones = (self.puzzle.ground.zone(spot) for spot in (chamber.squares if chamber else ()))
        return room_id in self.passed or not self.zones.isdisjoint(zones)

    def _note(self, now: Situation) -> None:
        self.zones.update(now.region)
        self.values.update(now.facts.items())
        for name, value in now.facts.items():
            self.most[name] = max(self.most[name], value)
            if kind_of(name) == "gained":
                item = subject_of(name)
                self.held[item] = max(self.held[item], value - now.facts.get(fact("spent", item), 0))
        for attempt in now.witnessed:
            self.passed.update(attempt.rooms)
            self.scripts.update(map(id, attempt.scripts))
            self.heard.update(
                (each.kind, subject, repr(each.detail)) for each in attempt.happenings for subject in each.subjects
            )
