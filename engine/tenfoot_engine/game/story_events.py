"""Picks out the game's events that triggers and quests listen for."""

from typing import Final, cast

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.story import EventKind, FlagValue
from tenfoot_engine.rules.events import Event, Message
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.story.events import StoryEvent

_KINDS: Final[dict[Message, EventKind]] = {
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


def story_events(state: State, events: list[Event]) -> list[StoryEvent]:
    found = []
    for event in events:
        kind = _KINDS.get(event.message)
        if kind is not None and (subjects := _subjects(state, kind, event)):
            detail = cast(FlagValue, event.values[1]) if kind in ("flag", "entered_level") else None
            found.append(StoryEvent(kind, subjects, detail))
    return found


def _subjects(state: State, kind: EventKind, event: Event) -> list[str]:
    """Picking up again what was put down is not acquiring it."""
    first, dropped = event.values[0], state.story.dropped
    subjects: list[str] = []
    for subject in first.kinds() if isinstance(first, Goods) else [str(first)]:
        if (kind, subject) not in state.adventure.listeners.by_event:
            continue
        if event.message is messages.ITEMS_DROPPED:
            dropped[subject] = dropped.get(subject, 0) + 1
        elif kind == "acquired" and dropped.get(subject) and event.values[2] == "treasure":
            dropped[subject] -= 1
        else:
            subjects.append(subject)
    return subjects
