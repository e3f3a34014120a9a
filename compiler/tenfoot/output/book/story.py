"""The book's text for triggers, riddles, terrain and endings."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from tenfoot.output.book.consequences import says_nothing, steps
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.book.quests import QuestText
from tenfoot.output.text.adventure import EnglishRenderer, read_out
from tenfoot.output.text.cross_references import is_on_timetable
from tenfoot.prose import capitalised, joined, sentences
from tenfoot_engine.model.dungeon import FLOOR, Feature, Riddle, Room, Terrain, TerrainKind
from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    Consequence,
    EventKind,
    EventPattern,
    InPlace,
    Journal,
    Quest,
    Trigger,
    flatten,
)
from tenfoot_engine.model.treasure import ItemLot, Lot
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads
from tenfoot_engine.story.scripts import Script
from tenfoot_engine.story.variables import Write

_OCCASIONS = {"entered": "on entering", "used": "if used", "left": "on leaving", "cleared": "once it is cleared"}


class StoryText:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english = english
        self.quests = QuestText(english)
        self._triggers_by_event: dict[tuple[EventKind, str], list[Trigger]] = {}
        for trigger in (each for each in english.module.triggers if each.origin not in ("captive", "deed", "ending")):
            key = english.references.home_of(trigger) or (trigger.when.kind, trigger.when.subjects[0])
            self._triggers_by_event.setdefault(key, []).append(trigger)

    def events(self) -> Section:
        """The triggers that belong to no room or feature. Those with names have entries of their own."""
        english = self._english
        loose = [
            each
            for each in english.module.triggers
            if each.origin == "trigger"
            and not (is_on_timetable(each.when) or english.references.home_of(each) or self._is_silent(each))
        ]
        named = [
            Section(each.name, bullets=[self._trigger_bullet(replace(each, name=""))], anchor=f"event-{each.id}")
            for each in loose
            if each.name
        ]
        unnamed = [self._trigger_bullet(each) for each in loose if not each.name]
        return Section("Events", bullets=unnamed, sections=named, anchor="events")

    def on_entering(self, room: Room) -> list[Bullet]:
        triggers = self._triggers_by_event.get(("entered", room.id), [])
        return self._trigger_bullets([each for each in triggers if each.when.kind == "entered"], room.id)

    def in_room(self, room: Room, features: Iterable[Feature]) -> list[Bullet]:
        """What may happen later, and the quests that the room has a part in."""
        kinds = [kind for band in room.residents.bands for kind in band.monsters] if room.residents else []
        triggers = self._triggers_by_event.get(("entered", room.id), [])
        events = [
            EventPattern("entered", (room.id,)),
            EventPattern("defeated", tuple(kinds)),
            EventPattern("cleared", (room.id,)),
            _acquired_pattern(room.treasure),
        ]
        later = self._trigger_bullets([each for each in triggers if each.when.kind != "entered"], room.id)
        for feature in features:
            events += [EventPattern("used", (feature.id,)), _acquired_pattern(feature.treasure)]
            triggers = [*triggers, *self._triggers_by_event.get(("used", feature.id), [])]
        writes = [Write(variable) for pattern in events for variable in event_reads(pattern)]
        caused = [write for trigger in triggers for does in flatten(trigger.do) for write in consequence_writes(does)]
        return later + self.quests.progress(writes + [each for each in caused if each.variable[0] in ("item", "flag")])

    def by_the_clock(self, room: Room, things: Collection[str]) -> list[Bullet]:
        english = self._english
        timers = [each.when.timer for each in english.references.timed_changes(room.id, sorted(things))]
        times = joined(
            f"{'every' if each.repeats else 'after'} {english.duration(each.delay)}" for each in timers if each
        )
        return [Bullet("Changes", sentences(f"{times}: see {english.mention('the timetable', 'timetable')}"))] * bool(
            times
        )

    def at_feature(self, feature: Feature) -> list[Bullet]:
        return self._trigger_bullets(self._triggers_by_event.get(("used", feature.id), []), feature.id)

    def riddle(self, riddle: Riddle) -> Bullet:
        wrong = [each for each in self._triggers_by_event.get(("answered", riddle.id), []) if each.when.detail is False]
        answers = f"answer: {joined(riddle.answers, 'or')}" if riddle.answers else "it has no answer"
        return Bullet(
            "Riddle",
            sentences(
                f"“{riddle.asks}”",
                answers,
                f"the party may have heard it: see {self._english.mention('“Rumours and lore”', 'lore')}"
                if riddle.lore
                else "",
            ),
            children=[steps(self._english, each.do, "Wrong answer") for each in wrong],
        )

    def terrain(self, terrain: Terrain) -> Bullet:
        """As it is at the outset, and then each kind that it can become."""
        english = self._english
        later = dict.fromkeys(each for each in english.references.kinds_of(terrain.id) if each != terrain.kind)
        first = self._terrain_kind(english.terrain_kinds[terrain.kind])
        changed = [self._terrain_kind(english.terrain_kinds[each]) for each in later]
        children = [
            *first.children,
            *(
                replace(each, label=f"If it turns to {each.label.lower()}")
                for each in changed
                if each.text or each.children
            ),
        ]
        kind = first.label if terrain.name and terrain.name != first.label and terrain.kind != FLOOR else ""
        return Bullet(terrain.name or first.label, sentences(kind, terrain.description, first.text), children=children)

    def _terrain_kind(self, kind: TerrainKind) -> Bullet:
        english, gate = self._english, kind.gate
        facts = [
            ("movement is halved" if kind.cost == 2 else f"crossing takes {kind.cost} times as long") * (kind.cost > 1),
            "blocks sight" if kind.blocks_sight else "",
        ]
        if gate:
            facts.append("impassable" if gate.requires == AnyOf(()) else english.gate(gate))
        labels: dict[EventKind, str] = {
            "stepped_into": "On entering",
            "stayed_in": "Each turn",
            "fought_in": "Each round of a fight",
        }
        triggers = [each for event in labels for each in self._triggers_by_event.get((event, kind.id), [])]
        return Bullet(
            kind.name,
            sentences(kind.description, *facts),
            children=[steps(english, each.do, labels[each.when.kind]) for each in triggers],
        )

    def endings(self) -> list[Section]:
        english, found = self._english, []
        for ending in english.module.endings:
            causes = map(self._cause_of_ending, english.references.scripts_that_end(ending.id))
            found.append(
                Section(
                    ending.name,
                    prose=[sentences(f"a {ending.outcome}", *causes)],
                    read_aloud=paragraphs(ending.text),
                    anchor=f"ending-{ending.id}",
                )
            )
        return found

    def _cause_of_ending(self, script: Script) -> str:
        if isinstance(script, Quest):
            return f"it follows from the quest {self._english.quest(script.id)}"
        verb = "it comes" if script.origin == "ending" else "it may come"
        return f"{verb} when {self._english.conditional_event(script.when, script.provided)}"

    def _is_silent(self, trigger: Trigger) -> bool:
        return says_nothing(self._english, _does(trigger)) and not (trigger.notes or trigger.refusal or trigger.before)

    def _trigger_bullets(self, triggers: list[Trigger], here: str) -> list[Bullet]:
        return [self._trigger_bullet(each, here) for each in triggers if not self._is_silent(each)]

    def _trigger_bullet(self, trigger: Trigger, here: str = "") -> Bullet:
        """`here` is the room or feature under which it is printed."""
        english, when = self._english, trigger.when
        usual = _OCCASIONS.get(when.kind) if when.subjects[0] == here else None
        event = english.event(replace(when, within=None) if when.within == here else when)
        occasion = usual or f"{'if' if trigger.before else 'when'} {event}"
        occasion += "" if trigger.repeat or trigger.origin == "feature" or when.kind == "cleared" else " (once)"
        tests = trigger.provided.all if isinstance(trigger.provided, AllOf) else (trigger.provided,)
        others = tuple(each for each in tests if each and each != InPlace(here))
        leads = [f"{occasion}:"] if trigger.name else []
        leads += [f"if {english.requirement(AllOf(others) if others[1:] else others[0])},"] if others else []
        leads += ["it fails;"] if trigger.before else []
        bullet = steps(english, _does(trigger), trigger.name or capitalised(occasion), " ".join(leads))
        notes = [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
        return replace(bullet, text=sentences(bullet.text, _refusal(trigger)), children=[*bullet.children, *notes])


def _does(trigger: Trigger) -> tuple[Consequence, ...]:
    return (Journal(trigger.before.block),) if trigger.before and trigger.before.block else trigger.do


def _acquired_pattern(lots: Iterable[Lot]) -> EventPattern:
    return EventPattern("acquired", tuple(lot.item for lot in lots if isinstance(lot, ItemLot)))


def _refusal(trigger: Trigger) -> str:
    return f"otherwise, {read_out(trigger.refusal)}" if trigger.refusal else ""
