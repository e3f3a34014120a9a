"""Shows a replayed game as a transcript or as JSON."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from tenfoot.play.console import panels
from tenfoot.play.console.action_phrases import PhraseBuilder
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.session.json_codec import Event, as_json
from tenfoot.play.session.playthrough import Playthrough, Result
from tenfoot_engine.game.commands import Command, MoveParty, RefereeCommand
from tenfoot_engine.game.view.views import player_view

ReplayCommands = Iterable[tuple[Playthrough, Command]]  # each command, and the game to execute it on


def print_replay(commands: ReplayCommands, transcript: Transcript, secrets: bool) -> None:
    steps: list[str] = []  # uneventful moves, buffered to be printed on one line
    playing = None
    for game, command in commands:
        if game is not playing:
            transcript.say(
                "The adventure or the rules changed here." if playing else game.adventure_version.module.name,
                colour="green",
            )
            transcript.print_unwrapped(panels.roster(player_view(game.state)))
            playing = game
        phrase = PhraseBuilder(game.state, game.narrator).command_text(command)
        result = game.execute(command)
        events = list(_visible_events(result, secrets))
        if isinstance(command, MoveParty):
            steps.append(phrase)
            if len(events) <= 1:
                continue
        _flush_steps(transcript, steps)
        if not isinstance(command, MoveParty) and (secrets or not isinstance(command, RefereeCommand)):
            transcript.echo_input(phrase)
        transcript.print_events(events, secrets)
    _flush_steps(transcript, steps)
    if playing is None:
        transcript.say("Nothing has happened in this game yet.")
    else:
        view = player_view(playing.state)
        transcript.say("", panels.heading(view, playing.state.book.rules), colour="green")
        transcript.print_unwrapped(panels.roster(view))


def replay_as_json(commands: ReplayCommands, secrets: bool) -> dict[str, Any]:
    entries = []
    for game, command in commands:
        result = game.execute(command)
        issued = result.issued if secrets else ()
        shown = command if secrets or not isinstance(command, RefereeCommand) else None
        entries.append(as_json({"command": shown, "events": list(_visible_events(result, secrets)), "issued": issued}))
    return {"commands": entries}


def _visible_events(result: Result, secrets: bool) -> Iterator[Event]:
    return (event for event in result.events if secrets or not event.secret)


def _flush_steps(transcript: Transcript, steps: list[str]) -> None:
    runs = [(phrase, len(list(alike))) for phrase, alike in groupby(steps)]
    if runs:
        transcript.echo_input("; ".join(phrase if count == 1 else f"{phrase} {count}" for phrase, count in runs))
    steps.clear()
