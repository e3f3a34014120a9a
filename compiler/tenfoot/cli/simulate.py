"""`tenfoot simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import batch, options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json, show
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.safe_text import printable

_MIN_RUNS_TO_COMPARE = 20


def simulate(
    adventure: options.Adventure,
    party: options.Party = None,
    tactic: options.Tactic = "standard",
    packs: options.Packs = None,
    runs: options.Runs = None,
    margin: options.Margin = None,
    seed: options.Seed = 1,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML page too.")] = None,
    levels: Annotated[str | None, typer.Option(metavar="LIST", help="Sweep these party levels, like 1-4.")] = None,
    sizes: Annotated[str | None, typer.Option(metavar="LIST", help="Sweep these party sizes, like 4,6.")] = None,
    tactics: Annotated[
        str | None, typer.Option(metavar="LIST", help="Sweep these tactics, like cautious,reckless; or all.")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="ADVENTURE", help="Another version, to play on the same seeds.")
    ] = None,
    without: Annotated[
        str | None, typer.Option(metavar="LIST", help="Forbid these actions, spells or items, and show what changes.")
    ] = None,
    trace: options.Trace = None,
    save: options.Save = None,
    force: options.Force = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Play an adventure many times, and report where it kills and what it pays.

    \b
    Examples:
      tenfoot simulate my-dungeon --party 6@2 --report report.html
      tenfoot simulate my-dungeon --levels 1-3 --runs 200
      tenfoot simulate my-dungeon --compare last-draft
      tenfoot simulate my-dungeon --tactics all
      tenfoot simulate my-dungeon --without sleep,retreat
      tenfoot simulate my-dungeon --party 6@2 --trace 17
    """
    from tenfoot.cli.loading import open_adventure
    from tenfoot.output.write import OutputWriter
    from tenfoot.play.session.playthrough import AdventureVersion
    from tenfoot.simulate import plan
    from tenfoot.simulate.report import terminal
    from tenfoot.simulate.report.simulation_result import build_result
    from tenfoot.simulate.run.experiments import Simulation
    from tenfoot.simulate.run.parties import read_party
    from tenfoot.simulate.run.without import read_without
    from tenfoot.srd.catalog.load import load_world
    from tenfoot_engine.model.overlay import apply_overlay

    axes, run_options = (
        plan.SweepOptions(levels, sizes, tactics),
        batch.parse_run_options(runs, margin, jobs, scheduler),
    )
    batch.check_trace(trace, save)
    if trace is not None and (axes.given or compare or report or without):
        raise UsageError(
            "--trace retells one run: leave out --report, --compare, --without and any sweep, and name its --party"
        )
    if (compare is not None or without is not None) and run_options.runs < _MIN_RUNS_TO_COMPARE:
        flag = "--without" if compare is None else "--compare"
        raise UsageError(f"{flag} needs at least {_MIN_RUNS_TO_COMPARE} runs, for its intervals to mean anything")
    draft, module = open_adventure(adventure, packs)
    outputs = OutputWriter("simulate", module.name, force=force)
    if report is not None:
        outputs.check_writable(report)
    world, version = draft.world, AdventureVersion.from_module(module, [each.lines for each in draft.sources])
    players = None if party is None else read_party(party, world)
    other_version = None if compare is None else open_adventure(compare, packs)[1]
    if other_version and any(member.class_id for member in (players.members if players else ())):
        read_party(party or "", apply_overlay(load_world(), other_version.overlay))  # its packs may have other classes
    forbidden = None if without is None else read_without(without, world, module)
    experiments = plan.plan_experiments(version.module, players, tactic, axes, other_version, forbidden)
    simulation = Simulation(load_world(), experiments, seed)
    if trace is not None:
        batch.trace(version, simulation, trace, save, force, output_format)
        return
    results = batch.run_with_progress(simulation, run_options)
    answer = build_result(simulation, results, axes.given)
    if output_format is Format.JSON:
        echo_json(answer.as_json())
    else:
        show(terminal.delve_reports(answer))
    if report is not None:
        from tenfoot.simulate.report import html

        outputs.write({report: html.render(version.module, answer)})
        echo(printable(f"Wrote {report}."), err=True)
    batch.finish(simulation, run_options, results, answer)
