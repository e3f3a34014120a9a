"""A game, told again."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from tenfoot.play.console import panels
from tenfoot.play.console.action_phrases import Phraser
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.session.json_codec import Event, as_json
from tenfoot.play.session.playthrough import Playthrough, Result
from tenfoot_engine.game.commands import Command, MoveParty, RefereeCommand
from tenfoot_engine.game.view.views import player_view

Turns = Iterable[tuple[Playthrough, Command]]  # each command, and the game to execute it on


def retell(turns: Turns, transcript: Transcript, secrets: bool) -> None:
    steps: list[str] = []  # uneventful ones, which are saved up and told together
    playing = None
    for game, command in turns:
        if game is not playing:
            transcript.say(
                "The adventure or the rules changed here." if playing else game.edition.module.name, colour="green"
            )
            transcript.verbatim(panels.roster(player_view(game.state)))
            playing = game
        said = Phraser(game.state, game.narrator).say(command)
        result = game.execute(command)
        events = list(_seen(result, secrets))
        if isinstance(command, MoveParty):
            steps.append(said)
            if len(events) <= 1:
                continue
        _walked(transcript, steps)
        if not isinstance(command, MoveParty) and (secrets or not isinstance(command, RefereeCommand)):
            transcript.typed(said)
        transcript.events(events, secrets)
    _walked(transcript, steps)
    if playing is None:
        transcript.say("Nothing has happened in this game yet.")
    else:
        view = player_view(playing.state)
        transcript.say("", panels.heading(view, playing.state.book.rules.time), colour="green")
        transcript.verbatim(panels.roster(view))


def retold_as_json(turns: Turns, secrets: bool) -> dict[str, Any]:
    told = []
    for game, command in turns:
        result = game.execute(command)
        issued = result.issued if secrets else ()
        shown = command if secrets or not isinstance(command, RefereeCommand) else None
        told.append(as_json({"command": shown, "events": list(_seen(result, secrets)), "issued": issued}))
    return {"commands": told}


def _seen(result: Result, secrets: bool) -> Iterator[Event]:
    return (event for event in result.events if secrets or not event.secret)


def _walked(transcript: Transcript, steps: list[str]) -> None:
    runs = [(said, len(list(alike))) for said, alike in groupby(steps)]
    if runs:
        transcript.typed("; ".join(said if count == 1 else f"{said} {count}" for said, count in runs))
    steps.clear()
