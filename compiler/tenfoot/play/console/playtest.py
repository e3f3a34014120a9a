"""Runs typed lines, and handles saving and loading."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tenfoot.language.schema.words import Words
from tenfoot.play.console import explore_verbs, panels
from tenfoot.play.console.action_phrases import at_peace
from tenfoot.play.console.info_verbs import LOOKUPS, show_map
from tenfoot.play.console.parse import UnclearError, is_prose, require_verb, split
from tenfoot.play.console.referee_verbs import read_referee
from tenfoot.play.console.rounds import FOR_EVERYONE, Captain
from tenfoot.play.console.session import Table
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.console.walking import Walker
from tenfoot.play.session.json_codec import parse_command
from tenfoot.play.session.playthrough import Edition, Playthrough
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot_engine.game.commands import BattleDeclaration, Command, Evade
from tenfoot_engine.game.view.views import referee_view

TROUBLE = (UnclearError, UsageError, ContentError)  # errors that fail a line without ending the playtest
_LONGEST_LINE = 10_000
_WALKING_AWAY = ("go", "explore", "open", "stairs", "home", "search", "listen")  # these leave a peaceful encounter
_IN_BATTLE = {"flee": "retreat", "wait": "hold"}


@dataclass
class Setting:
    adventure: Path | None  # None to use the adventure stored in the save
    words: Words
    accept_drift: bool = False
    secrets: bool = False  # show the referee's events and map
    careful: bool = False  # confirm before discarding unsaved play
    saves_at_the_end: bool = False
    packs: tuple[Path, ...] = ()


class Playtest:
    def __init__(self, game: Playthrough, options: Setting, transcript: Transcript) -> None:
        self._setting, self.transcript = options, transcript
        self.over = False
        self.save_file: Path | None = None
        self._last_verb = ""
        self._seat(game)

    def run(self, line: str) -> None:
        """Raises one of LINE_ERRORS. After a refusal or an interrupted walk, the rest of the line is dropped."""
        session = self.table
        session.refused = session.halted = False
        if len(line) > _LONGEST_LINE:
            raise UnclearError(f"That line is over {_LONGEST_LINE:,} characters long.")
        if line.lstrip().startswith("{"):
            session.send(_from_json(line))
            return
        for command in [line] if is_prose(line) else line.split(";"):
            if command.strip() and not (self.over or self.table.refused or self.table.halted):
                verb, text = split(command)
                self._run(verb, text)
                self._last_verb = verb

    def save(self, path: Path, force: bool) -> None:
        self.table.game.save(path, force)
        self.save_file, self._saved_at = path, len(self.table.game.game.log)
        self.table.hint(f"Saved to {path}.")

    def _seat(self, game: Playthrough) -> None:
        self.table, self._saved_at = Table(game, self.transcript, self._setting.secrets), 0
        self._walker, self._captain = Walker(self.table), Captain(self.table)
        if game.lost:
            self.transcript.say(f"No longer in the adventure: {'; '.join(game.lost)}.", colour="yellow")

    def _run(self, verb: str, text: str) -> None:
        require_verb(verb)
        handlers: dict[str, Callable[[str], None]] = {
            "go": self._walker.go,
            "explore": self._walker.explore,
            "fight": self._captain.fight,
            "cancel": self._captain.cancel,
            "ref": self._referee,
            "save": lambda text: self.save(*self._file("save", text, "--force")),
            "load": self._load,
            "quit": self._quit,
        }
        if verb in _WALKING_AWAY and at_peace(self.table.state):
            self.table.send(Evade())
        session, mode = self.table, self.table.state.mode
        if verb in handlers:
            handlers[verb](text)
        elif verb in LOOKUPS:
            LOOKUPS[verb](session, text)
        elif mode == "battle" and verb in _IN_BATTLE:
            self._captain.command(_IN_BATTLE[verb], "")
            if text and session.state.mode == "encounter":
                session.hint("On the run, `drop` coins or food as bait.")
        elif verb in FOR_EVERYONE and (verb != "close" or mode in ("encounter", "battle")):
            self._captain.command(verb, text)
        else:
            self._act(verb, "" if verb == "take" and text.lower() in ("all", "treasure") else text)

    def _act(self, verb: str, text: str) -> None:
        session = self.table
        out_of_reach = session.state.mode == "exploring" and not session.chooser.fitting(verb, text)
        if out_of_reach and not self._walker.approach(verb, text):
            return
        mode = session.state.mode
        for action in explore_verbs.choose(session, verb, text):
            if isinstance(action, BattleDeclaration):
                self._captain.give(action)
            elif session.state.mode == mode and not session.refused:
                explore_verbs.carry_out(session, action, text)

    def _referee(self, text: str) -> None:
        session = self.table
        if text.lower() == "view":
            view = referee_view(session.state)
            show_map(session, view.game)
            self.transcript.say(*panels.secrets(view))
            return
        results = [session.send(command, secrets=True) for command in read_referee(session.game, text)]
        if not any(result.events or result.rejections for result in results):
            session.hint("Done.")

    def _load(self, text: str) -> None:
        """The adventure is read again, so that an author can edit it and carry on."""
        options = self._setting
        path, drift = self._file("load", text, "--accept-drift")
        adventure_version = Edition.read(options.adventure, options.packs) if options.adventure else None
        game = Playthrough.resume(path, adventure_version, drift or options.accept_drift, options.words)
        if self._sure("load"):
            self._seat(game)
            self.save_file = path
            self.table.hint(f"Loaded {path}.")

    def _quit(self, _: str) -> None:
        self.over = self._setting.saves_at_the_end or self._sure("quit")

    def _sure(self, verb: str) -> bool:
        """Whether unsaved play may be discarded. With `confirm_discard`, the verb must be typed twice in a row."""
        ended = self.table.state.mode in ("victory", "game_over")
        unsaved = len(self.table.game.game.log) > self._saved_at and not ended
        if unsaved and self._setting.careful and self._last_verb != verb:
            self.table.refuse(f"The game is not saved. `save FILE` keeps it, and `{verb}` again does not.")
        return not self.table.refused

    def _file(self, verb: str, text: str, flag: str) -> tuple[Path, bool]:
        """Return the named file (by default, the last one used) and whether the flag was given."""
        name = text.removesuffix(flag).removeprefix(flag).strip().strip("\"'")
        if not name and self.save_file:
            return self.save_file, flag in text
        if not name or "\0" in name:
            raise UnclearError(f"Name a file: `{verb} game.json`.")
        return Path(os.path.expanduser(name)), flag in text  # noqa: PTH111 - Path's own raises for `~draft`


def _from_json(line: str) -> Command:
    try:
        return parse_command(json.loads(line))
    except (ValueError, RecursionError) as error:
        raise UnclearError(f"That is not a command: {error}") from None
