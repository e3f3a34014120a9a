"""The events that triggers and quests wait for."""

from typing import Final

from tenfoot_engine.model.story import EventKind, EventPattern, FlagValue
from tenfoot_engine.story.conditions import same_value
from tenfoot_engine.story.topics import Topic, TopicKind, Write

# What each kind of event reports a change to.
EVENT_TOPICS: Final[dict[EventKind, TopicKind]] = {
    "entered": "place",
    "entered_level": "place",
    "acquired": "item",
    "defeated": "monster",
    "used": "feature",
    "flag": "flag",
}

# These leave a result that a later quest stage can count. The others count only during their stage.
LASTING: Final = ("acquired", "defeated", "flag")


class StoryEvent:
    def __init__(self, kind: EventKind, subjects: list[str], detail: FlagValue | None = None) -> None:
        self.kind = kind
        self.subjects = subjects  # one for each item that was acquired at the same time
        self.detail = detail


def matches(pattern: EventPattern, detail: object) -> bool:
    """Whether an event of the pattern's kind and subject also has the detail that it asks for."""
    return pattern.detail is None or same_value(pattern.detail, detail)


def event_reads(pattern: EventPattern) -> list[Topic]:
    return [(EVENT_TOPICS[pattern.kind], subject) for subject in pattern.subjects]


def may_cause(write: Write, pattern: EventPattern) -> bool:
    """Whether the write can bring about an event that matches the pattern."""
    return write.topic in event_reads(pattern) and (write.value is None or matches(pattern, write.value))
