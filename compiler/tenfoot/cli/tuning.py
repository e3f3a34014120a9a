"""Shared by `tune`, `generate` and `stock`: running the tuner with a progress bar."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import typer

from tenfoot.cli.loading import open_adventure
from tenfoot.cli.output import EXIT_INTERNAL_ERROR, EXIT_INTERRUPTED, echo, progress_bar
from tenfoot.language.draft import Draft
from tenfoot.project.edited_adventure import EditedAdventure
from tenfoot.simulate.run.batches import RunOptions
from tenfoot.simulate.run.experiments import LostRunsError
from tenfoot.simulate.run.parties import read_party
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.simulate.tune import result, terminal
from tenfoot.simulate.tune.find_settings import find_settings
from tenfoot.simulate.tune.sampler import Sampler, Versions
from tenfoot.simulate.tune.search import Effort
from tenfoot.simulate.tune.settings import for_rolled_contents
from tenfoot.simulate.tune.targets import Target, is_range, read_limits, targets_for
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.safe_text import printable, shell_quote
from tenfoot_engine.model.module import Module, OutcomeLimit
from tenfoot_engine.model.world import World


@dataclass(frozen=True)
class TuningRequest:
    party: str | None
    limits: tuple[OutcomeLimit, ...]
    run_options: RunOptions
    packs: Sequence[Path] = ()
    tactic: str = "standard"
    seed: int = 1

    def targets(self, draft: Draft, module: Module) -> list[Target]:
        return targets_for(module, None if self.party is None else read_party(self.party, draft.world), self.limits)


def read_request(
    world: World, party: str | None, target: tuple[str | None, str | None, str | None], jobs: int | None, *, tune: bool
) -> TuningRequest:
    """For a new file, so that a bad option is refused before it is written. `target` is victory, wipes and gold."""
    limits = read_limits(*target)
    if limits and not tune:
        raise UsageError("--no-tune leaves the dice as they fall, so it cannot meet a target: use one or the other")
    if party is not None:
        read_party(party, world)
    return TuningRequest(party, limits, RunOptions(0, jobs=jobs))


def run_tuner(
    draft: Draft, module: Module, request: TuningRequest, effort: Effort, rooms: Collection[str] | None = None
) -> result.Tuning:
    """If `rooms` are given, nothing else is changed."""
    settings = find_settings(draft, module)
    if not effort.few_edits:
        settings = for_rolled_contents(settings)
    if rooms is not None:
        settings = [each for each in settings if each.place.room in rooms]
    targets, tactic = request.targets(draft, module), read_tactic(request.tactic)
    try:
        with progress_bar(None) as advance:
            versions = Versions(draft, request.packs, settings)
            return result.tune(Sampler(versions, targets, tactic, request.seed, request.run_options, advance), effort)
    except KeyboardInterrupt:
        echo("Interrupted. Nothing was tuned.", err=True)
        raise typer.Exit(EXIT_INTERRUPTED) from None
    except LostRunsError as loss:
        if os.environ.get("TENFOOT_DEBUG"):
            raise
        echo(printable(f"error: a run was lost: {loss.cause}. Nothing was tuned."), err=True)
        raise typer.Exit(EXIT_INTERNAL_ERROR) from None


def tune_new_file(path: Path, request: TuningRequest, rooms: Collection[str] | None = None) -> None:
    """Exits 1 only if it misses a target that the user gave."""
    draft, module = open_adventure(path, request.packs)
    files = EditedAdventure(draft)
    tuning = run_tuner(draft, module, request, Effort.quick(is_narrow=any(map(is_range, request.limits))), rooms)
    files.save(tuning.edits)
    echo(printable(terminal.summary(tuning.report)), err=True)
    if not tuning.report.met:
        echo(
            printable(f"warning: that misses the target. `tenfoot tune {shell_quote(str(path))}` searches for longer."),
            err=True,
        )
        if request.limits:
            raise typer.Exit(1)
