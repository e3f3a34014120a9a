"""Following a route, through whatever doors are on it."""

from typing import Final

from tenfoot_engine.bot.memory.known_map import KnownMap, RouteStep
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.usable_magic import usable_items, usable_spells
from tenfoot_engine.game.commands import ForceDoor, ListenAtDoor, MoveParty, OpenDoor, PickLock, Search, UseStairs
from tenfoot_engine.game.refusals.exploring import DoorGateRefused, DoorStuck
from tenfoot_engine.game.view.party_view import NO_DOOR, Way
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.model.skills import FORCE_DOORS, LISTEN, PICK_LOCKS, ROOM_TRAPS
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.model.verbs import UnbarDoor
from tenfoot_engine.rules.characters import Character

_MOVES: Final = {direction: MoveParty(direction) for direction in DIRECTION_OFFSETS}
_OPENS: Final = {direction: OpenDoor(direction) for direction in DIRECTION_OFFSETS}
_USE_STAIRS: Final = UseStairs()
TWO_WAY: Final = ("stairs", "ladder", "passage")


def best_at(skill: str, members: list[Character]) -> list[Character]:
    """The able members who have a skill, best first."""
    skilled = [member for member in members if member.can_act and skill in member.stats.skills]
    return sorted(skilled, key=lambda member: -member.stats.skill_probability(skill))


class Walker:
    def __init__(self, player: Player, known_map: KnownMap, habits: set[ExploringAction]) -> None:
        self._habits = habits
        self._player = player
        self._view = player.view
        self._map = known_map
        self._left_by_link: int | None = None
        self._stepped_on: int | None = None
        self._teleported_from: set[int] = set()
        self._listened: set[int] = set()  # doors
        self._spell_tried: set[int] = set()  # doors
        self._searched_for_traps: set[int] = set()  # squares
        self.route: list[RouteStep] = []

    def advance(self) -> None:
        """Take the next action on the route. Drops the route if it is no longer valid."""
        step = self.route[-1]
        way = step.way
        if step.start != self._view.here():
            self.route = []
        elif way is None:
            self.route.pop()
            self.take_link()
        elif (way.door != NO_DOOR or "search_for_traps" in self._habits) and self._take_precautions(way):
            return
        elif self._view.is_open(way):
            self.route.pop()
            self._stepped_on = way.to
            if not self._player.send(_MOVES[way.direction]).accepted:
                self._stepped_on, self.route = None, []
        elif self._open(way):
            self._map.obstacles.pop(step.start, None)
        else:
            self._map.blocked_doors[way.door] = self._map.discoveries
            self.route = []

    def take_link(self) -> None:
        start = self._view.here()
        if self._player.try_send(_USE_STAIRS):
            self._left_by_link = start
            self._map.obstacles.pop(start, None)
        else:
            self._map.obstacles[start] = True
            self._map.blocked_links[start] = self._map.discoveries

    def update_position(self, here: int | None) -> None:
        """Update the map from where the last move finally left the party. `here` is None in town."""
        view, known_map = self._view, self._map
        if (start := self._left_by_link) is not None:
            known_map.links[start] = start if here is None else here
            if here is not None and view.link(start) in TWO_WAY and view.link(here) == view.link(start):
                known_map.links.setdefault(here, start)
        elif (square := self._stepped_on) is not None and here != square:
            # One move may be a spent trap. Moved twice from here: treat it as a permanent teleporter.
            if square in self._teleported_from:
                known_map.blocked_squares[square] = known_map.discoveries
                if here is not None:
                    known_map.teleports[square] = here
            self._teleported_from.add(square)
        elif square is not None and known_map.teleports:
            known_map.teleports.pop(square, None)
        self._left_by_link = self._stepped_on = None

    def forget_last_step(self) -> None:
        """Call after fleeing, when the party's position no longer shows where its last step leads."""
        self._stepped_on = None

    def _take_precautions(self, way: Way) -> bool:
        """Listen or search for traps before entering an unexplored area. Returns True if it sent a command."""
        view, habits = self._view, self._habits
        if "listen" in habits and way.door != NO_DOOR and way.door not in self._listened:
            self._listened.add(way.door)
            listeners = [] if view.seen(way.to) or view.is_open(way) else best_at(LISTEN, view.party.members)
            if listeners and self._player.try_send(ListenAtDoor(way.direction, listeners[0].id)):
                return True
        if "search_for_traps" not in habits or view.here() in self._searched_for_traps:
            return False
        room = view.room(way.to)
        if view.seen(way.to) and (room is None or room in self._map.entered):
            return False
        self._searched_for_traps.add(view.here())
        searchers = best_at(ROOM_TRAPS, view.party.members)
        return bool(searchers) and self._player.try_send(Search(searchers[0].id, ROOM_TRAPS))

    def _open(self, way: Way) -> bool:
        """Make one attempt on a door. False if there is nothing left to try."""
        player, members = self._player, self._view.party.members
        result = player.send(_OPENS[way.direction])
        if not result.accepted and isinstance(result.rejections[0], DoorStuck):
            for strongest in best_at(FORCE_DOORS, members)[:1]:
                result = player.send(ForceDoor(way.direction, strongest.id))
        if result.accepted:
            return True
        gated = isinstance(result.rejections[0], DoorGateRefused)
        self._map.obstacles[self._view.here()] = gated
        if gated:
            return False
        for thief in best_at(PICK_LOCKS, members):
            if player.try_send(PickLock(way.direction, thief.id)):
                return True
        return self._open_by_magic(way)

    def _open_by_magic(self, way: Way) -> bool:
        """Tries each door only once, since the magic may have unlimited uses."""
        if way.door in self._spell_tried:
            return False
        book = self._view.book
        for member in self._view.party.able():
            for option in usable_spells(book, member) + usable_items(book, member):
                opens = any(isinstance(verb, UnbarDoor) for verb in option.use.effects)
                if opens and self._player.try_send(option.command((way.direction,))):
                    self._spell_tried.add(way.door)
                    return True
        return False
