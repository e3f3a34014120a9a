"""The book's text for triggers and quests."""

from collections.abc import Iterable, Iterator

from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Point, Section, paragraphs
from tenfoot.output.text.adventure import English
from tenfoot.output.text.cross_references import trigger_name
from tenfoot.prose import joined, sentences
from tenfoot_engine.model.dungeon import Feature, Room
from tenfoot_engine.model.story import (
    Consequence,
    Cue,
    CueKind,
    Give,
    Has,
    Objective,
    Quest,
    Set,
    Spawn,
    Stage,
    Trigger,
    leaves,
)
from tenfoot_engine.model.treasure import ItemLot, Lot

_OCCASIONS = {"entered": "on entering", "used": "if used"}


class Plot:
    def __init__(self, english: English) -> None:
        self._english = english
        self._cued: dict[tuple[CueKind, str], list[Trigger]] = {}
        for trigger in english.module.triggers:
            self._cued.setdefault((trigger.when.kind, trigger.when.subjects[0]), []).append(trigger)

    def events(self) -> list[Section]:
        """The triggers that belong to no room or feature, and so are not in the room key."""
        rooms, triggers = self._english.places.rooms, self._english.module.triggers
        return [
            self._event(each)
            for each in triggers
            if not (each.when.kind == "used" or (each.when.kind == "entered" and each.when.subjects[0] in rooms))
        ]

    def in_room(self, room: Room) -> list[Point]:
        kinds = [kind for band in room.residents.bands for kind in band.monsters] if room.residents else []
        return self._upon("entered", room.id, [Cue("defeated", tuple(kinds)), _finding(room.treasure)])

    def at_feature(self, feature: Feature) -> list[Point]:
        return self._upon("used", feature.id, [_finding(feature.treasure)])

    def _upon(self, kind: CueKind, subject: str, other_events: list[Cue]) -> list[Point]:
        """A place's triggers and quest progress. `other_events` are the other events that can happen there."""
        triggers = self._cued.get((kind, subject), [])
        patterns = [Cue(kind, (subject,)), *other_events]
        for does in (does for trigger in triggers for does in trigger.do):
            if isinstance(does, Give):
                patterns.append(Cue("acquired", (does.give,)))
            elif isinstance(does, Set):
                patterns.append(Cue("flag", (does.set,), does.to))
        return [*map(self._keyed, triggers), *self._progress(patterns)]

    def _keyed(self, trigger: Trigger) -> Point:
        occasion = f"{_OCCASIONS[trigger.when.kind]} ({'each time' if trigger.repeat else 'once'})"
        does = [self._english.consequence(each) for each in trigger.do] or ["nothing happens"]
        if trigger.provided:
            does[0] = f"provided that {self._english.requirement(trigger.provided)}, {does[0]}"
        if trigger.name:
            does[0] = f"{occasion}: {does[0]}"
        text = sentences(*does, _refusal(trigger))
        notes = [Point("Referee", each) for each in paragraphs(trigger.notes)]
        return Point(trigger.name or occasion.capitalize(), text, self._stats(trigger.do), notes)

    def _progress(self, possible_events: list[Cue]) -> Iterator[Point]:
        english = self._english
        for quest in english.module.quests:
            if quest.starts and _among(quest.starts, possible_events):
                when = english.clause(quest.starts, quest.provided, here=True)
                yield Point("Quest", f"“{quest.name}” begins when {when}.")
            for objective in (each for stage in quest.stages for each in stage.objectives):
                if _among(objective.when, possible_events):
                    verb = "counts one" if objective.count > 1 else "is met"
                    when = english.clause(objective.when, objective.provided, here=True)
                    met = f"“{objective.name}”, of the quest “{quest.name}”, {verb} when {when}"
                    yield Point("Objective", sentences(met, _ending(quest, objective)))
                elif wanted := _wanted(objective, possible_events):
                    needs = joined(english.the_item(each) for each in wanted)
                    yield Point("Objective", f"“{objective.name}”, of the quest “{quest.name}”, needs {needs}.")

    def _event(self, trigger: Trigger) -> Section:
        often = "each time" if trigger.repeat else "the first time"
        when = sentences(f"{often} that {self._english.clause(trigger.when, trigger.provided)}:")
        bullets = list(map(self._consequence, trigger.do))
        if trigger.refusal:
            bullets.append(Point("", sentences(_refusal(trigger))))
        bullets += [Point("Referee", each) for each in paragraphs(trigger.notes)]
        return Section(trigger_name(trigger), prose=[when], bullets=bullets)

    def quest(self, quest: Quest) -> Section:
        starts = f"when {self._english.clause(quest.starts, quest.provided)}" if quest.starts else "at the outset"
        bullets = [Point("Given by", sentences(quest.giver))] if quest.giver else []
        bullets.append(Point("Begins", sentences(starts)))
        bullets += [self._stage(quest, stage, number) for number, stage in enumerate(quest.stages, 1)]
        won = "the adventure is won" if quest.wins else ""
        if ending := sentences(self._all(quest.rewards), _told(quest.success), won):
            bullets.append(Point("When it is done", ending, self._stats(quest.rewards)))
        bullets += [Point("Referee", each) for each in paragraphs(quest.notes)]
        return Section(quest.name, prose=paragraphs(quest.offer), bullets=bullets)

    def _stage(self, quest: Quest, stage: Stage, number: int) -> Point:
        children = [Point(each.name, sentences(*self._terms(each))) for each in stage.objectives]
        if stage.rewards:
            children.append(Point("Then", self._all(stage.rewards), self._stats(stage.rewards)))
        text = sentences(_told(stage.offer), "any one is enough" if stage.completion == "any" else "")
        return Point(f"Stage {number}, {stage.name}" if quest.stages[1:] else "Objectives", text, children=children)

    def _terms(self, objective: Objective) -> Iterator[str]:
        times = f", {objective.count} times" if objective.count > 1 else ""
        yield f"met when {self._english.clause(objective.when, objective.provided)}{times}"
        if objective.optional:
            yield "it is optional"
        if objective.reveal:
            yield f"it is hidden until {self._english.clause(objective.reveal, objective.reveal_provided)}"
        elif objective.hidden:
            yield "it is hidden"
        if objective.offer:
            yield f"when it is set: “{objective.offer}”"
        if objective.success:
            yield f"when it is met: “{objective.success}”"

    def _consequence(self, does: Consequence) -> Point:
        return Point("", self._all([does]), self._stats([does]))

    def _all(self, consequences: Iterable[Consequence]) -> str:
        return sentences(*map(self._english.consequence, consequences))

    def _stats(self, consequences: Iterable[Consequence]) -> list[str]:
        return stat_lines(self._english, [each.spawn for each in consequences if isinstance(each, Spawn)])


