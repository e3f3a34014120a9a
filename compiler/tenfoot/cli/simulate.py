"""`tenfoot simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import batch, options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json, show
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.findings_text import printable

_FEWEST_TO_COMPARE = 20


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
        str | None, typer.Option(metavar="LIST", help="Sweep these tactics, like cautious,reckless.")
    ] = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="ADVENTURE", help="Another version, to play on the same seeds.")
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
      tenfoot simulate my-dungeon --party 6@2 --trace 17
    """
    from tenfoot.cli.opening import open_adventure
    from tenfoot.output.write import Outputs
    from tenfoot.play.session.playthrough import Edition
    from tenfoot.simulate import plan
    from tenfoot.simulate.report import terminal
    from tenfoot.simulate.report.answer import answer_of
    from tenfoot.simulate.run.experiments import Study
    from tenfoot.simulate.run.parties import read_party
    from tenfoot.srd.catalog.load import load_world
    from tenfoot_engine.model.overlay import overlaid

    axes, run_options = plan.Axes(levels, sizes, tactics), batch.effort(runs, margin, jobs, scheduler)
    batch.check_trace(trace, save)
    if trace is not None and (axes.given or compare or report):
        raise UsageError("--trace retells one run: leave out --report, --compare and any sweep, and name its --party")
    if compare is not None and run_options.runs < _FEWEST_TO_COMPARE:
        raise UsageError(f"--compare needs at least {_FEWEST_TO_COMPARE} runs, for its intervals to mean anything")
    draft, module = open_adventure(adventure, packs)
    outputs = Outputs("simulate", module.name, force=force)
    if report is not None:
        outputs.require_room(report)
    world, edition = draft.world, Edition.of(module, [each.lines for each in draft.sources])
    players = None if party is None else read_party(party, world)
    other_version = None if compare is None else open_adventure(compare, packs)[1]
    if other_version and any(member.class_id for member in (players.members if players else ())):
        read_party(party or "", overlaid(load_world(), other_version.overlay))  # its packs may have other classes
    study = Study(load_world(), plan.experiments(edition.module, players, tactic, axes, other_version), seed)
    if trace is not None:
        batch.trace(edition, study, trace, save, force, output_format)
        return
    results = batch.play(study, run_options)
    answer = answer_of(study, results, axes.given)
    if output_format is Format.JSON:
        echo_json(answer.as_json())
    else:
        show(terminal.delve_reports(answer))
    if report is not None:
        from tenfoot.simulate.report import html

        outputs.write({report: html.render(edition.module, answer)})
        echo(printable(f"Wrote {report}."), err=True)
    batch.finish(study, run_options, results, answer)
