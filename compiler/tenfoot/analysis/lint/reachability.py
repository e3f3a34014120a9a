"""Where a party could go if every door opened and every trigger fired."""

from collections import defaultdict

from tenfoot_engine.game.maps.dungeon_map import DungeonMap, Square
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.model.story import TOWN, Consequence, EventPattern, flatten
from tenfoot_engine.story.consequences import consequence_writes

_TOWN, _ANYWHERE = -1, -2


class Reachability:
    """A graph of zones. A zone is floor that is connected without links; its id is the index of its first square."""

    def __init__(self, rules: Rules, module: Module) -> None:
        self._atlas = dungeon_map = DungeonMap(module.dungeons)
        self._overland = OverlandMap(rules, module, dungeon_map) if module.overland else None
        self._zones: dict[int, int] = {}
        self._exits: defaultdict[int, set[int]] = defaultdict(set)
        self._reached: dict[int, set[int]] = {}
        self._features: defaultdict[str, set[int]] = defaultdict(set)
        for square in dungeon_map.squares:
            self._flood_fill(square)
        for square in dungeon_map.squares:
            self._add_exits(square)
        for leg in (leg for legs in self._overland.legs.values() for leg in legs) if self._overland else ():
            self._exits[self._zones.get(leg.origin, _TOWN)].add(self._zones.get(leg.to, _TOWN))
        for doorway in dungeon_map.doorways:
            if doorway.adjacent_squares and doorway.trap and doorway.trap.definition.move_to:
                self._exits[self._zones[doorway.adjacent_squares[0].index]].add(
                    self._zone(doorway.trap.definition.move_to)
                )
        for trigger in module.triggers:
            self._add_scripted_moves(self._zones_of(trigger.when), trigger.do)
        for quest in module.quests:
            self._add_scripted_moves(
                {_ANYWHERE}, quest.rewards + tuple(each for stage in quest.stages for each in stage.rewards)
            )

    def has_route(self, start: Location, end: Location) -> bool:
        return self._zone(end) in self._reachable_zones(self._zone(start))

    def reachable_from_town(self, end: Location) -> bool:
        return self._zone(end) in self._reachable_zones(_TOWN)

    def _zone(self, place: str | Location) -> int:
        return _TOWN if place == TOWN else self._zones[self._atlas.find(place).index]

    def _flood_fill(self, start: Square) -> None:
        waiting = [start.index]
        while waiting:
            if (index := waiting.pop()) not in self._zones:
                self._zones[index] = start.index
                waiting += [way.to for way in self._atlas.squares[index].ways]

    def _add_exits(self, square: Square) -> None:
        zone = self._zones[square.index]
        if square.entrance and self._overland is None:
            self._exits[zone].add(_TOWN)
            self._exits[_TOWN].add(zone)
        if square.link:
            self._exits[zone].add(self._zone(square.link.to))
        for trap in (square.trap, square.room and square.room.trap, *(cache.trap for cache in square.caches)):
            if trap and trap.definition.move_to:
                self._exits[zone].add(self._zone(trap.definition.move_to))
        for feature in square.features:
            self._features[feature.id].add(zone)

    def _zones_of(self, pattern: EventPattern) -> set[int]:
        if pattern.kind == "entered" and (
            pattern.subjects[0] == TOWN or pattern.subjects[0] in self._atlas.room_centres
        ):
            return {self._zone(pattern.subjects[0])}
        return self._features[pattern.subjects[0]] if pattern.kind == "used" else {_ANYWHERE}

    def _add_scripted_moves(self, zones: set[int], consequences: tuple[Consequence, ...]) -> None:
        places = [
            write.value
            for each in flatten(consequences)
            for write in consequence_writes(each)
            if write.variable[0] == "place"
        ]
        for zone in zones:
            self._exits[zone].update(self._zone(place) for place in places if isinstance(place, str | Location))

    def _reachable_zones(self, start: int) -> set[int]:
        if start not in self._reached:
            reached, waiting = {start, _ANYWHERE}, [start, _ANYWHERE]
            while waiting:
                new = self._exits[waiting.pop()] - reached
                reached |= new
                waiting += new
            self._reached[start] = reached
        return self._reached[start]
