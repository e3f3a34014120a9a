"""Groups a distribution into a few histogram bars."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from tenfoot.simulate.statistics import percentile

_MAX_BARS = 12
_TAIL = 1  # percent of runs, which may be lumped into the last bar


@dataclass(frozen=True)
class Bar:
    low: int
    high: int | None  # None if there is no upper bound
    share: float  # of runs

    @property
    def span(self) -> str:
        if self.high is None:
            return f"{self.low:,} or more"
        return f"{self.low:,}" if self.low == self.high else f"{self.low:,} to {self.high:,}"

    @property
    def tick(self) -> str:
        size, suffix = next(each for each in ((10**6, "M"), (1000, "k"), (1, "")) if max(self.low, 1) >= each[0])
        return f"{self.low / size:.4g}{suffix}{'+' if self.high is None else ''}"


def histogram(counts: Counter[int]) -> list[Bar]:
    low, high, runs = min(counts), percentile(counts, 100 - _TAIL), counts.total()
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(each for each in steps if high // each - low // each < _MAX_BARS - 1)
    first, last = low // step, min(max(counts) // step, low // step + _MAX_BARS - 1, high // step + 1)
    shares = Counter[int]()
    for figure, times in counts.items():
        shares[min(figure // step, last)] += times
    return [
        Bar(n * step, None if n == last < max(counts) // step else (n + 1) * step - 1, shares[n] / runs)
        for n in range(first, last + 1)
    ]
