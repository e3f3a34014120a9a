"""Rates, distributions and paired differences, with confidence intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import TypeVar

_Z = 1.959963984540054  # 95%
_DECIMAL_PLACES = 4

Key = TypeVar("Key", str, tuple[str, str])


def ranked(counts: Counter[Key]) -> list[tuple[Key, int]]:
    """Most common first. Ties are sorted by key, so that the result does not depend on insertion order."""
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))


@dataclass(frozen=True)
class Rate:
    count: int
    rate: float
    low: float
    high: float

    @staticmethod
    def of(count: int, runs: int) -> "Rate":
        """Uses Wilson's interval, which stays accurate for outcomes that are rare or never seen."""
        share, weight = count / runs, _Z * _Z / runs
        centre = (share + weight / 2) / (1 + weight)
        margin = _Z * math.sqrt(share * (1 - share) / runs + weight / (4 * runs)) / (1 + weight)
        return Rate(count, count / runs, round(max(0.0, centre - margin), 6), round(min(1.0, centre + margin), 6))


@dataclass(frozen=True)
class Distribution:
    mean: float
    p10: int
    median: int
    p90: int

    @staticmethod
    def of(counts: Counter[int]) -> "Distribution":
        runs = counts.total()
        mean = round(sum(value * count for value, count in counts.items()) / runs, _DECIMAL_PLACES)
        return Distribution(mean, *(percentile(counts, percent) for percent in (10, 50, 90)))


def percentile(counts: Counter[int], percent: int) -> int:
    rank = math.ceil(counts.total() * percent / 100)
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            break
    return value


@dataclass(frozen=True)
class Difference:
    """The mean difference between runs on the same seeds, with its 95% interval."""

    mean: float
    low: float
    high: float

    @property
    def significant(self) -> bool:
        return self.low > 0 or self.high < 0

    @staticmethod
    def of(total: int, squares: int, runs: int) -> "Difference":
        mean = total / runs
        margin = _Z * math.sqrt(max(0.0, squares - total * mean) / max(1, runs - 1) / runs)
        return Difference(*(round(value, 6) for value in (mean, mean - margin, mean + margin)))

    @staticmethod
    def of_rates(total: int, squares: int, runs: int) -> "Difference":
        """Adds half a run to each cell (Agresti and Min), so the interval has some width even if no runs differed."""
        padded = runs + 2
        margin = _Z * math.sqrt(squares + 1 - total * total / padded) / padded
        low, high = max(-1.0, total / padded - margin), min(1.0, total / padded + margin)
        return Difference(*(round(value, 6) for value in (total / runs, low, high)))
