"""A level's key: what is in each room, and the ways out of it."""

from collections.abc import Iterator

from tenfoot.prose import joined, sentences
from tenfoot.publish.book.monsters import stat_lines
from tenfoot.publish.book.parts import Point, Section, paragraphs
from tenfoot.publish.book.plot import Plot
from tenfoot.publish.corridors import Thing, corridor_key, outdoors
from tenfoot.publish.english import English
from tenfoot.publish.gazetteer import door_name
from tenfoot.publish.maps.folio import Leaf
from tenfoot.publish.passages import Exit, Passages, leads_up
from tenfoot_engine.content.dungeon import Door, Feature, FloorTrap, Gate, Link, Residents, Room

_LONGEST_LEAD = 32
_SHORT_EXIT = 48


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
        things = outdoors(self._level)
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
            points.append(
                Point(
                    "Trap",
                    english.trap(room.trap, "entering" if room.trap.springs == "enter" else "touching the treasure"),
                )
            )
        points += [Point("On entering", text) for text in self._plot.upon("entered", room.id)]
        points += [Point("Referee", text) for text in paragraphs(room.notes)]
        exits = [*map(self._exit, self._passages.exits(room)), *(self._thing(e) for e in things if isinstance(e, Link))]
        exits += [Point("Way in", f"From {english.places.place('town')}.")] * (self._level.entrance in room.squares)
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
        text = sentences(
            joined([*map(english.band, residents.bands), *rolls]), ", ".join(each for each in manner if each)
        )
        return Point("Monsters", text, stat_lines(english.book, residents.bands))

    def _thing(self, thing: Thing) -> Point:
        english = self._english
        match thing:
            case Door():
                return Point(door_name(thing), self._particulars(thing))
            case FloorTrap():
                return Point("Trap", english.trap(thing.trap, "crossing its square"))
            case Link():
                way = f" {'up' if leads_up(thing, self._level) else 'down'}" * (thing.kind == "stairs")
                to = sentences(f"to {english.places.place(thing.to)}", thing.description, *self._gate(thing.gate))
                return Point(thing.name or thing.kind.capitalize() + way, to)
            case Feature():
                holds = thing.treasure and f"it holds {english.lots(thing.treasure)}"
                trick = "a trick of construction, which only a search reveals" * thing.trick
                under = [Point("Trap", english.trap(thing.trap, "handling it"))] if thing.trap else []
                under += [Point("If used", text) for text in self._plot.upon("used", thing.id)]
                if (
                    thing.name != "Feature"
                    and len(thing.name) <= _LONGEST_LEAD
                    and (thing.description or holds or under)
                ):
                    return Point(thing.name.rstrip("."), sentences(thing.description, holds or "", trick), under=under)
                name = thing.name * (thing.name != "Feature" or not thing.description)
                return Point("", sentences(name, thing.description, holds or "", trick), under=under)

    def _exit(self, way: Exit) -> Point:
        door, level = way.door, self._level
        rooms = [room.label + " (by a secret door)" * bool(hidden) for room, hidden in way.rooms]
        rooms += [self._english.places.place("town")] * (level.entrance in way.squares) + ["beyond"] * way.goes_on
        letters = list(dict.fromkeys(self._lettered[e] for e in way.squares if e in self._lettered))
        through = [door_name(door)] if door else []
        through += ["corridor"] if way.by_corridor else [] if door else ["opening"]
        text = f"{', then '.join(through)} to {joined(rooms or letters) or 'a dead end'}"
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
        if gate:
            yield self._english.gate(gate)
            yield f"if it refuses: “{gate.refusal}”" * bool(gate.refusal)
            yield f"if it yields: “{gate.success}”" * bool(gate.success)
