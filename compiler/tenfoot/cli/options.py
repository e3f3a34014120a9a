"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

ADVENTURE_HELP = "A YAML file, a folder with adventure.yaml, or a compiled module."

Adventure = Annotated[Path, typer.Argument(help=ADVENTURE_HELP, show_default=False)]
Party = Annotated[
    str | None, typer.Option(help="Size and level, like 6@2, or a YAML file.", show_default="the adventure's own")
]
Runs = Annotated[int, typer.Option(min=1, max=100_000_000, help="How many times to play.")]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same figures.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=512, help="How many processes.", show_default="all cores")]
Tactic = Annotated[str, typer.Option(help="How the party behaves: standard or melee.")]
Check = Annotated[bool, typer.Option("--check", help="Write nothing, and fail if the files are out of date.")]
Strict = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
Words = Annotated[Path | None, typer.Option(help="The game's wording, as YAML.", show_default="the bundled English")]
