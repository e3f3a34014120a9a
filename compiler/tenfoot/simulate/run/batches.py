"""Runs a simulation in batches, and merges the results in order so that any worker pool gives the same numbers."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from tenfoot.simulate.run.experiments import Batch, LostRunsError, Study
from tenfoot.simulate.run.tally import RATED, Tally
from tenfoot.simulate.run.workers import Crew, local_crew, on_interrupt
from tenfoot.simulate.statistics import Difference, Rate

DELVES_IN_A_BATCH = 25
FIGHTS_IN_A_BATCH = 500
_AHEAD = 4  # batches queued per worker
_FEWEST_RUNS = 100  # before the margin of error is trusted


@dataclass(frozen=True)
class Effort:
    runs: int  # per experiment; the maximum, if `margin` is set
    margin: float | None = None
    jobs: int | None = None
    cluster: Callable[[Study], Crew] | None = None


@dataclass
class Harvest:
    """Even after an interruption, each tally covers the first N runs of its experiment, with no gaps."""

    tallies: list[list[Tally]] = field(default_factory=list)  # per experiment started: its own, then its baseline's
    interrupted: bool = False
    loss: LostRunsError | None = None


def conduct(simulation: Study, options: Effort, progress: Callable[[int], object] = lambda runs: None) -> Harvest:
    size, results = FIGHTS_IN_A_BATCH if simulation.of_fights else DELVES_IN_A_BATCH, Harvest()
    starts = range(1, options.runs + 1, size)
    create_pool = options.cluster or partial(
        local_crew, jobs=options.jobs, batches=len(starts) * len(simulation.experiments)
    )
    try:
        with closing(create_pool(simulation)) as pool:
            for index in range(len(simulation.experiments)):
                batches = (Batch(index, range(start, min(start + size, options.runs + 1))) for start in starts)
                for tallies in _in_order(pool, batches):
                    totals = _merge(results, index, tallies)
                    progress(tallies[0].runs)
                    if options.margin is not None and margin_of(totals) <= options.margin:
                        break
    except KeyboardInterrupt:
        results.interrupted = True
    except LostRunsError as loss:
        results.loss = loss
    return results


def margin_of(tallies: list[Tally]) -> float:
    """Half the widest interval of any outcome's rate or, with a baseline, of the difference in that rate."""
    tally = tallies[0]
    if tally.runs < _FEWEST_RUNS:
        return 1.0
    intervals: list[Rate | Difference] = [
        Difference.of_rates(tally.differences[name], tally.squared_differences[name], tally.runs)
        if len(tallies) > 1
        else Rate.of(tally.outcomes[name], tally.runs)
        for name in RATED
    ]
    return max(each.high - each.low for each in intervals) / 2


def _in_order(pool: Crew, batches: Iterator[Batch]) -> Iterator[list[Tally]]:
    pending = deque(map(pool.submit, islice(batches, pool.size * _AHEAD)))
    while pending:
        yield pending.popleft()()
        pending.extend(map(pool.submit, islice(batches, 1)))


def _merge(results: Harvest, index: int, tallies: list[Tally]) -> list[Tally]:
    with _undisturbed():
        if index == len(results.tallies):
            results.tallies.append([Tally() for _ in tallies])
        for total, tally in zip(results.tallies[index], tallies, strict=True):
            total.add(tally)
    return results.tallies[index]


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Defers Ctrl-C until the block ends, so that no tally is left half merged."""
    interrupts: list[object] = []
    with on_interrupt(lambda *signalled: interrupts.append(signalled)):
        yield
    if interrupts:
        raise KeyboardInterrupt
