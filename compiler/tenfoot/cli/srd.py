"""`tenfoot srd`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json, progress_bar, write_generated
from tenfoot.prose import counted
from tenfoot.syntax.safe_text import printable

if TYPE_CHECKING:
    from tenfoot_engine.model.world import World

srd = typer.Typer(no_args_is_help=True, help="Compile the rules' Markdown into catalogs, or compare two builds.")

CatalogFolder = Annotated[Path, typer.Argument(help="A folder that `srd build --out` wrote.")]

_WIDEST_VALUE = 80


@srd.command()
def build(
    srd: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The Markdown pages.", show_default="the bundled edition")
    ] = None,
    overrides: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Errata and mechanics.", show_default="the bundled overrides"),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write them.", show_default="the bundled catalogs"),
    ] = None,
    words: options.Words = None,
    check: options.Check = False,
) -> None:
    """Build the catalogs from the SRD's pages. A figure that disagrees, or an event with no wording, fails it.

    \b
    Examples:
      tenfoot srd build --out catalogs
      tenfoot srd build --check
    """
    from tenfoot.play.session.words import DEFAULT_WORDS_FILE, read_words
    from tenfoot.srd.build import build
    from tenfoot.srd.catalog import files, write
    from tenfoot.syntax.files import bundled_folder

    read_words(words or DEFAULT_WORDS_FILE)
    world, reference_tables = build(srd or bundled_folder("srd"), overrides or bundled_folder("overrides"))
    echo(
        f"{len(world.monsters)} monsters, {len(world.spells)} spells, {len(world.magic_items)} magic items, "
        f"{len(world.classes)} classes and {len(world.treasure_types)} treasure types agree."
    )
    write_generated(
        write.render_catalogs(world, reference_tables),
        out or files.CATALOG_FOLDER,
        check=check,
        command="tenfoot srd build",
    )
    if out is None:
        _refresh_ratings(world, check=check)


def _refresh_ratings(world: "World", *, check: bool) -> None:
    from tenfoot.prose import first_few
    from tenfoot.simulate.rate import stored
    from tenfoot.srd.catalog.files import RATINGS_FILE, read_ratings
    from tenfoot.syntax.files import write_atomically

    ratings = read_ratings()
    stale = stored.stale_ratings(world, ratings)
    if stale and check:
        echo(f"error: these ratings are out of date: {first_few(stale)}. Run `tenfoot srd build`.", err=True)
        raise typer.Exit(1)
    if stale:
        with progress_bar(None) as advance:
            write_atomically(RATINGS_FILE, stored.as_json(world, ratings | stored.measure(world, stale, advance)))
    echo(f"{len(world.monsters)} ratings are up to date" + (f" ({len(stale)} measured)." if stale else "."))


@srd.command()
def diff(left: CatalogFolder, right: CatalogFolder, output_format: FormatOption = Format.TEXT) -> None:
    """Compare two built Worlds, wording aside.

    \b
    Example:
      tenfoot srd diff catalogs other-catalogs
    """
    from tenfoot.srd.catalog.diff import differences

    found = differences(left, right)
    if output_format is Format.JSON:
        echo_json({"differences": [asdict(each) for each in found]})
    else:
        for each in found:
            echo(printable(f"{each.path}: {_shown(each.left)} -> {_shown(each.right)}"))
        echo(f"{counted(len(found), 'difference')}." if found else "No differences, wording aside.")
    if found:
        raise typer.Exit(1)


def _shown(value: object) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _WIDEST_VALUE else f"{text[:_WIDEST_VALUE]}..."
