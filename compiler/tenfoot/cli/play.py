"""`tenfoot play`."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.findings_text import as_text


def play(
    adventure: Annotated[Path, typer.Argument(help=f"{options.ADVENTURE_HELP} Or a saved game.")],
    party: options.Party = None,
    seed: Annotated[
        int | None,
        typer.Option(min=0, metavar="N", help="The same seed and commands give the same game.", show_default="1"),
    ] = None,
    load: Annotated[Path | None, typer.Option(metavar="FILE", help="A saved game to go on with.")] = None,
    accept_drift: Annotated[
        bool, typer.Option("--accept-drift", help="Load a save although the adventure has been edited.")
    ] = False,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save the game when play stops.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Let --save overwrite a file that is not a sound save.")
    ] = False,
    referee: Annotated[bool, typer.Option("--referee", help="Show the secret rolls and the whole map.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Stop a script, and fail, at its first refusal.")] = False,
    words: options.Words = None,
    packs: options.Packs = None,
) -> None:
    """Playtest an adventure: at the terminal, or from a script on standard input.

    \b
    Examples:
      tenfoot play my-dungeon --party 4@2 --save game.json
      tenfoot play game.json --referee
    """
    from tenfoot.play.console.playtest import Playtest, PlaytestOptions
    from tenfoot.play.console.script import run_script
    from tenfoot.play.console.transcript import Transcript
    from tenfoot.play.session import saves
    from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
    from tenfoot.play.session.words import DEFAULT_WORDS_FILE, read_words
    from tenfoot.syntax.files import MAX_SOURCE_BYTES, source_from_bytes
    from tenfoot_engine.game.view.people_view import heard_lore

    save_only = load is None and saves.is_save(adventure)
    load = adventure if save_only else load
    if load and (party is not None or seed is not None):
        raise UsageError("a saved game has its own party and dice: leave out --party and --seed")
    if save_only and packs:
        raise UsageError("a saved game has its own packs: leave out --pack, or give the adventure and --load")
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    setting = PlaytestOptions(
        adventure=None if save_only else adventure,
        words=read_words(words or DEFAULT_WORDS_FILE),
        accept_drift=accept_drift,
        secrets=referee,
        confirm_discard=at_a_terminal,
        save_on_exit=bool(save),
        packs=tuple(packs or ()),
    )
    version = None if save_only else AdventureVersion.read(adventure, setting.packs)
    if load:
        game = Playthrough.resume(load, version, accept_drift, setting.words)
    else:
        assert version is not None
        game = Playthrough.begin(version, party, 1 if seed is None else seed, setting.words)

    transcript, module = Transcript(echo, wrap=at_a_terminal), game.adventure_version.module
    if save and not force:
        saves.require_overwritable(save, [module.name, *game.earlier_names])
    transcript.say(module.name, colour="green")
    transcript.say(*filter(None, () if load else (module.description, *module.hooks)))
    transcript.say(*(f"A rumour: {each.text}" for each in heard_lore(game.state) if not load))
    playtest, faults = Playtest(game, setting, transcript), 0
    playtest.save_file = save or load
    try:
        if at_a_terminal:
            from tenfoot.play.console.prompt import run_prompt

            _exit_on_hangup()
            run_prompt(playtest)
        else:
            for fault in run_script(
                playtest, source_from_bytes("<stdin>", sys.stdin.buffer.read(MAX_SOURCE_BYTES + 1)), strict
            ):
                echo(as_text(fault), err=True)
                faults += 1
    finally:
        if save:
            playtest.save(save, force)
    if faults:
        raise typer.Exit(1)


def _exit_on_hangup() -> None:
    """So that --save still saves when the terminal's window is closed."""
    for name in ("SIGHUP", "SIGTERM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
