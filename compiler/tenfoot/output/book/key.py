"""A level's room key: each room's contents and exits."""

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

_LONGEST_LEAD = 32  # characters, for a name printed in bold
_SHORT_EXIT = 48  # characters: the longest exit text that can share a line
_NAMELESS = "Feature"  # the name that importers give to an unnamed feature


class Key:
    def __init__(self, english: English, story_text: Plot, page: Leaf) -> None:
        self._english, self._plot, self._level = english, story_text, page.level
        self._passages = Passages(page.level)
        self._letters = corridor_key(page.level)
        self._lettered = {square: letter for letter, squares in self._letters.items() for square in squares}
        self._in_corridors = in_corridors(page.level)
        self._landings: dict[str, list[tuple[Location, Link]]] = {}
        for start, link in english.places.one_way:
            if room := english.places.room_at(link.to):
                self._landings.setdefault(room.id, []).append((start, link))
        self._within: dict[str, dict[tuple[type, str], Thing]] = {}
        placed: tuple[Feature | FloorTrap | Link, ...] = (*page.level.features, *page.level.traps, *page.level.links)
        for each in placed:
            if room := self._passages.rooms.get(each.square):
                self._within.setdefault(room.id, {})[type(each), each.id] = each

    def sections(self) -> list[Section]:
        things = self._in_corridors
        corridors = [
            Section("Corridor", letter, bullets=list(map(self._thing, things[squares[0]])), kind="room")
            for letter, squares in self._letters.items()
        ]
        return [*map(self._room, self._level.rooms), *corridors]

    def _room(self, room: Room) -> Section:
        english, things = self._english, list(self._within.get(room.id, {}).values())
        bullets = [self._monsters(room.residents)] if room.residents else []
        bullets += [self._thing(each) for each in things if not isinstance(each, Link)]
        if room.treasure:
            bullets.append(Point("Treasure", sentences(english.lots(room.treasure))))
        if room.trap:
            action = "entering" if room.trap.springs == "enter" else "touching the treasure"
            bullets.append(Point("Trap", english.trap(room.trap, action)))
        bullets += self._plot.in_room(room)
        bullets += [Point("Referee", text) for text in paragraphs(room.notes)]
        exits = [*self._exits(room), *(self._thing(each) for each in things if isinstance(each, Link))]
        arrivals = [self._arrival(*each) for each in self._landings.get(room.id, ())]
        exits += [Point("Way in", text) for text in dict.fromkeys(arrivals)]
        if self._level.entrance in room.squares:
            exits.append(Point("Way in", f"From {english.places.place('town')}."))
        if exits:
            bullets.append(Point("Exits", children=exits, inline=all(len(each.text) <= _SHORT_EXIT for each in exits)))
        return Section(room.name, room.label, paragraphs(room.description), bullets=bullets, kind="room")

    def _monsters(self, residents: Residents) -> Point:
        english = self._english
        rolls = [f"a roll on the table “{english.book.tables[each].name}”" for each in residents.tables]
        behaviour = [
            residents.stance and residents.stance.replace("attacks", "attack on sight"),
            residents.aware and "never surprised",
            residents.alignment,
            residents.lair and "with the leaders and companions of a lair",
        ]
        who = joined([*map(english.band, residents.bands), *map(english.adventurers, residents.adventurers), *rolls])
        text = sentences(who, ", ".join(each for each in behaviour if each), *english.meeting(residents))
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
        missing_words = " ".join(word for word in kind.split() if word.removesuffix("s") not in name.lower())
        to = f"{missing_words} to {self._english.places.place(link.to)}"
        return Point(name, sentences(to, link.description, *self._gate(link.gate)))

    def _arrival(self, start: Location, link: Link) -> str:
        name = the(link.name or link.kind)
        return sentences(f"by {name} from {self._english.places.place(start)}, one way")

    def _feature(self, feature: Feature) -> Point:
        english, named = self._english, feature.name != _NAMELESS
        holds = f"it holds {english.lots(feature.treasure)}" if feature.treasure else ""
        trick = "a trick of construction, which only a search reveals" if feature.trick else ""
        children = [Point("Trap", english.trap(feature.trap, "handling it"))] if feature.trap else []
        children += self._plot.at_feature(feature)
        if named and len(feature.name) <= _LONGEST_LEAD and (feature.description or holds or children):
            return Point(feature.name.rstrip("."), sentences(feature.description, holds, trick), children=children)
        name = feature.name if named or not feature.description else ""
        return Point("", sentences(name, feature.description, holds, trick), children=children)

    def _exits(self, room: Room) -> Iterator[Point]:
        described: set[str] = set()
        for room_exit in self._passages.exits(room):
            details = self._particulars(room_exit.door) if room_exit.door else ""
            repeated = details in described and len(details) > _SHORT_EXIT
            yield Point(
                room_exit.direction.capitalize(), sentences(self._route(room_exit), "as above" if repeated else details)
            )
            described.add(details)

    def _route(self, room_exit: Exit) -> str:
        ends = [
            f"{room.label} (by {joined(map(_in_passing, doors))})" if doors else room.label
            for room, doors in room_exit.rooms
        ]
        if self._level.entrance in room_exit.squares:
            ends.append(self._english.places.place("town"))
        if room_exit.goes_on:
            ends.append("beyond")
        lettered = {self._lettered[each]: each for each in room_exit.squares if each in self._lettered}
        through = [door_name(room_exit.door)] if room_exit.door else []
        if room_exit.by_corridor:
            through.append("corridor")
        see = f"; see {joined(lettered)}" if ends and lettered else ""
        ends = ends or [f"{self._sight(square)} ({letter})" for letter, square in lettered.items()]
        return f"{', then '.join(through) or 'opening'} to {joined(ends) or 'a dead end'}{see}"

    def _sight(self, square: Square) -> str:
        """Names the first thing on a lettered corridor square."""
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
        summary = joined(state for state, holds in states.items() if holds and state not in name)
        return sentences(summary, door.description, *self._gate(door.gate, door.id), trap)

    def _gate(self, gate: Gate | None, door_id: str = "") -> Iterator[str]:
        if gate is None:
            return
        yield self._english.gate(gate, door_id)
        if gate.refusal:
            yield f"if it refuses: “{gate.refusal}”"
        if gate.success:
            yield f"if it yields: “{gate.success}”"


def _in_passing(door: Door) -> str:
    """A door further along a route: `a locked door`, or `the silk door, stuck`. Its own key entry has the details."""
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
    summary = joined(state for state in held if state not in name)
    return f"{name}, {summary}" if summary else name