def _finding(lots: Iterable[Lot]) -> Cue:
    return Cue("acquired", tuple(lot.item for lot in lots if isinstance(lot, ItemLot)))


def _among(pattern: Cue, possible_events: list[Cue]) -> bool:
    return any(
        each.kind == pattern.kind
        and set(each.subjects) & set(pattern.subjects)
        and pattern.detail in (None, each.detail)
        for each in possible_events
    )


def _wanted(objective: Objective, possible_events: list[Cue]) -> list[str]:
    """The items that the objective requires and that can be obtained here."""
    asked = [leaf.has for leaf, helps in leaves(objective.provided) if helps and isinstance(leaf, Has)]
    return [each for each in asked if _among(Cue("acquired", (each,)), possible_events)]


def _ending(quest: Quest, objective: Objective) -> str:
    last = quest.stages[-1]
    needed = [each for each in last.objectives if not each.optional]
    if objective.count > 1 or objective not in needed or (needed[1:] and last.completion == "all"):
        return ""
    return "that wins the adventure" if quest.wins else "that ends the quest"


def _refusal(trigger: Trigger) -> str:
    return f"otherwise, {_told(trigger.refusal)}" if trigger.refusal else ""


def _told(text: str) -> str:
    return f"tell the players: “{text}”" if text else ""
