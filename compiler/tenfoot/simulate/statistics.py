"""Rates with their intervals, and the spread of a figure."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import TypeVar

_Z = 1.959963984540054  # 95%
_PLACES = 4

Key = TypeVar("Key", str, tuple[str, str])


def ranked(counts: Counter[Key]) -> list[tuple[Key, int]]:
    """The commonest first, and ties by name, so that the order in which they were met cannot show."""
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))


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
        return Spread(mean, *(percentile(counts, percent) for percent in (10, 50, 90)))


def percentile(counts: Counter[int], percent: int) -> int:
    rank = math.ceil(counts.total() * percent / 100)
    for figure in sorted(counts):
        rank -= counts[figure]
        if rank <= 0:
            break
    return figure


@dataclass(frozen=True)
class Difference:
    """The mean gap between runs on the same seeds, with its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        return self.low > 0 or self.high < 0

    @staticmethod
    def of(total: int, squares: int, runs: int) -> "Difference":
        mean = total / runs
        margin = _Z * math.sqrt(max(0.0, squares - total * mean) / max(1, runs - 1) / runs)
        return Difference(*(round(figure, 6) for figure in (mean, mean - margin, mean + margin)))

    @staticmethod
    def of_rates(total: int, squares: int, runs: int) -> "Difference":
        """With Agresti and Min's half a run in each cell, so that runs which never differed still leave some doubt."""
        padded = runs + 2
        margin = _Z * math.sqrt(squares + 1 - total * total / padded) / padded
        low, high = max(-1.0, total / padded - margin), min(1.0, total / padded + margin)
        return Difference(*(round(figure, 6) for figure in (total / runs, low, high)))
