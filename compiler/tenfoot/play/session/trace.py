"""One of a study's runs, set up to be played again with words."""

from tenfoot.language.schema.words import Words
from tenfoot.play.session.playthrough import Edition, Playthrough
from tenfoot.simulate.run.experiments import Batch, Runner, Study
from tenfoot_engine.bot.run_result import Run


def trace_run(edition: Edition, study: Study, number: int, words: Words) -> tuple[Run, Playthrough]:
    """The run of the first experiment, and a game at its start for the caller to execute its log on."""
    experiment = study.experiments[0]
    (run,) = Runner(study).runs(Batch(0, range(number, number + 1)), experiment.module)
    return run, Playthrough.of(edition, experiment.party.members, study.seed_of(number), words)
