"""`tenfoot simulate`."""

from dataclasses import asdict

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json, progress_bar, show


def simulate(
    adventure: options.Adventure,
    party: options.Party = None,
    tactic: options.Tactic = "standard",
    runs: options.Runs = 1000,
    seed: options.Seed = 1,
    jobs: options.Jobs = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Play an adventure many times, and report where it kills and what it pays."""
    from tenfoot.adventure.loading import load_adventure
    from tenfoot.balance import batches, parties, report, terminal
    from tenfoot.catalogs.records import load_world

    world, behaviour = load_world(), parties.read_tactic(tactic)
    module = load_adventure(adventure, world)
    trials = parties.parties_for(module, parties.read_party(party, world) if party is not None else None)
    reports = []
    with progress_bar(runs * len(trials)) as advance:
        for players, limits in trials:
            experiment = batches.Experiment(world, module, players.members, behaviour, seed)
            reports.append(
                report.report(experiment, players.label, batches.run(experiment, runs, jobs, advance), limits)
            )
    if output_format is Format.JSON:
        echo_json(asdict(reports[0]) | {"balance": [asdict(each) for each in reports]})
    else:
        for each in reports:
            if each is not reports[0]:
                echo("")
            show(terminal.delve_report(each))
    if not all(verdict.met for each in reports for verdict in each.limits):
        raise typer.Exit(1)
