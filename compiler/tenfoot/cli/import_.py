"""`tenfoot import`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli.output import Format, FormatOption, report_conversion
from tenfoot.diagnostics.findings import UsageError


def import_adventure(
    file: Annotated[
        Path, typer.Argument(help="An osrlib adventure, or a One Page Dungeon's JSON.", show_default=False)
    ],
    out: Annotated[Path, typer.Option("--out", "-o", help="The YAML to write.", show_default=False)],
    force: Annotated[bool, typer.Option("--force", help="Overwrite a file that is there.")] = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Turn another tool's file into YAML, and list whatever is guessed or left out."""
    from tenfoot.catalogs.records import load_world
    from tenfoot.convert import importing, opening
    from tenfoot.reading.files import require_room, write_whole

    path = opening.entry_of(file)
    imported = importing.read(path, load_world())
    if imported is None:
        raise importing.not_foreign(path)
    if out.exists() and out.samefile(path):
        raise UsageError(f"{out} is the file to be imported: choose another name")
    require_room(out, force)
    write_whole(out, imported.as_yaml())
    report_conversion([out], imported.losses, output_format)
