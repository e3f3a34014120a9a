"""Following a route."""

from itertools import pairwise
from typing import Final

from tenfoot_engine.bot.memory.known_map import KnownMap, entry_key, exit_key
from tenfoot_engine.bot.navigation.doors import DoorOpener
from tenfoot_engine.bot.navigation.planning import Route
from tenfoot_engine.bot.navigation.terrain import TerrainCrosser
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import ListenAtDoor, Search
from tenfoot_engine.game.view.party_view import NO_DOOR, Way
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.skills import LISTEN, ROOM_TRAPS
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.skills import best_at

TWO_WAY: Final = ("stairs", "ladder", "passage")
_MAX_FAILED_WALKS: Final = 2  # opening a door and resting account for two
_MAX_WALK: Final = 200  # steps in one command; a rest interrupts it before long


class Walker:
    def __init__(
        self,
        player: Player,
        known_map: KnownMap,
        doors: DoorOpener,
        terrain: TerrainCrosser,
        active_actions: set[ExploringAction],
    ) -> None:
        self._terrain = terrain
        self._failed_walks = 0  # walks in a row that took no step
        self._active_actions = active_actions
        self._player = player
        self._view = player.view
        self._map = known_map
        self._doors = doors
        self._left_by_link: int | None = None
        self._stepped_on: int | None = None
        self._teleported_from: set[int] = set()
        self._listened: set[int] = set()  # doors
        self._searched_for_traps: set[int] = set()  # squares
        self.route: Route = []
        self.expected = -1  # the square from which the rest of the route leads

    def follow(self, route: Route, start: int) -> None:
        self.route, self.expected = route, start

    def go_through_doorway(self) -> None:
        """Nothing can be seen from a door's own square, so a route that ends there goes on one more step."""
        last = self.route[0] if self.route else None
        if last is not None and (onward := self._view.far_side(last)) is not None:
            self.route.insert(0, onward)

    def advance(self) -> None:
        """Take the next action on the route. If the way is barred, the party is no longer where it is expected."""
        way = self.route[-1]
        if way is None:
            self.route.pop()
            here = self.expected
            self.expected = self._map.links[self._map.areas.area_of[here]][here] if self.take_link() else -1
        elif self._active_actions and self._take_precautions(way):
            return
        elif self._doors.needs_care(way) and not self._view.is_open(way):
            self._try_door(way)
        else:
            self._walk(way)

    def take_link(self) -> bool:
        start = self._view.here()
        taken = self._doors.try_link()
        self._left_by_link = start if taken else None
        return taken

    def update_position(self, here: int | None) -> bool:
        """Learn from where the last move left the party, which is None in town. Returns whether a way was learned."""
        view, known_map = self._view, self._map
        start, square = self._left_by_link, self._stepped_on
        self._left_by_link = self._stepped_on = None
        if start is not None:
            new = not known_map.knows_link(start)
            known_map.add_link(start, start if here is None else here)
            two_way = here is not None and view.link(start) in TWO_WAY and view.link(here) == view.link(start)
            if here is not None and two_way and not known_map.knows_link(here):
                known_map.add_link(here, start)
            return new
        if square is not None and here != square:
            # One move may be a spent trap. Moved twice from here: treat it as a permanent teleporter.
            if square in self._teleported_from:
                known_map.add_teleport(square, here)
            self._teleported_from.add(square)
            return True
        if square is not None and known_map.teleports:
            known_map.teleports.get(known_map.areas.area_of[square], {}).pop(square, None)
        return False

    def forget_last_step(self) -> None:
        """Call after fleeing, when the party's position no longer shows where its last step leads."""
        self._stepped_on = None

    def _walk(self, first: Way) -> None:
        route, barriers = self.route, self._map.barriers
        careful = (
            bool(barriers)
            or self._map.has_borders
            or "listen" in self._active_actions
            or "search_for_traps" in self._active_actions
        )
        directions: list[Direction] = [first.direction]
        for place in range(len(route) - 2, max(-1, len(route) - _MAX_WALK), -1):
            way = route[place]
            if way is None or (careful and self._needs_care(way)):
                break
            directions.append(way.direction)
        if self._map.has_borders:
            self._terrain.dress_for(first.to)
        steps = self._player.walk(tuple(directions))
        self._failed_walks = self._failed_walks + 1 if steps == 0 else 0
        if steps is None or (self._failed_walks > _MAX_FAILED_WALKS and self._view.mode() == "exploring"):
            self._failed_walks = 0
            self._try_door(first)
            return
        if self._map.has_borders and steps:
            self._note_crossings(steps)
        if barriers and steps:
            barriers.pop(first.door, None)
        if steps and (last := route[-steps]) is not None:
            self.expected = self._stepped_on = last.to
            del route[-steps:]

    def _try_door(self, way: Way) -> None:
        if self._view.is_open(way):
            self._doors.try_border(way)
            self.expected = -1
        elif not self._doors.try_door(way):
            self.expected = -1

    def _note_crossings(self, steps: int) -> None:
        area_of, barriers = self._map.areas.area_of, self._map.barriers
        areas = [area_of[self.expected]] + [area_of[way.to] for way in self.route[: -steps - 1 : -1] if way is not None]
        for left, entered in pairwise(areas):
            if left != entered:
                barriers.pop(exit_key(left), None)
                barriers.pop(entry_key(entered), None)
        if (here := self._view.square()) is not None:
            self._terrain.dress_for(here)

    def _needs_care(self, way: Way) -> bool:
        if self._map.has_borders and self._terrain.needs_care(way.to):
            return True
        if way.door != NO_DOOR and (self._should_listen(way) or self._doors.needs_care(way)):
            return True
        return "search_for_traps" in self._active_actions and self._is_unknown(way)

    def _should_listen(self, way: Way) -> bool:
        return "listen" in self._active_actions and way.door not in self._listened and not self._view.seen(way.to)

    def _is_unknown(self, way: Way) -> bool:
        room = self._view.room(way.to)
        return not self._view.seen(way.to) or (room is not None and room not in self._map.entered)

    def _take_precautions(self, way: Way) -> bool:
        """Listen or search for traps before entering an unexplored area. Returns True if it sent a command."""
        view, members = self._view, self._view.party.members
        if way.door != NO_DOOR and self._should_listen(way):
            self._listened.add(way.door)
            listeners = [] if view.is_open(way) else best_at(LISTEN, members)
            if listeners and self._player.try_send(ListenAtDoor(way.direction, listeners[0].id)):
                return True
        if "search_for_traps" not in self._active_actions or view.here() in self._searched_for_traps:
            return False
        if not self._is_unknown(way):
            return False
        self._searched_for_traps.add(view.here())
        searchers = best_at(ROOM_TRAPS, members)
        return bool(searchers) and self._player.try_send(Search(searchers[0].id, ROOM_TRAPS))
