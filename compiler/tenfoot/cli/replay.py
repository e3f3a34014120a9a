"""`tenfoot replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.")],
    players: Annotated[bool, typer.Option("--players", help="Leave out what only the referee knew.")] = False,
    words: options.Words = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Retell a saved game, with the arithmetic of every roll.

    \b
    Example:
      tenfoot replay game.json --players
    """
    from tenfoot.play.console.replay import print_replay, replay_as_json
    from tenfoot.play.console.transcript import Transcript
    from tenfoot.play.session import replay
    from tenfoot.play.session.words import DEFAULT_WORDS_FILE, read_words

    turns = replay.replay(file, read_words(words or DEFAULT_WORDS_FILE))
    if output_format is Format.JSON:
        echo_json(replay_as_json(turns, secrets=not players))
    else:
        print_replay(turns, Transcript(echo, wrap=sys.stdout.isatty()), secrets=not players)
