"""Where each thing in a Module is, and what it is called in print."""

from collections import Counter

from tenfoot.prose import joined, plain, the
from tenfoot_engine.content.dungeon import Door, Feature, Room
from tenfoot_engine.content.geometry import Location
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.story import TOWN


class Gazetteer:
    def __init__(self, module: Module) -> None:
        self._town = module.town.name or "town"
        self.dungeons = {each.id: each for each in module.dungeons}
        self.levels = {(each.id, level.number): level for each in module.dungeons for level in each.levels}
        self.rooms: dict[str, tuple[Location, Room]] = {}
        self.features: dict[str, list[tuple[Location, Feature]]] = {}
        self.doors: dict[str, list[tuple[Location, Door]]] = {}
        self._owners: dict[Location, Room] = {}
        for floor, level in self.levels.items():
            for room in level.rooms:
                self.rooms[room.id] = Location(*floor, room.centre), room
                self._owners |= {Location(*floor, square): room for square in room.squares}
            for feature in level.features:
                self.features.setdefault(feature.id, []).append((Location(*floor, feature.square), feature))
            for door in level.doors:
                self.doors.setdefault(door.id, []).extend((Location(*floor, edge[0]), door) for edge in door.edges[:1])
        self._labels = Counter(room.label for _, room in self.rooms.values())

    def room_at(self, location: Location) -> Room | None:
        return self._owners.get(location)

    def floor(self, location: Location) -> str:
        """As briefly as tells it from the others."""
        dungeon = self.dungeons[location.dungeon]
        if len(self.dungeons) == 1:
            return f"level {location.level}"
        return f"{dungeon.name}, level {location.level}" if len(dungeon.levels) > 1 else dungeon.name

    def place(self, place: str | Location) -> str:
        """A room, a dungeon, the town or a square: `Nave (2)`."""
        if isinstance(place, Location):
            room = self.room_at(place)
            return self.place(room.id) if room else f"a corridor of {self.floor(place)}"
        if place not in self.rooms:
            return self._town if place == TOWN else self.dungeons[place].name
        location, room = self.rooms[place]
        if self._labels[room.label] > 1:
            return f"{room.name} ({self.floor(location)}, {room.label})"
        return f"{room.name} ({room.label})"

    def feature(self, feature_id: str) -> str:
        location, feature = self.features[feature_id][0]
        return f"{the(feature.name.rstrip('.'))} in {self.place(location)}"

    def door(self, door_id: str) -> str:
        location, door = self.doors[door_id][0]
        sides = [Location(location.dungeon, location.level, square) for edge in door.edges for square in edge]
        rooms = list(dict.fromkeys(self.place(side) for side in sides if self.room_at(side)))
        if len(rooms) > 1:
            where = f"between {joined(rooms)}"
        else:
            where = f"of {rooms[0]}" if rooms else f"in {self.place(location)}"
        return f"the {door_name(door).lower()} {where}"


def door_name(door: Door) -> str:
    """An id that a program made up is no name."""
    if door.name:
        return door.name
    if "/" in door.id or door.id.removeprefix("door_").isdigit() or len(door.id) == 1:
        return "Secret door" if door.secret else "Door"
    return plain(door.id).capitalize()
