"""Wraps a game with what simulation does not need: narration, listeners and saving."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from tenfoot.language.load import sound_module
from tenfoot.language.module_file import fingerprint
from tenfoot.language.schema.words import Words
from tenfoot.play.session import saves
from tenfoot.play.session.json_codec import Event, command_json, told
from tenfoot.play.session.narrator import Narrator
from tenfoot.play.session.saves import Chapter
from tenfoot.play.session.words import worded_for
from tenfoot.project.open import read_draft
from tenfoot.simulate.run.parties import parties_for, read_party
from tenfoot.srd.catalog.files import FOLDER
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.game.commands import Command, RecordNote
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.save.restore import restore
from tenfoot_engine.game.save.snapshot import snapshot
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overlay import overlaid
from tenfoot_engine.model.party import Member
from tenfoot_engine.rules import events
from tenfoot_engine.rules.character_creation import Roster
from tenfoot_engine.story.conditions import DEEPEST_CASCADE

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
class Edition:
    """A compiled adventure, with the hashes of its module and source text that identify it in a save."""

    module: Module
    fingerprint: str
    source: str

    @staticmethod
    def read(path: Path, packs: Sequence[Path] = ()) -> "Edition":
        draft = read_draft(path, load_world(), packs)
        return Edition.of(sound_module(draft), [each.lines for each in draft.sources])

    @staticmethod
    def of(module: Module, texts: list[list[str]]) -> "Edition":
        module_hash = fingerprint(to_plain(Module, module))
        return Edition(module, module_hash, fingerprint(texts) if texts else module_hash)


@cache
def rules_fingerprint() -> str:
    catalogs = b"".join(path.read_bytes().replace(b"\r", b"") for path in sorted(FOLDER.glob("*.json")))
    return hashlib.sha256(version("tenfoot").encode() + catalogs).hexdigest()


class Playthrough:
    def __init__(self, adventure_version: Edition, game: Game, words: Words, earlier: list[Chapter]) -> None:
        self.edition, self.game, self.state = adventure_version, game, game.state
        self.narrator = Narrator(game.state, worded_for(adventure_version.module, words))
        self.listeners: list[Listener] = []
        self.lost: list[str] = []  # things in the save that the edited adventure no longer has
        self.earlier_names = [chapter.module.name for chapter in earlier]  # the adventure's previous names
        self._earlier, self._start = earlier, snapshot(game.state)
        self._chain: list[tuple[int, Result]] = []  # (depth, result) of the current command and its follow-ups
        self._depth = 0

    @staticmethod
    def begin(adventure_version: Edition, party: str | None, seed: int, words: Words) -> "Playthrough":
        world = overlaid(load_world(), adventure_version.module.overlay)
        players, _ = parties_for(adventure_version.module, None if party is None else read_party(party, world))[0]
        return Playthrough.of(adventure_version, players.members, seed, words)

    @staticmethod
    def of(adventure_version: Edition, members: tuple[Member, ...], seed: int, words: Words) -> "Playthrough":
        adventure = Adventure(load_world(), adventure_version.module)
        return Playthrough(
            adventure_version, Game(adventure, Roster(adventure.book, members).roll(seed), seed), words, []
        )

    @staticmethod
    def resume(save: Path, adventure_version: Edition | None, accept_drift: bool, words: Words) -> "Playthrough":
        """If `adventure_version` is None, use the adventure stored in the save."""
        chapters = saves.read(save)
        last = chapters[-1]
        adventure_version = adventure_version or Edition(last.module, last.fingerprint, last.source)
        if adventure_version.fingerprint != last.fingerprint and adventure_version.source != last.source:
            _check_drift(save, last.module, adventure_version.module, accept_drift)
        game, lost = restore(Adventure(load_world(), adventure_version.module), last.end)
        resumed = Playthrough(adventure_version, game, words, chapters)
        resumed.lost = [_LOSSES.get(kind, f"{thing}, of the {kind}") for kind, thing in lost]
        return resumed

    def save(self, path: Path, force: bool = False) -> None:
        adventure_version, chapters = self.edition, list(self._earlier)
        start, commands = self._start, list(map(command_json, self.game.log))
        if chapters and (chapters[-1].fingerprint, chapters[-1].rules) == (
            adventure_version.fingerprint,
            rules_fingerprint(),
        ):
            continued = chapters.pop()
            start, commands = continued.start, continued.commands + commands
        chapter = Chapter.model_construct(
            fingerprint=adventure_version.fingerprint,
            source=adventure_version.source,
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
            outcome.accepted, self.tell(outcome.events), self.tell(outcome.rejections), tuple(outcome.issued)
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

    def tell(self, happened: list[events.Event]) -> tuple[Event, ...]:
        return tuple(told(self.state, self.narrator, event) for event in happened)

    def _notify(self) -> None:
        for depth, result in self._chain:  # grows as listeners execute commands
            self._depth = depth
            if depth == DEEPEST_CASCADE:
                self.execute(RecordNote("Listeners were answering one another, and were stopped.", source="listeners"))
                return
            for event in result.events:
                for listener in self.listeners:
                    listener(event)


def _check_drift(save: Path, before: Module, now: Module, accepted: bool) -> None:
    related = _places(before) & _places(now)
    renamed = before.name != now.name and before.dungeons == now.dungeons
    if not (renamed or (related and before.name == now.name)):
        message = f"this save is from another adventure, {before.name}"
        raise saves.fault(save, message, "play the save by itself, since it holds its own adventure")
    if not accepted:
        remedy = "add --accept-drift to go on with the new version, or play the save by itself to go on with the old"
        raise saves.fault(save, f"{before.name} has been edited since this game was saved", remedy)


def _places(module: Module) -> set[str]:
    rooms = (room.id for dungeon in module.dungeons for level in dungeon.levels for room in level.rooms)
    return {*rooms, *(dungeon.id for dungeon in module.dungeons)}
