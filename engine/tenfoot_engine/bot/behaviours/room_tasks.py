"""Finds and carries out tasks on squares: exploring, looting, using features and searching."""

from tenfoot_engine.bot.behaviours.loot import LootPolicy
from tenfoot_engine.bot.behaviours.searching import SearchPolicy
from tenfoot_engine.bot.memory.known_map import KnownMap, RouteSearch
from tenfoot_engine.bot.navigation.walking import TWO_WAY, Walker
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import UseFeature
from tenfoot_engine.game.view.party_view import NO_DOOR
from tenfoot_engine.model.tactics import ExploringAction


class TaskPlanner:
    def __init__(
        self, player: Player, known_map: KnownMap, walker: Walker, loot: LootPolicy, habits: set[ExploringAction]
    ) -> None:
        self._player = player
        self._view = player.view
        self._map = known_map
        self._walker = walker
        self._loot = loot
        self._searcher = SearchPolicy(player, habits)
        self._used: set[tuple[int, str]] = set()  # features that have been tried, by square
        self._idle: set[int] = set()  # cache of squares known to have no task
        self.tasks_done = 0  # a measure of progress

    def plan(self, start: int) -> bool:
        """Route to the nearest task, else to untried stairs, then one-way links, then coins left behind."""
        search = RouteSearch(self._map, start)
        inside = self._view.room(start) if self._view.mode() == "exploring" else None
        idle = self._idle
        link: int | None = None
        leftovers: int | None = None
        while (square := search.next_square()) is not None:
            if (square not in idle or self._view.may_have_treasure(square)) and self._has_task(square, inside):
                self._walker.route = search.route_to(square)
                return True
            if (
                self._view.link(square)
                and self._untaken_link(square)
                and (link is None or (self._two_way(square) and not self._two_way(link)))
            ):
                link = square
            if leftovers is None and self._loot.has_leftovers(square) and not self._is_avoided(square):
                leftovers = square
        last_resort = leftovers if link is None else link
        if last_resort is not None:
            self._walker.route = search.route_to(last_resort)
        return last_resort is not None

    def head_upwards(self) -> bool:
        """With no known route home, head for the nearest untried way up. Returns False if none has been seen."""
        here = self._view.here()
        search = RouteSearch(self._map, here)
        while (square := search.next_square()) is not None:
            if self._view.leads_up(square) and self._untaken_link(square):
                self._walker.route = search.route_to(square)
                if square == here:
                    self._walker.take_link()
                return True
        return False

    def loot_in_this_room(self) -> bool:
        """Whether the current room has treasure to take, or unseen squares that might."""
        view = self._view
        room, search = view.room(view.here()), RouteSearch(self._map, view.here())
        while room is not None and (square := search.next_square()) is not None:
            if view.room(square) == room:
                unseen_ways = [way for way in view.ways(square) if way.door == NO_DOOR and not view.seen(way.to)]
                if unseen_ways or self._treasure(square):
                    return True
        return False

    def do_task(self) -> None:
        """Do one task on the party's square."""
        square = self._view.here()
        if self._is_avoided(square):
            self._walker.take_link()  # the only task that is planned in an avoided room
        elif treasure := self._treasure(square):
            self._loot.take(treasure[0])
        elif features := self._untried_features(square):
            self.tasks_done += 1
            self._used.add((square, features[0]))
            self._player.send(UseFeature(features[0]))
        elif self._searcher.should_search(square):
            self.tasks_done += 1
            self._searcher.search(square)
        elif self._untaken_link(square):
            self.tasks_done += 1
            self._walker.take_link()
        elif self._loot.has_leftovers(square):
            self._loot.take_leftovers()

    def clear_idle_cache(self) -> None:
        """Call when the party's habits change."""
        self._idle = set()

    def try_harder(self) -> bool:
        """Attack spared monsters. If there are none, add one more searcher and retry every feature."""
        self._idle = set()
        if self._map.stop_sparing():
            return True
        self._used = set()
        self._searcher.thoroughness += 1
        return self._searcher.thoroughness <= len(self._view.party.living())

    def _has_task(self, square: int, inside: str | None) -> bool:
        view = self._view
        if self._map.avoided and self._is_avoided(square):
            return False
        if not view.seen(square) or (view.may_have_treasure(square) and self._treasure(square)):
            return True
        if square in self._idle:
            return False
        room = view.room(square)
        unentered = room is not None and room not in self._map.entered
        if unentered and room != inside:
            return True
        if self._untried_features(square) or self._searcher.should_search(square):
            return True
        if self._searcher.answer_is_final and not unentered:
            self._idle.add(square)
        return False

    def _is_avoided(self, square: int) -> bool:
        return self._view.room(square) in self._map.avoided

    def _treasure(self, square: int) -> list[str]:
        """Treasure to take on a square. Excludes what belongs to spared monsters."""
        view = self._view
        if view.room(square) in self._map.spared and view.treasure_has_owners(square):
            return []
        return self._loot.worth_taking(square, view.treasure(square))

    def _untaken_link(self, square: int) -> bool:
        known_map = self._map
        return (
            self._view.link(square) is not None
            and square not in known_map.links
            and square not in known_map.blocked_links
        )

    def _two_way(self, square: int) -> bool:
        return self._view.link(square) in TWO_WAY

    def _untried_features(self, square: int) -> list[str]:
        features = self._view.features(square)
        return [each for each in features if (square, each) not in self._used] if features else features
