"""`--compare`: the differences between two adventures played on the same seeds."""

from dataclasses import dataclass

from tenfoot.simulate.report.summary import Report
from tenfoot.simulate.run.tally import RATED, Tally, deaths_in
from tenfoot.simulate.statistics import Difference

FIGURES = ("deaths", "gold", "xp", "days", "trips")


@dataclass(frozen=True)
class Comparison:
    """Each difference is this adventure's value minus the other's."""

    other: Report
    differences: dict[str, Difference]
    deaths_by_place: dict[str, Difference]


def compare(ours: Report, other: Report, tally: Tally) -> Comparison:
    def sums(name: str) -> tuple[int, int, int]:
        return tally.differences[name], tally.squared_differences[name], tally.runs

    differences = {name: Difference.of_rates(*sums(name)) for name in RATED}
    differences |= {name: Difference.of(*sums(name)) for name in FIGURES}
    places = [place.id for place in (*ours.places, *other.places) if place.deaths]
    return Comparison(other, differences, {place: Difference.of(*sums(deaths_in(place))) for place in places})
