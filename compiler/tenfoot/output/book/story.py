"""The book's text for triggers and quests."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from tenfoot.output.book.consequences import steps
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.book.timetables import is_on_timetable
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.cross_references import trigger_name
from tenfoot.prose import joined, sentences
from tenfoot_engine.model.dungeon import Feature, Riddle, Room, Terrain, TerrainKind
from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    Consequence,
    EventKind,
    EventPattern,
    Has,
    InPlace,
    Journal,
    Objective,
    Quest,
    Stage,
    Trigger,
    flatten,
    leaves,
)
from tenfoot_engine.model.treasure import ItemLot, Lot
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads, may_cause
from tenfoot_engine.story.scripts import Script
from tenfoot_engine.story.variables import Write

_FAILS = ", it does not happen"
_TRIGGER_LABELS = {"entered": "on entering", "used": "if used"}


class StoryText:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english = english
        self._triggers_by_event: dict[tuple[EventKind, str], list[Trigger]] = {}
        for trigger in (each for each in english.module.triggers if each.origin not in ("captive", "deed", "ending")):
            key = _place_of(trigger, english.places.rooms) or (trigger.when.kind, trigger.when.subjects[0])
            self._triggers_by_event.setdefault(key, []).append(trigger)

    def events(self) -> list[Section]:
        """The triggers that belong to no room or feature, and so are not in the room key."""
        rooms, triggers = self._english.places.rooms, self._english.module.triggers
        return [
            self._event(each)
            for each in triggers
            if each.origin == "trigger" and not (is_on_timetable(each.when) or _place_of(each, rooms))
        ]

    def in_room(self, room: Room) -> list[Bullet]:
        kinds = [kind for band in room.residents.bands for kind in band.monsters] if room.residents else []
        return self._place_bullets(
            "entered",
            room.id,
            [
                EventPattern("defeated", tuple(kinds)),
                EventPattern("cleared", (room.id,)),
                _acquired_pattern(room.treasure),
            ],
        )

    def at_feature(self, feature: Feature) -> list[Bullet]:
        return self._place_bullets("used", feature.id, [_acquired_pattern(feature.treasure)])

    def riddle(self, riddle: Riddle) -> Bullet:
        wrong = [each for each in self._triggers_by_event.get(("answered", riddle.id), []) if each.when.detail is False]
        answers = f"answer: {joined(riddle.answers, 'or')}" if riddle.answers else "it has no answer"
        return Bullet(
            "Riddle",
            sentences(
                f"“{riddle.asks}”",
                answers,
                "the party may have heard it: see “Rumours and lore”" if riddle.lore else "",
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
            *(replace(each, label=f"As {each.label.lower()}") for each in changed if each.text or each.children),
        ]
        kind = first.label if terrain.name and terrain.name != first.label else ""
        return Bullet(terrain.name or first.label, sentences(kind, terrain.description, first.text), children=children)

    def _terrain_kind(self, kind: TerrainKind) -> Bullet:
        english, gate = self._english, kind.gate
        facts = [
            f"each square takes as long as {kind.cost}" if kind.cost > 1 else "",
            "it blocks sight" if kind.blocks_sight else "",
        ]
        if gate:
            facts.append("it cannot be crossed" if gate.requires == AnyOf(()) else english.gate(gate))
        labels: dict[EventKind, str] = {"stepped_into": "On entering", "stayed_in": "Each turn"}
        triggers = [each for event in labels for each in self._triggers_by_event.get((event, kind.id), [])]
        return Bullet(
            kind.name,
            sentences(*facts),
            children=[steps(english, each.do, labels[each.when.kind]) for each in triggers],
        )

    def endings(self) -> list[Section]:
        english, found = self._english, []
        for ending in english.module.endings:
            causes = map(self._cause_of_ending, english.references.scripts_that_end(ending.id))
            found.append(
                Section(
                    ending.name, prose=[sentences(f"a {ending.outcome}", *causes)], read_aloud=paragraphs(ending.text)
                )
            )
        return found

    def _cause_of_ending(self, script: Script) -> str:
        if isinstance(script, Quest):
            return f"it follows from the quest “{script.name}”"
        verb = "it comes" if script.origin == "ending" else "it may come"
        return f"{verb} when {self._english.conditional_event(script.when, script.provided)}"

    def _place_bullets(self, kind: EventKind, subject: str, other_events: list[EventPattern]) -> list[Bullet]:
        """A place's triggers and quest progress. `other_events` are the other events that can happen there."""
        triggers = self._triggers_by_event.get((kind, subject), [])
        patterns = [EventPattern(kind, (subject,)), *other_events]
        writes = [Write(variable) for pattern in patterns for variable in event_reads(pattern)]
        caused = [write for trigger in triggers for does in flatten(trigger.do) for write in consequence_writes(does)]
        writes += [write for write in caused if write.variable[0] in ("item", "flag")]
        return [*map(self._trigger_bullet, triggers), *self._quest_progress(writes)]

    def _trigger_bullet(self, trigger: Trigger) -> Bullet:
        english, often = self._english, "each time" if trigger.repeat else "once"
        usual = _TRIGGER_LABELS.get(trigger.when.kind)
        occasion = f"{usual or f'when {english.event(trigger.when)}'} ({often})"
        if trigger.origin == "feature":
            occasion = _TRIGGER_LABELS["used"]
        leads = [f"{occasion}:"] if trigger.name or not usual else []
        leads += [f"provided that {english.requirement(trigger.provided)},"] if trigger.provided else []
        leads += ["it does not happen;"] if trigger.before else []
        label = trigger.name or (occasion.capitalize() if usual else trigger_name(trigger))
        bullet = steps(english, _does(trigger), label, " ".join(leads))
        notes = [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
        return replace(bullet, text=sentences(bullet.text, _refusal(trigger)), children=[*bullet.children, *notes])

    def _quest_progress(self, writes: list[Write]) -> Iterator[Bullet]:
        english = self._english
        for quest in english.module.quests:
            if quest.starts and _matches_any(quest.starts, writes):
                when = english.conditional_event(quest.starts, quest.provided, here=True)
                yield Bullet("Quest", f"“{quest.name}” begins when {when}.")
            for objective in (each for stage in quest.stages for each in stage.objectives):
                if _matches_any(objective.when, writes):
                    verb = "counts one" if objective.count > 1 else "is met"
                    when = english.conditional_event(objective.when, objective.provided, here=True)
                    met = f"“{objective.name}”, of the quest “{quest.name}”, {verb} when {when}"
                    yield Bullet("Objective", sentences(met, _ending(quest, objective)))
                elif wanted := _required_items(objective, writes):
                    needs = joined(english.the_item(each) for each in wanted)
                    yield Bullet("Objective", f"“{objective.name}”, of the quest “{quest.name}”, needs {needs}.")

    def _event(self, trigger: Trigger) -> Section:
        often = "each time" if trigger.repeat else "the first time"
        event = self._english.conditional_event(trigger.when, trigger.provided)
        when = sentences(f"{often} that {event}{_FAILS if trigger.before else ''}:")
        bullets = [steps(self._english, [each]) for each in _does(trigger)]
        if trigger.refusal:
            bullets.append(Bullet("", sentences(_refusal(trigger))))
        bullets += [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
        return Section(trigger_name(trigger), prose=[when], bullets=bullets)

    def quest(self, quest: Quest) -> Section:
        starts = (
            f"when {self._english.conditional_event(quest.starts, quest.provided)}" if quest.starts else "at the outset"
        )
        bullets = [Bullet("Given by", sentences(self._english.people.giver(quest)))] if quest.giver else []
        bullets.append(Bullet("Begins", sentences(starts)))
        bullets += [self._stage(quest, stage, number) for number, stage in enumerate(quest.stages, 1)]
        if quest.fails:
            fails = f"when {self._english.conditional_event(quest.fails, quest.fails_provided)}"
            bullets.append(Bullet("It fails", sentences(fails, _read_aloud(quest.failure))))
        won = "the adventure is won" if quest.wins else ""
        done = steps(self._english, quest.rewards) if quest.rewards else Bullet("")
        if (ending := sentences(done.text, _read_aloud(quest.success), won)) or done.children:
            bullets.append(replace(done, label="When it is done", text=ending))
        bullets += [Bullet("Referee", each) for each in paragraphs(quest.notes)]
        return Section(quest.name, prose=paragraphs(quest.offer), bullets=bullets)

    def _stage(self, quest: Quest, stage: Stage, number: int) -> Bullet:
        children = [Bullet(each.name, sentences(*self._objective_details(each))) for each in stage.objectives]
        if stage.rewards:
            children.append(steps(self._english, stage.rewards, "Then"))
        text = sentences(_read_aloud(stage.offer), "any one is enough" if stage.completion == "any" else "")
        return Bullet(f"Stage {number}, {stage.name}" if quest.stages[1:] else "Objectives", text, children=children)

    def _objective_details(self, objective: Objective) -> Iterator[str]:
        times = f", {objective.count} times" if objective.count > 1 else ""
        yield f"met when {self._english.conditional_event(objective.when, objective.provided)}{times}"
        if objective.optional:
            yield "it is optional"
        if objective.reveal:
            yield f"it is hidden until {self._english.conditional_event(objective.reveal, objective.reveal_provided)}"
        elif objective.hidden:
            yield "it is hidden"
        if objective.offer:
            yield f"when it is set: “{objective.offer}”"
        if objective.success:
            yield f"when it is met: “{objective.success}”"


def _place_of(trigger: Trigger, rooms: Container[str]) -> tuple[EventKind, str] | None:
    """The feature or room in whose entry it is printed, as the event of using or entering that."""
    when, provided = trigger.when, trigger.provided
    if trigger.origin not in ("trigger", "feature") or is_on_timetable(when):
        return None
    if when.kind == "used":
        return "used", when.subjects[0]
    named = [when.subjects[0]] if when.kind in ("entered", "left", "cleared") else []
    tests = provided.all if isinstance(provided, AllOf) else (provided,)
    named += [when.within or "", *(each.place for each in tests if isinstance(each, InPlace))]
    return next((("entered", each) for each in named if each in rooms), None)


def _does(trigger: Trigger) -> tuple[Consequence, ...]:
    return (Journal(trigger.before.block),) if trigger.before and trigger.before.block else trigger.do


def _acquired_pattern(lots: Iterable[Lot]) -> EventPattern:
    return EventPattern("acquired", tuple(lot.item for lot in lots if isinstance(lot, ItemLot)))


def _matches_any(pattern: EventPattern, writes: list[Write]) -> bool:
    return any(may_cause(write, pattern) for write in writes)


def _required_items(objective: Objective, writes: list[Write]) -> list[str]:
    """The items that the objective requires and that can be obtained here."""
    asked = [leaf.has for leaf, helps in leaves(objective.provided) if helps and isinstance(leaf, Has)]
    return [each for each in asked if _matches_any(EventPattern("acquired", (each,)), writes)]


def _ending(quest: Quest, objective: Objective) -> str:
    last = quest.stages[-1]
    needed = [each for each in last.objectives if not each.optional]
    if objective.count > 1 or objective not in needed or (needed[1:] and last.completion == "all"):
        return ""
    return "that wins the adventure" if quest.wins else "that ends the quest"


def _refusal(trigger: Trigger) -> str:
    return f"otherwise, {_read_aloud(trigger.refusal)}" if trigger.refusal else ""


def _read_aloud(text: str) -> str:
    return f"tell the players: “{text}”" if text else ""
