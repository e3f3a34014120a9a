"""`tenfoot export`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, report_conversion


class Tool(StrEnum):
    OSRLIB = "osrlib"
    UVTT = "uvtt"


def export(
    adventure: options.Adventure,
    to: Annotated[
        Tool, typer.Option(case_sensitive=False, help="osrlib's JSON, or Universal VTT.", show_default=False)
    ],
    out: Annotated[
        Path,
        typer.Option(
            "--out", "-o", help="A file, or a folder. Universal VTT has a file for each level.", show_default=False
        ),
    ],
    style: options.Style = options.MapStyle.BW,
    pixels: options.Pixels = 70,
    packs: options.Packs = None,
    force: options.Force = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Write an adventure for another tool, and list whatever that cannot carry."""
    from tenfoot.cli.opening import open_adventure
    from tenfoot.convert import uvtt
    from tenfoot.convert.losses import Losses
    from tenfoot.convert.osrlib import writing
    from tenfoot.publish.maps.shapes import STYLES
    from tenfoot.reading.files import is_folder, write_all

    draft, module = open_adventure(adventure, packs)
    losses = Losses()
    if to is Tool.OSRLIB:
        files = {
            out / "adventure.json" if is_folder(out) or not out.suffix else out: writing.render(
                draft.world, module, losses
            )
        }
    else:
        files = {
            path: uvtt.render(leaf, STYLES[style], pixels, losses) for path, leaf in uvtt.paths(module, out).items()
        }
    write_all(files, force, writing.SIGNATURE if to is Tool.OSRLIB else uvtt.SIGNATURE)
    report_conversion(list(files), losses, output_format)
