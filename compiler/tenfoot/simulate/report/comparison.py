"""`--compare` and `--without`: the differences between two experiments played on the same seeds."""

from dataclasses import dataclass

from tenfoot.simulate.report.summary import Report
from tenfoot.simulate.run.tally import RATED_OUTCOMES, Tally, deaths_key
from tenfoot.simulate.statistics import Difference

METRICS = ("deaths", "gold", "xp", "days", "trips")


@dataclass(frozen=True)
class Comparison:
    """Each difference is this experiment's value minus the other's."""

    other: Report
    differences: dict[str, Difference]
    deaths_by_place: dict[str, Difference]


def compare(ours: Report, other: Report, tally: Tally) -> Comparison:
    def sums(name: str) -> tuple[int, int, int]:
        return tally.differences[name], tally.squared_differences[name], tally.runs

    differences = {name: Difference.of_rates(*sums(name)) for name in RATED_OUTCOMES}
    differences |= {name: Difference.of(*sums(name)) for name in METRICS}
    places = [place.id for place in (*ours.places, *other.places) if place.deaths]
    return Comparison(other, differences, {place: Difference.of(*sums(deaths_key(place))) for place in places})
