"""Defines experiments and plays batches of them. Everything here is pickled, so nothing depends on `fork`."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.run.without import Forbidden
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.run_result import RunResult
from tenfoot_engine.bot.runs import simulate_adventure, simulate_fight
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.module import Module, OutcomeLimit
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.character_creation import PartyRoller


@dataclass(frozen=True)
class Party:
    label: str  # as `--party` takes it
    members: tuple[MemberSpec, ...]


@dataclass(frozen=True)
class Experiment:
    module: Module
    party: Party
    tactic: Tactic
    limits: tuple[OutcomeLimit, ...] = ()
    baseline: "Experiment | None" = None  # played on the same seeds, for `--compare` or `--without`
    forbidden: Forbidden = field(default_factory=Forbidden)
    first_run: int = 1  # the earlier ones have been played already


@dataclass(frozen=True)
class Simulation:
    world: World
    experiments: tuple[Experiment, ...]
    seed: int
    fights_only: bool = False
    keeps_results: bool = False  # of each run, in `Tally.results`

    def seed_of(self, number: int) -> int:
        """A run's dice depend only on this seed. Runs are numbered from 1."""
        return (self.seed << 32) + number - 1


@dataclass(frozen=True)
class Batch:
    experiment: int  # index into `Simulation.experiments`
    numbers: range


class LostRunsError(Exception):
    """Runs that could not be finished, for a reason unrelated to the adventure."""

    def __init__(self, batch: Batch, cause: str) -> None:
        super().__init__(batch, cause)
        self.batch, self.cause = batch, cause


@contextmanager
def _gc_disabled() -> Iterator[None]:
    """A game creates no reference cycles, and garbage collection would take a third of a batch's time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class BatchRunner:
    """Plays batches of a simulation, and prepares each adventure only once."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._play = simulate_fight if simulation.fights_only else simulate_adventure
        self._adventures: dict[tuple[int, Forbidden], Adventure] = {}  # id(module) is cheaper than its hash

    @_gc_disabled()
    def play(self, batch: Batch, on_start: Callable[[int], object] | None = None) -> list[Tally]:
        """Returns the experiment's tally, then its baseline's if it has one. `on_start` gets each run's number."""
        experiment = self._simulation.experiments[batch.experiment]
        runs = self.play_runs(batch, experiment, on_start)
        tallies = [Tally.of(runs, batch.numbers)]
        if self._simulation.keeps_results:
            tallies[0].results = {n: (run.outcome, run.gold) for n, run in zip(batch.numbers, runs, strict=True)}
        if experiment.baseline is not None:
            others = self.play_runs(batch, experiment.baseline, on_start)
            tallies[0].record_differences(runs, others)
            tallies.append(Tally.of(others, batch.numbers))
        return tallies

    def play_runs(
        self, batch: Batch, experiment: Experiment, on_start: Callable[[int], object] | None = None
    ) -> list[RunResult]:
        simulation, forbidden = self._simulation, experiment.forbidden
        key = id(experiment.module), forbidden
        if key not in self._adventures:
            self._adventures[key] = Adventure(simulation.world, experiment.module, forbidden.spells_and_items)
        adventure = self._adventures[key]
        roster, runs = PartyRoller(adventure.book, experiment.party.members), []
        tactic = PreparedTactic(forbidden.apply_to(experiment.tactic))
        for number in batch.numbers:
            if on_start:
                on_start(number)
            try:
                runs.append(self._play(adventure, roster, tactic, simulation.seed_of(number)))
            except Exception as error:
                lost = Batch(batch.experiment, range(number, number + 1))
                raise LostRunsError(lost, f"it met a fault in Tenfoot, {error!r}") from error
        return runs
