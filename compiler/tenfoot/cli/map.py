"""`tenfoot map`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, report_written
from tenfoot.syntax.safe_text import printable


class ImageFormat(StrEnum):
    SVG = "svg"
    PNG = "png"


def draw_maps(
    adventure: options.Adventure,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="The folder to write in.")],
    style: options.Style = options.MapStyle.BLUE,
    only: Annotated[
        ImageFormat | None, typer.Option("--format", case_sensitive=False, help="Only this kind.", show_default="both")
    ] = None,
    story: Annotated[
        bool, typer.Option("--story", help="Draw how its quests, gates, people and lore depend on each other.")
    ] = False,
    pixels: options.Pixels = 50,
    packs: options.Packs = None,
    force: options.Force = False,
) -> None:
    """Draw each level for the referee, and again without its secrets for the players.

    \b
    Examples:
      tenfoot map my-dungeon -o maps
      tenfoot map my-dungeon -o maps --style bw --format png --pixels 70
      tenfoot map my-dungeon -o maps --story
    """
    from tenfoot.cli.loading import open_adventure
    from tenfoot.output.maps import level_pages, png, svg
    from tenfoot.output.maps.shapes import STYLES
    from tenfoot.output.write import OutputWriter

    draft, module = open_adventure(adventure, packs)
    files: dict[Path, str | bytes] = {}
    if story:
        from tenfoot.output.maps.story_diagram import draw_story

        sheets = [("story", draw_story(draft.world, module))]
    else:
        sheets = [
            *level_pages.draw_referee_maps(draft.world, module),
            *level_pages.draw_players_maps(draft.world, module),
        ]
    for stem, sheet in sheets:
        if only is not ImageFormat.PNG:
            files[out / f"{stem}.svg"] = svg.render(sheet, STYLES[style], pixels)
        if only is not ImageFormat.SVG:
            files[out / f"{stem}.png"] = png.render(sheet, STYLES[style], fitted := png.fitted(sheet, pixels))
            if fitted < pixels:
                echo(printable(f"{stem}.png has {fitted} pixels to a square: with more it would not open."), err=True)
    OutputWriter("map", module.name, force=force).write(files)
    report_written(list(files))
