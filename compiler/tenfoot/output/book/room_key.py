"""A level's room key: each room's contents and exits."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tenfoot.output.book.mentions import unmarked
from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.book.people import PeopleSections
from tenfoot.output.book.story import StoryText
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.content import ONE
from tenfoot.output.text.corridor_labels import MapObject, corridor_letters, corridor_objects
from tenfoot.output.text.passages import Exit, LevelConnections, leads_up
from tenfoot.output.text.place_names import corridor_anchor, door_name, the_door
from tenfoot.prose import is_definite, joined, sentences, with_article
from tenfoot_engine.model.dungeon import Door, Feature, FloorTrap, Gate, Level, Link, Restock, Room, RoomMonsters
from tenfoot_engine.model.geometry import Location, Square
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.model.story import TOWN

_MAX_LABEL_LENGTH = 32  # characters, for a name printed in bold
_SHORT_EXIT = 64  # characters: the longest exit text that can share a line
_DEFAULT_FEATURE_NAME = "Feature"  # the name that importers give to an unnamed feature


class RoomKey:
    def __init__(
        self, english: EnglishRenderer, story_text: StoryText, people: PeopleSections, dungeon_id: str, level: Level
    ) -> None:
        self._people, self._dungeon_id = people, dungeon_id
        self._english, self._story_text, self._level = english, story_text, level
        self._passages = LevelConnections(level)
        self._letters = corridor_letters(level)
        self._letter_at = {square: letter for letter, squares in self._letters.items() for square in squares}
        self._in_corridors = corridor_objects(level)
        self._landings: dict[str, list[tuple[Location, Link]]] = {}
        for start, link in english.places.one_way_links:
            if room := english.places.room_at(link.to):
                self._landings.setdefault(room.id, []).append((start, link))
        self._terrain_at = {square: each for each in level.terrain for square in each.squares}
        self._room_contents: dict[str, dict[tuple[type, str], MapObject]] = {}
        placed: tuple[Feature | FloorTrap | Link, ...] = (*level.features, *level.traps, *level.links)
        for each in placed:
            if room := self._passages.rooms.get(each.square):
                self._room_contents.setdefault(room.id, {})[type(each), each.id] = each

    def sections(self) -> list[Section]:
        corridors = [
            Section(
                "Corridor",
                letter,
                bullets=list(map(self._describe_object, self._in_corridors[squares[0]])),
                kind="room",
                anchor=self._corridor_anchor(letter),
            )
            for letter, squares in self._letters.items()
        ]
        return [*map(self._room, self._level.rooms), *corridors]

    def _room(self, room: Room) -> Section:
        """In the order of play: what meets the party, what it can try, what it can take, and where it can go."""
        english, story, things = self._english, self._story_text, list(self._room_contents.get(room.id, {}).values())
        exits = self._passages.exits(room)
        on_entry = room.trap is not None and room.trap.springs == "enter"
        bullets = [Bullet("Trap", english.trap(room.trap, "entering"))] if room.trap and on_entry else []
        bullets += story.on_entering(room)
        bullets += [self._monsters(room.id, room.residents)] if room.residents else []
        bullets += self._people.in_place(room.id)
        terrain = {each.id: each for each in map(self._terrain_at.get, room.squares) if each}.values()
        bullets += map(story.terrain, terrain)
        bullets += [self._describe_object(each) for each in things if not isinstance(each, Link)]
        bullets += map(story.riddle, {e.door.id: e.door.riddle for e in exits if e.door and e.door.riddle}.values())
        if room.trap and not on_entry:
            bullets.append(Bullet("Trap", english.trap(room.trap, "touching the treasure")))
        if room.treasure:
            bullets.append(Bullet("Treasure", sentences(english.lots(room.treasure))))
        bullets += story.in_room(room, [each for each in things if isinstance(each, Feature)])
        changeable = {each.door.id for each in exits if each.door} | {each.id for each in terrain}
        bullets += story.by_the_clock(room, changeable)
        bullets += [Bullet("Referee", text) for text in paragraphs(room.notes)]
        bullets += [self._restock(room.restock, room.residents)] if room.restock else []
        ways = [*self._exits(exits), *(self._describe_object(each) for each in things if isinstance(each, Link))]
        arrivals = [self._arrival(*each) for each in self._landings.get(room.id, ())]
        ways += [Bullet("Way in", text) for text in dict.fromkeys(arrivals)]
        if self._level.entrance in room.squares:
            ways.append(Bullet("Way in", f"From {self._outside()}."))
        if ways:
            short = all(len(unmarked(each.text)) <= _SHORT_EXIT for each in ways)
            bullets.append(Bullet("Exits", children=ways, inline=short))
        return Section(
            room.name,
            room.label,
            paragraphs(room.description),
            bullets=bullets,
            kind="room",
            read_aloud=paragraphs(room.read_aloud),
            anchor=f"room-{room.id}",
        )

    def _corridor_anchor(self, letter: str) -> str:
        return corridor_anchor(self._dungeon_id, self._level.number, letter)

    def corridor_terrain(self) -> list[Bullet]:
        rooms = self._passages.rooms
        return [self._story_text.terrain(each) for each in self._level.terrain if rooms.keys().isdisjoint(each.squares)]

    def _outside(self) -> str:
        return "outside" if self._english.module.overland else self._english.places.place(TOWN)

    def _restock(self, restock: Restock, first: RoomMonsters | None) -> Bullet:
        english = self._english
        what = joined([*map(english.band, restock.bands), *filter(None, [english.lots(restock.treasure)])])
        span = english.duration(restock.after)
        when = (
            f"every {span} while it is empty, a {restock.chance} chance of"
            if restock.chance
            else f"{span} after it is cleared:"
        )
        new = [each for each in restock.bands if not (first and each in first.bands)]
        return Bullet("Restocking", sentences(f"{when} {what}"), stat_lines(english, new))

    def _monsters(self, room_id: str, residents: RoomMonsters) -> Bullet:
        english = self._english
        behaviour = [
            residents.stance and residents.stance.replace("attacks", "attack on sight"),
            residents.asleep and "asleep: a thief who moves silently can rob them",
            residents.aware and "never surprised",
            residents.alignment,
            residents.lair and "with the leaders and companions of a lair",
        ]
        who = english.residents(residents)
        tables = [english.mention("the order of battle", "alarms")] if residents.alarm else []
        tables += [english.mention("their round", f"patrol-{room_id}")] if residents.patrol else []
        see = f"see {joined(tables)}" if tables else ""
        text = sentences(who, ", ".join(each for each in behaviour if each), *english.encounter_notes(residents), see)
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
        holds = f"holds {english.lots(feature.treasure)}" if feature.treasure else ""
        trick = "a trick of construction, which only a search reveals" if feature.trick else ""
        children = [Bullet("Trap", english.trap(feature.trap, "handling it"))] if feature.trap else []
        children += [self._story_text.riddle(feature.riddle)] if feature.riddle else []
        children += self._story_text.at_feature(feature)
        holds = sentences(holds, *self._terms_of_use(feature))
        if (
            named
            and len(feature.name) <= _MAX_LABEL_LENGTH
            and len(children) == 1
            and not (feature.description or holds or trick)
        ):
            (only,) = children
            return replace(only, label=feature.name.rstrip("."), text=sentences(f"{only.label}:", only.text))
        if named and len(feature.name) <= _MAX_LABEL_LENGTH and (feature.description or holds or children):
            return Bullet(feature.name.rstrip("."), sentences(feature.description, holds, trick), children=children)
        name = feature.name if named or not feature.description else ""
        return Bullet("", sentences(name, feature.description, holds, trick), children=children)

    def _terms_of_use(self, feature: Feature) -> Iterator[str]:
        if gate := feature.gate:
            yield f"works only if {self._english.requirement(gate.requires)}"
            yield f"if not: “{gate.refusal}”" if gate.refusal else ""
        if limit := feature.limit:
            times = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
            per = f" in {self._english.duration(limit.per)}".replace(" in 1 day", " a day") if limit.per else ""
            yield f"works {times}{per}{' for each character' if limit.each else ''}"

    def _exits(self, exits: list[Exit]) -> Iterator[Bullet]:
        described: set[str] = set()
        for room_exit in exits:
            details = self._door_details(room_exit.door) if room_exit.door else ""
            repeated = details in described and len(unmarked(details)) > _SHORT_EXIT
            yield Bullet(
                room_exit.direction.capitalize(), sentences(self._route(room_exit), "as above" if repeated else details)
            )
            described.add(details)

    def _route(self, room_exit: Exit) -> str:
        ends = [
            self._english.mention(room.label, f"room-{room.id}") + _doors_on_the_way(doors)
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
        marks = {
            self._english.mention(f"({letter})", self._corridor_anchor(letter)): at for letter, at in lettered.items()
        }
        see = f", past {joined(marks)}" if ends and marks else ""
        ends = ends or [f"{self._name_at(square)} {mark}" for mark, square in marks.items()]
        return f"{' and '.join(through) or 'opening'} to {joined(ends) or 'a dead end'}{see}"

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
        trap = sentences("trapped", english.trap(door.trap, "opening")) if door.trap else ""
        summary = joined(state for state, holds in states.items() if holds and state not in name)
        return sentences(summary, door.description, *gate_notes(self._english, door.gate, door.id), trap)


def _doors_on_the_way(doors: Iterable[Door]) -> str:
    """Those that may stop the party, such as ` (locked door)`. Each one's own room has the details."""
    found = []
    for door in doors:
        name = door_name(door).lower()
        states = {"secret": door.secret, "locked": door.locked, "stuck": door.stuck, "trapped": door.trap}
        held = [state for state, holds in states.items() if holds and state not in name]
        if door.gate and name == "door":
            held.append("barred")
        if is_definite(door_name(door)):
            found.append(", ".join([the_door(door), *held]))
        elif held or name != "door":
            found.append(f"{', '.join(held)} {name}".strip())
    return f" ({joined(found)})" if found else ""


def gate_notes(english: EnglishRenderer, gate: Gate | None, door_id: str = "") -> Iterator[str]:
    if gate is None:
        return
    yield english.gate(gate, door_id)
    if gate.refusal:
        yield f"if not: “{gate.refusal}”"
    if gate.success:
        yield f"when it opens: “{gate.success}”"
