"""Shared by `simulate` and `fight`: running with a progress bar, tracing one run, and setting the exit code."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from tenfoot.cli.output import EXIT_INTERNAL_ERROR, EXIT_INTERRUPTED, Format, echo, echo_json, progress_bar
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.safe_text import printable, shell_quote

if TYPE_CHECKING:
    from tenfoot.play.session.playthrough import AdventureVersion
    from tenfoot.simulate.report.simulation_result import SimulationResult
    from tenfoot.simulate.run.batches import BatchResults, RunOptions
    from tenfoot.simulate.run.experiments import Simulation

DEFAULT_RUNS, MAX_RUNS_WITH_MARGIN = 1_000, 1_000_000


def parse_run_options(runs: int | None, margin: str | None, jobs: int | None, scheduler: str | None) -> "RunOptions":
    from functools import partial

    from tenfoot.simulate.plan import read_margin
    from tenfoot.simulate.run.batches import RunOptions

    width = None if margin is None else read_margin(margin)
    most = runs or (DEFAULT_RUNS if margin is None else MAX_RUNS_WITH_MARGIN)
    if scheduler is None:
        return RunOptions(most, width, jobs)
    try:
        from tenfoot.simulate.run.cluster import DaskPool
    except ImportError:
        raise UsageError(
            '--scheduler needs Dask: install Tenfoot with its extra, as in `pip install ".[cluster]"`'
        ) from None
    return RunOptions(most, width, cluster=partial(DaskPool, address=scheduler))


def run_with_progress(simulation: "Simulation", run_options: "RunOptions") -> "BatchResults":
    from tenfoot.simulate.run.batches import run_simulation

    with progress_bar(None if run_options.margin else run_options.runs * len(simulation.experiments)) as advance:
        results = run_simulation(simulation, run_options, advance)
    if not results.tallies:
        _stop_if_cut_short(simulation, results)
    return results


def finish(
    simulation: "Simulation", run_options: "RunOptions", results: "BatchResults", report: "SimulationResult"
) -> None:
    _stop_if_cut_short(simulation, results)
    if run_options.margin is not None and report.margin > run_options.margin:
        echo(
            f"warning: {run_options.runs:,} runs were too few for that margin. Raise --runs, or leave it out.", err=True
        )
    if not report.within_limits:
        raise typer.Exit(1)


def _stop_if_cut_short(simulation: "Simulation", results: "BatchResults") -> None:
    so_far = "The report is of the runs that had finished." if results.tallies else "No run had finished."
    if results.interrupted:
        echo(f"Interrupted. {so_far}", err=True)
        raise typer.Exit(EXIT_INTERRUPTED)
    if (loss := results.error) is not None:
        if os.environ.get("TENFOOT_DEBUG") and loss.__cause__:
            raise loss
        first, last = loss.batch.numbers[0], loss.batch.numbers[-1]
        which = f"run {first}" if first == last else f"the batch of runs {first} to {last}"
        experiment = simulation.experiments[loss.batch.experiment]
        party, tactic = shell_quote(experiment.party.label), shell_quote(experiment.tactic.name)
        flags = f"--party {party} --tactic {tactic} --seed {simulation.seed} --trace {first}"
        echo(printable(f"error: {which} of seed {simulation.seed} was lost: {loss.cause}. {so_far}"), err=True)
        echo(printable(f"To play it by itself, add: {flags}"), err=True)
        raise typer.Exit(EXIT_INTERNAL_ERROR)


def check_trace(number: int | None, save: Path | None) -> None:
    if save is not None and number is None:
        raise UsageError("--save is for one run: say which with --trace N")


def trace(
    version: "AdventureVersion",
    simulation: "Simulation",
    number: int,
    save: Path | None,
    force: bool,
    output_format: Format,
) -> None:
    from tenfoot.play.console.replay import print_replay, replay_as_json
    from tenfoot.play.console.transcript import Transcript
    from tenfoot.play.session import saves
    from tenfoot.play.session.trace import trace_run
    from tenfoot.play.session.words import read_words
    from tenfoot.simulate.report.wording import describe_ending

    if save is not None and not force:
        saves.require_overwritable(save, [version.module.name])
    run, game = trace_run(version, simulation, number, read_words())
    turns = ((game, command) for command in run.log)
    if output_format is Format.JSON:
        summary = {"run": number, "seed": simulation.seed, "outcome": run.outcome, "reason": run.reason or None}
        echo_json(summary | replay_as_json(turns, secrets=True))
    else:
        print_replay(turns, Transcript(echo, wrap=sys.stdout.isatty()), secrets=True)
        echo(printable(f"Run {number}: {describe_ending(version.module, run)}."))
    if save is not None:
        game.save(save, force)
        echo(printable(f"Wrote {save}."), err=True)
