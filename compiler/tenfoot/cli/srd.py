"""`tenfoot srd`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, emit

app = typer.Typer(no_args_is_help=True, help="Compile the rules.")


@app.command()
def build(
    srd: Annotated[Path | None, typer.Option(help="The Markdown pages.", show_default="the bundled edition")] = None,
    overrides: Annotated[
        Path | None, typer.Option(help="Errata and mechanics.", show_default="the bundled overrides")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Where to write them.", show_default="the bundled catalogs")] = None,
    check: options.Check = False,
) -> None:
    """Build the catalogs from the SRD's pages. Any figure that disagrees with another fails the build."""
    from tenfoot import catalogs
    from tenfoot.reading.files import bundled
    from tenfoot.rulebook.build import build_world

    world = build_world(srd or bundled("srd"), overrides or bundled("overrides"))
    echo(
        f"{len(world.monsters)} monsters, {len(world.classes)} classes, {len(world.equipment)} pieces of equipment, "
        f"{len(world.magic_items)} magic items and {len(world.treasure_types)} treasure types agree."
    )
    emit(catalogs.render(world), out or catalogs.FOLDER, check=check, command="tenfoot srd build")
