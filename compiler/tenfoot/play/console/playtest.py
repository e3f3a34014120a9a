"""Runs typed lines, and handles saving and loading."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tenfoot.language.schema.words import Words
from tenfoot.play.console import panels, player_verbs
from tenfoot.play.console.action_phrases import in_peaceful_encounter
from tenfoot.play.console.battle_panel import step_order
from tenfoot.play.console.choose_action import AmbiguousError
from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.info_verbs import INFO_VERBS, show_map
from tenfoot.play.console.parse import InputError, has_free_text, require_verb, split_verb
from tenfoot.play.console.people_verbs import PEOPLE_VERBS, run_people_verb
from tenfoot.play.console.referee_verbs import parse_referee_command
from tenfoot.play.console.rounds import PARTY_BATTLE_VERBS, RoundBuilder
from tenfoot.play.console.transcript import Transcript
from tenfoot.play.console.travel_verbs import travel
from tenfoot.play.console.walking import Walker
from tenfoot.play.session.json_codec import parse_command
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot_engine.game.commands import BattleDeclaration, Command, Evade
from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.view.possible_actions import Action
from tenfoot_engine.game.view.views import referee_view
from tenfoot_engine.model.story import TOWN

LINE_ERRORS = (InputError, UsageError, ContentError)  # errors that fail a line without ending the playtest
_MAX_LINE_LENGTH = 10_000
_LEAVING_VERBS = (
    "go",
    "explore",
    "open",
    "stairs",
    "home",
    "search",
    "listen",
    "travel",
    "camp",
)  # these leave a peaceful encounter
_BATTLE_SYNONYMS = {"flee": "retreat", "wait": "hold"}


@dataclass
class PlaytestOptions:
    adventure: Path | None  # None to use the adventure stored in the save
    words: Words
    accept_drift: bool = False
    secrets: bool = False  # show the referee's events and map
    confirm_discard: bool = False  # confirm before discarding unsaved play
    save_on_exit: bool = False
    packs: tuple[Path, ...] = ()


class Playtest:
    def __init__(self, game: Playthrough, options: PlaytestOptions, transcript: Transcript) -> None:
        self._options, self.transcript = options, transcript
        self.finished = False
        self.save_file: Path | None = None
        self._last_verb = ""
        self._choices: list[Action] = []  # of the picker that the last line opened
        self._start_session(game)

    def run(self, line: str) -> None:
        """Raises one of LINE_ERRORS. After a refusal or an interrupted walk, the rest of the line is dropped."""
        session = self.session
        session.refused = session.interrupted = False
        if len(line) > _MAX_LINE_LENGTH:
            raise InputError(f"That line is over {_MAX_LINE_LENGTH:,} characters long.")
        if line.lstrip().startswith("{"):
            session.send(_from_json(line))
            return
        chosen, self._choices = self.choice_for(line), []
        if chosen is not None:
            self._carry_out([chosen], line)
            return
        for command in [line] if has_free_text(line) else line.split(";"):
            if command.strip() and not (self.finished or self.session.refused or self.session.interrupted):
                verb, text = split_verb(command)
                try:
                    self._run(verb, text)
                except AmbiguousError as ambiguous:
                    self._choices = ambiguous.actions
                    raise
                self._last_verb = verb

    def choice_for(self, line: str) -> Action | None:
        """What a line picks, if it is a number of the list that the last line was answered with."""
        return {str(number): each for number, each in enumerate(self._choices, 1)}.get(line.strip().rstrip("."))

    def save(self, path: Path, force: bool) -> None:
        self.session.playthrough.save(path, force)
        self.save_file, self._saved_at = path, len(self.session.playthrough.game.log)
        self.session.hint(f"Saved to {path}.")

    def _start_session(self, game: Playthrough) -> None:
        self.session, self._saved_at = ConsoleSession(game, self.transcript, self._options.secrets), 0
        self._walker, self._round_builder = Walker(self.session), RoundBuilder(self.session)
        if game.lost:
            self.transcript.say(f"No longer in the adventure: {'; '.join(game.lost)}.", colour="yellow")

    def _run(self, verb: str, text: str) -> None:
        require_verb(verb)
        handlers: dict[str, Callable[[str], None]] = {
            "go": self._walker.go,
            "explore": self._walker.explore,
            "camp": lambda text: self._act("rest", text if "night" in text or "day" in text else f"{text} day".strip()),
            "travel": self._travel,
            "fight": self._round_builder.fight,
            "cancel": self._round_builder.cancel,
            "ref": self._referee,
            "save": lambda text: self.save(*self._parse_file_argument("save", text, "--force")),
            "load": self._load,
            "quit": self._quit,
        }
        if verb in _LEAVING_VERBS and in_peaceful_encounter(self.session.state):
            self.session.send(Evade())
        session, mode = self.session, self.session.state.mode
        if verb == "go" and mode == "battle" and session.state.book.on_grid:
            self._round_builder.give_order(step_order(session, text))
        elif self._means_travel(verb):
            self._travel(TOWN if verb == "home" else text or self._only_dungeon())
        elif verb in handlers:
            handlers[verb](text)
        elif verb in INFO_VERBS:
            INFO_VERBS[verb](session, text)
        elif verb in PEOPLE_VERBS:
            run_people_verb(session, verb, text)
        elif verb == "attack" and mode == "exploring" and session.chooser.legal_matches(verb, text):
            self._act(verb, text)
        elif mode == "battle" and verb in _BATTLE_SYNONYMS:
            self._round_builder.order_party(_BATTLE_SYNONYMS[verb], "")
            if text and session.state.mode == "encounter":
                session.hint("On the run, `drop` coins or food as bait.")
        elif verb in PARTY_BATTLE_VERBS and (verb != "close" or mode in ("encounter", "battle")):
            self._round_builder.order_party(verb, text)
        else:
            self._act(verb, "" if verb == "take" and text.lower() in ("all", "treasure") else text)

    def _means_travel(self, verb: str) -> bool:
        state = self.session.state
        outdoors = state.square is None or state.square.outdoors
        return state.adventure.overland is not None and (verb == "home" or (outdoors and verb in ("enter", "go")))

    def _only_dungeon(self) -> str:
        known = self.session.view().dungeons
        return known[0].id if len(known) == 1 else ""

    def _travel(self, text: str) -> None:
        """From inside a dungeon, the party first walks to the way out."""
        state = self.session.state
        inside = state.mode == "exploring" and not state.here().outdoors and state.adventure.overland is not None
        if not inside or self._walker.approach("home", ""):
            travel(self.session, text)

    def _act(self, verb: str, text: str) -> None:
        session = self.session
        out_of_reach = session.state.mode == "exploring" and not session.chooser.legal_matches(verb, text)
        if out_of_reach and not self._walker.approach(verb, text):
            return
        self._carry_out(player_verbs.choose_actions(session, verb, text), text)

    def _carry_out(self, actions: list[Action], text: str) -> None:
        session, mode = self.session, self.session.state.mode
        for action in actions:
            if isinstance(action, BattleDeclaration):
                self._round_builder.give_order(action)
            elif session.state.mode == mode and not session.refused:
                player_verbs.execute_command(session, action, text)

    def _referee(self, text: str) -> None:
        session = self.session
        if text.lower() == "view":
            view = referee_view(session.state)
            show_map(session, view.game)
            self.transcript.say(*panels.referee_lines(view))
            return
        results = [session.send(command, secrets=True) for command in parse_referee_command(session.playthrough, text)]
        if not any(result.events or result.rejections for result in results):
            session.hint("Done.")

    def _load(self, text: str) -> None:
        """The adventure is read again, so that an author can edit it and carry on."""
        options = self._options
        path, drift = self._parse_file_argument("load", text, "--accept-drift")
        adventure_version = AdventureVersion.read(options.adventure, options.packs) if options.adventure else None
        game = Playthrough.resume(path, adventure_version, drift or options.accept_drift, options.words)
        if self._confirm_discard("load"):
            self._start_session(game)
            self.save_file = path
            self.session.hint(f"Loaded {path}.")

    def _quit(self, _: str) -> None:
        self.finished = self._options.save_on_exit or self._confirm_discard("quit")

    def _confirm_discard(self, verb: str) -> bool:
        """Whether unsaved play may be discarded. With `confirm_discard`, the verb must be typed twice in a row."""
        ended = self.session.state.mode in ENDED
        unsaved = len(self.session.playthrough.game.log) > self._saved_at and not ended
        if unsaved and self._options.confirm_discard and self._last_verb != verb:
            self.session.refuse(f"The game is not saved. `save FILE` keeps it, and `{verb}` again does not.")
        return not self.session.refused

    def _parse_file_argument(self, verb: str, text: str, flag: str) -> tuple[Path, bool]:
        """Return the named file (by default, the last one used) and whether the flag was given."""
        name = text.removesuffix(flag).removeprefix(flag).strip().strip("\"'")
        if not name and self.save_file:
            return self.save_file, flag in text
        if not name or "\0" in name:
            raise InputError(f"Name a file: `{verb} game.json`.")
        return Path(os.path.expanduser(name)), flag in text  # noqa: PTH111 - Path's own raises for `~draft`


def _from_json(line: str) -> Command:
    try:
        return parse_command(json.loads(line))
    except (ValueError, RecursionError) as error:
        raise InputError(f"That is not a command: {error}") from None
