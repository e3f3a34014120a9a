"""What every command has."""

from dataclasses import field
from typing import ClassVar, Literal, get_args

from tenfoot_engine.model.record import record

Mode = Literal["town", "exploring", "encounter", "battle", "game_over", "victory", "defeat"]

ALL_MODES = frozenset[Mode](get_args(Mode))
ENDED = frozenset[Mode](("game_over", "victory", "defeat"))


@record
class Command:
    allowed_modes: ClassVar[frozenset[Mode]] = ALL_MODES
    # The trigger or quest that issued the command. It is informational and does not affect play.
    source: str | None = field(default=None, kw_only=True)
