"""The book's text for triggers and quests."""

from collections.abc import Iterable, Iterator

from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.cross_references import trigger_name
from tenfoot.prose import joined, sentences
from tenfoot_engine.model.dungeon import Feature, Room
from tenfoot_engine.model.story import (
    Consequence,
    EventKind,
    EventPattern,
    Has,
    Objective,
    Quest,
    SpawnMonsters,
    Stage,
    Trigger,
    leaves,
)
from tenfoot_engine.model.treasure import ItemLot, Lot
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads, may_cause
from tenfoot_engine.story.topics import Write

_TRIGGER_LABELS = {"entered": "on entering", "used": "if used"}


class StoryText:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english = english
        self._triggers_by_event: dict[tuple[EventKind, str], list[Trigger]] = {}
        for trigger in english.module.triggers:
            self._triggers_by_event.setdefault((trigger.when.kind, trigger.when.subjects[0]), []).append(trigger)

    def events(self) -> list[Section]:
        """The triggers that belong to no room or feature, and so are not in the room key."""
        rooms, triggers = self._english.places.rooms, self._english.module.triggers
        return [
            self._event(each)
            for each in triggers
            if not (each.when.kind == "used" or (each.when.kind == "entered" and each.when.subjects[0] in rooms))
        ]

    def in_room(self, room: Room) -> list[Bullet]:
        kinds = [kind for band in room.residents.bands for kind in band.monsters] if room.residents else []
        return self._place_bullets(
            "entered", room.id, [EventPattern("defeated", tuple(kinds)), _acquired_pattern(room.treasure)]
        )

    def at_feature(self, feature: Feature) -> list[Bullet]:
        return self._place_bullets("used", feature.id, [_acquired_pattern(feature.treasure)])

    def _place_bullets(self, kind: EventKind, subject: str, other_events: list[EventPattern]) -> list[Bullet]:
        """A place's triggers and quest progress. `other_events` are the other events that can happen there."""
        triggers = self._triggers_by_event.get((kind, subject), [])
        patterns = [EventPattern(kind, (subject,)), *other_events]
        writes = [Write(topic) for pattern in patterns for topic in event_reads(pattern)]
        caused = [write for trigger in triggers for does in trigger.do for write in consequence_writes(does)]
        writes += [write for write in caused if write.topic[0] in ("item", "flag")]
        return [*map(self._trigger_bullet, triggers), *self._quest_progress(writes)]

    def _trigger_bullet(self, trigger: Trigger) -> Bullet:
        occasion = f"{_TRIGGER_LABELS[trigger.when.kind]} ({'each time' if trigger.repeat else 'once'})"
        does = [self._english.consequence(each) for each in trigger.do] or ["nothing happens"]
        if trigger.provided:
            does[0] = f"provided that {self._english.requirement(trigger.provided)}, {does[0]}"
        if trigger.name:
            does[0] = f"{occasion}: {does[0]}"
        text = sentences(*does, _refusal(trigger))
        notes = [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
        return Bullet(trigger.name or occasion.capitalize(), text, self._stats(trigger.do), notes)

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
        when = sentences(f"{often} that {self._english.conditional_event(trigger.when, trigger.provided)}:")
        bullets = list(map(self._consequence, trigger.do))
        if trigger.refusal:
            bullets.append(Bullet("", sentences(_refusal(trigger))))
        bullets += [Bullet("Referee", each) for each in paragraphs(trigger.notes)]
        return Section(trigger_name(trigger), prose=[when], bullets=bullets)

    def quest(self, quest: Quest) -> Section:
        starts = (
            f"when {self._english.conditional_event(quest.starts, quest.provided)}" if quest.starts else "at the outset"
        )
        bullets = [Bullet("Given by", sentences(quest.giver))] if quest.giver else []
        bullets.append(Bullet("Begins", sentences(starts)))
        bullets += [self._stage(quest, stage, number) for number, stage in enumerate(quest.stages, 1)]
        won = "the adventure is won" if quest.wins else ""
        if ending := sentences(self._describe_all(quest.rewards), _read_aloud(quest.success), won):
            bullets.append(Bullet("When it is done", ending, self._stats(quest.rewards)))
        bullets += [Bullet("Referee", each) for each in paragraphs(quest.notes)]
        return Section(quest.name, prose=paragraphs(quest.offer), bullets=bullets)

    def _stage(self, quest: Quest, stage: Stage, number: int) -> Bullet:
        children = [Bullet(each.name, sentences(*self._objective_details(each))) for each in stage.objectives]
        if stage.rewards:
            children.append(Bullet("Then", self._describe_all(stage.rewards), self._stats(stage.rewards)))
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

    def _consequence(self, does: Consequence) -> Bullet:
        return Bullet("", self._describe_all([does]), self._stats([does]))

    def _describe_all(self, consequences: Iterable[Consequence]) -> str:
        return sentences(*map(self._english.consequence, consequences))

    def _stats(self, consequences: Iterable[Consequence]) -> list[str]:
        return stat_lines(self._english, [each.spawn for each in consequences if isinstance(each, SpawnMonsters)])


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
