"""The party's own map: what it has seen, tried and learned, and the way from here to there."""

from typing import Final, cast

from tenfoot_engine.autoplay.player import Observer
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.window import NO_DOOR, Way, Window
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.goods import Goods

_MOST_FLIGHTS: Final = 2  # from one room, before the party leaves it alone


class Leg:
    """One step of a route: a way to walk, or with none, the link on the square."""

    def __init__(self, start: int, way: Way | None, to: int) -> None:
        self.start = start
        self.way = way
        self.to = to


class Survey:
    """The squares that can be reached from one, given out nearest first."""

    def __init__(self, chart: "Chart", start: int) -> None:
        self._chart = chart
        self._queue = [start]
        self._next = 0
        self._came_by: dict[int, Leg | None] = {start: None}

    def next_square(self) -> int | None:
        if self._next == len(self._queue):
            return None
        square = self._queue[self._next]
        self._next += 1
        chart = self._chart
        for way in chart.view.ways(square):
            if way.to not in self._came_by and way.to not in chart.barred_squares and chart.passable(square, way):
                self._reach(Leg(square, way, way.to))
            thrown_to = chart.jumps.get(way.to) if chart.jumps else None
            if thrown_to is not None and thrown_to not in self._came_by and chart.passable(square, way):
                self._reach(Leg(square, way, thrown_to))
        beyond = chart.links.get(square)
        if beyond is not None and beyond not in self._came_by and square not in chart.barred_links:
            self._reach(Leg(square, None, beyond))
        return square

    def route_to(self, square: int) -> list[Leg]:
        """Last leg first, to be popped as it is walked."""
        route = []
        leg = self._came_by[square]
        while leg is not None:
            route.append(leg)
            leg = self._came_by[leg.start]
        return route

    def _reach(self, leg: Leg) -> None:
        self._came_by[leg.to] = leg
        self._queue.append(leg.to)


class Chart(Observer):
    def __init__(self, view: Window) -> None:
        self.view = view
        self.links: dict[int, int] = {}  # where each is known or believed to lead
        self.entered: set[str] = set()
        self.flights: dict[str, int] = {}
        self.shunned: set[str] = set()  # rooms
        self.spared: set[str] = set()  # rooms whose monsters were left in peace
        self.ruthless = False
        self.jumps: dict[int, int] = {}  # squares that whisk the party away, and where to
        self.news = 0  # counts what might have opened a barred way
        self.barred_doors: dict[int, int] = {}  # the news when each was last tried
        self.barred_links: dict[int, int] = {}
        self.barred_squares: dict[int, int] = {}
        self._heard: set[str] = set()

    def notice(self, event: Event) -> None:
        message = event.message
        if message is messages.ROOM_ENTERED:
            room = str(event.values[0])
            self.news += room not in self.entered
            self.entered.add(room)
        elif message is messages.ITEMS_ACQUIRED:
            self._hear_of(cast(Goods, event.values[0]).kinds(), event.values[2])
        elif message is messages.FEATURE_USED or message is messages.OBJECTIVE_COMPLETED:
            self.news += 1
        elif message is messages.JOURNAL_ADDED:
            self._hear_of([str(event.values[0])], None)

    def _hear_of(self, things: list[str], origin: object) -> None:
        """What is found is always news. What the wiring hands out, perhaps for ever, is news once."""
        if origin != "purchase":
            self.news += any(origin == "treasure" or thing not in self._heard for thing in things)
            self._heard.update(things)

    def turn_ruthless(self) -> bool:
        """Go back for those who were spared. False if there are none."""
        if self.ruthless or not self.spared:
            return False
        self.entered -= self.spared
        self.spared, self.ruthless = set(), True
        return True

    def fled_from(self, room: str) -> None:
        self.flights[room] = self.flights.get(room, 0) + 1
        if self.flights[room] >= _MOST_FLIGHTS:
            self.shunned.add(room)

    def passable(self, start: int, way: Way) -> bool:
        if way.door != NO_DOOR and way.door in self.barred_doors:
            return False
        if not self.shunned:
            return True
        room = self.view.room(way.to)
        return room not in self.shunned or room == self.view.room(start)

    def unbar(self, even_without_news: bool = False) -> bool:
        """Decide to try barred ways again, if something has happened since. Says whether there were any."""
        since, reopened = self.news + even_without_news, False
        for barred in (self.barred_doors, self.barred_links, self.barred_squares):
            for key in [key for key, news in barred.items() if news < since]:
                del barred[key]
                reopened = True
        return reopened
