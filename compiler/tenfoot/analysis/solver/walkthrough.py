"""From a trail, which does everything harmless, to a play that does only what it must."""

from collections import deque
from collections.abc import Collection

from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.safe_steps import Budget, Deed, Settler
from tenfoot.analysis.solver.search import Search, Trail
from tenfoot.analysis.solver.steps import ANYWHERE, Step
from tenfoot.analysis.solver.zones import TOWN_ZONE
from tenfoot_engine.game.state.dungeon_map import Square

Leg = tuple[Deed, Collection[int]]  # and the region in which it is done

_AMPLE = 1 << 62  # replaying a trail is bounded by its length


def walkthrough(search: Search, trail: Trail, last: Deed | None = None) -> list[Deed]:
    """Every step, moves included, as far as victory or else `last`."""
    legs: list[Leg] = []
    for leg in trail.legs():
        if leg.choice and leg.earlier:
            legs.append((leg.choice, leg.earlier.now.region))
        legs += [(deed, leg.now.region) for deed in leg.deeds]
    legs = [*legs, (last, trail.now.region)] if last else _until_won(search, legs)
    choices = {last, *(leg.choice for leg in trail.legs())}
    # The short way can miss a way back that the long one opened in passing.
    return _Player(search).play(_needed(legs, choices), choices) or _Player(search).play(legs, choices)


def _until_won(search: Search, legs: list[Leg]) -> list[Leg]:
    for index, (deed, _) in enumerate(legs):
        if search.puzzle.won(deed.attempt.changes):
            return legs[: index + 1]
    return []


def _needed(legs: list[Leg], choices: set[Deed | None]) -> list[Leg]:
    """Working backwards: the choices, and whatever changed what they read or led to where they are made."""
    kept, facts, zones = list[Leg](), set[str](), set[int]()
    for deed, region in reversed(legs):
        leads_on = deed.end in zones and deed.end != deed.start
        if not kept or deed in choices or leads_on or not facts.isdisjoint(deed.attempt.changes):
            kept.append((deed, region))
            facts.update(deed.attempt.reads)
            zones = {deed.start} if deed in choices else zones | {deed.start}
    return kept[::-1]


class _Player:
    def __init__(self, search: Search) -> None:
        self._puzzle = search.puzzle
        self._settler = Settler(search.puzzle, search.restraint, Budget(_AMPLE))
        self._facts: Facts = dict(search.puzzle.start)
        self._spot: Square | None = None
        self._zone = TOWN_ZONE
        self._played: list[Deed] = []

    def play(self, legs: list[Leg], choices: set[Deed | None]) -> list[Deed]:
        """Nothing, if it cannot be done."""
        for deed, region in legs:
            adds_to_facts = any(self._facts.get(name, 0) < value for name, value in deed.attempt.changes.items())
            if deed not in choices and not adds_to_facts:
                continue
            route = [] if deed.step.verb in ANYWHERE else self._route(deed.start, region)
            if route is None:
                return []
            for step in (*route, deed.step):
                if not self._take(step):
                    return []
                if self._puzzle.won(self._facts):
                    return self._played
        # It has not won, which is right only if it was meant to end at some other choice.
        last = legs[-1][0] if legs else None
        return self._played if last and last in choices and not self._puzzle.won(last.attempt.changes) else []

    def _take(self, step: Step) -> bool:
        deed = self._settler.trial(step, self._facts, self._spot)[1]
        if deed is not None:
            self._facts.update(deed.attempt.changes)
            self._spot, self._zone = deed.attempt.spot, deed.end
            self._played.append(deed)
        return deed is not None

    def _route(self, goal: int, region: Collection[int]) -> list[Step] | None:
        reached: dict[int, Deed | None] = {self._zone: None}
        waiting = deque([self._zone])
        while waiting and goal not in reached:
            for step in self._puzzle.steps[waiting.popleft()]:
                deed = None if step.verb == "spring" else self._settler.trial(step, self._facts, self._spot)[1]
                if deed is not None and deed.harmless and deed.end in region and deed.end not in reached:
                    reached[deed.end] = deed
                    waiting.append(deed.end)
        if goal not in reached:
            return None
        route = []
        while (deed := reached[goal]) is not None:
            route.append(deed.step)
            goal = deed.start
        return route[::-1]
