"""The bot's connection to the game: sends commands and passes the resulting events to observers."""

from tenfoot_engine.game.commands import Command, WalkParty
from tenfoot_engine.game.game import Game, Result, WalkResult
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.rules.events import Event


class Observer:
    def on_event(self, event: Event) -> None:
        """Receives each event of the kinds that it has subscribed to."""


class Player:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._observers: dict[type[Event], list[Observer]] = {}
        self.view = game.party_view

    def subscribe(self, observer: Observer, kinds: tuple[type[Event], ...]) -> None:
        for kind in kinds:
            if kind in self._observers:
                self._observers[kind].append(observer)
            else:
                self._observers[kind] = [observer]

    def disconnect(self) -> None:
        """The observers refer back to the player. Left to the cycle collector, that doubles the cost of a fight."""
        self._observers = {}

    def send(self, command: Command) -> Result:
        result = self._game.execute(command)
        self._notify(result.events)
        return result

    def try_send(self, command: Command) -> bool:
        return self.send(command).took_effect()

    def walk(self, directions: tuple[Direction, ...]) -> int | None:
        """Returns the number of steps taken, or None if the first was refused."""
        result = self._game.execute(WalkParty(directions))
        if not isinstance(result, WalkResult):
            return None
        self._notify(result.last_events)
        return result.steps

    def _notify(self, events: list[Event]) -> None:
        observers = self._observers
        for event in events:
            if type(event) in observers:
                for observer in observers[type(event)]:
                    observer.on_event(event)
