"""The party's own map of what it has seen and tried, and route finding on it."""

from typing import Final, cast

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game import messages
from tenfoot_engine.game.view.party_view import Way, Window
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods

_MOST_FLIGHTS: Final = 3  # times the party flees a room before avoiding it


class Leg:
    """One step of a route: walk along `way`, or if that is None, take the link on the square."""

    def __init__(self, start: int, way: Way | None) -> None:
        self.start = start
        self.way = way


class Survey:
    """Breadth-first search: gives the reachable squares, nearest first."""

    def __init__(self, known_map: "Chart", start: int) -> None:
        self._chart = known_map
        self._obstructed = bool(
            known_map.shunned or known_map.barred_doors or known_map.barred_squares or known_map.jumps
        )
        self._queue = [start]
        self._next = 0
        self._came_by: dict[int, tuple[int, Way | None]] = {start: (start, None)}

    def next_square(self) -> int | None:
        queue, came_by, known_map = self._queue, self._came_by, self._chart
        if self._next == len(queue):
            return None
        square = queue[self._next]
        self._next += 1
        for way in known_map.view.ways(square):
            if self._obstructed:
                self._try_way(square, way)
            elif way.to not in came_by:
                came_by[way.to] = square, way
                queue.append(way.to)
        if known_map.links and square in known_map.links and square not in known_map.barred_links:
            self._reach(known_map.links[square], square, None)
        return square

    def route_to(self, square: int) -> list[Leg]:
        """The steps in reverse order, so that they can be popped while walking."""
        route = []
        while square != self._queue[0]:
            square, way = self._came_by[square]
            route.append(Leg(square, way))
        return route

    def _try_way(self, square: int, way: Way) -> None:
        known_map = self._chart
        if known_map.passable(square, way):
            if way.to not in known_map.barred_squares:
                self._reach(way.to, square, way)
            if way.to in known_map.jumps:
                self._reach(known_map.jumps[way.to], square, way)

    def _reach(self, square: int, start: int, way: Way | None) -> None:
        if square not in self._came_by:
            self._came_by[square] = start, way
            self._queue.append(square)


class Chart(Observer):
    def __init__(self, view: Window) -> None:
        self.view = view
        self.links: dict[int, int] = {}  # the known or assumed destination of each link
        self.entered: set[str] = set()
        self.flights: dict[str, int] = {}
        self.shunned: set[str] = set()  # rooms
        self.spared: set[str] = set()  # rooms whose monsters were left in peace
        self.ruthless = False  # the party has stopped sparing peaceful monsters
        self.jumps: dict[int, int] = {}  # squares that teleport the party, and their destinations
        self.news = 0  # counts events that might have opened a blocked way
        self.barred_doors: dict[int, int] = {}  # the discovery count when each was last tried
        self.barred_links: dict[int, int] = {}
        self.barred_squares: dict[int, int] = {}
        self.obstacles: dict[int, bool] = {}  # squares where the way was last blocked; True if by a gate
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
        """Found treasure always counts as a discovery. What a trigger gives may repeat, so it counts only once."""
        if origin != "purchase":
            if any(origin == "treasure" or thing not in self._heard for thing in things):
                self.news += 1
            self._heard.update(things)

    def turn_ruthless(self) -> bool:
        """Mark spared rooms as unvisited, so that the party attacks them. Returns False if there are none."""
        if self.ruthless or not self.spared:
            return False
        self.entered -= self.spared
        self.spared, self.ruthless = set(), True
        return True

    def fled_from(self, room: str, could_not_hurt: bool) -> None:
        self.flights[room] = self.flights.get(room, 0) + 1
        self.entered.discard(room)
        if could_not_hurt or self.flights[room] >= _MOST_FLIGHTS:
            self.shunned.add(room)

    def take_heart(self, gains: int) -> None:
        """Stop avoiding rooms once the party has gained levels or better weapons."""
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

    def unbar(self, force: bool = False) -> bool:
        """Allow blocked ways to be retried if there has been a discovery since. Returns whether any were."""
        reopened = False
        for barred in (self.barred_doors, self.barred_links, self.barred_squares):
            for key in [key for key, tried_at in barred.items() if force or tried_at < self.news]:
                del barred[key]
                reopened = True
        return reopened
