"""`tenfoot fight`."""

from dataclasses import asdict
from enum import StrEnum
from typing import Annotated

import typer

from tenfoot.cli import batch, options
from tenfoot.cli.output import Format, FormatOption, echo_json, show


class Space(StrEnum):
    ROOM = "room"
    CORRIDOR = "corridor"


class Battle(StrEnum):
    RANKS = "ranks"
    GRID = "grid"


def fight(
    monsters: options.Monsters,
    party: Annotated[str, typer.Option(metavar="PARTY", help="Size and level, like 6@2, or a YAML file.")] = "6@1",
    tactic: options.Tactic = "standard",
    space: Annotated[
        Space, typer.Option(case_sensitive=False, help="Three fight abreast in a room, and two in a corridor.")
    ] = Space.ROOM,
    battle: Annotated[
        Battle, typer.Option(case_sensitive=False, help="On a grid, the room is 30 feet wide and the corridor 10.")
    ] = Battle.RANKS,
    distance: Annotated[
        int | None, typer.Option(min=0, max=1000, metavar="FEET", help="In feet.", show_default="rolled")
    ] = None,
    surprise: Annotated[bool, typer.Option(help="Whether either side can be surprised.")] = True,
    adventure: options.MonstersFrom = None,
    packs: options.Packs = None,
    runs: options.Runs = None,
    margin: options.Margin = None,
    seed: options.Seed = 1,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    trace: options.Trace = None,
    save: options.Save = None,
    force: options.Force = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Play one battle many times. There is no reaction roll.

    \b
    Examples:
      tenfoot fight "3 goblins" --party 4@1
      tenfoot fight "1 ogre and 2d4 orcs" --party 5@2 --space corridor
    """
    from tenfoot.cli.loading import open_content
    from tenfoot.simulate.report import terminal
    from tenfoot.simulate.report.simulation_result import build_result
    from tenfoot.simulate.run.arena import build_arena
    from tenfoot.simulate.run.experiments import Experiment, Simulation
    from tenfoot.simulate.run.parties import read_party
    from tenfoot.simulate.run.tactics import read_tactic
    from tenfoot.srd.catalog.load import load_world

    (world, content), run_options = (
        open_content(adventure, packs),
        batch.parse_run_options(runs, margin, jobs, scheduler),
    )
    batch.check_trace(trace, save)
    corridor, grid = space is Space.CORRIDOR, battle is Battle.GRID
    module = build_arena(world, content, monsters, corridor=corridor, distance=distance, surprise=surprise, grid=grid)
    experiment = Experiment(module, read_party(party, world), read_tactic(tactic))
    simulation = Simulation(load_world(), (experiment,), seed, fights_only=True)
    if trace is not None:
        from tenfoot.play.session.playthrough import AdventureVersion

        batch.trace(AdventureVersion.from_module(module, []), simulation, trace, save, force, output_format)
        return
    results = batch.run_with_progress(simulation, run_options)
    answer = build_result(simulation, results)
    if output_format is Format.JSON:
        echo_json(asdict(answer.reports[0]) | {"complete": answer.complete})
    else:
        show(terminal.fight_report(answer.reports[0]))
    batch.finish(simulation, run_options, results, answer)
