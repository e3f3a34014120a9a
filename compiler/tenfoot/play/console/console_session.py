"""Sends a player's commands to the game, and prints the results."""

from collections.abc import Iterable

from tenfoot.play.console.choose_action import ActionChooser
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.session.json_codec import Event
from tenfoot.play.session.playthrough import Playthrough, Result
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.events.story import GameOver
from tenfoot_engine.game.refusals.general import WrongMode
from tenfoot_engine.game.view.records import PlayerView
from tenfoot_engine.game.view.views import player_view, referee_view

_GAME_OVER_HINT = "`load` goes back to a save. `ref goto town` and `ref heal` carry on from here."
_ENCOUNTER_HINT = "`engage` starts a battle. `talk`, `wait` or `leave` may avoid one."


class ConsoleSession:
    def __init__(self, game: Playthrough, transcript: Transcript, secrets: bool) -> None:
        self.playthrough, self.state, self.transcript = game, game.state, transcript
        self.show_secrets = secrets  # show the referee's events and map
        self.refused = False  # a command on the current line was refused
        self.interrupted = False  # a walk on the current line was interrupted
        self.heading_for = ""  # the place or hex of a journey that was interrupted
        self._chooser: ActionChooser | None = None

    @property
    def chooser(self) -> ActionChooser:
        self._chooser = self._chooser or ActionChooser(self.playthrough)
        return self._chooser

    def view(self) -> PlayerView:
        return referee_view(self.state).game if self.show_secrets else player_view(self.state)

    def send(self, command: Command, secrets: bool = False) -> Result:
        result = self.playthrough.execute(command)
        self.transcript.print_events(result.events, self.show_secrets or secrets)
        if not result.accepted:
            self.show_refusals(result.rejections)
            return result
        self._chooser = None
        if any(event.code == GameOver.code for event in result.events):
            self.hint(_GAME_OVER_HINT)
        return result

    def show_refusals(self, reasons: Iterable[Event]) -> None:
        for reason in {each.text: each for each in reasons}.values():
            self.refuse(reason.text)
            if reason.code == WrongMode.code and self.state.mode == "encounter":
                self.hint(_ENCOUNTER_HINT)

    def refuse(self, reason: str) -> None:
        self.refused = True
        self.transcript.say(reason, colour="yellow")

    def hint(self, text: str) -> None:
        self.transcript.say(text, dim=True)
