"""The seat at the table: it sends commands, and notes what players would notice."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.game import Game, Result
from tenfoot_engine.rules.events import Event, Message


class Observer:
    """Something that is told of each notable event."""

    def notice(self, event: Event) -> None:
        raise NotImplementedError


class Player:
    def __init__(self, game: Game, record: Observer, notable: frozenset[Message]) -> None:
        self._game = game
        self._record = record
        self._notable = notable
        self.view = game.window
        self.observers: list[Observer] = []  # these are never told the referee's secrets
        self.battle_rounds = 0

    def send(self, command: Command) -> Result:
        result = self._game.execute(command)
        for event in result.events:
            message = event.message
            if message is messages.ROUND_STARTED:
                self.battle_rounds += 1
            elif message in self._notable:
                self._record.notice(event)
                if not message.secret:
                    for observer in self.observers:
                        observer.notice(event)
        return result

    def tries(self, command: Command) -> bool:
        return self.send(command).accepted
