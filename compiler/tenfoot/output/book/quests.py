"""The book's text for quests: each one's entry, and a reminder in each room that has a part in it."""

from collections.abc import Iterable
from dataclasses import replace

from tenfoot.output.book.consequences import says_nothing, steps
from tenfoot.output.book.parts import Bullet, Section, paragraphs
from tenfoot.output.text.adventure import EnglishRenderer, read_out
from tenfoot.output.text.tenses import PARTY, imperative
from tenfoot.prose import capitalised, joined, sentences
from tenfoot_engine.model.story import EndGame, EventPattern, Has, Objective, Quest, Stage, leaves
from tenfoot_engine.story.events import event_reads, may_cause
from tenfoot_engine.story.variables import Variable, Write

_Part = tuple[Quest, Objective | None, EventPattern]  # with no objective, the event starts the quest


class QuestText:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english = english
        self._parts: dict[Variable, list[_Part]] = {}
        for quest in english.module.quests:
            parts: list[_Part] = [(quest, None, quest.starts)] if quest.starts else []
            for objective in (each for stage in quest.stages for each in stage.objectives):
                parts += [(quest, objective, each) for each in (objective.when, *_finding_its_items(objective))]
            for part in parts:
                for variable in event_reads(part[2]):
                    self._parts.setdefault(variable, []).append(part)

    def section(self, quest: Quest) -> Section:
        english = self._english
        bullets = [Bullet("Given by", sentences(english.people.giver(quest)))] if quest.giver else []
        if quest.starts:
            bullets.append(
                Bullet("Begins", sentences(f"when {english.conditional_event(quest.starts, quest.provided)}"))
            )
        for number, stage in enumerate(quest.stages, 1):
            bullets += self._stage(stage, number if quest.stages[1:] else 0)
        if quest.fails:
            fails = f"when {english.conditional_event(quest.fails, quest.fails_provided)}"
            bullets.append(Bullet("Fails", sentences(fails, read_out(quest.failure))))
        done = Bullet("") if says_nothing(english, quest.rewards) else steps(english, quest.rewards)
        won = "this wins the adventure" if quest.wins and not any(isinstance(e, EndGame) for e in quest.rewards) else ""
        if (ending := sentences(read_out(quest.success), done.text, won)) or done.children:
            bullets.append(replace(done, label="When it is done", text=ending))
        bullets += [Bullet("Referee", each) for each in paragraphs(quest.notes)]
        return Section(quest.name, read_aloud=paragraphs(quest.offer), bullets=bullets, anchor=f"quest-{quest.id}")

    def progress(self, writes: list[Write]) -> list[Bullet]:
        """A line for each quest that those changes could start or advance."""
        found: dict[str, dict[str, None]] = {}
        for write in writes:
            for quest, objective, event in self._parts.get(write.variable, ()):
                if may_cause(write, event):
                    found.setdefault(quest.id, {})[f"“{objective.name}”" if objective else ""] = None
        return [
            Bullet("Quest", sentences(self._english.quest(key) + " begins here" * ("" in parts) + _naming(parts)))
            for key, parts in found.items()
        ]

    def _stage(self, stage: Stage, number: int) -> list[Bullet]:
        """The only stage of a quest has no number, and needs no heading."""
        tasks = list(map(self._objective, stage.objectives))
        if not says_nothing(self._english, stage.rewards):
            tasks.append(steps(self._english, stage.rewards, "Then"))
        choice = stage.completion == "any" and len(stage.objectives) > 1
        text = sentences(read_out(stage.offer), "any one of these is enough" if choice else "")
        if number:
            return [Bullet(f"{number}. {stage.name}", text, children=tasks)]
        return [Bullet("", text, children=tasks)] if text else tasks

    def _objective(self, objective: Objective) -> Bullet:
        english = self._english
        event = english.event(objective.when)
        task = (imperative(event) or f"done when {event}") + _times(objective.count)
        if objective.provided:
            terms = english.requirement(objective.provided)
            held = isinstance(objective.provided, Has) and not objective.provided.consume
            task += f" with {terms.removeprefix(f'{PARTY}has ')}" if held else f", provided that {terms}"
        reveal = objective.reveal and english.conditional_event(objective.reveal, objective.reveal_provided)
        notes = [
            f"keep this from the players until {reveal}" if reveal else "keep this from the players" * objective.hidden,
            f"at first, {read_out(objective.offer)}" if objective.offer else "",
            f"then {read_out(objective.success)}" if objective.success else "",
        ]
        return Bullet(capitalised(objective.name) + " (optional)" * objective.optional, sentences(task, *notes))


def _finding_its_items(objective: Objective) -> list[EventPattern]:
    needed = [leaf.has for leaf, helps in leaves(objective.provided) if helps and isinstance(leaf, Has)]
    return [EventPattern("acquired", (each,)) for each in needed]


def _naming(objectives: Iterable[str]) -> str:
    names = joined(filter(None, objectives))
    return f": see {names}" if names else ""


def _times(count: int) -> str:
    return {1: "", 2: ", twice"}.get(count, f", {count} times")
