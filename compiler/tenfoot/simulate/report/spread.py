"""How much the figures depend on the tactic: their range over a sweep's tactics, for the whole run and by room."""

from dataclasses import dataclass

from tenfoot.simulate.report.summary import PlaceStats, Report
from tenfoot.simulate.run.tally import RATED_OUTCOMES


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    low_tactic: str
    high_tactic: str

    @staticmethod
    def of(by_tactic: dict[str, float]) -> "Range":
        low, high = min(by_tactic, key=by_tactic.__getitem__), max(by_tactic, key=by_tactic.__getitem__)
        return Range(round(by_tactic[low], 4), round(by_tactic[high], 4), low, high)


@dataclass(frozen=True)
class PlaceSpread:
    """Each figure is for one run."""

    id: str
    title: str
    reached: Range | None  # None for corridors
    hp_lost: Range
    deaths: Range
    wipes: Range


@dataclass(frozen=True)
class Spread:
    party: str
    outcomes: dict[str, Range]
    deaths: Range
    gold: Range
    places: tuple[PlaceSpread, ...]


def spreads(reports: list[Report]) -> list[Spread]:
    """One for each party that played more than one tactic."""
    by_party: dict[str, list[Report]] = {}
    for report in reports:
        by_party.setdefault(report.party, []).append(report)
    return [_spread(party, played) for party, played in by_party.items() if len(played) > 1]


def _spread(party: str, reports: list[Report]) -> Spread:
    places = {report.tactic: {place.id: place for place in report.places} for report in reports}
    every_place = {place.id: place for report in reports for place in report.places}

    def place_range(place: PlaceStats, figure: str) -> Range:
        totals = {tactic: getattr(by_id.get(place.id), figure, 0) for tactic, by_id in places.items()}
        return Range.of({report.tactic: totals[report.tactic] / report.runs for report in reports})

    return Spread(
        party,
        {name: Range.of({each.tactic: each.outcomes[name].rate for each in reports}) for name in RATED_OUTCOMES},
        Range.of({each.tactic: each.deaths.mean for each in reports}),
        Range.of({each.tactic: each.gold.mean for each in reports}),
        tuple(
            PlaceSpread(
                place.id,
                place.title,
                None if place.reached is None else place_range(place, "reached"),
                *(place_range(place, figure) for figure in ("hp_lost", "deaths", "wipes")),
            )
            for place in every_place.values()
        ),
    )
