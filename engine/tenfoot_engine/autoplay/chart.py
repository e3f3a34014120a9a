"""The party's own map: what it has seen, tried and learned, and the way from here to there."""

from typing import Final

from tenfoot_engine.autoplay.player import Observer
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.views import NO_DOOR, PlayerView, Way
from tenfoot_engine.rules.events import Event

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
        for way in self._chart.view.ways(square):
            if way.to not in self._came_by and self._chart.passable(square, way):
                self._reach(Leg(square, way, way.to))
        beyond = self._chart.links.get(square)
        if beyond is not None and beyond not in self._came_by and square not in self._chart.barred_links:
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
    def __init__(self, view: PlayerView) -> None:
        self.view = view
        self.links: dict[int, int] = {}  # where each is known or believed to lead
        self.entered: set[str] = set()
        self.flights: dict[str, int] = {}
        self.shunned: set[str] = set()  # rooms
        self.detours: set[int] = set()  # squares on which the party was whisked away
        self.news = 0  # counts what might have opened a barred way
        self.barred_doors: dict[int, int] = {}  # the news when each was last tried
        self.barred_links: dict[int, int] = {}
        self._heard: set[str] = set()

    def notice(self, event: Event) -> None:
        message = event.message
        if message is messages.ROOM_ENTERED:
            room = str(event.values[0])
            self.news += room not in self.entered
            self.entered.add(room)
        elif message is messages.ITEMS_ACQUIRED:
            self.news += bool(event.values[0]) and event.values[3] != "purchase"
        elif message is messages.FEATURE_USED or message is messages.OBJECTIVE_COMPLETED:
            self.news += 1
        elif message is messages.JOURNAL_ADDED:
            self.news += event.values[0] not in self._heard
            self._heard.add(str(event.values[0]))

    def fled_from(self, room: str) -> None:
        self.flights[room] = self.flights.get(room, 0) + 1
        if self.flights[room] >= _MOST_FLIGHTS:
            self.shunned.add(room)

    def passable(self, start: int, way: Way) -> bool:
        if way.door != NO_DOOR and way.door in self.barred_doors:
            return False
        if self.detours and way.to in self.detours:
            return False
        if not self.shunned:
            return True
        room = self.view.room(way.to)
        return room not in self.shunned or room == self.view.room(start)

    def unbar(self, even_without_news: bool = False) -> bool:
        """Decide to try barred ways again, if something has happened since. Says whether there were any."""
        barred = len(self.barred_doors) + len(self.barred_links)
        since = self.news + even_without_news
        self.barred_doors = {door: news for door, news in self.barred_doors.items() if news >= since}
        self.barred_links = {link: news for link, news in self.barred_links.items() if news >= since}
        return len(self.barred_doors) + len(self.barred_links) < barred
