"""Sends a player's commands to the game, and prints the results."""

from collections.abc import Iterable

from tenfoot.play.console.choose_action import Chooser
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.session.json_codec import Event
from tenfoot.play.session.playthrough import Playthrough, Result
from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.view.records import PlayerView
from tenfoot_engine.game.view.views import player_view, referee_view

_AFTER_A_WIPE = "`load` goes back to a save. `ref goto town` and `ref heal` carry on from here."
_IN_AN_ENCOUNTER = "`engage` starts a battle. `talk`, `wait` or `leave` may avoid one."


class Table:
    def __init__(self, game: Playthrough, transcript: Transcript, secrets: bool) -> None:
        self.game, self.state, self.transcript = game, game.state, transcript
        self.secrets = secrets  # show the referee's events and map
        self.refused = False  # a command on the current line was refused
        self.halted = False  # a walk on the current line was interrupted
        self._chooser: Chooser | None = None

    @property
    def chooser(self) -> Chooser:
        self._chooser = self._chooser or Chooser(self.game)
        return self._chooser

    def view(self) -> PlayerView:
        return referee_view(self.state).game if self.secrets else player_view(self.state)

    def send(self, command: Command, secrets: bool = False) -> Result:
        result = self.game.execute(command)
        self.transcript.events(result.events, self.secrets or secrets)
        if not result.accepted:
            self.refuse_for(result.rejections)
            return result
        self._chooser = None
        if any(event.code == messages.GAME_OVER.code for event in result.events):
            self.hint(_AFTER_A_WIPE)
        return result

    def refuse_for(self, reasons: Iterable[Event]) -> None:
        for reason in {each.text: each for each in reasons}.values():
            self.refuse(reason.text)
            if reason.code == refusals.WRONG_MODE.code and self.state.mode == "encounter":
                self.hint(_IN_AN_ENCOUNTER)

    def refuse(self, reason: str) -> None:
        self.refused = True
        self.transcript.say(reason, colour="yellow")

    def hint(self, text: str) -> None:
        self.transcript.say(text, dim=True)
