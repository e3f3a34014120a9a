"""The events that triggers and quests wait for."""

from typing import Final

from tenfoot_engine.model.story import EventKind, EventPattern, FlagValue
from tenfoot_engine.story.conditions import as_number, same_value
from tenfoot_engine.story.variables import Variable, VariableKind, Write

# What each kind of event reports a change to.
EVENT_VARIABLES: Final[dict[EventKind, VariableKind]] = {
    "entered": "place",
    "entered_level": "place",
    "acquired": "item",
    "defeated": "monster",
    "used": "feature",
    "flag": "flag",
    "left": "place",
    "cleared": "room",
    "opened": "door",
    "closed": "door",
    "sprung": "trap",
    "battle": "encounter",
    "cast": "spell",
    "quest": "quest",
    "time": "time",
    "answered": "script",
    "stepped_into": "terrain",
    "stayed_in": "terrain",
    "fought_in": "terrain",
    "replaced": "script",
    "invoked": "script",
    "talked": "person",
    "asked": "script",
    "slew": "faction",
}

# These leave a result that a later quest stage can count. The others count only during their stage.
LASTING: Final = ("acquired", "defeated", "flag", "cleared", "quest", "time")
_DOOR_ACTIONS: Final = {"opened": "open", "closed": "close"}


class StoryEvent:
    def __init__(self, kind: EventKind, subjects: list[str], detail: FlagValue | None = None) -> None:
        self.kind = kind
        self.subjects = subjects  # one for each item that was acquired at the same time
        self.detail = detail
        self.places: tuple[str, ...] = ()  # where the party was
        self.actor = ""  # the member who caused it, if one did


def is_lasting(pattern: EventPattern) -> bool:
    """Whether an objective that waits for it counts the times that it happened before its stage."""
    timer = pattern.timer
    relative = timer is not None and (timer.repeats or timer.since is not None)
    return pattern.kind in LASTING and pattern.within is None and not relative


def matches(pattern: EventPattern, detail: object) -> bool:
    """Whether an event of the pattern's kind and subject also has the detail that it asks for."""
    if pattern.at_least is not None and as_number(detail) < pattern.at_least:
        return False
    return pattern.detail is None or same_value(pattern.detail, detail)


def event_reads(pattern: EventPattern) -> list[Variable]:
    if pattern.kind == "battle" or pattern.kind == "time":
        return [(EVENT_VARIABLES[pattern.kind], "")]
    return [(EVENT_VARIABLES[pattern.kind], subject) for subject in pattern.subjects]


def may_cause(write: Write, pattern: EventPattern) -> bool:
    """Whether the write can bring about an event that matches the pattern."""
    if pattern.kind == "sprung":  # a trap is written to only by disarming it
        return False
    if pattern.kind in _DOOR_ACTIONS and write.value != _DOOR_ACTIONS[pattern.kind]:
        return False
    return write.variable in event_reads(pattern) and (write.value is None or matches(pattern, write.value))
