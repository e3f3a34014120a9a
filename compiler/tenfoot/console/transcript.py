"""A game as it scrolls by, in play or in a replay."""

import shutil
import textwrap
from collections.abc import Callable, Iterable

from typer import style

from tenfoot.diagnostics.render import printable
from tenfoot.playing.wire import Event
from tenfoot_engine.crawl import messages

_WIDEST = 120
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
        """Steps go unsaid: the map shows them."""
        for event in events:
            if not event.text or event.code == messages.PARTY_MOVED.code or (event.secret and not secrets):
                continue
            text = f"(referee) {event.text}" if event.secret else event.text
            colour = "green" if event.code.startswith(_NEWS) else "red" if event.code.startswith(_DANGER) else None
            rows = [style(row, fg=colour, dim=event.secret or None) for row in self._rows(printable(text))]
            if event.arithmetic:
                rows[-1] += style(f"  [{event.arithmetic}]", dim=True)
            self._write("\n".join(rows))

    def _rows(self, line: str) -> list[str]:
        if not self._wrap:
            return [line]
        indent = " " * (len(line) - len(line.lstrip()))
        return textwrap.wrap(line, min(_WIDEST, shutil.get_terminal_size().columns - 1), subsequent_indent=indent) or [
            ""
        ]
