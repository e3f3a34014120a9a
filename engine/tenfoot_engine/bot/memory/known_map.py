"""The party's own map of what it has seen and tried, and route finding on it."""

from typing import Final

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game.events.exploring import FeatureUsed, RoomEntered
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.game.events.story import JournalAdded, ObjectiveCompleted
from tenfoot_engine.game.view.party_view import PartyView, Way
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.events import Event

_MAX_ESCAPES: Final = 3  # times the party flees a room before avoiding it


class RouteStep:
    """One step of a route: walk along `way`, or if that is None, take the link on the square."""

    def __init__(self, start: int, way: Way | None) -> None:
        self.start = start
        self.way = way


class RouteSearch:
    """Breadth-first search: gives the reachable squares, nearest first."""

    def __init__(self, known_map: "KnownMap", start: int) -> None:
        self._map = known_map
        self._obstructed = bool(
            known_map.avoided or known_map.blocked_doors or known_map.blocked_squares or known_map.teleports
        )
        self._queue = [start]
        self._next = 0
        self._came_by: dict[int, tuple[int, Way | None]] = {start: (start, None)}

    def next_square(self) -> int | None:
        queue, came_by, known_map = self._queue, self._came_by, self._map
        if self._next == len(queue):
            return None
        square = queue[self._next]
        self._next += 1
        obstructed = self._obstructed
        for way in known_map.view.ways(square):
            if obstructed:
                self._try_way(square, way)
            elif way.to not in came_by:
                came_by[way.to] = square, way
                queue.append(way.to)
        if known_map.links and square in known_map.links and square not in known_map.blocked_links:
            self._reach(known_map.links[square], square, None)
        return square

    def route_to(self, square: int) -> list[RouteStep]:
        """The steps in reverse order, so that they can be popped while walking."""
        route = []
        while square != self._queue[0]:
            square, way = self._came_by[square]
            route.append(RouteStep(square, way))
        return route

    def _try_way(self, square: int, way: Way) -> None:
        known_map = self._map
        if known_map.passable(square, way):
            if way.to not in known_map.blocked_squares:
                self._reach(way.to, square, way)
            if way.to in known_map.teleports:
                self._reach(known_map.teleports[way.to], square, way)

    def _reach(self, square: int, start: int, way: Way | None) -> None:
        if square not in self._came_by:
            self._came_by[square] = start, way
            self._queue.append(square)


class KnownMap(Observer):
    def __init__(self, view: PartyView) -> None:
        self.view = view
        self.links: dict[int, int] = {}  # the known or assumed destination of each link
        self.entered: set[str] = set()
        self.escapes: dict[str, int] = {}
        self.avoided: set[str] = set()  # rooms
        self.spared: set[str] = set()  # rooms whose monsters were left in peace
        self.attacks_peaceful = False  # the party has stopped sparing peaceful monsters
        self.teleports: dict[int, int] = {}  # squares that teleport the party, and their destinations
        self.discoveries = 0  # counts events that might have opened a blocked way
        self.blocked_doors: dict[int, int] = {}  # the discovery count when each was last tried
        self.blocked_links: dict[int, int] = {}
        self.blocked_squares: dict[int, int] = {}
        self.obstacles: dict[int, bool] = {}  # squares where the way was last blocked; True if by a gate
        self._already_counted: set[str] = set()
        self._gains = 0

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoomEntered):
            room = event.room
            if room not in self.entered and room not in self.escapes:
                self.discoveries += 1
            self.entered.add(room)
        elif isinstance(event, ItemsAcquired):
            self._count_discovery(event.goods.kinds(), event.origin)
        elif isinstance(event, (FeatureUsed, ObjectiveCompleted)):
            self.discoveries += 1
        elif isinstance(event, JournalAdded):
            self._count_discovery([event.text], None)

    def _count_discovery(self, things: list[str], origin: object) -> None:
        """Found treasure always counts as a discovery. What a trigger gives may repeat, so it counts only once."""
        if origin != "purchase":
            if any(origin == "treasure" or thing not in self._already_counted for thing in things):
                self.discoveries += 1
            self._already_counted.update(things)

    def stop_sparing(self) -> bool:
        """Mark spared rooms as unvisited, so that the party attacks them. Returns False if there are none."""
        if self.attacks_peaceful or not self.spared:
            return False
        self.entered -= self.spared
        self.spared, self.attacks_peaceful = set(), True
        return True

    def record_escape(self, room: str, could_not_hurt: bool) -> None:
        self.escapes[room] = self.escapes.get(room, 0) + 1
        self.entered.discard(room)
        if could_not_hurt or self.escapes[room] >= _MAX_ESCAPES:
            self.avoided.add(room)

    def retry_avoided_rooms(self, gains: int) -> None:
        """Stop avoiding rooms once the party has gained levels or better weapons."""
        if gains > self._gains:
            self._gains, self.avoided = gains, set()
            self.discoveries += 1

    def wanted_at_gates(self) -> list[Has]:
        return [
            want for square, gated in self.obstacles.items() if gated for want in self.view.gate_requirements(square)
        ]

    def passable(self, start: int, way: Way) -> bool:
        if way.door in self.blocked_doors:
            return False
        if not self.avoided:
            return True
        room = self.view.room(way.to)
        return room not in self.avoided or room == self.view.room(start)

    def retry_blocked_ways(self, force: bool = False) -> bool:
        """Allow blocked ways to be retried if there has been a discovery since. Returns whether any were."""
        reopened = False
        for barred in (self.blocked_doors, self.blocked_links, self.blocked_squares):
            for key in [key for key, tried_at in barred.items() if force or tried_at < self.discoveries]:
                del barred[key]
                reopened = True
        return reopened
