"""Lowers people and their topics, and the rooms whose monsters have topics."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.monsters import lower_monster
from tenfoot.language.lower.room_sides import RoomSide
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.phrases.hire import parse_hire
from tenfoot.language.schema import content, places
from tenfoot.language.schema import people as source
from tenfoot.language.scope import Scope
from tenfoot.prose import natural_order, plural, title_from_id
from tenfoot.syntax.findings import Span
from tenfoot.syntax.models import fields_by_key
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.classes import language_id
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import Gate, Room, RoomMonsters
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import Person, Topic, person_kind
from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    Cleared,
    EventPattern,
    FlagIs,
    HasMember,
    InPlace,
    JoinParty,
    Requirement,
    SetFlag,
    Trigger,
)
from tenfoot_engine.rules.character_creation import average_character
from tenfoot_engine.rules.rulebook import Rulebook

MAX_APPLICANTS = 20
_USUAL_KIND = "normal human"
_MONSTER_FIELDS = tuple(name for name in fields_by_key(content.Monster) if name not in ("name", "description"))
_OF_A_CHARACTER = ("hp", "alignment")


class PeopleBuilder:
    def __init__(self, scope: Scope, story: StoryLowerer, sides: dict[str, RoomSide]) -> None:
        self._scope, self._story, self._sides = scope, story, sides
        spoken = [[language_id(name) for name in each.languages] for each in scope.world.classes.values()]
        shared = [each for each in next(iter(spoken), []) if all(each in others for others in spoken)]
        self._common = [each for each in shared if each != "alignment"]

    def build_person(self, person_id: str, written: source.Person, owner: Node) -> Person:
        scope, at, side = self._scope, owner / person_id, self._sides.get(written.at)
        name, resident = written.name or title_from_id(person_id), side is not None and person_id in side.people
        place = scope.resolve_kind(written.at, at / "at", "room", "town")
        monster = None if written.class_ else self._monster(person_id, written, owner)
        character = self._character(written, written.class_, at) if written.class_ else None
        faction = scope.resolve_faction(written.faction, at / "faction")
        alignments = (
            monster.alignments if monster else [character.alignment] if character and character.alignment else []
        )
        kind = [written.like or ""] if character is None else []
        languages, understands = self._languages(written, kind, character, alignments, at)
        if written.captive:
            self._add_rescue(person_id, written.at, at / "captive", in_room=place != "town")
        lowered = Person(
            person_id,
            name,
            written.at,
            monster,
            character,
            resident=resident,
            stance=written.stance,
            faction=(side.faction or "") if side and resident else faction,
            description=(written.description or "").strip(),
            wants=written.wants.strip(),
            greeting=written.greeting.strip(),
            notes=written.notes.strip(),
            languages=languages,
            understands=understands,
            topics=self._topics(person_id, written.topics, at, "", {}),
            captive=written.captive,
            hire=parse_hire(scope.world, written.hire, at / "hire", scope.findings) if written.hire else None,
        )
        return scope.record_entry_origin(lowered, owner, person_id)

    def build_group(self, room: Room, written: places.Keyed, at: Node) -> Person:
        """A Person that holds the `topics` of a room's monsters."""
        scope, residents = self._scope, room.residents
        if scope.is_declared(room.id, "person"):
            scope.findings.error("duplicate-key", at.key_span("topics"), f"`{room.id}` is also a person", "rename one")
        kinds = [scope.monsters[kind] for band in (residents.bands if residents else ()) for kind in band.monsters][:1]
        names, alignments = [each.name for each in kinds], kinds[0].alignments if kinds else ()
        languages, understands = self._languages(written, names, None, alignments, at)
        lowered = Person(
            room.id,
            _group_name(residents, kinds[0].block) if residents and kinds else f"Those in {room.name}",
            room.id,
            resident=True,
            stance=residents.stance if residents else None,
            faction=residents.faction if residents else "",
            greeting=written.greeting.strip(),
            languages=languages,
            understands=understands,
            topics=self._topics(room.id, written.topics, at, "", {}),
        )
        return scope.record_origin(lowered, at, at.key_span("topics"))

    def _monster(self, person_id: str, written: source.Person, owner: Node) -> Monster | None:
        scope = self._scope
        scope.warn_no_effect(owner / person_id, ("level",), "`class`")
        if not (written.like or written.stats or written.hd):
            usual = {"like": _USUAL_KIND} if scope.monster_names.find(_USUAL_KIND) else {"hd": 1, "attacks": "1d6"}
            written = written.changed(**usual)
        monster, hp = lower_monster(scope, person_id, written, owner, {})
        if monster is None:
            return None
        monster = replace(monster, id=person_kind(person_id), description=(written.description or "").strip())
        return replace(monster, hp=Dice.fixed(hp[0]), average_hp=hp[0]) if hp else monster

    def _character(self, written: source.Person, class_name: str, at: Node) -> MemberSpec:
        scope, world = self._scope, self._scope.world
        for name in (name for name in _MONSTER_FIELDS if name in at.keys and name not in _OF_A_CHARACTER):
            scope.findings.error("unknown-field", at.key_span(name), f"`{name}` does not go with `class`", "keep one")
        class_id = scope.resolve_choice("class", slug(class_name), at / "class", list(world.classes))
        if class_id in world.classes and written.level > (highest := len(world.classes[class_id].levels)):
            scope.error("bad-value", at / "level", f"this class rises no higher than level {highest}", "lower it")
        hp = int(text) if re.fullmatch("[1-9][0-9]{0,4}", text := str(written.hp)) else None
        if hp is None and written.hp is not None:
            scope.error("bad-value", at / "hp", "a character's hit points are a plain number", "such as `8`")
        alignment = written.alignment and scope.resolve_choice(
            "alignment", written.alignment, at / "alignment", list(world.rules.creation.alignments)
        )
        spec = MemberSpec(class_id, written.level, hp=hp, alignment=alignment)
        return average_character(self._rulebook, spec) if class_id in world.classes else spec

    @cached_property
    def _rulebook(self) -> Rulebook:
        return Rulebook(self._scope.world, Module("", ()))

    def _languages(
        self,
        written: source.Speaker,
        kinds: list[str],
        character: MemberSpec | None,
        alignments: Sequence[str],
        at: Node,
    ) -> tuple[tuple[str, ...], Requirement | None]:
        """With what the party needs to talk to them. Those of one alignment also share its language."""
        scope, world = self._scope, self._scope.world
        spoken = [scope.resolve_language(each, at / "speaks" / n) for n, each in enumerate(ensure_list(written.speaks))]
        if not spoken:
            own = world.classes.get(character.class_id or "") if character else None
            names = [*map(language_id, own.languages if own else ()), *map(slug, kinds)]
            spoken = [*self._common, *(each for each in names if each in world.languages)]
        if not written.speaks or not set(spoken).isdisjoint(self._common):
            return tuple(dict.fromkeys(spoken)), None
        tests = [HasMember("speaks", each) for each in spoken]
        tests += [HasMember("alignment", alignments[0])] if len(alignments) == 1 else []
        return tuple(dict.fromkeys(spoken)), scope.record_origin(AnyOf(tuple(tests)), at / "speaks")

    def _topics(
        self, person_id: str, written: dict[str, source.Topic], holder: Node, parent: str, taken: dict[str, Span]
    ) -> tuple[Topic, ...]:
        scope, owner, found = self._scope, holder / "topics", list[Topic]()
        for key, topic in written.items():
            span = owner.key_span(key)
            if key in taken:
                message = f"`{key}` is already the id of the topic on {taken[key].describe_relative_to(span)}"
                scope.findings.error("duplicate-key", span, message, "rename one")
            taken[key] = span
            found.append(self._topic(person_id, key, topic, owner, parent))
            found += self._topics(person_id, topic.topics, owner / key, key, taken) if topic.topics else ()
        return tuple(found)

    def _topic(self, person_id: str, key: str, written: source.Topic, owner: Node, parent: str) -> Topic:
        scope, story, at = self._scope, self._story, owner / key
        requires, gate = story.optional_requirement(written.if_, at / "if"), None
        if requires is None:
            scope.warn_no_effect(at, ("refusal",), "`if`")
        else:
            gate = scope.record_origin(Gate(requires, each_time=True, refusal=written.refusal.strip()), at / "if")
        ask, words = (written.ask or title_from_id(key)).strip(), tuple(ensure_list(written.words))
        topic = Topic(key, person_id, ask, written.says.strip(), gate, parent, written.repeat, words)
        do = (*story.consequences(written.do, at / "do"), SetFlag(builtin_flag("asked", topic.key), True))
        trigger = Trigger(f"{topic.key}/topic", EventPattern("asked", (topic.key,)), do, repeat=True, origin="topic")
        story.triggers.append(scope.record_entry_origin(trigger, owner, key))
        return scope.record_entry_origin(topic, owner, key)

    def _add_rescue(self, person_id: str, room_id: str, at: Node, *, in_room: bool) -> None:
        scope = self._scope
        if not in_room:
            scope.error("bad-value", at, "a captive must be held in a room", "change `at`, or remove this")
            return
        free = AllOf((InPlace(room_id), Cleared(room_id), FlagIs(builtin_flag("moved", person_id), False)))
        join = (scope.record_origin(JoinParty(person_id), at),)
        for when in (EventPattern("entered", (room_id,)), EventPattern("cleared", (room_id,))):
            trigger = Trigger(f"{person_id}/{when.kind}/captive", when, join, free, origin="captive")
            self._story.triggers.append(scope.record_origin(trigger, at))


def lower_applicants(scope: Scope, written: int | str | None, at: Node) -> Dice | None:
    dice = None if written is None else scope.parse_with(Dice.parse, written, at)
    if dice is not None and dice.highest > MAX_APPLICANTS:
        scope.error("too-large", at, f"at most {MAX_APPLICANTS} can be for hire", "use smaller dice")
    return dice


def _group_name(residents: RoomMonsters, block: str) -> str:
    name = natural_order(block).lower()
    return f"The {name if sum(band.count.highest for band in residents.bands) == 1 else plural(name)}"
