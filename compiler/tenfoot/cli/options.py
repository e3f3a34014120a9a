"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import completion

ADVENTURE_HELP = "A YAML file, a folder with adventure.yaml, a compiled module, or an osrlib or Watabou file."


class MapStyle(StrEnum):
    BLUE = "blue"
    BW = "bw"
    INK = "ink"


Style = Annotated[
    MapStyle, typer.Option(case_sensitive=False, help="Classic blue maps, plain black and white, or hatched ink.")
]
Pixels = Annotated[int, typer.Option(min=8, max=300, metavar="N", help="The width of a square in the picture.")]
Adventure = Annotated[Path, typer.Argument(metavar="ADVENTURE", help=ADVENTURE_HELP)]
Party = Annotated[
    str | None,
    typer.Option(metavar="PARTY", help="Size and level, like 6@2, or a YAML file.", show_default="the adventure's own"),
]
Runs = Annotated[
    int | None, typer.Option(min=1, max=100_000_000, metavar="N", help="How many times to play.", show_default="1,000")
]
Margin = Annotated[
    str | None, typer.Option(metavar="PERCENT", help="Play until each rate is known to within this, like 1%.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="The address of a Dask scheduler, to play on its workers.")
]
Trace = Annotated[
    int | None,
    typer.Option(min=1, max=100_000_000, metavar="N", help="Retell the run of this number, and play no other."),
]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="With --trace: save that run, for `replay`.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a file of another kind.")]
Overwrite = Annotated[bool, typer.Option("--force", help="Overwrite what is there.")]
Seed = Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same figures.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, metavar="N", help="How many processes.", show_default="all cores")
]
Tactic = Annotated[
    str,
    typer.Option(
        metavar="TACTIC",
        autocompletion=completion.tactics,
        help="How the party behaves: cautious, standard, reckless, diplomat, melee, or a YAML file.",
    ),
]
Check = Annotated[bool, typer.Option("--check", help="Write nothing, and fail if the files are out of date.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Words = Annotated[
    Path | None, typer.Option(metavar="FILE", help="The game's wording, as YAML.", show_default="the bundled English")
]
Packs = Annotated[
    list[Path] | None,
    typer.Option(
        "--pack", metavar="DIR", help="A folder that adds to the rules or replaces them. Give several in order."
    ),
]
Victory = Annotated[
    str | None,
    typer.Option(metavar="SHARE", help="How many parties should win: at least 60%, or a range like 70%-90%."),
]
Wipe = Annotated[
    str | None,
    typer.Option(metavar="SHARE", help="How many should be wiped out: at most 25%, or a range like 10%-20%."),
]
Gold = Annotated[
    str | None, typer.Option(metavar="AMOUNT", help="The mean that a party should win: about 2000, or 1500-2500.")
]
Tune = Annotated[bool, typer.Option(help="Whether to play the result, and change its figures to meet the target.")]
Monsters = Annotated[str, typer.Argument(help='Such as "3 goblins" or "1 ogre and 2d4 orcs".')]
MonstersFrom = Annotated[
    Path | None, typer.Option("--adventure", metavar="ADVENTURE", help="Use its own monsters, packs and rules too.")
]
