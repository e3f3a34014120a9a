"""Goals, their scores, and the agenda that holds them by area."""

from typing import Final

from tenfoot_engine.bot.player import Observer

# A score is the number of steps that a goal is worth. The ranks are so far apart that distance only breaks ties.
_RANK: Final = 100_000
RETREAT: Final = 1000 * _RANK  # the party must go home
WAY_UP: Final = 900 * _RANK  # and knows no way there
QUEST: Final = 70 * _RANK
TASK: Final = 60 * _RANK  # something unseen, untaken or untried
STAIRS: Final = 50 * _RANK
LEFTOVERS: Final = 45 * _RANK
ERRAND: Final = 42 * _RANK  # an objective that costs a fight or a journey
FINISH: Final = 40 * _RANK  # winning, while side quests are open
LONG_SHOT: Final = 35 * _RANK
RISKY: Final = 30 * _RANK
LAST_RESORT: Final = 20 * _RANK
IDLE: Final = -1000 * _RANK  # going home with nothing left to do
CLOSED: Final = 1 << 40  # the cost of a way that the party will not or cannot take

UNSEEN: Final = -1  # as a goal's square: the nearest square of its area that has not been seen


class GoalOwner(Observer):
    """What proposes goals."""

    def still_wants(self, goal: "Goal") -> bool:
        """Asked before the party sets out for a goal. One that is not wanted is dropped."""
        return True

    def on_arrival(self, goal: "Goal") -> None:
        """The party has arrived, and the goal has left the agenda."""


class Goal:
    def __init__(self, owner: GoalOwner, area: int, square: int, subject: str, score: int) -> None:
        self.owner = owner
        self.area = area
        self.square = square
        self.subject = subject
        self.score = score
        self.by_entering = False  # it is met by walking into its room, so a party that is inside must step out first
        self.in_town = False  # it is met by going to town, and so stands at the way out of a dungeon
        self.barrier: int | None = None  # the key of one that may stand in the way of it
        self.open = True  # it is on the agenda
        self.out_of_reach = False


class Agenda:
    def __init__(self) -> None:
        self.by_area: dict[int, list[Goal]] = {}
        self.best_new_score = IDLE  # among the goals added since the last plan
        self._scores: dict[int, int] = {}  # how many goals that may be in reach have each score
        self._out_of_reach: list[Goal] = []

    def add(self, goal: Goal) -> Goal:
        """It replaces its owner's goal for the same square and subject."""
        goals = self.by_area.get(goal.area)
        if goals is None:
            self.by_area[goal.area] = [goal]
        else:
            goals.append(goal)
            self.withdraw(goal.owner, goal.area, goal.square, goal.subject, keep=goal)
        self._count(goal.score, 1)
        if goal.score > self.best_new_score:
            self.best_new_score = goal.score
        return goal

    def withdraw(self, owner: GoalOwner, area: int, square: int, subject: str, keep: Goal | None = None) -> None:
        for goal in self.by_area.get(area) or []:
            if goal.owner is owner and goal.square == square and goal.subject == subject and goal is not keep:
                self.remove(goal)
                return

    def remove(self, goal: Goal) -> None:
        if not goal.open:
            return
        goal.open = False
        goals = self.by_area[goal.area]
        goals.remove(goal)
        if not goals:
            del self.by_area[goal.area]
        if not goal.out_of_reach:
            self._count(goal.score, -1)

    def highest_score(self) -> int:
        """A search can stop once no goal with this score could beat what it has found."""
        return max(self._scores) if self._scores else IDLE

    def set_aside(self, reached: list[Goal]) -> None:
        """After a search of the whole map: the goals that it missed need not make the next search as long."""
        found = set(reached)
        for goals in self.by_area.values():
            for goal in goals:
                if not (goal.out_of_reach or goal in found or goal.score >= WAY_UP):
                    goal.out_of_reach = True
                    self._count(goal.score, -1)
                    self._out_of_reach.append(goal)

    def reconsider(self) -> None:
        """Call when a way has opened."""
        for goal in self._out_of_reach:
            if goal.open:
                goal.out_of_reach = False
                self._count(goal.score, 1)
        self._out_of_reach = []

    def clear(self) -> None:
        self.by_area, self._out_of_reach = {}, []

    def _count(self, score: int, change: int) -> None:
        count = self._scores.get(score, 0) + change
        if count:
            self._scores[score] = count
        else:
            del self._scores[score]
