"""Runs a simulation in batches, and merges the results in order so that any worker pool gives the same numbers."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import chain, islice

from tenfoot.simulate.run.experiments import Batch, LostRunsError, Simulation
from tenfoot.simulate.run.tally import RATED_OUTCOMES, Tally
from tenfoot.simulate.run.workers import WorkerPool, create_local_pool, interrupt_handler
from tenfoot.simulate.statistics import Difference, Rate

DELVES_IN_A_BATCH = 25
FIGHTS_IN_A_BATCH = 500
_QUEUED_PER_WORKER = 4  # batches queued per worker
_MIN_RUNS = 100  # before the margin of error is trusted


@dataclass(frozen=True)
class RunOptions:
    runs: int  # per experiment; the maximum, if `margin` is set
    margin: float | None = None
    jobs: int | None = None
    cluster: Callable[[Simulation], WorkerPool] | None = None


@dataclass
class BatchResults:
    """Even after an interruption, each tally covers the first N runs of its experiment, with no gaps."""

    tallies: list[list[Tally]] = field(default_factory=list)  # per experiment started: its own, then its baseline's
    interrupted: bool = False
    error: LostRunsError | None = None


def run_simulation(
    simulation: Simulation, options: RunOptions, progress: Callable[[int], object] = lambda runs: None
) -> BatchResults:
    size, results = FIGHTS_IN_A_BATCH if simulation.fights_only else DELVES_IN_A_BATCH, BatchResults()
    starts = [range(each.first_run, options.runs + 1, size) for each in simulation.experiments]
    create_pool = options.cluster or partial(create_local_pool, jobs=options.jobs, batches=sum(map(len, starts)))

    def batches_of(index: int) -> Iterator[Batch]:
        return (Batch(index, range(start, min(start + size, options.runs + 1))) for start in starts[index])

    queues = [batches_of(index) for index in range(len(starts))]
    try:
        with closing(create_pool(simulation)) as pool:
            # With no margin to stop at, one queue keeps the workers busy between experiments.
            for queue in [chain(*queues)] if options.margin is None else queues:
                for index, tallies in _results_in_order(pool, queue):
                    totals = _merge(results, index, tallies)
                    progress(tallies[0].runs)
                    if options.margin is not None and margin_of_error(totals) <= options.margin:
                        break
    except KeyboardInterrupt:
        results.interrupted = True
    except LostRunsError as loss:
        results.error = loss
    return results


def margin_of_error(tallies: list[Tally]) -> float:
    """Half the widest interval of any outcome's rate or, with a baseline, of the difference in that rate."""
    tally = tallies[0]
    if tally.runs < _MIN_RUNS:
        return 1.0
    intervals: list[Rate | Difference] = [
        Difference.of_rates(tally.differences[name], tally.squared_differences[name], tally.runs)
        if len(tallies) > 1
        else Rate.of(tally.outcomes[name], tally.runs)
        for name in RATED_OUTCOMES
    ]
    return max(each.high - each.low for each in intervals) / 2


def _results_in_order(pool: WorkerPool, batches: Iterator[Batch]) -> Iterator[tuple[int, list[Tally]]]:
    submitted = ((batch.experiment, pool.submit(batch)) for batch in batches)
    pending = deque(islice(submitted, pool.size * _QUEUED_PER_WORKER))
    while pending:
        experiment, wait = pending.popleft()
        yield experiment, wait()
        pending.extend(islice(submitted, 1))


def _merge(results: BatchResults, index: int, tallies: list[Tally]) -> list[Tally]:
    with _defer_interrupts():
        if index == len(results.tallies):
            results.tallies.append([Tally() for _ in tallies])
        for total, tally in zip(results.tallies[index], tallies, strict=True):
            total.add(tally)
    return results.tallies[index]


@contextmanager
def _defer_interrupts() -> Iterator[None]:
    """Defers Ctrl-C until the block ends, so that no tally is left half merged."""
    interrupts: list[object] = []
    with interrupt_handler(lambda *signalled: interrupts.append(signalled)):
        yield
    if interrupts:
        raise KeyboardInterrupt
