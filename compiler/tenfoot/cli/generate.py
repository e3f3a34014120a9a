"""`tenfoot generate`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, report_written

_LARGEST_SEED = 2**64 - 1


def generate(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The YAML to write.")],
    seed: Annotated[
        int, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="The same seed gives the same dungeon.")
    ] = 1,
    depth: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="The number of its first level.")] = 1,
    levels: Annotated[int, typer.Option(min=1, max=12, metavar="N", help="How many levels it has.")] = 1,
    rooms: Annotated[
        int | None, typer.Option(min=4, max=60, metavar="N", help="On each level.", show_default="11 to 15")
    ] = None,
    restock: Annotated[
        int, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="Keep the map, and roll other contents.")
    ] = 0,
    packs: options.Packs = None,
    force: options.Overwrite = False,
) -> None:
    """Dig and stock a dungeon, and write it as YAML to edit.

    \b
    Example:
      tenfoot generate --seed 7 --depth 2 --levels 3 -o warren.yaml
    """
    from tenfoot.cli.loading import open_packs
    from tenfoot.formats.document import as_yaml, with_packs
    from tenfoot.generate.dungeon import DungeonGenerator, GeneratorOptions
    from tenfoot.language.starter import write_with_schemas
    from tenfoot.syntax.files import require_overwritable

    require_overwritable(out, force)
    order = GeneratorOptions(seed, depth, levels, rooms, restock)
    adventure = DungeonGenerator(open_packs(packs).world, order).generate()
    flags = " ".join(f"--{name} {value}" for name, value in vars(order).items() if value or name == "seed")
    write_with_schemas(out, as_yaml(with_packs(adventure, packs or [], out), [f"Made by `tenfoot generate {flags}`."]))
    report_written([out])
    echo("Dice make deadly dungeons: `tenfoot simulate` shows which rooms to soften.", err=True)
