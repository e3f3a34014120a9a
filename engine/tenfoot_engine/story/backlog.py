"""What an objective is credited with when its stage begins. The game and the solver both ask."""

from typing import Final, Protocol

from tenfoot_engine.model.story import EventPattern, FlagValue, Objective, Quest
from tenfoot_engine.story.conditions import same_value

# These leave something true. Going to a place or using a feature does not, and so is done in its stage.
LASTING: Final = ("acquired", "defeated", "flag")


class Past(Protocol):
    def times(self, kind: str, subject: str) -> int:
        """How often an event of a lasting kind has happened."""

    def is_met(self, quest: Quest, objective: Objective) -> bool: ...

    def count(self, item_id: str) -> int: ...

    def flag(self, key: str) -> FlagValue: ...


def backlog(cue: EventPattern, quest: Quest, stage: int, past: Past) -> int:
    """How many times the event has happened and still holds. What met an earlier stage does not count again."""
    if cue.kind not in LASTING:
        return 0
    times = sum([past.times(cue.kind, subject) for subject in cue.subjects])
    for earlier in rivals(cue, quest, stage):
        if past.is_met(quest, earlier):
            times -= earlier.count
    if times <= 0:
        return 0
    if cue.kind == "acquired":
        return min(times, sum([past.count(item_id) for item_id in cue.subjects]))
    if cue.kind == "flag":
        value = past.flag(cue.subjects[0])
        return int(value is not False if cue.detail is None else same_value(value, cue.detail))
    return times


def rivals(cue: EventPattern, quest: Quest, stage: int) -> list[Objective]:
    """The required objectives of earlier stages that wait for the same kind of event, with the same subject."""
    earlier = [each for before in quest.stages[:stage] for each in before.objectives if not each.optional]
    return [each for each in earlier if each.when.kind == cue.kind and set(each.when.subjects) & set(cue.subjects)]
