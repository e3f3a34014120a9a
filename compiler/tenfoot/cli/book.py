"""`tenfoot book`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import report_written
from tenfoot.syntax.findings import UsageError


class BookFormat(StrEnum):
    HTML = "html"
    MARKDOWN = "markdown"


def book(
    adventure: options.Adventure,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The .html or .md file to write.")],
    binding: Annotated[
        BookFormat | None,
        typer.Option(
            "--format", case_sensitive=False, help="One page, or text to edit.", show_default="as the file's name says"
        ),
    ] = None,
    style: options.Style = options.MapStyle.BLUE,
    packs: options.Packs = None,
    force: options.Force = False,
) -> None:
    """Write the module as a book to print: maps, key, tables, quests and treasure.

    \b
    Examples:
      tenfoot book my-dungeon -o my-dungeon.html
      tenfoot book my-dungeon -o my-dungeon.md --style bw
    """
    from tenfoot.cli.loading import open_adventure
    from tenfoot.output.book import render
    from tenfoot.output.maps.shapes import STYLES
    from tenfoot.output.write import OutputWriter

    if out.suffix.lower() == ".pdf":
        raise UsageError(f"for a PDF, write {out.with_suffix('.html')} and print that from a browser")
    draft, module = open_adventure(adventure, packs)
    markdown = binding is BookFormat.MARKDOWN if binding else out.suffix.lower() in (".md", ".markdown")
    files = render.render_book(draft.world, module, STYLES[style], out, markdown=markdown)
    OutputWriter("book", module.name, force=force).write(files)
    report_written([out])
