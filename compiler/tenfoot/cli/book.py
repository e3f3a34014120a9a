"""`tenfoot book`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, report_written
from tenfoot.syntax.safe_text import printable


class BookFormat(StrEnum):
    PDF = "pdf"
    HTML = "html"
    MARKDOWN = "markdown"
    TYPST = "typst"


class Paper(StrEnum):
    LETTER = "letter"
    A5 = "a5"
    A4 = "a4"


_SUFFIXES = {
    ".pdf": BookFormat.PDF,
    ".md": BookFormat.MARKDOWN,
    ".markdown": BookFormat.MARKDOWN,
    ".typ": BookFormat.TYPST,
}


def book(
    adventure: options.Adventure,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="FILE", help="The .pdf, .html, .md or .typ file to write.")
    ],
    book_format: Annotated[
        BookFormat | None,
        typer.Option("--format", case_sensitive=False, help="What to write.", show_default="as the file's name says"),
    ] = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of a PDF's pages.")] = Paper.LETTER,
    players: Annotated[bool, typer.Option("--players", help="Write the players' handouts instead.")] = False,
    fonts: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="DIR", exists=True, file_okay=False, help="More fonts, for scripts that a PDF's own lack."
        ),
    ] = None,
    style: options.Style = options.MapStyle.BLUE,
    packs: options.Packs = None,
    force: options.Force = False,
) -> None:
    """Write the module as a book to print: maps, key, tables, quests and treasure.

    \b
    Examples:
      tenfoot book my-dungeon -o my-dungeon.pdf --paper a5 --style ink
      tenfoot book my-dungeon -o handouts.html --players
      tenfoot book my-dungeon -o my-dungeon.md --style bw
    """
    from tenfoot.cli.loading import open_for_print
    from tenfoot.output.book import chapters, handouts, html, markdown
    from tenfoot.output.book.links import Links
    from tenfoot.output.maps.shapes import STYLES
    from tenfoot.output.write import OutputWriter

    book_format = book_format or _SUFFIXES.get(out.suffix.lower(), BookFormat.HTML)
    world, module, folder = open_for_print(adventure, packs)
    writer = OutputWriter("handouts" if players else "book", module.name, force=force)
    writer.check_writable(out)
    content = (handouts.players_book if players else chapters.referees_book)(world, module)
    links, warnings = Links(content, folder), list[str]()
    files: dict[Path, str | bytes]
    if book_format is BookFormat.HTML:
        files = {out: html.render_html(content, links, STYLES[style])}
    elif book_format is BookFormat.MARKDOWN:
        files = markdown.render_markdown(content, links, STYLES[style], out)
    else:
        from tenfoot.output.book import pdf
        from tenfoot.output.book.typst_source import TypstSource

        beside = f"{out.stem}-files" if book_format is BookFormat.TYPST else "files"
        source = TypstSource(content, module, links, STYLES[style], beside)
        if book_format is BookFormat.TYPST:
            files = pdf.source_files(source, links, paper, out)
        else:
            typeset = pdf.typeset(source, links, paper, fonts or ())
            files, warnings = {out: typeset.pdf}, typeset.warnings
    links.require_pictures()
    writer.write(files)
    for warning in warnings:
        echo(printable(warning), err=True)
    report_written([out])
