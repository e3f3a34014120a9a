"""Following a route, through whatever doors are on it."""

from typing import Final

from tenfoot_engine.autoplay.chart import Chart, Leg
from tenfoot_engine.autoplay.player import Player
from tenfoot_engine.content.geometry import STEPS
from tenfoot_engine.content.skills import FORCE_DOORS, PICK_LOCKS
from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.commands import ForceDoor, MoveParty, OpenDoor, PickLock, UseStairs
from tenfoot_engine.crawl.window import Way
from tenfoot_engine.rules.characters import Character

_MOVES: Final = {direction: MoveParty(direction) for direction in STEPS}
_OPENS: Final = {direction: OpenDoor(direction) for direction in STEPS}
_USE_STAIRS: Final = UseStairs()
_TWO_WAY: Final = ("stairs", "ladder", "passage")


def best_at(skill: str, members: list[Character]) -> list[Character]:
    """Those who have a skill, the likeliest to succeed first."""
    skilled = [member for member in members if member.able and skill in member.figures.skills]
    return sorted(skilled, key=lambda member: -member.figures.skills[skill].odds)


class Walker:
    def __init__(self, player: Player, chart: Chart) -> None:
        self._player = player
        self._view = player.view
        self._chart = chart
        self._left_by_link: int | None = None
        self._stepped_on: int | None = None
        self._thrown_from: set[int] = set()
        self.route: list[Leg] = []

    def advance(self) -> None:
        """Do the next thing that the route needs. If it no longer holds, drop it."""
        leg = self.route[-1]
        way = leg.way
        if leg.start != self._view.here():
            self.route = []
        elif way is None:
            self.route.pop()
            self.take_link()
        elif self._view.is_open(way):
            self.route.pop()
            self._stepped_on = way.to
            self._player.send(_MOVES[way.direction])
        elif not self._open(way):
            self._chart.barred_doors[way.door] = self._chart.news
            self.route = []

    def take_link(self) -> None:
        start = self._view.here()
        if self._player.send(_USE_STAIRS).accepted:
            self._left_by_link = start
        else:
            self._chart.barred_links[start] = self._chart.news

    def take_bearings(self, here: int | None) -> None:
        """Learn from where the last move has left the party, now that the dust has settled. None is town."""
        view, chart = self._view, self._chart
        if (start := self._left_by_link) is not None:
            chart.links[start] = start if here is None else here
            if here is not None and view.link(start) in _TWO_WAY and view.link(here) == view.link(start):
                chart.links.setdefault(here, start)
        elif (square := self._stepped_on) is not None and here != square:
            # Once may have been a trap, now spent. Twice is the way of the place.
            if square in self._thrown_from:
                chart.barred_squares[square] = chart.news
                if here is not None:
                    chart.jumps[square] = here
            self._thrown_from.add(square)
        elif square is not None and chart.jumps:
            chart.jumps.pop(square, None)
        self._left_by_link = self._stepped_on = None

    def fell_back(self) -> None:
        """The party has run from a fight, so where it stands says nothing of where its last step leads."""
        self._stepped_on = None

    def _open(self, way: Way) -> bool:
        """Make one attempt on a door. False if there is nothing left to try."""
        result = self._player.send(_OPENS[way.direction])
        if result.accepted:
            return True
        reason, members = result.rejections[0].message, self._view.party.members
        if reason is refusals.STUCK:
            strongest = best_at(FORCE_DOORS, members)[0]
            return self._player.send(ForceDoor(way.direction, strongest.id)).accepted
        if reason is refusals.LOCKED:
            for picker in best_at(PICK_LOCKS, members):
                if self._player.send(PickLock(way.direction, picker.id)).accepted:
                    return True
        return False
