"""A level's key: what is in each room, and the ways out of it."""

from collections.abc import Iterator

from tenfoot.prose import joined, sentences
from tenfoot.publish.book.monsters import stat_lines
from tenfoot.publish.book.parts import Point, Section, paragraphs
from tenfoot.publish.book.plot import Plot
from tenfoot.publish.corridors import Thing, corridor_key, in_corridors
from tenfoot.publish.english import English
from tenfoot.publish.gazetteer import door_name
from tenfoot.publish.maps.folio import Leaf
from tenfoot.publish.passages import Exit, Passages, leads_up
from tenfoot_engine.content.dungeon import Door, Feature, FloorTrap, Gate, Link, Residents, Room

_LONGEST_LEAD = 32  # characters, of a name that is set in bold
_SHORT_EXIT = 48  # characters, of one that can share a line
_NAMELESS = "Feature"  # what an import calls one that has no name


class Key:
    def __init__(self, english: English, plot: Plot, leaf: Leaf) -> None:
        self._english, self._plot, self._level = english, plot, leaf.level
        self._passages = Passages(leaf.level)
        self._letters = corridor_key(leaf.level)
        self._lettered = {square: letter for letter, squares in self._letters.items() for square in squares}
        self._within: dict[str, dict[tuple[type, str], Thing]] = {}
        standing: tuple[Feature | FloorTrap | Link, ...] = (*leaf.level.features, *leaf.level.traps, *leaf.level.links)
        for each in standing:
            if room := self._passages.rooms.get(each.square):
                self._within.setdefault(room.id, {})[type(each), each.id] = each

    def sections(self) -> list[Section]:
        things = in_corridors(self._level)
        corridors = [
            Section("Corridor", letter, points=list(map(self._thing, things[squares[0]])), kind="room")
            for letter, squares in self._letters.items()
        ]
        return [*map(self._room, self._level.rooms), *corridors]

    def _room(self, room: Room) -> Section:
        english, things = self._english, list(self._within.get(room.id, {}).values())
        points = [self._monsters(room.residents)] if room.residents else []
        points += [self._thing(each) for each in things if not isinstance(each, Link)]
        if room.treasure:
            points.append(Point("Treasure", sentences(english.lots(room.treasure))))
        if room.trap:
            disturbed = "entering" if room.trap.springs == "enter" else "touching the treasure"
            points.append(Point("Trap", english.trap(room.trap, disturbed)))
        points += [Point("On entering", text) for text in self._plot.upon("entered", room.id)]
        points += [Point("Referee", text) for text in paragraphs(room.notes)]
        exits = [*map(self._exit, self._passages.exits(room)), *(self._thing(e) for e in things if isinstance(e, Link))]
        if self._level.entrance in room.squares:
            exits.append(Point("Way in", f"From {english.places.place('town')}."))
        if exits:
            points.append(Point("Exits", under=exits, run_in=all(len(each.text) <= _SHORT_EXIT for each in exits)))
        return Section(room.name, room.label, paragraphs(room.description), points=points, kind="room")

    def _monsters(self, residents: Residents) -> Point:
        english = self._english
        rolls = [f"a roll on the table “{english.book.tables[each].name}”" for each in residents.tables]
        manner = [
            residents.stance and residents.stance.replace("attacks", "attack on sight"),
            residents.aware and "never surprised",
            residents.alignment,
            residents.lair and "with the leaders and companions of a lair",
        ]
        who = joined([*map(english.band, residents.bands), *rolls])
        text = sentences(who, ", ".join(each for each in manner if each))
        return Point("Monsters", text, stat_lines(english.book, residents.bands))

    def _thing(self, thing: Thing) -> Point:
        english = self._english
        match thing:
            case Door():
                return Point(door_name(thing), self._particulars(thing))
            case FloorTrap():
                return Point("Trap", english.trap(thing.trap, "crossing its square"))
            case Link():
                return self._link(thing)
            case Feature():
                return self._feature(thing)

    def _link(self, link: Link) -> Point:
        kind = link.kind.capitalize()
        if link.kind == "stairs":
            kind += " up" if leads_up(link, self._level) else " down"
        to = f"to {self._english.places.place(link.to)}"
        return Point(link.name or kind, sentences(to, link.description, *self._gate(link.gate)))

    def _feature(self, feature: Feature) -> Point:
        english, named = self._english, feature.name != _NAMELESS
        holds = f"it holds {english.lots(feature.treasure)}" if feature.treasure else ""
        trick = "a trick of construction, which only a search reveals" if feature.trick else ""
        under = [Point("Trap", english.trap(feature.trap, "handling it"))] if feature.trap else []
        under += [Point("If used", text) for text in self._plot.upon("used", feature.id)]
        if named and len(feature.name) <= _LONGEST_LEAD and (feature.description or holds or under):
            return Point(feature.name.rstrip("."), sentences(feature.description, holds, trick), under=under)
        name = feature.name if named or not feature.description else ""
        return Point("", sentences(name, feature.description, holds, trick), under=under)

    def _exit(self, way: Exit) -> Point:
        door = way.door
        rooms = [f"{room.label} (by a secret door)" if hidden else room.label for room, hidden in way.rooms]
        if self._level.entrance in way.squares:
            rooms.append(self._english.places.place("town"))
        if way.goes_on:
            rooms.append("beyond")
        letters = list(dict.fromkeys(self._lettered[each] for each in way.squares if each in self._lettered))
        through = [door_name(door)] if door else []
        if way.by_corridor:
            through.append("corridor")
        text = f"{', then '.join(through) or 'opening'} to {joined(rooms or letters) or 'a dead end'}"
        if rooms and letters:
            text += f"; see {joined(letters)}"
        return Point(way.direction.capitalize(), sentences(text, self._particulars(door) if door else ""))

    def _particulars(self, door: Door) -> str:
        english, name = self._english, door_name(door).lower()
        key = f" (key: {english.item(door.key)})" if door.key else ""
        states = {"secret": door.secret, f"locked{key}": door.locked, "stuck": door.stuck, "standing open": door.open}
        trap = f"trapped: {english.trap(door.trap, 'opening')}" if door.trap else ""
        said = joined(state for state, holds in states.items() if holds and state not in name)
        return sentences(said, door.description, *self._gate(door.gate), trap)

    def _gate(self, gate: Gate | None) -> Iterator[str]:
        if gate is None:
            return
        yield self._english.gate(gate)
        if gate.refusal:
            yield f"if it refuses: “{gate.refusal}”"
        if gate.success:
            yield f"if it yields: “{gate.success}”"
