"""The referee's commands that record the story: flags, the journal, and the state of triggers and quests."""

from tenfoot_engine.game.commands import (
    ActivateQuest,
    AddJournalEntry,
    AdvanceQuest,
    CompleteObjective,
    CompleteQuest,
    MarkTriggerFired,
    RecordNote,
    RevealObjective,
    SetFlag,
)
from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.commands.referee import EndAdventure, FailQuest
from tenfoot_engine.game.events.story import (
    AdventureCompleted,
    AdventureLost,
    EndingReached,
    FlagSet,
    JournalAdded,
    NoteRecorded,
    ObjectiveCompleted,
    ObjectiveRevealed,
    QuestActivated,
    QuestCompleted,
    QuestFailed,
    StageReached,
    TriggerFired,
)
from tenfoot_engine.game.explore.treasure import claim_room_treasure
from tenfoot_engine.game.people.flag_effects import check_truce, set_builtin_flag
from tenfoot_engine.game.refusals.general import (
    UnknownEnding,
    UnknownObjective,
    UnknownQuest,
    WrongMode,
    WrongQuestState,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.story import QuestProgress
from tenfoot_engine.game.world.experience import award_trip_xp
from tenfoot_engine.game.world.retainers import pay_retainers
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.story import Objective, Quest, QuestState
from tenfoot_engine.rules.events import RefusalError


def set_flag(state: State, command: SetFlag) -> None:
    if is_builtin(command.key):
        set_builtin_flag(state, command.key, command.value)
    else:
        state.story.flags[command.key] = command.value
        state.referee.emit(FlagSet(command.key, command.value))
    check_truce(state, command.key)


def add_journal_entry(state: State, command: AddJournalEntry) -> None:
    state.story.write(command.text, state.referee.round)
    state.referee.emit(JournalAdded(command.text, state.referee.round))


def record_note(state: State, command: RecordNote) -> None:
    state.referee.emit(NoteRecorded(command.text))


def mark_trigger_fired(state: State, command: MarkTriggerFired) -> None:
    state.story.fired.add(command.trigger_id)
    state.referee.emit(TriggerFired(command.trigger_id, command.narrative))


def activate_quest(state: State, command: ActivateQuest) -> None:
    quest = _quest(state, command.quest_id, "inactive")
    state.story.activate(quest, state.referee.round)
    state.referee.emit(QuestActivated(quest.id, quest.name, quest.offer))


def advance_quest(state: State, command: AdvanceQuest) -> None:
    quest = _quest(state, command.quest_id, "active")
    if state.story.stage_of(quest) is quest.stages[-1]:
        raise RefusalError(WrongQuestState(quest.id, "last_stage"))
    stage = quest.stages[state.story.stage_index(quest) + 1]
    state.story.begin_stage(quest, stage, state.referee.round)
    state.referee.emit(StageReached(quest.id, stage.id, stage.name, stage.offer))


def reveal_objective(state: State, command: RevealObjective) -> None:
    quest = _quest(state, command.quest_id, "active")
    objective = _unmet(state, quest, command.objective_id)
    if state.story.is_known(quest, objective):
        raise RefusalError(WrongQuestState(quest.id, "objective_visible"))
    state.story.reveal(quest, objective, state.referee.round)
    state.referee.emit(ObjectiveRevealed(quest.id, objective.id, objective.name, objective.offer))


def complete_objective(state: State, command: CompleteObjective) -> None:
    quest = _quest(state, command.quest_id, "active")
    objective = _unmet(state, quest, command.objective_id)
    state.story.quests[quest.id].met.add(objective.id)
    state.story.quests[quest.id].known.add(objective.id)
    state.story.write(objective.success, state.referee.round)
    state.referee.emit(ObjectiveCompleted(quest.id, objective.id, objective.name, objective.success))


def complete_quest(state: State, command: CompleteQuest) -> None:
    quest = _quest(state, command.quest_id, "active")
    state.story.quests[quest.id].state = "completed"
    state.story.write(quest.success, state.referee.round)
    state.referee.emit(QuestCompleted(quest.id, quest.name, quest.success))
    if quest.wins and state.mode not in ENDED:
        _win(state)


def fail_quest(state: State, command: FailQuest) -> None:
    """One that has not started can fail too."""
    started = command.quest_id in state.story.quests
    quest = _quest(state, command.quest_id, "active" if started else "inactive")
    state.story.quests.setdefault(quest.id, QuestProgress("failed", quest.stages[0].id)).state = "failed"
    state.story.write(quest.failure, state.referee.round)
    state.referee.emit(QuestFailed(quest.id, quest.name, quest.failure))


def end_adventure(state: State, command: EndAdventure) -> None:
    """A game that a quest has just won may still be given a victorious ending."""
    ending = state.adventure.endings.get(command.ending_id or "")
    if ending is None and command.ending_id is not None:
        raise RefusalError(UnknownEnding(command.ending_id))
    outcome = "defeat" if ending is None else ending.outcome
    if state.mode in ENDED and (state.story.ending or not state.mode == outcome == "victory"):
        raise RefusalError(WrongMode(state.mode))
    if ending is not None:
        state.story.ending = ending.id
        state.story.write(ending.text, state.referee.round)
        state.referee.emit(EndingReached(ending.id, ending.name, ending.text))
    if outcome == "defeat":
        state.encounter, state.mode = None, "defeat"
        state.referee.emit(AdventureLost())
    elif state.mode not in ENDED:
        _win(state)


def _win(state: State) -> None:
    if state.square is not None:  # there will be no return to town, so this trip's XP is awarded now
        award_trip_xp(state, claim_room_treasure(state))
        pay_retainers(state, setting_out=False)
    state.encounter, state.mode = None, "victory"
    state.referee.emit(AdventureCompleted())


def _quest(state: State, quest_id: str, expected: QuestState) -> Quest:
    quest = state.adventure.quests.get(quest_id)
    if quest is None:
        raise RefusalError(UnknownQuest(quest_id))
    if state.story.state_of(quest) != expected:
        raise RefusalError(WrongQuestState(quest_id, state.story.state_of(quest)))
    return quest


def _unmet(state: State, quest: Quest, objective_id: str) -> Objective:
    found = [objective for stage in quest.stages for objective in stage.objectives if objective.id == objective_id]
    if not found:
        raise RefusalError(UnknownObjective(objective_id))
    if state.story.is_met(quest, found[0]):
        raise RefusalError(WrongQuestState(quest.id, "objective_completed"))
    return found[0]
