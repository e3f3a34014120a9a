"""`tenfoot new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli.output import echo
from tenfoot.diagnostics.render import printable


def new(
    folder: Annotated[Path, typer.Argument(help="The folder to start it in.", show_default=False)],
    force: Annotated[bool, typer.Option("--force", help="Overwrite an adventure that is there.")] = False,
) -> None:
    """Start a small adventure that lints clean."""
    from tenfoot.adventure.starter import start

    echo(printable(f"Wrote {start(folder, force=force)}."))
    name = printable(shlex.quote(str(folder)))
    echo(f"Edit it, then run `tenfoot lint {name}` and `tenfoot simulate {name}`.", err=True)
