"""The ways that monsters take between rooms, and how far a sight, sound or scent carries. Shared by every game.

Monsters know the dungeon, so secret, stuck and locked doors do not stop them. A shut gate does, as does a link with a
gate, and terrain that has one.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Doorway, DungeonMap, Square, Way
from tenfoot_engine.model.dungeon import Terrain

_MAX_CACHED_ROUTES: Final = 10_000


class MonsterRoutes:
    def __init__(self, dungeon_map: DungeonMap) -> None:
        self._map = dungeon_map
        self._cache: dict[tuple[int, int], list[Square] | None] = {}

    def route(
        self, start: Square, end: Square, is_open: Callable[[Doorway], bool], is_clear: Callable[[Terrain], bool]
    ) -> list[Square] | None:
        """The squares of the shortest way, with both its ends. Only gated doors and terrain are asked about."""
        if (start.index, end.index) not in self._cache:
            if len(self._cache) > _MAX_CACHED_ROUTES:
                self._cache = {}
            self._cache[start.index, end.index] = self._search(start, end, lambda _: True, lambda _: True)
        usual = self._cache[start.index, end.index]
        if usual is None or all(self._can_step(a, b, is_open, is_clear) for a, b in pairwise(usual)):
            return usual
        return self._search(start, end, is_open, is_clear)

    def signals(self, source: Square, reach: int, through_door: int, is_open: Callable[[Way], bool]) -> dict[str, int]:
        """The strongest signal in each room, as a percentage. It has faded to nothing `reach` squares away."""
        strongest: dict[str, int] = {}
        shares, queue = {source.index: 100}, [(source, 0, 100, NO_DOOR)]
        for square, steps, share, last_door in queue:
            if square.room is not None:
                signal = share * (reach - steps) // reach
                strongest[square.room.id] = max(signal, strongest.get(square.room.id, 0))
            for way in square.ways if steps + 1 < reach else []:
                onward = share if way.door == last_door or is_open(way) else share * through_door // 100
                if onward > shares.get(way.to, 0):
                    shares[way.to] = onward
                    queue.append((self._map.squares[way.to], steps + 1, onward, way.door))
        return strongest

    def _search(
        self, start: Square, end: Square, is_open: Callable[[Doorway], bool], is_clear: Callable[[Terrain], bool]
    ) -> list[Square] | None:
        came_from, queue = {start.index: start}, [start]
        for square in queue:
            if square is end:
                route = [end]
                while route[-1] is not start:
                    route.append(came_from[route[-1].index])
                return route[::-1]
            onward = [self._map.squares[way.to] for way in square.ways]
            if square.link is not None and square.link.gate is None:
                onward.append(self._map.find(square.link.to))
            for beyond in onward:
                if beyond.index not in came_from and self._can_step(square, beyond, is_open, is_clear):
                    came_from[beyond.index] = square
                    queue.append(beyond)
        return None

    def _can_step(
        self, start: Square, end: Square, is_open: Callable[[Doorway], bool], is_clear: Callable[[Terrain], bool]
    ) -> bool:
        for way in start.ways:
            if way.to == end.index and way.door != NO_DOOR:
                doorway = self._map.doorways[way.door]
                if doorway.door.gate is not None and not is_open(doorway):
                    return False
        return end.terrain is None or end.terrain is start.terrain or is_clear(end.terrain)
