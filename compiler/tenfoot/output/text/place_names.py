"""Where each room, feature, door and link of a Module is, and its printed name."""

from collections import Counter
from functools import cached_property

from tenfoot.output.text.corridor_labels import corridor_letters
from tenfoot.prose import Mention, id_as_words, is_definite, joined, mid_sentence, unlinked, with_article
from tenfoot_engine.model.dungeon import Door, Feature, Link, Room, Terrain
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import TOWN


class PlaceNames:
    def __init__(self, module: Module, mention: Mention = unlinked) -> None:
        self._mention = mention
        self._town = module.town.name or "town"
        self._routes = {each.id: each.name for each in (module.overland.routes if module.overland else ())}
        self._only_one_dungeon = len(module.underground) == 1
        self.dungeons = {each.id: each for each in module.dungeons}
        self.levels = {(each.id, level.number): level for each in module.dungeons for level in each.levels}
        self.rooms: dict[str, tuple[Location, Room]] = {}
        self.features: dict[str, list[tuple[Location, Feature]]] = {}
        self.doors: dict[str, list[tuple[Location, Door]]] = {}
        self.terrain: dict[str, tuple[Location, Terrain]] = {}
        self._traps: dict[str, Location] = {}
        self.links: list[tuple[Location, Link]] = []
        self._room_by_location: dict[Location, Room] = {}
        self._letters: dict[Location, str] = {}
        for floor, level in self.levels.items():
            for room in level.rooms:
                self.rooms[room.id] = Location(*floor, room.centre), room
                self._room_by_location |= {Location(*floor, square): room for square in room.squares}
            for feature in level.features:
                self.features.setdefault(feature.id, []).append((Location(*floor, feature.square), feature))
            for door in level.doors:
                self.doors.setdefault(door.id, []).extend((Location(*floor, edge[0]), door) for edge in door.edges[:1])
            self.terrain |= {
                each.id: (Location(*floor, each.squares[0]), each) for each in level.terrain if each.squares
            }
            self._traps |= {each.id: Location(*floor, each.square) for each in level.traps}
            self.links += [(Location(*floor, link.square), link) for link in level.links]
            for letter, squares in corridor_letters(level).items():
                self._letters |= {Location(*floor, square): letter for square in squares}
        self._label_counts = Counter(room.label for _, room in self.rooms.values())

    def room_at(self, location: Location) -> Room | None:
        return self._room_by_location.get(location)

    def level_name(self, location: Location) -> str:
        """The shortest unambiguous name for the location's level."""
        dungeon = self.dungeons[location.dungeon]
        if self._only_one_dungeon and not dungeon.outdoors:
            return f"level {location.level}"
        return f"{dungeon.name}, level {location.level}" if len(dungeon.levels) > 1 else dungeon.name

    def label(self, location: Location) -> str:
        """Its room's number or its corridor's letter, if it has either."""
        room = self.room_at(location)
        return room.label if room else self._letters.get(location, "")

    def anchor(self, location: Location) -> str:
        """Of its entry in the book."""
        room = self.room_at(location)
        return f"room-{room.id}" if room else corridor_anchor(location.dungeon, location.level, self.label(location))

    def short_name(self, location: Location, seen_from: Location | None = None) -> str:
        """Such as `20`, or `level 2 (a)`."""
        label, floor = self.label(location), self.level_name(location)
        if self.room_at(location) and self._label_counts[label] == 1:
            return label
        if seen_from and seen_from.dungeon == location.dungeon:
            if seen_from.level == location.level:
                return label or "a corridor"
            floor = f"level {location.level}"
        return f"{floor} ({label})" if label else floor

    @cached_property
    def one_way_links(self) -> list[tuple[Location, Link]]:
        """The links that have no link back from their destination."""

        def end(location: Location) -> str | Location:
            room = self.room_at(location)
            return room.id if room else location

        ways = {(end(start), end(link.to)) for start, link in self.links}
        return [(start, link) for start, link in self.links if (end(link.to), end(start)) not in ways]

    def place(self, place: str | Location) -> str:
        """Names a room, a dungeon, a route, the town or a square, for use mid-sentence: `Nave (2)`."""
        if isinstance(place, Location):
            if room := self.room_at(place):
                return self.place(room.id)
            letter = self.label(place)
            corridor = f"corridor {letter}" if letter else "a corridor"
            return self._mention(f"{corridor} of {self.level_name(place)}", self.anchor(place))
        if place in self._routes:
            return self._mention(mid_sentence(self._routes[place]), f"route-{place}")
        if place not in self.rooms:
            return mid_sentence(self._town if place == TOWN else self.dungeons[place].name)
        location, room = self.rooms[place]
        floor = f"{self.level_name(location)}, " if self._label_counts[room.label] > 1 else ""
        return self._mention(f"{mid_sentence(room.name)} ({floor}{room.label})", f"room-{place}")

    def feature(self, feature_id: str) -> str:
        location, feature = self.features[feature_id][0]
        return f"{with_article(feature.name.rstrip('.'))} in {self.place(location)}"

    def _label_order(self, location: Location) -> tuple[int, str]:
        return len(label := self.label(location)), label

    def riddle(self, riddle_id: str) -> str:
        """The door or feature that asks it."""
        owner, _, kind = riddle_id.rpartition("/")
        return self.door(owner) if kind == "door" else self.feature(owner)

    def trap(self, owner_id: str) -> str:
        """What holds a trap: its room, door or feature, or the place of one on the floor."""
        if owner_id in self._traps or owner_id in self.rooms:
            return self.place(self._traps.get(owner_id, owner_id))
        return self.door(owner_id) if owner_id in self.doors else self.feature(owner_id)

    def door(self, door_id: str) -> str:
        location, door = self.doors[door_id][0]
        sides = [Location(location.dungeon, location.level, square) for edge in door.edges for square in edge]
        rooms = list(
            dict.fromkeys(self.place(side) for side in sorted(sides, key=self._label_order) if self.room_at(side))
        )
        if len(rooms) > 1:
            where = f"between {joined(rooms)}"
        else:
            where = f"of {rooms[0]}" if rooms else f"in {self.place(location)}"
        return f"{the_door(door)} {where}"


def corridor_anchor(dungeon_id: str, level: int, letter: str) -> str:
    """With no letter, that of the level."""
    return f"level-{dungeon_id}-{level}" + f"-{letter}" * bool(letter)


def door_name(door: Door) -> str:
    """Falls back to the door's id, unless that was generated."""
    if door.name:
        return door.name
    if "/" in door.id or door.id.removeprefix("door_").isdigit() or len(door.id) == 1:
        return "Secret door" if door.secret else "Door"
    return id_as_words(door.id).capitalize()


def the_door(door: Door) -> str:
    name = door_name(door)
    return with_article(name if is_definite(name) else name.lower())
