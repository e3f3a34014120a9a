"""`tenfoot fight`."""

from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo_json, progress_bar, show


class Space(StrEnum):
    ROOM = "room"
    CORRIDOR = "corridor"


def fight(
    monsters: Annotated[str, typer.Argument(help='Such as "3 goblins" or "1 ogre and 2d4 orcs".', show_default=False)],
    party: Annotated[str, typer.Option(help="Size and level, like 6@2, or a YAML file.")] = "6@1",
    tactic: options.Tactic = "standard",
    space: Annotated[
        Space, typer.Option(case_sensitive=False, help="Three fight abreast in a room, and two in a corridor.")
    ] = Space.ROOM,
    distance: Annotated[int | None, typer.Option(min=0, max=1000, help="In feet.", show_default="rolled")] = None,
    surprise: Annotated[bool, typer.Option(help="Whether either side can be surprised.")] = True,
    runs: options.Runs = 1000,
    seed: options.Seed = 1,
    jobs: options.Jobs = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Play one battle many times. There is no reaction roll."""
    from tenfoot.balance import batches, parties, report, terminal
    from tenfoot.balance.arena import arena
    from tenfoot.catalogs.records import load_world

    world = load_world()
    module = arena(world, monsters, corridor=space is Space.CORRIDOR, distance=distance, surprise=surprise)
    players = parties.read_party(party, world)
    experiment = batches.Experiment(world, module, players.members, parties.read_tactic(tactic), seed, is_fight=True)
    with progress_bar(runs) as advance:
        result = report.report(experiment, players.label, batches.run(experiment, runs, jobs, advance))
    if output_format is Format.JSON:
        echo_json(asdict(result))
    else:
        show(terminal.fight_report(result))
