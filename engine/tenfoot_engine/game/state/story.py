"""How far the story has come: flags, the journal, and the state of triggers and quests."""

from dataclasses import field

from tenfoot_engine.model.saved import QuestId
from tenfoot_engine.model.story import FlagValue, Objective, Quest, QuestState, Stage
from tenfoot_engine.model.struct import struct
from tenfoot_engine.story.world import FAILED


def history_key(kind: str, subject: str) -> str:
    return f"{kind}:{subject}"


@struct
class QuestProgress:
    state: QuestState
    stage: str  # the id of the one that it has reached
    known: set[str] = field(default_factory=set)  # the objectives that the players know of
    met: set[str] = field(default_factory=set)
    counts: dict[str, int] = field(default_factory=dict)


@struct
class Story:
    flags: dict[str, FlagValue] = field(default_factory=dict)
    fired: set[str] = field(default_factory=set)
    journal: list[tuple[int, str]] = field(default_factory=list)  # with the round of each entry
    quests: dict[QuestId, QuestProgress] = field(default_factory=dict)  # those that have started
    history: dict[str, int] = field(default_factory=dict)  # how often each lasting event has happened
    dropped: dict[str, int] = field(default_factory=dict)  # watched items that the party has put down
    ending: str = ""  # the one that the game has reached

    def state_of(self, quest: Quest) -> QuestState:
        return self.quests[quest.id].state if quest.id in self.quests else "inactive"

    def stage_index(self, quest: Quest) -> int:
        """-1 before it starts, the number of stages once it is completed, or FAILED."""
        state = self.state_of(quest)
        if state == "failed":
            return FAILED
        if state != "active":
            return -1 if state == "inactive" else len(quest.stages)
        return [stage.id for stage in quest.stages].index(self.quests[quest.id].stage)

    def stage_of(self, quest: Quest) -> Stage:
        """Of an active quest."""
        return quest.stages[self.stage_index(quest)]

    def is_known(self, quest: Quest, objective: Objective) -> bool:
        return quest.id in self.quests and objective.id in self.quests[quest.id].known

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return quest.id in self.quests and objective.id in self.quests[quest.id].met

    def open_objectives(self, quest: Quest) -> list[Objective]:
        """Those of an active quest that can be met now. An optional one outlasts its stage."""
        reached = quest.stages[: self.stage_index(quest) + 1]
        objectives = [each for stage in reached for each in stage.objectives if each.optional or stage is reached[-1]]
        return [each for each in objectives if not self.is_met(quest, each)]

    def activate(self, quest: Quest, now: int) -> None:
        self.quests[quest.id] = QuestProgress("active", quest.stages[0].id)
        self.write(quest.offer, now)
        self.begin_stage(quest, quest.stages[0], now)

    def begin_stage(self, quest: Quest, stage: Stage, now: int) -> None:
        self.quests[quest.id].stage = stage.id
        self.write(stage.offer, now)
        for objective in stage.objectives:
            if not objective.hidden and not self.is_known(quest, objective):
                self.reveal(quest, objective, now)

    def reveal(self, quest: Quest, objective: Objective, now: int) -> None:
        self.quests[quest.id].known.add(objective.id)
        self.write(objective.offer, now)

    def write(self, text: str, now: int) -> None:
        if text:
            self.journal.append((now, text))
