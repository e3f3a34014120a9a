"""A level's room key: each room's contents and exits."""

from collections.abc import Iterator
from dataclasses import replace

from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.book.people import PeopleSections
from tenfoot.output.book.story import StoryText
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.content import ONE
from tenfoot.output.text.corridor_labels import MapObject, corridor_letters, corridor_objects
from tenfoot.output.text.passages import Exit, LevelConnections, leads_up
from tenfoot.output.text.place_names import door_name, the_door
from tenfoot.prose import joined, sentences, with_article
from tenfoot_engine.model.dungeon import Door, Feature, FloorTrap, Gate, Level, Link, Restock, Room, RoomMonsters
from tenfoot_engine.model.geometry import Location, Square
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.model.story import TOWN, AnyOf

_MAX_LABEL_LENGTH = 32  # characters, for a name printed in bold
_SHORT_EXIT = 48  # characters: the longest exit text that can share a line
_SHAPES = {"round": "A round room. ", "cave": "A natural cave. "}
_DEFAULT_FEATURE_NAME = "Feature"  # the name that importers give to an unnamed feature


class RoomKey:
    def __init__(self, english: EnglishRenderer, story_text: StoryText, people: PeopleSections, level: Level) -> None:
        self._people = people
        self._english, self._story_text, self._level = english, story_text, level
        self._passages = LevelConnections(level)
        self._letters = corridor_letters(level)
        self._letter_at = {square: letter for letter, squares in self._letters.items() for square in squares}
        self._in_corridors = corridor_objects(level)
        self._landings: dict[str, list[tuple[Location, Link]]] = {}
        for start, link in english.places.one_way_links:
            if room := english.places.room_at(link.to):
                self._landings.setdefault(room.id, []).append((start, link))
        self._room_contents: dict[str, dict[tuple[type, str], MapObject]] = {}
        placed: tuple[Feature | FloorTrap | Link, ...] = (*level.features, *level.traps, *level.links)
        for each in placed:
            if room := self._passages.rooms.get(each.square):
                self._room_contents.setdefault(room.id, {})[type(each), each.id] = each

    def sections(self) -> list[Section]:
        things = self._in_corridors
        corridors = [
            Section("Corridor", letter, bullets=list(map(self._describe_object, things[squares[0]])), kind="room")
            for letter, squares in self._letters.items()
        ]
        return [*(replace(self._room(each), anchor=f"room-{each.id}") for each in self._level.rooms), *corridors]

    def _room(self, room: Room) -> Section:
        english, things = self._english, list(self._room_contents.get(room.id, {}).values())
        bullets = [self._monsters(room.residents)] if room.residents else []
        bullets += self._people.in_place(room.id)
        bullets += [self._describe_object(each) for each in things if not isinstance(each, Link)]
        bullets += [
            self._story_text.terrain(each)
            for each in self._level.terrain
            if not set(each.squares).isdisjoint(room.squares)
        ]
        bullets += [
            self._story_text.riddle(door.riddle)
            for door in {e.door.id: e.door for e in self._passages.exits(room) if e.door}.values()
            if door.riddle
        ]
        if room.treasure:
            bullets.append(Bullet("Treasure", sentences(english.lots(room.treasure))))
        if room.trap:
            action = "entering" if room.trap.springs == "enter" else "touching the treasure"
            bullets.append(Bullet("Trap", english.trap(room.trap, action)))
        bullets += self._story_text.in_room(room)
        bullets += [self._restock(room.restock)] if room.restock else []
        bullets += [Bullet("Referee", text) for text in paragraphs(room.notes)]
        exits = [*self._exits(room), *(self._describe_object(each) for each in things if isinstance(each, Link))]
        arrivals = [self._arrival(*each) for each in self._landings.get(room.id, ())]
        exits += [Bullet("Way in", text) for text in dict.fromkeys(arrivals)]
        if self._level.entrance in room.squares:
            exits.append(Bullet("Way in", f"From {self._outside()}."))
        if exits:
            bullets.append(Bullet("Exits", children=exits, inline=all(len(each.text) <= _SHORT_EXIT for each in exits)))
        prose = paragraphs(_SHAPES.get(room.shape or "", "") + room.description)
        return Section(
            room.name, room.label, prose, bullets=bullets, kind="room", read_aloud=paragraphs(room.read_aloud)
        )

    def corridor_terrain(self) -> list[Bullet]:
        rooms = self._passages.rooms
        return [self._story_text.terrain(each) for each in self._level.terrain if rooms.keys().isdisjoint(each.squares)]

    def _outside(self) -> str:
        return "outside" if self._english.module.overland else self._english.places.place(TOWN)

    def _restock(self, restock: Restock) -> Bullet:
        english = self._english
        what = joined([*map(english.band, restock.bands), *filter(None, [english.lots(restock.treasure)])])
        span = english.duration(restock.after)
        when = (
            f"every {span} while it is empty, a {restock.chance} chance of"
            if restock.chance
            else f"{span} after it is cleared:"
        )
        return Bullet("Restocking", sentences(f"{when} {what}"), stat_lines(english, restock.bands))

    def _monsters(self, residents: RoomMonsters) -> Bullet:
        english = self._english
        behaviour = [
            residents.stance and residents.stance.replace("attacks", "attack on sight"),
            residents.aware and "never surprised",
            residents.alignment,
            residents.lair and "with the leaders and companions of a lair",
        ]
        who = english.residents(residents)
        text = sentences(who, ", ".join(each for each in behaviour if each), *english.encounter_notes(residents))
        kinds = [kind for kind in map(person_kind, residents.people) if kind in english.rulebook.monsters]
        bands = [*residents.bands, *(MonsterGroupSpec((kind,), ONE) for kind in kinds)]
        return Bullet("Monsters", text, stat_lines(english, bands, lair=residents.lair))

    def _describe_object(self, thing: MapObject) -> Bullet:
        english = self._english
        match thing:
            case Door():
                return Bullet(
                    door_name(thing),
                    self._door_details(thing),
                    children=[self._story_text.riddle(thing.riddle)] if thing.riddle else [],
                )
            case FloorTrap():
                return Bullet("Trap", english.trap(thing.trap, "crossing its square"))
            case Link():
                return self._link(thing)
            case Feature():
                return self._feature(thing)

    def _link(self, link: Link) -> Bullet:
        kind = str(link.kind)
        if link.kind == "stairs" or (link.kind == "ladder" and link.to.level != self._level.number):
            kind += " up" if leads_up(link, self._level) else " down"
        name = link.name or kind.capitalize()
        missing_words = " ".join(word for word in kind.split() if word.removesuffix("s") not in name.lower())
        to = f"{missing_words} to {self._english.places.place(link.to)}"
        return Bullet(name, sentences(to, link.description, *gate_notes(self._english, link.gate)))

    def _arrival(self, start: Location, link: Link) -> str:
        name = with_article(link.name or link.kind)
        return sentences(f"by {name} from {self._english.places.place(start)}, one way")

    def _feature(self, feature: Feature) -> Bullet:
        english, named = self._english, feature.name != _DEFAULT_FEATURE_NAME
        holds = f"it holds {english.lots(feature.treasure)}" if feature.treasure else ""
        trick = "a trick of construction, which only a search reveals" if feature.trick else ""
        children = [Bullet("Trap", english.trap(feature.trap, "handling it"))] if feature.trap else []
        children += [self._story_text.riddle(feature.riddle)] if feature.riddle else []
        children += self._story_text.at_feature(feature)
        holds = sentences(holds, *self._terms_of_use(feature))
        if named and len(feature.name) <= _MAX_LABEL_LENGTH and (feature.description or holds or children):
            return Bullet(feature.name.rstrip("."), sentences(feature.description, holds, trick), children=children)
        name = feature.name if named or not feature.description else ""
        return Bullet("", sentences(name, feature.description, holds, trick), children=children)

    def _terms_of_use(self, feature: Feature) -> Iterator[str]:
        if gate := feature.gate:
            yield f"it works only if {self._english.requirement(gate.requires)}"
            yield f"if it refuses: “{gate.refusal}”" if gate.refusal else ""
        if limit := feature.limit:
            times = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
            per = f" in {self._english.duration(limit.per)}" if limit.per else ""
            yield f"it works {times}{per}{' for each character' if limit.each else ''}"

    def _exits(self, room: Room) -> Iterator[Bullet]:
        described: set[str] = set()
        for room_exit in self._passages.exits(room):
            details = self._door_details(room_exit.door) if room_exit.door else ""
            repeated = details in described and len(details) > _SHORT_EXIT
            yield Bullet(
                room_exit.direction.capitalize(), sentences(self._route(room_exit), "as above" if repeated else details)
            )
            described.add(details)

    def _route(self, room_exit: Exit) -> str:
        ends = [
            f"{room.label} (by {joined(map(_door_summary, doors))})" if doors else room.label
            for room, doors in room_exit.rooms
        ]
        if self._level.entrance in room_exit.squares:
            ends.append(self._outside())
        if room_exit.truncated:
            ends.append("beyond")
        lettered = {self._letter_at[each]: each for each in room_exit.squares if each in self._letter_at}
        through = [door_name(room_exit.door)] if room_exit.door else []
        if room_exit.by_corridor:
            through.append("corridor")
        see = f"; see {joined(lettered)}" if ends and lettered else ""
        ends = ends or [f"{self._name_at(square)} ({letter})" for letter, square in lettered.items()]
        return f"{', then '.join(through) or 'opening'} to {joined(ends) or 'a dead end'}{see}"

    def _name_at(self, square: Square) -> str:
        """Names the first thing on a lettered corridor square."""
        match thing := self._in_corridors[square][0]:
            case Door():
                return the_door(thing)
            case FloorTrap():
                return "a trap"
            case Link():
                return with_article(thing.name or thing.kind)
            case Feature():
                return with_article(thing.name.rstrip(".")) if len(thing.name) <= _MAX_LABEL_LENGTH else "a feature"

    def _door_details(self, door: Door) -> str:
        english, name = self._english, door_name(door).lower()
        key = f" (key: {english.item(door.key)})" if door.key else ""
        states = {"secret": door.secret, f"locked{key}": door.locked, "stuck": door.stuck, "standing open": door.open}
        trap = f"trapped: {english.trap(door.trap, 'opening')}" if door.trap else ""
        summary = joined(state for state, holds in states.items() if holds and state not in name)
        return sentences(summary, door.description, *gate_notes(self._english, door.gate, door.id), trap)


def _door_summary(door: Door) -> str:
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


def gate_notes(english: EnglishRenderer, gate: Gate | None, door_id: str = "") -> Iterator[str]:
    if gate is None:
        return
    yield english.gate(gate, door_id)
    if gate.refusal:
        yield f"if it refuses: “{gate.refusal}”"
    if gate.success:
        yield f"if it yields: “{gate.success}”"
