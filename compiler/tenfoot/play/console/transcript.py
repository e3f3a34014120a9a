"""The scrolling text output of a game or a replay."""

import shutil
import textwrap
from collections.abc import Callable, Iterable
from itertools import groupby

from typer import style

from tenfoot.play.session.json_codec import Event
from tenfoot.syntax.findings_text import printable
from tenfoot_engine.game import messages

_WIDEST_PROSE, _UNWRAPPED = 120, 1000
_NEWS = (
    "session.quest",
    "session.objective",
    "session.adventure",
    "session.game_over",
    "character.level",
    "location.entered.room",
)
_DANGER = ("encounter.started", "combat.death", "exploration.trap.sprung")


class Transcript:
    def __init__(self, write: Callable[[str], None], wrap: bool) -> None:
        self._write, self._wrap = write, wrap

    @property
    def width(self) -> int:
        return shutil.get_terminal_size().columns - 1 if self._wrap else _UNWRAPPED

    def typed(self, line: str) -> None:
        self._write(style(f"> {printable(line)}", fg="cyan", bold=True))

    def say(self, *lines: str, colour: str | None = None, dim: bool = False) -> None:
        for line in lines:
            for row in self._rows(printable(line)):
                self._write(style(row, fg=colour, dim=dim or None) if colour or dim else row)

    def verbatim(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._write(printable(line))

    def events(self, events: Iterable[Event], secrets: bool) -> None:
        """Print events. Steps are omitted, since the map shows them, and repeated lines are merged."""
        shown = [
            each
            for each in events
            if each.text and each.code != messages.PARTY_MOVED.code and (secrets or not each.secret)
        ]
        for _, alike in groupby(shown, _sameness):
            event, *again = alike
            text = f"(referee) {event.text}" if event.secret else event.text
            if again:
                text += f" (× {len(again) + 1})"
            rows = [style(row, fg=_colour(event), dim=event.secret or None) for row in self._rows(printable(text))]
            if event.arithmetic:
                rows[-1] += style(f"  [{event.arithmetic}]", dim=True)
            self._write("\n".join(rows))

    def _rows(self, line: str) -> list[str]:
        indent = " " * (len(line) - len(line.lstrip()))
        rows = textwrap.wrap(line, min(_WIDEST_PROSE, self.width), subsequent_indent=indent) if self._wrap else []
        return rows or [line]


def _sameness(event: Event) -> object:
    """Key for merging repeated lines. A line with a dice roll is never merged."""
    return id(event) if event.arithmetic else event.text


def _colour(event: Event) -> str | None:
    if event.code.startswith(_NEWS):
        return "green"
    return "red" if event.code.startswith(_DANGER) else None
