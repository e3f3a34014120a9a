"""Handing a study out in batches, and merging what comes back in order, so that any crew gives the same figures."""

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
_AHEAD = 4  # batches for each worker
_FEWEST_RUNS = 100  # before a margin is believed


@dataclass(frozen=True)
class Effort:
    runs: int  # of each experiment; with a margin, the most
    margin: float | None = None
    jobs: int | None = None
    cluster: Callable[[Study], Crew] | None = None


@dataclass
class Harvest:
    """Whatever cuts it short, each tally is of its experiment's first so many runs."""

    tallies: list[list[Tally]] = field(default_factory=list)  # for each experiment begun: its own, and its rival's
    interrupted: bool = False
    loss: LostRunsError | None = None


def conduct(study: Study, effort: Effort, progress: Callable[[int], object] = lambda runs: None) -> Harvest:
    size, harvest = FIGHTS_IN_A_BATCH if study.of_fights else DELVES_IN_A_BATCH, Harvest()
    starts = range(1, effort.runs + 1, size)
    hire = effort.cluster or partial(local_crew, jobs=effort.jobs, batches=len(starts) * len(study.experiments))
    try:
        with closing(hire(study)) as crew:
            for place in range(len(study.experiments)):
                batches = (Batch(place, range(start, min(start + size, effort.runs + 1))) for start in starts)
                for tallies in _in_order(crew, batches):
                    totals = _merge(harvest, place, tallies)
                    progress(tallies[0].runs)
                    if effort.margin is not None and margin_of(totals) <= effort.margin:
                        break
    except KeyboardInterrupt:
        harvest.interrupted = True
    except LostRunsError as loss:
        harvest.loss = loss
    return harvest


def margin_of(tallies: list[Tally]) -> float:
    """Half of the widest interval on an outcome's rate, or with a rival, on the difference in one."""
    tally = tallies[0]
    if tally.runs < _FEWEST_RUNS:
        return 1.0
    intervals: list[Rate | Difference] = [
        Difference.of_rates(tally.gaps[name], tally.squared_gaps[name], tally.runs)
        if len(tallies) > 1
        else Rate.of(tally.outcomes[name], tally.runs)
        for name in RATED
    ]
    return max(each.high - each.low for each in intervals) / 2


def _in_order(crew: Crew, batches: Iterator[Batch]) -> Iterator[list[Tally]]:
    claims = deque(map(crew.submit, islice(batches, crew.size * _AHEAD)))
    while claims:
        yield claims.popleft()()
        claims.extend(map(crew.submit, islice(batches, 1)))


def _merge(harvest: Harvest, place: int, tallies: list[Tally]) -> list[Tally]:
    with _undisturbed():
        if place == len(harvest.tallies):
            harvest.tallies.append([Tally() for _ in tallies])
        for total, tally in zip(harvest.tallies[place], tallies, strict=True):
            total.add(tally)
    return harvest.tallies[place]


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Ctrl-C waits until the end, so that no tally is left half merged."""
    interrupts: list[object] = []
    with on_interrupt(lambda *signalled: interrupts.append(signalled)):
        yield
    if interrupts:
        raise KeyboardInterrupt
