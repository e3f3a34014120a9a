"""Rates with their intervals, and the spread of a figure."""

import math
from collections import Counter
from dataclasses import dataclass

_Z = 1.959963984540054  # 95%
_PLACES = 4


@dataclass(frozen=True)
class Rate:
    count: int
    rate: float
    low: float
    high: float

    @staticmethod
    def of(count: int, runs: int) -> "Rate":
        """With Wilson's interval, which stays honest about outcomes that were rare or never seen."""
        share, weight = count / runs, _Z * _Z / runs
        centre = (share + weight / 2) / (1 + weight)
        margin = _Z * math.sqrt(share * (1 - share) / runs + weight / (4 * runs)) / (1 + weight)
        return Rate(count, count / runs, round(max(0.0, centre - margin), 6), round(min(1.0, centre + margin), 6))


@dataclass(frozen=True)
class Spread:
    mean: float
    p10: int
    median: int
    p90: int

    @staticmethod
    def of(counts: Counter[int]) -> "Spread":
        runs = counts.total()
        mean = round(sum(figure * count for figure, count in counts.items()) / runs, _PLACES)
        return Spread(mean, *(_percentile(counts, math.ceil(runs * percent / 100)) for percent in (10, 50, 90)))


def _percentile(counts: Counter[int], rank: int) -> int:
    for figure in sorted(counts):
        rank -= counts[figure]
        if rank <= 0:
            break
    return figure
