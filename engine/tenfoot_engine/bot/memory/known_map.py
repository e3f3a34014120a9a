"""The party's own map: what it has seen, tried and learned, and the way from here to there."""

from typing import Final, cast

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game import messages
from tenfoot_engine.game.view.party_view import Way, Window
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods

_MOST_FLIGHTS: Final = 3  # from one room, before the party leaves it alone


class Leg:
    """One step of a route: a way to walk, or with none, the link on the square."""

    def __init__(self, start: int, way: Way | None) -> None:
        self.start = start
        self.way = way


class Survey:
    """The squares that can be reached from one, given out nearest first."""

    def __init__(self, chart: "Chart", start: int) -> None:
        self._chart = chart
        self._obstructed = bool(chart.shunned or chart.barred_doors or chart.barred_squares or chart.jumps)
        self._queue = [start]
        self._next = 0
        self._came_by: dict[int, tuple[int, Way | None]] = {start: (start, None)}

    def next_square(self) -> int | None:
        queue, came_by, chart = self._queue, self._came_by, self._chart
        if self._next == len(queue):
            return None
        square = queue[self._next]
        self._next += 1
        for way in chart.view.ways(square):
            if self._obstructed:
                self._try_way(square, way)
            elif way.to not in came_by:
                came_by[way.to] = square, way
                queue.append(way.to)
        if chart.links and square in chart.links and square not in chart.barred_links:
            self._reach(chart.links[square], square, None)
        return square

    def route_to(self, square: int) -> list[Leg]:
        """Last leg first, to be popped as it is walked."""
        route = []
        while square != self._queue[0]:
            square, way = self._came_by[square]
            route.append(Leg(square, way))
        return route

    def _try_way(self, square: int, way: Way) -> None:
        chart = self._chart
        if chart.passable(square, way):
            if way.to not in chart.barred_squares:
                self._reach(way.to, square, way)
            if way.to in chart.jumps:
                self._reach(chart.jumps[way.to], square, way)

    def _reach(self, square: int, start: int, way: Way | None) -> None:
        if square not in self._came_by:
            self._came_by[square] = start, way
            self._queue.append(square)


class Chart(Observer):
    def __init__(self, view: Window) -> None:
        self.view = view
        self.links: dict[int, int] = {}  # where each is known or believed to lead
        self.entered: set[str] = set()
        self.flights: dict[str, int] = {}
        self.shunned: set[str] = set()  # rooms
        self.spared: set[str] = set()  # rooms whose monsters were left in peace
        self.ruthless = False  # it has stopped sparing them
        self.jumps: dict[int, int] = {}  # squares that whisk the party away, and where to
        self.news = 0  # counts what might have opened a barred way
        self.barred_doors: dict[int, int] = {}  # the news when each was last tried
        self.barred_links: dict[int, int] = {}
        self.barred_squares: dict[int, int] = {}
        self.obstacles: dict[int, bool] = {}  # squares where the way was last found barred, and whether by a gate
        self._heard: set[str] = set()
        self._gains = 0

    def notice(self, event: Event) -> None:
        message = event.message
        if message is messages.ROOM_ENTERED:
            room = str(event.values[0])
            if room not in self.entered and room not in self.flights:
                self.news += 1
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
            if any(origin == "treasure" or thing not in self._heard for thing in things):
                self.news += 1
            self._heard.update(things)

    def turn_ruthless(self) -> bool:
        """Go back for those who were spared. False if there are none."""
        if self.ruthless or not self.spared:
            return False
        self.entered -= self.spared
        self.spared, self.ruthless = set(), True
        return True

    def fled_from(self, room: str, hopeless: bool) -> None:
        self.flights[room] = self.flights.get(room, 0) + 1
        self.entered.discard(room)
        if hopeless or self.flights[room] >= _MOST_FLIGHTS:
            self.shunned.add(room)

    def take_heart(self, gains: int) -> None:
        """With more levels or better arms than before, what was too much for the party is worth another try."""
        if gains > self._gains:
            self._gains, self.shunned = gains, set()
            self.news += 1

    def wanted_at_gates(self) -> list[Has]:
        return [want for square, gated in self.obstacles.items() if gated for want in self.view.gates_ask_for(square)]

    def passable(self, start: int, way: Way) -> bool:
        if way.door in self.barred_doors:
            return False
        if not self.shunned:
            return True
        room = self.view.room(way.to)
        return room not in self.shunned or room == self.view.room(start)

    def unbar(self, even_without_news: bool = False) -> bool:
        """Decide to try barred ways again, if something has happened since. Says whether there were any."""
        reopened = False
        for barred in (self.barred_doors, self.barred_links, self.barred_squares):
            for key in [key for key, news in barred.items() if even_without_news or news < self.news]:
                del barred[key]
                reopened = True
        return reopened
