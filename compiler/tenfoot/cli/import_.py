"""`tenfoot import`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, report_conversion
from tenfoot.syntax.findings import UsageError


def import_adventure(
    file: Annotated[
        Path, typer.Argument(help="An osrlib adventure, a One Page Dungeon's JSON, or a Text Mapper file.")
    ],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The YAML to write.")],
    force: options.Overwrite = False,
    packs: options.Packs = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Turn another tool's file into YAML, and list whatever is guessed or left out.

    \b
    Example:
      tenfoot import osrlib.json -o imported.yaml
    """
    from tenfoot.cli.loading import open_packs
    from tenfoot.formats import detect
    from tenfoot.formats.document import with_packs
    from tenfoot.language.starter import write_with_schemas
    from tenfoot.project import open
    from tenfoot.syntax.files import require_overwritable

    path = open.entry_file_of(file)
    imported = detect.read(path, open_packs(packs).world)
    if imported is None:
        raise detect.not_importable_error(path)
    if out.exists() and out.samefile(path):
        raise UsageError(f"{out} is the file to be imported: choose another name")
    require_overwritable(out, force)
    write_with_schemas(out, replace(imported, document=with_packs(imported.document, packs or [], out)).as_yaml())
    report_conversion([out], imported.losses, output_format)
