"""`tenfoot new`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo
from tenfoot.syntax.safe_text import printable, shell_quote


def new(
    folder: Annotated[Path, typer.Argument(help="The folder to create it in.")],
    force: options.Overwrite = False,
) -> None:
    """Start a small adventure that lints clean.

    \b
    Example:
      tenfoot new my-dungeon
    """
    from tenfoot.language.starter import create_starter

    echo(printable(f"Wrote {create_starter(folder, force=force)}."))
    name = printable(shell_quote(str(folder)))
    echo(f"Edit it, then run `tenfoot lint {name}` and `tenfoot simulate {name}`.", err=True)
