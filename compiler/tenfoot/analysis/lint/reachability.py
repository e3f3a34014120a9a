"""Where a party could go if every door opened and every trigger fired."""

from collections import defaultdict

from tenfoot_engine.game.state.dungeon_map import Atlas, Spot
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import TOWN, Consequence, Cue, MoveTo

_TOWN, _ANYWHERE = -1, -2


class Routes:
    """A graph of zones. A zone is floor that is connected without links; its id is the index of its first square."""

    def __init__(self, module: Module) -> None:
        self._atlas = atlas = Atlas(module.dungeons)
        self._zones: dict[int, int] = {}
        self._exits: defaultdict[int, set[int]] = defaultdict(set)
        self._reached: dict[int, set[int]] = {}
        self._features: defaultdict[str, set[int]] = defaultdict(set)
        for spot in atlas.spots:
            self._flood(spot)
        for spot in atlas.spots:
            self._leave(spot)
        for doorway in atlas.doorways:
            if doorway.near and doorway.snare and doorway.snare.trap.move_to:
                self._exits[self._zones[doorway.near[0].index]].add(self._zone(doorway.snare.trap.move_to))
        for trigger in module.triggers:
            self._send(self._zones_of(trigger.when), trigger.do)
        for quest in module.quests:
            self._send({_ANYWHERE}, quest.rewards + tuple(each for stage in quest.stages for each in stage.rewards))

    def lead(self, start: Location, end: Location) -> bool:
        return self._zone(end) in self._from(self._zone(start))

    def reach(self, end: Location) -> bool:
        return self._zone(end) in self._from(_TOWN)

    def _zone(self, place: str | Location) -> int:
        return _TOWN if place == TOWN else self._zones[self._atlas.find(place).index]

    def _flood(self, start: Spot) -> None:
        waiting = [start.index]
        while waiting:
            if (index := waiting.pop()) not in self._zones:
                self._zones[index] = start.index
                waiting += [way.to for way in self._atlas.spots[index].ways]

    def _leave(self, spot: Spot) -> None:
        zone = self._zones[spot.index]
        if spot.entrance:
            self._exits[zone].add(_TOWN)
            self._exits[_TOWN].add(zone)
        if spot.link:
            self._exits[zone].add(self._zone(spot.link.to))
        for snare in (spot.snare, spot.chamber and spot.chamber.snare, *(cache.snare for cache in spot.caches)):
            if snare and snare.trap.move_to:
                self._exits[zone].add(self._zone(snare.trap.move_to))
        for feature in spot.features:
            self._features[feature.id].add(zone)

    def _zones_of(self, cue: Cue) -> set[int]:
        if cue.kind == "entered" and (cue.subjects[0] == TOWN or cue.subjects[0] in self._atlas.room_centres):
            return {self._zone(cue.subjects[0])}
        return self._features[cue.subjects[0]] if cue.kind == "used" else {_ANYWHERE}

    def _send(self, zones: set[int], consequences: tuple[Consequence, ...]) -> None:
        for zone in zones:
            self._exits[zone].update(self._zone(each.move_to) for each in consequences if isinstance(each, MoveTo))

    def _from(self, start: int) -> set[int]:
        if start not in self._reached:
            reached, waiting = {start, _ANYWHERE}, [start, _ANYWHERE]
            while waiting:
                new = self._exits[waiting.pop()] - reached
                reached |= new
                waiting += new
            self._reached[start] = reached
        return self._reached[start]
