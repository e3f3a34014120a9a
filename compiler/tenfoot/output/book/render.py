"""Renders a book as one HTML page, or as Markdown with separate map files."""

import os
import re
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from tenfoot.output import templates
from tenfoot.output.book import markup
from tenfoot.output.book.chapters import Book
from tenfoot.output.maps import level_pages, svg
from tenfoot.output.maps.overland_pages import draw_overland
from tenfoot.output.maps.shapes import Style
from tenfoot.output.text.place_names import PlaceNames
from tenfoot.output.text.quotes import curly
from tenfoot.syntax.findings_text import printable
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

_TEMPLATES = Path(__file__).with_name("templates")
_PIXELS_PER_SQUARE = 26


def render_book(world: World, module: Module, style: Style, out: Path, *, markdown: bool) -> dict[Path, str]:
    book = Book(world, module)
    places = PlaceNames(module)
    sheets = {page.stem: level_pages.draw_referee_map(world, places, page) for page in level_pages.level_pages(module)}
    sheets |= draw_overland(world, module, players=False)
    maps = {stem: svg.render(sheet, style, _PIXELS_PER_SQUARE) for stem, sheet in sheets.items()}
    environment = templates.create_environment(_TEMPLATES)
    environment.filters |= {"as_html": markup.as_html, "as_markdown": markup.as_markdown}
    if not markdown:
        drawn = {stem: Markup(picture) for stem, picture in maps.items()}
        return {out: environment.overlay(finalize=_typeset).get_template("book.html").render(book=book, maps=drawn)}
    folder = out.parent / f"{out.stem}-maps"
    links = {stem: Markup(quote(os.fsencode(f"{folder.name}/{stem}.svg"))) for stem in maps}
    text = environment.overlay(finalize=_as_markdown).get_template("book.md").render(book=book, maps=links)
    pictures = {folder / f"{stem}.svg": picture for stem, picture in maps.items()}
    return {out: re.sub(r"\n{3,}", "\n\n", text).rstrip() + "\n"} | pictures


def _typeset(value: object) -> object:
    """Applied to every value that the HTML template prints, before it is escaped."""
    return curly(printable(value)) if isinstance(value, str) and not isinstance(value, Markup) else value


def _as_markdown(value: object) -> Markup:
    """Applied to every value that the Markdown template prints."""
    return value if isinstance(value, Markup) else Markup(markup.escape_markdown(" ".join(str(value).split())))
