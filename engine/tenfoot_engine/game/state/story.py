"""How far the story has come: flags, the journal, and the state of triggers and quests."""

from tenfoot_engine.model.story import Consequence, FlagValue, Objective, Quest, QuestState, Stage
from tenfoot_engine.rules.referee import Referee


def history_key(kind: str, subject: str) -> str:
    return f"{kind}:{subject}"


class Story:
    def __init__(self, quests: tuple[Quest, ...], referee: Referee) -> None:
        self._referee = referee
        self.flags: dict[str, FlagValue] = {}
        self.fired: set[str] = set()
        self.journal: list[tuple[int, str]] = []  # with the round of each entry
        self.quests: dict[str, QuestState] = {}
        self.stages: dict[str, int] = {}  # the one that each quest has reached
        self.counts: dict[tuple[str, str], int] = {}  # by quest and objective
        self.known: set[tuple[str, str]] = set()  # to the players
        self.met: set[tuple[str, str]] = set()
        self.history: dict[str, int] = {}  # how often each watched event that leaves a lasting result has happened
        self.dropped: dict[str, int] = {}  # watched items that the party has put down, and will not find anew
        self.deferred: list[tuple[str, Consequence]] = []  # by source, until the encounter is over
        for quest in quests:
            if quest.starts is None:
                self.activate(quest)

    def state_of(self, quest: Quest) -> QuestState:
        return self.quests.get(quest.id, "inactive")

    def stage_index(self, quest: Quest) -> int:
        """-1 before it starts, and the number of stages once it is completed."""
        return len(quest.stages) if self.state_of(quest) == "completed" else self.stages.get(quest.id, -1)

    def stage_of(self, quest: Quest) -> Stage:
        return quest.stages[self.stages[quest.id]]

    def open_objectives(self, quest: Quest) -> list[Objective]:
        """Those of an active quest that can be met now. An optional one outlasts its stage."""
        now = self.stage_of(quest)
        reached = quest.stages[: self.stages[quest.id] + 1]
        objectives = [each for stage in reached for each in stage.objectives if each.optional or stage is now]
        return [each for each in objectives if (quest.id, each.id) not in self.met]

    def activate(self, quest: Quest) -> None:
        self.quests[quest.id] = "active"
        self.write(quest.offer)
        self.begin_stage(quest, 0)

    def begin_stage(self, quest: Quest, index: int) -> Stage:
        self.stages[quest.id] = index
        stage = quest.stages[index]
        self.write(stage.offer)
        for objective in stage.objectives:
            if not objective.hidden and (quest.id, objective.id) not in self.known:
                self.reveal(quest, objective)
        return stage

    def reveal(self, quest: Quest, objective: Objective) -> None:
        self.known.add((quest.id, objective.id))
        self.write(objective.offer)

    def write(self, text: str) -> None:
        if text:
            self.journal.append((self._referee.round, text))
