"""Groups a distribution into a few histogram bars."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from tenfoot.simulate.statistics import percentile

_MOST_BARS = 12
_TAIL = 1  # percent of runs, which may be lumped into the last bar


@dataclass(frozen=True)
class Bar:
    least: int
    most: int | None  # None if there is no upper bound
    share: float  # of runs

    @property
    def span(self) -> str:
        if self.most is None:
            return f"{self.least:,} or more"
        return f"{self.least:,}" if self.least == self.most else f"{self.least:,} to {self.most:,}"

    @property
    def tick(self) -> str:
        size, suffix = next(each for each in ((10**6, "M"), (1000, "k"), (1, "")) if max(self.least, 1) >= each[0])
        return f"{self.least / size:.4g}{suffix}{'+' if self.most is None else ''}"


def histogram(counts: Counter[int]) -> list[Bar]:
    low, high, runs = min(counts), percentile(counts, 100 - _TAIL), counts.total()
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high // each - low // each < _MOST_BARS - 1)
    first, last = low // step, min(max(counts) // step, low // step + _MOST_BARS - 1, high // step + 1)
    shares = Counter[int]()
    for figure, times in counts.items():
        shares[min(figure // step, last)] += times
    return [
        Bar(n * step, None if n == last < max(counts) // step else (n + 1) * step - 1, shares[n] / runs)
        for n in range(first, last + 1)
    ]
