"""Playing many runs, on as many processes as are asked for."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from tenfoot.balance.tally import Tally
from tenfoot_engine.autoplay.runs import delve, fight
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.players import Member, Tactic
from tenfoot_engine.content.world import World
from tenfoot_engine.crawl.adventure import Adventure
from tenfoot_engine.rules.creation import Roster

DELVES_IN_A_BATCH = 25
FIGHTS_IN_A_BATCH = 500


@dataclass(frozen=True)
class Experiment:
    """All that a worker needs. It is pickled, so nothing depends on `fork`."""

    world: World
    module: Module
    members: tuple[Member, ...]
    tactic: Tactic
    seed: int
    is_fight: bool = False


class Table:
    """An experiment, set up to be played."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._adventure = Adventure(experiment.world, experiment.module)
        self._roster = Roster(self._adventure.book, experiment.members)

    def play(self, indexes: range) -> Tally:
        """A run's dice depend only on the seed and its index."""
        play = fight if self._experiment.is_fight else delve
        tactic, first = self._experiment.tactic, self._experiment.seed << 32
        return Tally.of([play(self._adventure, self._roster, tactic, first + index) for index in indexes])


def _all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(experiment: Experiment, runs: int, jobs: int | None, progress: Callable[[int], None]) -> Tally:
    size = FIGHTS_IN_A_BATCH if experiment.is_fight else DELVES_IN_A_BATCH
    batches = [range(start, min(start + size, runs)) for start in range(0, runs, size)]
    total = Tally()
    for tally in _play_all(experiment, batches, min(jobs or _all_cores(), len(batches))):
        total.add(tally)
        progress(tally.runs)
    return total


def _play_all(experiment: Experiment, batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(Table(experiment).play, batches)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _set_up_worker, (experiment,))
    try:
        yield from pool.map(_play_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)


_tables: list[Table] = []  # a worker's own


def _set_up_worker(experiment: Experiment) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    _tables.append(Table(experiment))


def _play_in_worker(indexes: range) -> Tally:
    return _tables[0].play(indexes)
