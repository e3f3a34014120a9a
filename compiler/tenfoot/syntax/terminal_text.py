"""Building blocks for terminal reports. Pass an author's text through `safe_text`, so it is never read as markup."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tenfoot.syntax.findings_text import printable

MOST_ROWS = 8


def line(*lines: str, style: str = "") -> Text:
    return Text("\n".join(map(printable, lines)), style)


def table(first: str, *others: str) -> Table:
    made = Table(box=None, pad_edge=False, header_style="dim")
    made.add_column(line(first), overflow="fold")
    for name in others:
        made.add_column(line(name), justify="right", overflow="fold")
    return made


def sheet(title: str, terms: str, parts: Iterable[RenderableType]) -> RenderableType:
    heading = Text.assemble(line(title, style="bold"), line(f": {terms}"))
    return Group(heading, *(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))
