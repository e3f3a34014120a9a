"""Triggers and quests. They watch events and answer with referee commands; no other procedure knows of them."""

from typing import Final

from tenfoot_engine.content.story import Consequence, Cue, MoveTo, Muster, Quest, Spawn, Trigger
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import (
    ActivateQuest,
    AdvanceQuest,
    Command,
    CompleteObjective,
    CompleteQuest,
    MarkTriggerFired,
    RevealObjective,
)
from tenfoot_engine.crawl.consequences import commands_for
from tenfoot_engine.crawl.dispatch import perform
from tenfoot_engine.crawl.gates import satisfy
from tenfoot_engine.crawl.requirements import DEEPEST_CASCADE, same_value
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.events import Event, Message, RefusalError
from tenfoot_engine.rules.goods import Goods

_CUES: Final[dict[Message, str]] = {
    messages.TOWN_ENTERED: "entered",
    messages.DUNGEON_ENTERED: "entered",
    messages.ROOM_ENTERED: "entered",
    messages.LEVEL_ENTERED: "entered_level",
    messages.ITEMS_ACQUIRED: "acquired",
    messages.ITEMS_DROPPED: "acquired",
    messages.MONSTER_DEFEATED: "defeated",
    messages.FEATURE_USED: "used",
    messages.FLAG_SET: "flag",
}


def settle(state: State) -> None:
    """Answer a command's events, then the events of those answers, and so on."""
    events = state.referee.events
    heard = depth = 0
    while True:
        told = len(events)
        for index in range(heard, told):
            kind = _CUES.get(events[index].message)
            if kind is not None:
                _hear(state, kind, events[index], depth)
        if state.story.deferred and state.encounter is None:
            waiting, state.story.deferred = state.story.deferred, []
            for source, consequence in waiting:
                _carry_out(state, (consequence,), source)
        if len(events) == told:
            return
        heard, depth = told, depth + 1


def _hear(state: State, kind: str, event: Event, depth: int) -> None:
    module, subjects = state.adventure.module, _subjects(state, kind, event)
    if not subjects:
        return
    for subject in subjects:
        # Every `if` is tested before any trigger acts, so that a pair of them can make a switch.
        cued = [trigger for trigger in module.triggers if _answers(trigger.when, kind, subject, event)]
        for trigger in [trigger for trigger in cued if _due(state, trigger, depth)]:
            source = f"trigger:{trigger.id}"
            _issue(state, MarkTriggerFired(trigger.id, trigger.notes, source=source))
            _carry_out(state, trigger.do, source)
        for quest in module.quests:
            _advance(state, quest, kind, subject, event)
    # One event ends one stage at most, so that two stages may each ask the party to come home.
    for quest in module.quests:
        if state.story.state_of(quest) == "active":
            _end_stage(state, quest)


def _subjects(state: State, kind: str, event: Event) -> list[str]:
    """Those that anything watches for. Picking up again what was put down is not acquiring it."""
    first, dropped = event.values[0], state.story.dropped
    named = first.kinds() if isinstance(first, Goods) else [str(first)]
    subjects: list[str] = []
    for subject in named:
        if (kind, subject) not in state.adventure.watched:
            continue
        if event.message is messages.ITEMS_DROPPED:
            dropped[subject] = dropped.get(subject, 0) + 1
        elif kind == "acquired" and dropped.get(subject) and event.values[2] == "treasure":
            dropped[subject] -= 1
        else:
            subjects.append(subject)
    return subjects


def _answers(cue: Cue | None, kind: str, subject: str, event: Event) -> bool:
    if cue is None or cue.kind != kind or subject not in cue.subjects:
        return False
    return cue.detail is None or same_value(cue.detail, event.values[1])


def _due(state: State, trigger: Trigger, depth: int) -> bool:
    if trigger.id in state.story.fired and not trigger.repeat:
        return False
    if depth >= DEEPEST_CASCADE:
        state.referee.tell(messages.CASCADE_STOPPED, trigger.id)
        return False
    met = satisfy(state, trigger.provided)
    if not met and trigger.refusal:
        state.referee.tell(messages.TRIGGER_REFUSED, trigger.refusal)
    return met


def _advance(state: State, quest: Quest, kind: str, subject: str, event: Event) -> None:
    story, source = state.story, f"quest:{quest.id}"
    cued = story.state_of(quest) == "inactive" and _answers(quest.starts, kind, subject, event)
    if cued and satisfy(state, quest.provided):
        _issue(state, ActivateQuest(quest.id, source=source))
    if story.state_of(quest) != "active":
        return
    for objective in story.open_objectives(quest):
        key = (quest.id, objective.id)
        cued = key not in story.known and _answers(objective.reveal, kind, subject, event)
        if cued and satisfy(state, objective.reveal_provided):
            _issue(state, RevealObjective(quest.id, objective.id, source=source))
        if _answers(objective.when, kind, subject, event):
            story.counts.setdefault(key, 0)
            if satisfy(state, objective.provided):
                story.counts[key] += 1
            if story.counts[key] >= objective.count:
                _issue(state, CompleteObjective(quest.id, objective.id, source=source))


def _end_stage(state: State, quest: Quest) -> None:
    story, source = state.story, f"quest:{quest.id}"
    stage = story.stage_of(quest)
    met = [(quest.id, objective.id) in story.met for objective in stage.objectives if not objective.optional]
    if any(met) and (stage.completion == "any" or all(met)):
        if stage is quest.stages[-1]:
            _issue(state, CompleteQuest(quest.id, source=source))
            _carry_out(state, stage.rewards + quest.rewards, source)
        else:
            _issue(state, AdvanceQuest(quest.id, source=source))
            _carry_out(state, stage.rewards, source)


def _carry_out(state: State, consequences: tuple[Consequence, ...], source: str) -> None:
    for consequence in consequences:
        if state.encounter is not None and isinstance(consequence, (Spawn, Muster, MoveTo)):
            state.story.deferred.append((source, consequence))
            continue
        for command in commands_for(state, consequence, source):
            try:
                _issue(state, command)
            except RefusalError as refusal:
                state.referee.tell(messages.CONSEQUENCE_DROPPED, source, refusal.reasons[0].code)


def _issue(state: State, command: Command) -> None:
    perform(state, command)
    state.issued.append(command)
