"""Triggers and quests. They watch events and answer with referee commands; no other procedure knows of them."""

from typing import Final

from tenfoot_engine.game import messages
from tenfoot_engine.game.commands import (
    ActivateQuest,
    AdvanceQuest,
    Command,
    CompleteObjective,
    CompleteQuest,
    MarkTriggerFired,
    RevealObjective,
)
from tenfoot_engine.game.consequences import commands_for
from tenfoot_engine.game.dispatch import meet_waiting_residents, run_command
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.story import history_key
from tenfoot_engine.game.world.gates import InPlay, satisfy
from tenfoot_engine.model.story import (
    Consequence,
    EventPattern,
    MoveTo,
    Objective,
    Quest,
    SpawnMonsters,
    SpawnNpcParty,
    Trigger,
)
from tenfoot_engine.rules.events import Event, Message, RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.story.backlog import LASTING, backlog
from tenfoot_engine.story.conditions import MAX_CASCADE_DEPTH, MAX_CASCADE_REPEATS, same_value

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


class Cascade:
    """All that follows from one command."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._depth = 0
        self._repeats = 0  # firings of repeating triggers that other triggers set off
        self._stopped = False

    def settle(self) -> None:
        """Answer the command's events, then the events of those answers, and so on. A room's monsters come last."""
        state = self._state
        events = state.referee.events
        heard = 0
        while True:
            told = len(events)
            for index in range(heard, told):
                kind = _CUES.get(events[index].message)
                if kind is not None:
                    self._hear(kind, events[index])
            if state.story.deferred and state.encounter is None:
                waiting, state.story.deferred = state.story.deferred, []
                for source, consequence in waiting:
                    _carry_out(state, (consequence,), source)
            if len(events) == told and state.residents_waiting and state.mode == "exploring":
                meet_waiting_residents(state)
            if len(events) == told:
                return
            heard = told
            self._depth += 1

    def _hear(self, kind: str, event: Event) -> None:
        state = self._state
        subjects, quests = _subjects(state, kind, event), state.adventure.module.quests
        if not subjects:
            return
        for subject in subjects:
            if not self._stopped:
                self._fire_triggers(kind, subject, event)
            for quest in quests:
                _advance(state, quest, kind, subject, event)
            if kind in LASTING:
                key = history_key(kind, subject)
                state.story.history[key] = state.story.history.get(key, 0) + 1
        # Stages end only after that, so that two stages may each ask the party to come home.
        for quest in quests:
            while state.story.state_of(quest) == "active" and _stage_is_over(state, quest):
                _end_stage(state, quest)

    def _fire_triggers(self, kind: str, subject: str, event: Event) -> None:
        """Every `if` is tested before any trigger acts, so that a pair of them can make a switch."""
        state = self._state
        cued = [trigger for trigger in state.adventure.module.triggers if _answers(trigger.when, kind, subject, event)]
        for trigger in [trigger for trigger in cued if self._due(trigger)]:
            source = f"trigger:{trigger.id}"
            _issue(state, MarkTriggerFired(trigger.id, trigger.notes, source=source))
            _carry_out(state, trigger.do, source)

    def _due(self, trigger: Trigger) -> bool:
        state = self._state
        if self._stopped or (trigger.id in state.story.fired and not trigger.repeat):
            return False
        if self._depth >= MAX_CASCADE_DEPTH or self._repeats >= MAX_CASCADE_REPEATS:
            self._stopped = True
            state.referee.tell(messages.CASCADE_STOPPED, trigger.id)
            return False
        met = satisfy(state, trigger.provided)
        if met and trigger.repeat and self._depth:
            self._repeats += 1
        if not met and trigger.refusal:
            state.referee.tell(messages.TRIGGER_REFUSED, trigger.refusal)
        return met


def _subjects(state: State, kind: str, event: Event) -> list[str]:
    """Those that anything watches for. Picking up again what was put down is not acquiring it."""
    first, dropped = event.values[0], state.story.dropped
    named = first.kinds() if isinstance(first, Goods) else [str(first)]
    subjects: list[str] = []
    for subject in named:
        if (kind, subject) not in state.adventure.watched_events:
            continue
        if event.message is messages.ITEMS_DROPPED:
            dropped[subject] = dropped.get(subject, 0) + 1
        elif kind == "acquired" and dropped.get(subject) and event.values[2] == "treasure":
            dropped[subject] -= 1
        else:
            subjects.append(subject)
    return subjects


def _answers(cue: EventPattern | None, kind: str, subject: str, event: Event) -> bool:
    if cue is None or cue.kind != kind or subject not in cue.subjects:
        return False
    return cue.detail is None or same_value(cue.detail, event.values[1])


def _advance(state: State, quest: Quest, kind: str, subject: str, event: Event) -> None:
    story = state.story
    cued = story.state_of(quest) == "inactive" and _answers(quest.starts, kind, subject, event)
    if cued and satisfy(state, quest.provided):
        _issue(state, ActivateQuest(quest.id, source=f"quest:{quest.id}"))
        _credit_backlog(state, quest)
    if story.state_of(quest) != "active":
        return
    for objective in story.open_objectives(quest):
        if _answers(objective.reveal, kind, subject, event):
            _reveal(state, quest, objective)
        if _answers(objective.when, kind, subject, event):
            _credit(state, quest, objective, 1)


def _credit_backlog(state: State, quest: Quest) -> None:
    """What is already true counts, as if it had happened just as the stage began."""
    stage, past = state.story.stages[quest.id], InPlay(state)
    for objective in quest.stages[stage].objectives:
        if (quest.id, objective.id) in state.story.met:
            continue
        if objective.reveal is not None and backlog(objective.reveal, quest, 0, past):
            _reveal(state, quest, objective)
        _credit(state, quest, objective, backlog(objective.when, quest, stage, past))


def _reveal(state: State, quest: Quest, objective: Objective) -> None:
    if (quest.id, objective.id) not in state.story.known and satisfy(state, objective.reveal_provided):
        _issue(state, RevealObjective(quest.id, objective.id, source=f"quest:{quest.id}"))


def _credit(state: State, quest: Quest, objective: Objective, times: int) -> None:
    counts, key = state.story.counts, (quest.id, objective.id)
    for _ in range(times):
        counts[key] = counts.get(key, 0) + int(satisfy(state, objective.provided))
        if counts[key] >= objective.count:
            _issue(state, CompleteObjective(quest.id, objective.id, source=f"quest:{quest.id}"))
            return


def _stage_is_over(state: State, quest: Quest) -> bool:
    stage = state.story.stage_of(quest)
    met = [(quest.id, objective.id) in state.story.met for objective in stage.objectives if not objective.optional]
    return any(met) and (stage.completion == "any" or all(met))


def _end_stage(state: State, quest: Quest) -> None:
    stage, source = state.story.stage_of(quest), f"quest:{quest.id}"
    if stage is quest.stages[-1]:
        _issue(state, CompleteQuest(quest.id, source=source))
        _carry_out(state, stage.rewards + quest.rewards, source)
    else:
        _issue(state, AdvanceQuest(quest.id, source=source))
        _carry_out(state, stage.rewards, source)
        _credit_backlog(state, quest)


def _carry_out(state: State, consequences: tuple[Consequence, ...], source: str) -> None:
    for consequence in consequences:
        if state.encounter is not None and isinstance(consequence, (SpawnMonsters, SpawnNpcParty, MoveTo)):
            state.story.deferred.append((source, consequence))
            continue
        for command in commands_for(state, consequence, source):
            try:
                _issue(state, command)
            except RefusalError as refusal:
                state.referee.tell(messages.CONSEQUENCE_DROPPED, source, refusal.reasons[0].code)


def _issue(state: State, command: Command) -> None:
    run_command(state, command)
    state.issued.append(command)
