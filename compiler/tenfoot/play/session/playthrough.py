"""Wraps a game with what simulation does not need: narration, listeners and saving."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tenfoot.language.load import require_valid_module
from tenfoot.language.module_file import fingerprint
from tenfoot.language.schema.words import Words
from tenfoot.play.session import saves
from tenfoot.play.session.json_codec import Event, command_json, to_api_event
from tenfoot.play.session.narrator import Narrator
from tenfoot.play.session.saves import Chapter
from tenfoot.play.session.words import apply_word_overrides
from tenfoot.project.open import read_draft
from tenfoot.simulate.run.parties import parties_for, read_party
from tenfoot.srd.catalog.files import CATALOG_FOLDER
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.game.commands import Command, RecordNote
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.save.saved_game import restore, snapshot
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overlay import apply_overlay
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules import events
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.story.interpreter import MAX_CASCADE_DEPTH

_LOSSES = {
    "squares": "the square that the party stood on, so it is in town",
    "piles": "a square with a pile on it",
    "doors": "a door",
}

Listener = Callable[[Event], object]


@dataclass(frozen=True)
class Result:
    accepted: bool
    events: tuple[Event, ...]  # everything that the command caused, in order
    rejections: tuple[Event, ...]
    issued: tuple[Command, ...]  # follow-up commands from triggers, quests and listeners


@dataclass(frozen=True)
class AdventureVersion:
    """A compiled adventure, with the hashes of its module and source text that identify it in a save."""

    module: Module
    fingerprint: str
    source_hash: str

    @staticmethod
    def read(path: Path, packs: Sequence[Path] = ()) -> "AdventureVersion":
        draft = read_draft(path, load_world(), packs)
        return AdventureVersion.from_module(require_valid_module(draft), [each.lines for each in draft.sources])

    @staticmethod
    def from_module(module: Module, texts: list[list[str]]) -> "AdventureVersion":
        module_hash = fingerprint(to_plain(Module, module))
        return AdventureVersion(module, module_hash, fingerprint(texts) if texts else module_hash)


@cache
def rules_fingerprint() -> str:
    catalogs = b"".join(path.read_bytes().replace(b"\r", b"") for path in sorted(CATALOG_FOLDER.glob("*.json")))
    return hashlib.sha256(version("tenfoot").encode() + catalogs).hexdigest()


class Playthrough:
    def __init__(self, adventure_version: AdventureVersion, game: Game, words: Words, earlier: list[Chapter]) -> None:
        self.adventure_version, self.game, self.state = adventure_version, game, game.state
        self.narrator = Narrator(game.state, apply_word_overrides(adventure_version.module, words))
        self.listeners: list[Listener] = []
        self.lost: list[str] = []  # things in the save that the edited adventure no longer has
        self.earlier_names = [chapter.module.name for chapter in earlier]  # the adventure's previous names
        self._earlier_chapters, self._start = earlier, snapshot(game.state)
        self._chain: list[tuple[int, Result]] = []  # (depth, result) of the current command and its follow-ups
        self._depth = 0

    @staticmethod
    def begin(adventure_version: AdventureVersion, party: str | None, seed: int, words: Words) -> "Playthrough":
        world = apply_overlay(load_world(), adventure_version.module.overlay)
        players, _ = parties_for(adventure_version.module, None if party is None else read_party(party, world))[0]
        return Playthrough.from_members(adventure_version, players.members, seed, words)

    @staticmethod
    def from_members(
        adventure_version: AdventureVersion, members: tuple[MemberSpec, ...], seed: int, words: Words
    ) -> "Playthrough":
        adventure = Adventure(load_world(), adventure_version.module)
        return Playthrough(
            adventure_version, Game.new(adventure, PartyRoller(adventure.book, members).roll(seed), seed), words, []
        )

    @staticmethod
    def resume(
        save: Path, adventure_version: AdventureVersion | None, accept_drift: bool, words: Words
    ) -> "Playthrough":
        """If `adventure_version` is None, use the adventure stored in the save."""
        chapters = saves.read(save)
        last = chapters[-1]
        adventure_version = adventure_version or AdventureVersion(last.module, last.fingerprint, last.source)
        if adventure_version.fingerprint != last.fingerprint and adventure_version.source_hash != last.source:
            _check_drift(save, last.module, adventure_version.module, accept_drift)
        game, lost = restore(Adventure(load_world(), adventure_version.module), last.end)
        resumed = Playthrough(adventure_version, game, words, chapters)
        resumed.lost = [_LOSSES.get(kind, f"{thing}, of the {kind}") for kind, thing in lost]
        return resumed

    def save(self, path: Path, force: bool = False) -> None:
        adventure_version, chapters = self.adventure_version, list(self._earlier_chapters)
        start, commands = self._start, list(map(command_json, self.game.log))
        if chapters and (chapters[-1].fingerprint, chapters[-1].rules) == (
            adventure_version.fingerprint,
            rules_fingerprint(),
        ):
            continued = chapters.pop()
            start, commands = continued.start, continued.commands + commands
        chapter = Chapter.model_construct(
            fingerprint=adventure_version.fingerprint,
            source=adventure_version.source_hash,
            rules=rules_fingerprint(),
            module=adventure_version.module,
            start=start,
            commands=commands,
            end=snapshot(self.state),
        )
        saves.write(path, [*chapters, chapter], force)

    def execute(self, command: Command) -> Result:
        """A listener may execute commands too. They are logged like any other, so a replay needs no listeners."""
        outcome = self.game.execute(command)
        result = Result(
            outcome.accepted, self.narrate(outcome.events), self.narrate(outcome.rejections), tuple(outcome.issued)
        )
        if not (result.accepted and self.listeners):
            return result
        if self._chain:
            self._chain.append((self._depth + 1, Result(True, result.events, (), (command, *result.issued))))
            return result
        self._chain = chain = [(0, result)]
        try:
            self._notify()
        finally:
            self._chain = []
        everything = tuple(event for _, each in chain for event in each.events)
        return Result(True, everything, (), tuple(issued for _, each in chain for issued in each.issued))

    def narrate(self, happened: list[events.Event]) -> tuple[Event, ...]:
        return tuple(to_api_event(self.state, self.narrator, event) for event in happened)

    def _notify(self) -> None:
        for depth, result in self._chain:  # grows as listeners execute commands
            self._depth = depth
            if depth == MAX_CASCADE_DEPTH:
                self.execute(RecordNote("Listeners were answering one another, and were stopped.", source="listeners"))
                return
            for event in result.events:
                for listener in self.listeners:
                    listener(event)


def _check_drift(save: Path, before: Module, now: Module, accepted: bool) -> None:
    related = _place_ids(before) & _place_ids(now)
    renamed = before.name != now.name and before.dungeons == now.dungeons
    if not (renamed or (related and before.name == now.name)):
        message = f"this save is from another adventure, {before.name}"
        raise saves.save_error(save, message, "play the save by itself, since it holds its own adventure")
    if not accepted:
        remedy = "add --accept-drift to go on with the new version, or play the save by itself to go on with the old"
        raise saves.save_error(save, f"{before.name} has been edited since this game was saved", remedy)


def _place_ids(module: Module) -> set[str]:
    rooms = (room.id for level in module.levels for room in level.rooms)
    return {*rooms, *(dungeon.id for dungeon in module.dungeons)}
