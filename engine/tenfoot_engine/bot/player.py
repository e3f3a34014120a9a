"""The bot's connection to the game: sends commands and passes the resulting events to observers."""

from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.events.encounters import RoundStarted
from tenfoot_engine.game.game import Game, Result
from tenfoot_engine.rules.events import Event


class Observer:
    """Receives each event that the `Player` subscribes to."""

    def on_event(self, event: Event) -> None:
        raise NotImplementedError


class Player:
    def __init__(self, game: Game, recorder: Observer, subscribed: frozenset[type[Event]]) -> None:
        self._game = game
        self._recorder = recorder
        self._subscribed = subscribed
        self.view = game.party_view
        self.observers: list[Observer] = []  # these never receive secret events
        self.battle_rounds = 0

    def send(self, command: Command) -> Result:
        result = self._game.execute(command)
        for event in result.events:
            kind = type(event)
            if kind is RoundStarted:
                self.battle_rounds += 1
            elif kind in self._subscribed:
                self._recorder.on_event(event)
                if not event.secret:
                    for observer in self.observers:
                        observer.on_event(event)
        return result

    def try_send(self, command: Command) -> bool:
        return self.send(command).accepted
