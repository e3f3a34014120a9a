"""Finds the level at which a party wins half of its fights with a group of monsters.

If a first-level party wins more than half, it is set against several such groups at once. Level 1/4 means four.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from tenfoot.simulate.report.summary import Report, build_report
from tenfoot.simulate.run.arena import arena_for_groups
from tenfoot.simulate.run.batches import FIGHTS_IN_A_BATCH
from tenfoot.simulate.run.experiments import Batch, BatchRunner, Experiment, Simulation
from tenfoot.simulate.run.parties import rolled_party
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.statistics import Rate
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.model.world import World

PARTY_SIZE, USUAL_RUNS = 4, 400
TACTIC = "reckless"  # the others run from what looks too strong, and so would measure Hit Dice
_GROUPS = (48, 32, 24, 16, 12, 8, 6, 5, 4, 3, 2)
_HIGHEST_LEVEL = 14
_MOST_MONSTERS = 200
_FIRST_LOOK = 40  # fights, while it is still finding the right levels
_EVEN = 0.5


@dataclass(frozen=True)
class Rating:
    """With its 95% interval. Beyond the levels that can be tried, `low` or `high` is None."""

    level: float
    low: float | None
    high: float | None


class Rater:
    def __init__(
        self,
        world: World,
        content: Module,
        groups: tuple[MonsterGroupSpec, ...],
        tactic: Tactic,
        size: int = PARTY_SIZE,
        seed: int = 1,
        progress: Callable[[int], object] = lambda runs: None,
    ) -> None:
        """`world` has no packs applied: `content` carries those."""
        most = sum(each.count.highest for each in groups)
        self.levels = [Fraction(1, each) for each in _GROUPS if each * most <= _MOST_MONSTERS]
        self.levels += map(Fraction, range(1, _HIGHEST_LEVEL + 1))
        self.tallies: dict[Fraction, Tally] = {}
        experiments = tuple(
            Experiment(
                arena_for_groups(world, content, tuple(_multiplied(each, level.denominator) for each in groups)),
                rolled_party(size, level.numerator),
                tactic,
            )
            for level in self.levels
        )
        self._simulation = Simulation(world, experiments, seed, fights_only=True)
        self._runner, self._progress = BatchRunner(self._simulation), progress

    def play(self, index: int, runs: int) -> Tally:
        tally = self.tallies.setdefault(self.levels[index], Tally())
        for first in range(tally.runs + 1, runs + 1, FIGHTS_IN_A_BATCH):
            (more,) = self._runner.play(Batch(index, range(first, min(first + FIGHTS_IN_A_BATCH, runs + 1))))
            tally.add(more)
            self._progress(more.runs)
        return tally

    def rate(self, runs: int = USUAL_RUNS) -> Rating:
        lost, won = -1, len(self.levels)  # a level known to lose, and one known to win
        while won - lost > 1:
            middle = self.levels.index(Fraction(1)) if won - lost > len(self.levels) else (lost + won) // 2
            first = self._victories(middle, min(runs, _FIRST_LOOK))
            rate = self._victories(middle, runs) if first.low < _EVEN < first.high else first
            lost, won = (lost, middle) if rate.rate >= _EVEN else (middle, won)
        start = max(0, lost)
        level = self._crossing(start, lambda index: self._victories(index, runs).rate)
        low = self._crossing(start, lambda index: self._victories(index, runs).high)
        high = self._crossing(start, lambda index: self._victories(index, runs).low)
        least, most = float(self.levels[0]), float(self.levels[-1])
        return Rating(
            _rounded(level), None if low == least else _rounded(low), None if high == most else _rounded(high)
        )

    def reports(self, runs: int) -> dict[Fraction, Report]:
        """Of the levels that have been played that many times."""
        return {
            level: build_report(self._simulation, experiment, self.tallies[level])
            for level, experiment in zip(self.levels, self._simulation.experiments, strict=True)
            if level in self.tallies and self.tallies[level].runs >= runs
        }

    def _victories(self, index: int, runs: int) -> Rate:
        tally = self.play(index, runs)
        return Rate.of(tally.outcomes["victory"], tally.runs)

    def _crossing(self, index: int, share: Callable[[int], float]) -> float:
        """Where the share passes one half, near that index, or else the end of the levels."""
        while share(index) >= _EVEN:
            if index == 0:
                return float(self.levels[0])
            index -= 1
        while index + 1 < len(self.levels) and share(index + 1) < _EVEN:
            index += 1
        if index + 1 == len(self.levels):
            return float(self.levels[-1])
        part = (_EVEN - share(index)) / (share(index + 1) - share(index))
        return float(self.levels[index]) + part * float(self.levels[index + 1] - self.levels[index])


def _multiplied(group: MonsterGroupSpec, times: int) -> MonsterGroupSpec:
    count = group.count
    return replace(group, count=replace(count, count=count.count * times, bonus=count.bonus * times))


def _rounded(level: float) -> float:
    return round(level, 3 if level < 1 else 2)
