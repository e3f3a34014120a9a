"""The whole result of `simulate` or `fight`."""

from dataclasses import asdict, dataclass, field
from typing import Any

from tenfoot.simulate.report import sweep
from tenfoot.simulate.report.comparison import Comparison, compare
from tenfoot.simulate.report.spread import Spread, spreads
from tenfoot.simulate.report.summary import Report, build_report
from tenfoot.simulate.run.batches import BatchResults, margin_of_error
from tenfoot.simulate.run.experiments import Simulation
from tenfoot.simulate.run.tally import Tally


@dataclass
class SimulationResult:
    reports: list[Report] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    suggestions: list[sweep.LevelSuggestion] | None = None  # None unless this is a sweep
    spreads: list[Spread] = field(default_factory=list)
    complete: bool = True
    margin: float = 0.0  # the largest margin of error among the experiments

    @property
    def within_limits(self) -> bool:
        return all(verdict.met for each in self.reports for verdict in each.limits)

    def as_json(self) -> dict[str, Any]:
        reports = [asdict(each) for each in self.reports]
        for plain, comparison in zip(reports, self.comparisons, strict=False):
            plain["compare"] = asdict(comparison)
        suggested = {} if self.suggestions is None else {"suggested": [asdict(each) for each in self.suggestions]}
        spread = {"spread": [asdict(each) for each in self.spreads]} if self.spreads else {}
        return reports[0] | {"complete": self.complete, "balance": reports} | suggested | spread


def build_result(simulation: Simulation, results: BatchResults, swept: bool = False) -> SimulationResult:
    found = SimulationResult(complete=not results.interrupted and results.error is None)
    for experiment, tallies in zip(simulation.experiments, results.tallies, strict=False):  # it may have been cut short
        found.reports.append(build_report(simulation, experiment, tallies[0]))
        found.tallies.append(tallies[0])
        found.margin = max(found.margin, margin_of_error(tallies))
        if experiment.baseline is not None:
            other = build_report(simulation, experiment.baseline, tallies[1])
            found.comparisons.append(compare(found.reports[-1], other, tallies[0]))
    if swept:
        found.suggestions = sweep.suggest_levels(simulation.experiments, found.reports)
        found.spreads = spreads(found.reports)
    return found
