"""Sets up one simulation run to be replayed with narration."""

from tenfoot.language.schema.words import Words
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
from tenfoot.simulate.run.experiments import Batch, BatchRunner, Simulation
from tenfoot_engine.bot.run_result import RunResult


def trace_run(
    adventure_version: AdventureVersion, simulation: Simulation, number: int, words: Words
) -> tuple[RunResult, Playthrough]:
    """Return the first experiment's run `number`, and a new game on which the caller can execute that run's log."""
    experiment = simulation.experiments[0]
    (run,) = BatchRunner(simulation).play_runs(Batch(0, range(number, number + 1)), experiment)
    return run, Playthrough.from_members(adventure_version, experiment.party.members, simulation.seed_of(number), words)
