"""A condition, with where it is tested."""

from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.story.scripts import Listener


@record
class Test:
    condition: Requirement | None
    once: bool = False  # it is never paid for twice
    listener: Listener | None = None  # None for a gate, or anything else that the party chooses to try
