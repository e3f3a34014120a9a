"""Sets up one simulation run to be replayed with narration."""

from tenfoot.language.schema.words import Words
from tenfoot.play.session.playthrough import Edition, Playthrough
from tenfoot.simulate.run.experiments import Batch, Runner, Study
from tenfoot_engine.bot.run_result import Run


def trace_run(adventure_version: Edition, study: Study, number: int, words: Words) -> tuple[Run, Playthrough]:
    """Return the first experiment's run `number`, and a new game on which the caller can execute that run's log."""
    experiment = study.experiments[0]
    (run,) = Runner(study).runs(Batch(0, range(number, number + 1)), experiment.module)
    return run, Playthrough.of(adventure_version, experiment.party.members, study.seed_of(number), words)
