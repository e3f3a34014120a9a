"""Grids and cards for a terminal, and cards as Markdown."""

from typing import TYPE_CHECKING

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tenfoot.output.catalog.tables import Grid, escape_table_cell
from tenfoot.syntax.safe_text import printable

if TYPE_CHECKING:  # so that a listing does not import the engine's records, which is slow
    from tenfoot.output.catalog.cards import Card


class _FittedGrid:
    """Lines break only between words. If the longest words do not fit side by side, the last columns are left out."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._heads = [name.replace("_", " ") for name in grid.columns]
        self._rows = [list(map(printable, row)) for row in grid.rows]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = list(zip(self._heads, *self._rows, strict=True))
        gap = 2 if len(_widths(columns, options.max_width, gap=2)) == len(columns) else 1
        widths = _widths(columns, options.max_width, gap)
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, gap - 1))
        for index, width in enumerate(widths):
            numeric = self._grid.is_numeric(index)
            table.add_column(self._heads[index], justify="right" if numeric else "left", width=width, overflow="fold")
        for row in self._rows:
            table.add_row(*map(Text, row[: len(widths)]))
        yield table
        if left_out := self._heads[len(widths) :]:
            yield Text(f"No room for: {', '.join(left_out)}. Widen the window, or add --format markdown.", "dim")


def _widths(columns: list[tuple[str, ...]], room: int, gap: int) -> list[int]:
    """Widths for as many columns as fit. The widest shrinks first, but never below its longest word."""
    minimums = [max(cell_len(word) for cell in column for word in cell.split()) for column in columns]
    while len(minimums) > 1 and sum(minimums) + gap * (len(minimums) - 1) > room:
        minimums.pop()
    widths = [min(room, max(map(cell_len, column))) for column in columns[: len(minimums)]]
    for _ in range(sum(widths) + gap * (len(widths) - 1) - room):
        widest = max((index for index, width in enumerate(widths) if width > minimums[index]), key=widths.__getitem__)
        widths[widest] -= 1
    return widths


def terminal_grid(grid: Grid) -> RenderableType:
    return _FittedGrid(grid)


def terminal_card(card: "Card") -> RenderableType:
    figures = Table.grid(padding=(0, 2))
    for label, figure in card.stats.items():
        figures.add_row(Text(label, "cyan"), Text(printable(figure)))
    notes = Group(*(Text.assemble((f"{printable(label)}: ", "bold"), _lines(text)) for label, text in card.notes))
    parts: list[RenderableType | None] = [
        _lines(card.description) if card.description else None,
        figures if card.stats else None,
        terminal_grid(card.grid) if card.grid else None,
        notes if card.notes else None,
    ]
    return Group(Text(printable(card.title), "bold"), *(Padding(part, (1, 0, 0, 0)) for part in parts if part))


def _lines(text: str) -> Text:
    return Text("\n".join(map(printable, text.split("\n"))))


def markdown_card(card: "Card") -> str:
    figures = [[label, figure] for label, figure in card.stats.items()]
    parts = [
        f"# {escape_table_cell(card.title)}",
        "\n\n".join(map(escape_table_cell, card.description.splitlines())),
        Grid(figures[0], figures[1:]).as_markdown() if figures else "",
        card.grid.as_markdown() if card.grid else "",
        "\n".join(f"- **{escape_table_cell(label)}:** {escape_table_cell(text)}" for label, text in card.notes),
    ]
    return "\n\n".join(filter(None, parts))
