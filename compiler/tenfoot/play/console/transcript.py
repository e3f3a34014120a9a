"""The scrolling text output of a game or a replay."""

import shutil
import textwrap
from collections.abc import Callable, Iterable
from itertools import groupby

from typer import style

from tenfoot.play.session.json_codec import Event
from tenfoot.syntax.safe_text import printable
from tenfoot_engine.game.events.exploring import PartyMoved

_MAX_TEXT_WIDTH, _UNWRAPPED_WIDTH = 120, 1000
_PROGRESS_CODES = (
    "session.quest",
    "session.objective",
    "session.adventure",
    "session.game_over",
    "character.level",
    "location.entered.room",
)
_DANGER_CODES = ("encounter.started", "combat.death", "exploration.trap.sprung", "battle.alarm")


class Transcript:
    def __init__(self, write: Callable[[str], None], wrap: bool) -> None:
        self._write, self._wrap = write, wrap

    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns - 1 if self._wrap else _UNWRAPPED_WIDTH

    def echo_input(self, line: str) -> None:
        self._write(style(f"> {printable(line)}", fg="cyan", bold=True))

    def say(self, *lines: str, colour: str | None = None, dim: bool = False) -> None:
        for line in lines:
            for row in self._wrap_line(printable(line)):
                self._write(style(row, fg=colour, dim=dim or None) if colour or dim else row)

    def print_unwrapped(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._write(printable(line))

    def print_events(self, events: Iterable[Event], secrets: bool) -> None:
        """Print events. Steps are omitted, since the map shows them, and repeated lines are merged."""
        shown = [each for each in events if each.text and each.code != PartyMoved.code and (secrets or not each.secret)]
        for _, alike in groupby(shown, _merge_key):
            event, *again = alike
            text = f"(referee) {event.text}" if event.secret else event.text
            if again:
                text += f" (× {len(again) + 1})"
            rows = [style(row, fg=_colour(event), dim=event.secret or None) for row in self._wrap_line(printable(text))]
            if event.arithmetic:
                rows[-1] += style(f"  [{event.arithmetic}]", dim=True)
            self._write("\n".join(rows))

    def _wrap_line(self, line: str) -> list[str]:
        indent = " " * (len(line) - len(line.lstrip()))
        rows = textwrap.wrap(line, min(_MAX_TEXT_WIDTH, self.width), subsequent_indent=indent) if self._wrap else []
        return rows or [line]


def _merge_key(event: Event) -> object:
    """Key for merging repeated lines. A line with a dice roll is never merged."""
    return id(event) if event.arithmetic else event.text


def _colour(event: Event) -> str | None:
    if event.code.startswith(_PROGRESS_CODES):
        return "green"
    return "red" if event.code.startswith(_DANGER_CODES) else None
