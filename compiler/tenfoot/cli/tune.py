"""`tenfoot tune`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.cli import batch, options
from tenfoot.cli.output import Format, FormatOption, echo, echo_diff, echo_json, report_written, show
from tenfoot.syntax.findings import UsageError

if TYPE_CHECKING:
    from tenfoot.language.draft import Draft
    from tenfoot.project.edited_adventure import EditedAdventure


def tune(
    adventure: Annotated[
        Path, typer.Argument(metavar="ADVENTURE", help="A YAML file, or a folder with adventure.yaml.")
    ],
    party: options.Party = None,
    wipe: options.Wipe = None,
    victory: options.Victory = None,
    gold: options.Gold = None,
    write: Annotated[bool, typer.Option("--write", help="Make the edits in the adventure's own files.")] = False,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="PATH", help="Write an edited copy, as a file or in a folder.")
    ] = None,
    tactic: options.Tactic = "standard",
    packs: options.Packs = None,
    runs: Annotated[
        int, typer.Option(min=200, max=1_000_000, metavar="N", help="The most delves to play, in all.")
    ] = 20_000,
    seed: options.Seed = 1,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    force: options.Overwrite = False,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Find a few small edits that make an adventure as deadly, or as rich, as you want.

    With no target given, it is the adventure's `balance:` rows. A line with `# tenfoot: keep` is never changed.

    \b
    Examples:
      tenfoot tune my-dungeon
      tenfoot tune my-dungeon --party 6@2 --wipe 10% -o tuned.yaml
    """
    from tenfoot.cli.loading import open_adventure
    from tenfoot.cli.tuning import TuningRequest, run_tuner
    from tenfoot.project.edited_adventure import EditedAdventure
    from tenfoot.simulate.tune import terminal
    from tenfoot.simulate.tune.result import missed_balance_rows
    from tenfoot.simulate.tune.search import Effort
    from tenfoot.simulate.tune.targets import read_limits

    if write and out:
        raise UsageError("--write changes the adventure, and -o writes a copy: use one")
    run_options = batch.parse_run_options(runs, None, jobs, scheduler)
    request = TuningRequest(party, read_limits(victory, wipe, gold), run_options, packs or (), tactic, seed)
    _require_yaml(adventure)
    draft, module = open_adventure(adventure, packs)
    _require_winnable(draft)
    files = EditedAdventure(draft)
    if out is not None:
        _check_copy(files, out, force)
    targets = request.targets(draft, module)
    tuning = run_tuner(draft, module, request, Effort.thorough(runs, len(targets)))
    diff = list(files.diff(tuning.edits))
    if output_format is Format.JSON:
        echo_json(asdict(tuning.report) | {"diff": "".join(f"{line}\n" for line in diff)})
    else:
        if diff:
            echo_diff([*diff, ""])
        show(terminal.tuning_report(module.name, tuning.report))
    if request.limits and tuning.edits and missed_balance_rows(module, targets[0].party, tuning.sample[0]):
        echo("warning: the result is outside the adventure's own `balance:` limits. Change those too.", err=True)
    if out is not None:
        report_written(files.save_copy(tuning.edits, out, request.packs, force=force))
    elif write and tuning.edits:
        report_written(files.save(tuning.edits))
    elif tuning.edits:
        echo("No file was changed. To make these edits, add --write.", err=True)
    if not tuning.report.met:
        raise typer.Exit(1)


def _require_yaml(adventure: Path) -> None:
    from tenfoot.language import module_file
    from tenfoot.project.open import entry_file_of, try_import
    from tenfoot.srd.catalog.load import load_world

    path = entry_file_of(adventure)
    if module_file.is_module(path):
        raise UsageError(f"{path} is a compiled module: give its YAML instead")
    if try_import(path, load_world()):
        raise UsageError(f"{path} is another tool's file: make YAML of it with `tenfoot import`, and tune that")


def _require_winnable(draft: "Draft") -> None:
    from tenfoot.analysis.lint.linter import lint
    from tenfoot.syntax.findings import ContentError

    if errors := [each for each in lint(draft) if each.severity == "error"]:
        raise ContentError(errors)


def _check_copy(files: "EditedAdventure", out: Path, force: bool) -> None:
    """Before the search, which is long."""
    from tenfoot.language.includes import real_path
    from tenfoot.syntax.files import require_overwritable

    paths = files.copy_paths(out)
    if any(real_path(target) == real_path(Path(source.name)) for source, target in paths.items()):
        raise UsageError(f"a copy at {out} would share files with the adventure: give another folder, or use --write")
    for target in paths.values():
        require_overwritable(target, force)
