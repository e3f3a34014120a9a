"""A level's key: what is in each room, and the ways out of it."""

from collections.abc import Iterator

from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Point, Section, paragraphs
from tenfoot.output.book.story import Plot
from tenfoot.output.maps.sheet_list import Leaf
from tenfoot.output.text.adventure import English
from tenfoot.output.text.corridor_labels import Thing, corridor_key, in_corridors
from tenfoot.output.text.passages import Exit, Passages, leads_up
from tenfoot.output.text.place_names import door_name, the_door
from tenfoot.prose import joined, sentences, the
from tenfoot_engine.model.dungeon import Door, Feature, FloorTrap, Gate, Link, Residents, Room
from tenfoot_engine.model.geometry import Location, Square
from tenfoot_engine.model.story import AnyOf

_LONGEST_LEAD = 32  # characters, of a name that is set in bold
_SHORT_EXIT = 48  # characters, of one that can share a line
_NAMELESS = "Feature"  # what an import calls one that has no name


class Key:
    def __init__(self, english: English, plot: Plot, leaf: Leaf) -> None:
        self._english, self._plot, self._level = english, plot, leaf.level
        self._passages = Passages(leaf.level)
        self._letters = corridor_key(leaf.level)
        self._lettered = {square: letter for letter, squares in self._letters.items() for square in squares}
        self._in_corridors = in_corridors(leaf.level)
        self._landings: dict[str, list[tuple[Location, Link]]] = {}
        for start, link in english.places.one_way:
            if room := english.places.room_at(link.to):
                self._landings.setdefault(room.id, []).append((start, link))
        self._within: dict[str, dict[tuple[type, str], Thing]] = {}
        standing: tuple[Feature | FloorTrap | Link, ...] = (*leaf.level.features, *leaf.level.traps, *leaf.level.links)
        for each in standing:
            if room := self._passages.rooms.get(each.square):
                self._within.setdefault(room.id, {})[type(each), each.id] = each

    def sections(self) -> list[Section]:
        things = self._in_corridors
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
        points += self._plot.in_room(room)
        points += [Point("Referee", text) for text in paragraphs(room.notes)]
        exits = [*self._exits(room), *(self._thing(each) for each in things if isinstance(each, Link))]
        arrivals = [self._arrival(*each) for each in self._landings.get(room.id, ())]
        exits += [Point("Way in", text) for text in dict.fromkeys(arrivals)]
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
        who = joined([*map(english.band, residents.bands), *map(english.adventurers, residents.adventurers), *rolls])
        text = sentences(who, ", ".join(each for each in manner if each), *english.meeting(residents))
        return Point("Monsters", text, stat_lines(english, residents.bands, lair=residents.lair))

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
        kind = str(link.kind)
        if link.kind == "stairs" or (link.kind == "ladder" and link.to.level != self._level.number):
            kind += " up" if leads_up(link, self._level) else " down"
        name = link.name or kind.capitalize()
        unsaid = " ".join(word for word in kind.split() if word.removesuffix("s") not in name.lower())
        to = f"{unsaid} to {self._english.places.place(link.to)}"
        return Point(name, sentences(to, link.description, *self._gate(link.gate)))

    def _arrival(self, start: Location, link: Link) -> str:
        name = the(link.name or link.kind)
        return sentences(f"by {name} from {self._english.places.place(start)}, one way")

    def _feature(self, feature: Feature) -> Point:
        english, named = self._english, feature.name != _NAMELESS
        holds = f"it holds {english.lots(feature.treasure)}" if feature.treasure else ""
        trick = "a trick of construction, which only a search reveals" if feature.trick else ""
        under = [Point("Trap", english.trap(feature.trap, "handling it"))] if feature.trap else []
        under += self._plot.at_feature(feature)
        if named and len(feature.name) <= _LONGEST_LEAD and (feature.description or holds or under):
            return Point(feature.name.rstrip("."), sentences(feature.description, holds, trick), under=under)
        name = feature.name if named or not feature.description else ""
        return Point("", sentences(name, feature.description, holds, trick), under=under)

    def _exits(self, room: Room) -> Iterator[Point]:
        told: set[str] = set()
        for way in self._passages.exits(room):
            particulars = self._particulars(way.door) if way.door else ""
            again = particulars in told and len(particulars) > _SHORT_EXIT
            yield Point(way.direction.capitalize(), sentences(self._route(way), "as above" if again else particulars))
            told.add(particulars)

    def _route(self, way: Exit) -> str:
        ends = [
            f"{room.label} (by {joined(map(_in_passing, doors))})" if doors else room.label for room, doors in way.rooms
        ]
        if self._level.entrance in way.squares:
            ends.append(self._english.places.place("town"))
        if way.goes_on:
            ends.append("beyond")
        lettered = {self._lettered[each]: each for each in way.squares if each in self._lettered}
        through = [door_name(way.door)] if way.door else []
        if way.by_corridor:
            through.append("corridor")
        see = f"; see {joined(lettered)}" if ends and lettered else ""
        ends = ends or [f"{self._sight(square)} ({letter})" for letter, square in lettered.items()]
        return f"{', then '.join(through) or 'opening'} to {joined(ends) or 'a dead end'}{see}"

    def _sight(self, square: Square) -> str:
        """What is on a lettered square."""
        match thing := self._in_corridors[square][0]:
            case Door():
                return the_door(thing)
            case FloorTrap():
                return "a trap"
            case Link():
                return the(thing.name or thing.kind)
            case Feature():
                return the(thing.name.rstrip(".")) if len(thing.name) <= _LONGEST_LEAD else "a feature"

    def _particulars(self, door: Door) -> str:
        english, name = self._english, door_name(door).lower()
        key = f" (key: {english.item(door.key)})" if door.key else ""
        states = {"secret": door.secret, f"locked{key}": door.locked, "stuck": door.stuck, "standing open": door.open}
        trap = f"trapped: {english.trap(door.trap, 'opening')}" if door.trap else ""
        said = joined(state for state, holds in states.items() if holds and state not in name)
        return sentences(said, door.description, *self._gate(door.gate, door.id), trap)

    def _gate(self, gate: Gate | None, door_id: str = "") -> Iterator[str]:
        if gate is None:
            return
        yield self._english.gate(gate, door_id)
        if gate.refusal:
            yield f"if it refuses: “{gate.refusal}”"
        if gate.success:
            yield f"if it yields: “{gate.success}”"


def _in_passing(door: Door) -> str:
    """A door further on: `a locked door`, or `the silk door, stuck`. Its own room or letter tells the rest."""
    sealed = door.gate is not None and door.gate.requires == AnyOf(())
    states = {
        "secret": door.secret,
        "locked": door.locked,
        "stuck": door.stuck,
        "sealed" if sealed else "gated": door.gate,
        "trapped": door.trap,
    }
    held = [state for state, holds in states.items() if holds]
    if door_name(door) in ("Door", "Secret door"):
        return f"a {', '.join(held)} door" if held else "a door"
    name = the_door(door)
    said = joined(state for state in held if state not in name)
    return f"{name}, {said}" if said else name
