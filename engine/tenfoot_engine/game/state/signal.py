"""The event by which the state tells the story of a change."""

from tenfoot_engine.model.story import EventKind, FlagValue
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Event


@event("session.story.signal", secret=True)
class StorySignal(Event):
    """Something that no other event reports. It is told only if a trigger or quest listens for it."""

    signal: EventKind
    key: str
    value: FlagValue | None
    actor: str
