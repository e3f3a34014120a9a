"""Grids and cards for a terminal, and cards as Markdown."""

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tenfoot.diagnostics.render import printable
from tenfoot.lookup.cards import Card
from tenfoot.lookup.grids import Grid, escaped


def terminal_grid(grid: Grid) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, column in enumerate(grid.columns):
        table.add_column(
            column.replace("_", " "), justify="right" if grid.is_numeric(place) else "left", overflow="fold"
        )
    for row in grid.rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    return table


def terminal_card(card: Card) -> RenderableType:
    figures = Table.grid(padding=(0, 2))
    for label, figure in card.figures.items():
        figures.add_row(Text(label, "cyan"), Text(printable(figure)))
    notes = Group(*(Text.assemble((f"{printable(label)}: ", "bold"), _lines(text)) for label, text in card.notes))
    parts: list[RenderableType | None] = [
        _lines(card.description) if card.description else None,
        figures if card.figures else None,
        terminal_grid(card.grid) if card.grid else None,
        notes if card.notes else None,
    ]
    return Group(Text(printable(card.title), "bold"), *(Padding(part, (1, 0, 0, 0)) for part in parts if part))


def _lines(text: str) -> Text:
    return Text("\n".join(map(printable, text.split("\n"))))


def markdown_card(card: Card) -> str:
    figures = [[label, figure] for label, figure in card.figures.items()]
    parts = [
        f"# {escaped(card.title)}",
        "\n\n".join(map(escaped, card.description.splitlines())),
        Grid(figures[0], figures[1:]).as_markdown() if figures else "",
        card.grid.as_markdown() if card.grid else "",
        "\n".join(f"- **{escaped(label)}:** {escaped(text)}" for label, text in card.notes),
    ]
    return "\n\n".join(filter(None, parts))
