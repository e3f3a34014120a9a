"""Playing a save's commands again."""

from collections.abc import Iterator
from pathlib import Path

from tenfoot.adventure.source.words import Words
from tenfoot.catalogs.records import load_world
from tenfoot.playing import saves
from tenfoot.playing.playthrough import Edition, Playthrough, rules_fingerprint
from tenfoot.playing.saves import Chapter
from tenfoot.playing.wire import parse_command
from tenfoot_engine.crawl.adventure import Adventure
from tenfoot_engine.crawl.commands import Command
from tenfoot_engine.crawl.saving.restoring import restore
from tenfoot_engine.crawl.saving.snapshot import snapshot


def replay(save: Path, words: Words) -> Iterator[tuple[Playthrough, Command]]:
    """Each command, and the game for the caller to execute it on. Raises ContentError if they part from the save."""
    for chapter in saves.read(save):
        game, _ = restore(Adventure(load_world(), chapter.module), chapter.start)
        playthrough = Playthrough(Edition(chapter.module, chapter.fingerprint, chapter.source), game, words, [])
        for done, command in enumerate(_commands(save, chapter), 1):
            yield playthrough, command
            if len(game.log) < done:
                break
        if len(game.log) < len(chapter.commands) or snapshot(game.state) != chapter.end:
            cause = "another version of Tenfoot played it" if chapter.rules != rules_fingerprint() else "it was edited"
            raise saves.fault(
                save, f"this retelling is not how the game went, since {cause}", "`tenfoot play` can still resume it"
            )


def _commands(save: Path, chapter: Chapter) -> list[Command]:
    try:
        return list(map(parse_command, chapter.commands))
    except ValueError as error:
        raise saves.fault(save, f"this save has a command that cannot be read: {error}", "upgrade Tenfoot") from None
