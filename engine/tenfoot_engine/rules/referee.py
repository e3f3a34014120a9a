"""What every rule needs at the table: the rulebook, the dice, the clock and someone to tell."""

from typing import Final

from tenfoot_engine.model.dice import Duration
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.events import Event, Message
from tenfoot_engine.rules.rulebook import Rulebook

NEVER: Final = 1 << 60  # a round that no game reaches; compiled code keeps it in a machine word


class Sequel:
    """Something that a rule has set going, and that only a game can finish."""


class Referee:
    def __init__(self, book: Rulebook, seed: int) -> None:
        self.book = book
        self.seed = seed
        self.events: list[Event] = []
        self.sequels: list[Sequel] = []
        self.round = 0
        self.next_expiry = book.rounds_in_day  # no condition or day ends sooner, so most rounds need no look at any
        self.scene = ""  # where play is, for the record of a death
        self.serials: dict[str, int] = {}
        self.streams: dict[str, Stream] = {}
        self.combat = self.stream("combat")

    def stream(self, name: str) -> Stream:
        """Each purpose has its own dice, so that a longer fight cannot change a later hoard."""
        stream = self.streams.get(name)
        if stream is None:
            stream = self.streams[name] = Stream(self.seed, name)
        return stream

    def tell(self, message: Message, *facts: object) -> None:
        self.events.append(Event(message, facts))

    def new_id(self, kind: str) -> str:
        serial = self.serials[kind] = self.serials.get(kind, 0) + 1
        return f"{kind}-{serial}"

    def roll_rounds(self, duration: Duration) -> int:
        return self.book.rounds(max(0, self.stream("effects").total(duration.amount)), duration.unit)
