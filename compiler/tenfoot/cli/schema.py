"""`tenfoot schema`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import write_generated


def schema(
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write them.", show_default="./schemas")
    ] = None,
    check: options.Check = False,
) -> None:
    """Emit the JSON Schemas, with which editors complete and explain fields.

    \b
    Example:
      tenfoot schema --out schemas
    """
    from tenfoot import schemas
    from tenfoot.syntax.files import bundled_folder

    write_generated(
        schemas.render(),
        out or (bundled_folder("schemas") if check else Path("schemas")),
        check=check,
        command="tenfoot schema",
    )
