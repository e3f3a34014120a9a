"""The context that every rule needs: the rulebook, dice, clock and event log. It is not the human referee."""

from dataclasses import field
from typing import Annotated, Final

from tenfoot_engine.model.dice import Duration
from tenfoot_engine.model.saved import (
    Derived,
)
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rulebook import Rulebook

NEVER: Final = 1 << 60  # a round that no game reaches; small enough for a machine word in compiled code


class PendingEffect:
    """An effect that a rule has started, but that only the game layer can resolve."""


@struct
class Referee:
    book: Derived[Rulebook]
    seed: int
    round: int = 0
    scene: str = ""  # the current location, recorded with each death
    id_counters: dict[str, int] = field(default_factory=dict)
    streams: Annotated[dict[str, DiceStream], "dice"] = field(default_factory=dict)
    events: Derived[list[Event]] = field(default_factory=list)
    pending_effects: Derived[list[PendingEffect]] = field(default_factory=list)
    next_expiry: Derived[int] = 0  # no condition or day ends before this, so most rounds skip the check
    combat_stream: Derived[DiceStream] = field(init=False)

    def __post_init__(self) -> None:
        self.next_expiry = self.book.rounds_in_day
        self.combat_stream = self.stream("combat")

    def stream(self, name: str) -> DiceStream:
        """Each purpose has its own random stream, so that a longer fight cannot change later treasure rolls."""
        stream = self.streams.get(name)
        if stream is None:
            stream = self.streams[name] = DiceStream(self.seed, name)
        return stream

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def new_id(self, kind: str) -> str:
        serial = self.id_counters[kind] = self.id_counters.get(kind, 0) + 1
        return f"{kind}-{serial}"

    def roll_rounds(self, duration: Duration) -> int:
        return self.book.to_rounds(max(0, self.stream("effects").roll_total(duration.amount)), duration.unit)
