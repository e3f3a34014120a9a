"""How a place is shaded on a map, by the deaths there."""

from bisect import bisect_right
from itertools import pairwise

from tenfoot.simulate.report.summary import PlaceStats

# Deaths per party that reaches a place. The thresholds are fixed, so that two reports are comparable.
_HEAT_THRESHOLDS = (0.05, 0.2, 0.5, 1.0)
LEGEND = (
    "none",
    f"under {_HEAT_THRESHOLDS[0]:g}",
    *(f"{low:g} to {high:g}" for low, high in pairwise(_HEAT_THRESHOLDS)),
    f"{_HEAT_THRESHOLDS[-1]:g} or more",
)


def lethality(place: PlaceStats, runs: int) -> float:
    return place.deaths / (place.reached or runs)


def shade(place: PlaceStats, runs: int) -> str:
    if place.deaths:
        return f"heat{1 + bisect_right(_HEAT_THRESHOLDS, lethality(place, runs))}"
    return "unreached" if place.reached == 0 else "heat0"
