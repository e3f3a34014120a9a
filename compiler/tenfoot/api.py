"""Tenfoot's engine, for front ends. These names are the whole Python API, and are stable across releases."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tenfoot.play.session.json_codec import Event, as_json, parse_command
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough, Result
from tenfoot.play.session.words import read_words
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot_engine.game import commands
from tenfoot_engine.game.view import possible_actions, views
from tenfoot_engine.game.view.records import PlayerView, RefereeView
from tenfoot_engine.model.geometry import Location

__all__ = [
    "ContentError",
    "Event",
    "Location",
    "PlayerView",
    "RefereeView",
    "Result",
    "Session",
    "UsageError",
    "as_json",
    "commands",
]

_Path = str | PathLike[str]


class Session:
    """One game. The same adventure, party, seed and accepted commands always give the same game.

    An invalid file raises ContentError, and one that cannot be opened raises UsageError.
    """

    def __init__(
        self, adventure: _Path, *, party: _Path | None = None, seed: int = 1, packs: Iterable[_Path] = ()
    ) -> None:
        """Begin in town. `party` is a size and level, like `6@2`, or a party file."""
        if not isinstance(seed, int) or seed < 0:
            raise ValueError("a seed is a whole number, 0 or more")
        edition = AdventureVersion.read(Path(adventure), list(map(Path, packs)))
        self._game = Playthrough.begin(edition, None if party is None else str(party), seed, read_words())

    @classmethod
    def load(
        cls, save: _Path, adventure: _Path | None = None, *, accept_drift: bool = False, packs: Iterable[_Path] = ()
    ) -> "Session":
        """Resume with the adventure stored in the save, or with the one given. Listeners are not saved."""
        session = cls.__new__(cls)
        edition = None if adventure is None else AdventureVersion.read(Path(adventure), list(map(Path, packs)))
        session._game = Playthrough.resume(Path(save), edition, accept_drift, read_words())
        return session

    @property
    def lost(self) -> list[str]:
        """What was dropped from the save because the edited adventure no longer has it."""
        return list(self._game.lost)

    def save(self, path: _Path, *, force: bool = False) -> None:
        """Without `force`, only a valid save of the same adventure is overwritten."""
        self._game.save(Path(path), force)

    def execute(self, command: commands.Command | Mapping[str, Any]) -> Result:
        """A refused command changes nothing. A malformed one raises ValueError."""
        plain = as_json(command)
        if not isinstance(plain, dict):
            raise ValueError(f"{command!r} is not a command")
        return self._game.execute(parse_command(plain))

    def possible(self) -> list[commands.Command | commands.BattleDeclaration]:
        """The players' commands that would be accepted now. In battle, the declarations that each member could make."""
        return possible_actions.possible(self._game.state)

    def view(self) -> PlayerView:
        return views.player_view(self._game.state)

    def referee_view(self) -> RefereeView:
        return views.referee_view(self._game.state)

    def listen(self, listener: Callable[[Event], object]) -> None:
        """Call `listener` with each event, including secret ones. It may execute commands."""
        self._game.listeners.append(listener)
