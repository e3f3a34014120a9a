"""Replays a saved game's commands."""

from collections.abc import Iterator
from pathlib import Path

from tenfoot.language.schema.words import Words
from tenfoot.play.session import saves
from tenfoot.play.session.json_codec import parse_command
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough, rules_fingerprint
from tenfoot.play.session.saves import Chapter
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.save.saved_game import restore, snapshot
from tenfoot_engine.game.state.adventure import Adventure


def replay(save: Path, words: Words) -> Iterator[tuple[Playthrough, Command]]:
    """Yield each command and the game to execute it on. Raises ContentError if the replay diverges from the save."""
    for chapter in saves.read(save):
        adventure = Adventure(load_world(), chapter.module)
        game, ended = restore(adventure, chapter.start)[0], restore(adventure, chapter.end)[0]
        playthrough = Playthrough(
            AdventureVersion(chapter.module, chapter.fingerprint, chapter.source), game, words, []
        )
        for done, command in enumerate(_commands(save, chapter), 1):
            yield playthrough, command
            if len(game.log) < done:
                break
        if len(game.log) < len(chapter.commands) or snapshot(game.state) != snapshot(ended.state):
            cause = "another version of Tenfoot played it" if chapter.rules != rules_fingerprint() else "it was edited"
            raise saves.save_error(
                save, f"this retelling is not how the game went, since {cause}", "`tenfoot play` can still resume it"
            )


def _commands(save: Path, chapter: Chapter) -> list[Command]:
    try:
        return list(map(parse_command, chapter.commands))
    except ValueError as error:
        raise saves.save_error(
            save, f"this save has a command that cannot be read: {error}", "upgrade Tenfoot"
        ) from None
