"""Triggers and quests in print."""

from collections.abc import Iterable, Iterator

from tenfoot.prose import plain, sentences
from tenfoot.publish.book.monsters import stat_lines
from tenfoot.publish.book.parts import Point, Section, paragraphs
from tenfoot.publish.english import English
from tenfoot_engine.content.story import Consequence, CueKind, Objective, Quest, Spawn, Stage, Trigger


class Plot:
    def __init__(self, english: English) -> None:
        self._english = english
        self._cued: dict[tuple[CueKind, str], list[Trigger]] = {}
        for trigger in english.module.triggers:
            self._cued.setdefault((trigger.when.kind, trigger.when.subjects[0]), []).append(trigger)

    def upon(self, kind: CueKind, subject: str) -> Iterator[str]:
        """For the key, where it happens."""
        for trigger in self._cued.get((kind, subject), ()):
            provided = f", if {self._english.requirement(trigger.provided)}" if trigger.provided else ""
            does = self._all(trigger.do)
            yield f"{_how_often(trigger)}{provided}: {does[:1].lower()}{does[1:]}"

    def trigger(self, trigger: Trigger) -> Section:
        when = sentences(f"{_how_often(trigger)} that {self._english.clause(trigger.when, trigger.provided)}:")
        points = [*map(self._consequence, trigger.do), *(Point("Referee", each) for each in paragraphs(trigger.notes))]
        return Section(plain(trigger.id).capitalize(), prose=[when], points=points)

    def quest(self, quest: Quest) -> Section:
        starts = f"when {self._english.clause(quest.starts, quest.provided)}" if quest.starts else "at the outset"
        points = [Point("Given by", sentences(quest.giver))] if quest.giver else []
        points.append(Point("Begins", sentences(starts)))
        points += [self._stage(quest, stage, number) for number, stage in enumerate(quest.stages, 1)]
        won = "the adventure is won" if quest.wins else ""
        if ending := sentences(self._all(quest.rewards), _told(quest.success), won):
            points.append(Point("When it is done", ending, self._stats(quest.rewards)))
        points += [Point("Referee", each) for each in paragraphs(quest.notes)]
        return Section(quest.name, prose=paragraphs(quest.offer), points=points)

    def _stage(self, quest: Quest, stage: Stage, number: int) -> Point:
        under = [Point(each.name, sentences(*self._terms(each))) for each in stage.objectives]
        if stage.rewards:
            under.append(Point("Then", self._all(stage.rewards), self._stats(stage.rewards)))
        text = sentences(_told(stage.offer), "any one is enough" if stage.completion == "any" else "")
        return Point(f"Stage {number}, {stage.name}" if quest.stages[1:] else "Objectives", text, under=under)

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
        return stat_lines(self._english.book, [each.spawn for each in consequences if isinstance(each, Spawn)])


def _how_often(trigger: Trigger) -> str:
    return "Each time" if trigger.repeat else "The first time"


def _told(text: str) -> str:
    return f"tell the players: “{text}”" if text else ""
