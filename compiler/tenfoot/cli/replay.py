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
    from tenfoot.play.console.replay import retell, retold_as_json
    from tenfoot.play.console.transcript import Transcript
    from tenfoot.play.session import replay
    from tenfoot.play.session.words import BUNDLED, read_words

    turns = replay.replay(file, read_words(words or BUNDLED))
    if output_format is Format.JSON:
        echo_json(retold_as_json(turns, secrets=not players))
    else:
        retell(turns, Transcript(echo, wrap=sys.stdout.isatty()), secrets=not players)
