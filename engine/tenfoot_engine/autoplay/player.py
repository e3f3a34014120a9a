"""The seat at the table: it sends commands, and notes what players would notice."""

from typing import Final

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import Command
from tenfoot_engine.crawl.game import Game, Result
from tenfoot_engine.rules.events import Event, Message
from tenfoot_engine.rules.messages import DAMAGE_ABSORBED, XP_AWARDED

# The few kinds of event that a player acts on or a report counts.
_NOTABLE: Final = frozenset[Message](
    (
        DAMAGE_ABSORBED,
        XP_AWARDED,
        messages.HAUL_COUNTED,
        messages.SPELLS_READY,
        messages.GROUP_ARRIVED,
        messages.DUNGEON_ENTERED,
        messages.ENCOUNTER_ENDED,
        messages.ENCOUNTER_STARTED,
        messages.FEATURE_USED,
        messages.ITEMS_ACQUIRED,
        messages.ITEMS_LEFT_BEHIND,
        messages.JOURNAL_ADDED,
        messages.OBJECTIVE_COMPLETED,
        messages.ROOM_ENTERED,
    )
)


class Observer:
    """Something that is told of each notable event."""

    def notice(self, event: Event) -> None:
        raise NotImplementedError


class Player:
    def __init__(self, game: Game, record: Observer) -> None:
        self._game = game
        self._record = record
        self.view = game.window
        self.minds: list[Observer] = []  # these are never told the referee's secrets
        self.battle_rounds = 0

    def send(self, command: Command) -> Result:
        result = self._game.execute(command)
        for event in result.events:
            message = event.message
            if message is messages.ROUND_STARTED:
                self.battle_rounds += 1
            elif message in _NOTABLE:
                self._record.notice(event)
                if not message.secret:
                    for mind in self.minds:
                        mind.notice(event)
        return result
