"""Building blocks for terminal reports. Pass an author's text through `safe_text`, so it is never read as markup."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tenfoot.syntax.safe_text import printable

MAX_ROWS = 8


def safe_text(*lines: str, style: str = "") -> Text:
    return Text("\n".join(map(printable, lines)), style)


def table(first: str, *others: str) -> Table:
    made = Table(box=None, pad_edge=False, header_style="dim")
    made.add_column(safe_text(first), overflow="fold")
    for name in others:
        made.add_column(safe_text(name), justify="right", overflow="fold")
    return made


def titled_report(title: str, terms: str, parts: Iterable[RenderableType]) -> RenderableType:
    heading = Text.assemble(safe_text(title, style="bold"), safe_text(f": {terms}"))
    return Group(heading, *(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))
