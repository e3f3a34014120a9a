"""From what `simulate` is asked to what it answers."""

import re
from dataclasses import asdict, dataclass, field, replace
from itertools import product
from typing import Any

from tenfoot.adventure.parties import LARGEST_PARTY, stated_party
from tenfoot.adventure.source.pack import HIGHEST_LEVEL
from tenfoot.balance import sweep
from tenfoot.balance.batches import Harvest, margin_of
from tenfoot.balance.comparison import Comparison, compare
from tenfoot.balance.experiments import Experiment, Party, Study
from tenfoot.balance.parties import parties_for, rolled_party
from tenfoot.balance.report import Report, report
from tenfoot.balance.tactics import read_tactic
from tenfoot.balance.tally import Tally
from tenfoot.diagnostics.findings import UsageError
from tenfoot_engine.content.module import Module

_NARROWEST = 0.01  # percent


@dataclass(frozen=True)
class Axes:
    """Of a sweep, as typed."""

    levels: str | None = None
    sizes: str | None = None
    tactics: str | None = None

    @property
    def given(self) -> bool:
        return (self.levels, self.sizes, self.tactics) != (None, None, None)


@dataclass
class Answer:
    reports: list[Report] = field(default_factory=list)
    tallies: list[Tally] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    suggestions: list[sweep.Suggestion] | None = None  # None unless it is of a sweep
    complete: bool = True
    margin: float = 0.0  # the widest that was reached

    @property
    def within_limits(self) -> bool:
        return all(verdict.met for each in self.reports for verdict in each.limits)

    def as_json(self) -> dict[str, Any]:
        reports = [asdict(each) for each in self.reports]
        for plain, comparison in zip(reports, self.comparisons, strict=False):
            plain["compare"] = asdict(comparison)
        suggested = {} if self.suggestions is None else {"suggested": [asdict(each) for each in self.suggestions]}
        return reports[0] | {"complete": self.complete, "balance": reports} | suggested


def experiments(
    module: Module, party: Party | None, tactic: str, axes: Axes, rival: Module | None
) -> tuple[Experiment, ...]:
    if not axes.given:
        played = read_tactic(tactic)
        return tuple(Experiment(module, each, played, limits, rival) for each, limits in parties_for(module, party))
    if rival is not None:
        raise UsageError("--compare is for one party at a time: leave out --levels, --sizes and --tactics")
    tactics = [read_tactic(name.strip()) for name in dict.fromkeys((axes.tactics or tactic).split(","))]
    parties = _swept_parties(module, party, axes)
    if len(tactics) * len(parties) > sweep.MOST_EXPERIMENTS:
        raise UsageError(f"a sweep has at most {sweep.MOST_EXPERIMENTS} rows: try fewer levels or sizes")
    return tuple(Experiment(module, each, played) for played, each in product(tactics, parties))


def _swept_parties(module: Module, party: Party | None, axes: Axes) -> list[Party]:
    if party is not None and axes.levels is axes.sizes is None:
        return [party]
    size, level = stated_party(module) if party is None else (len(party.members), party.members[0].level)
    if party is not None and party != rolled_party(size, level):
        raise UsageError("--levels and --sizes roll their own parties: leave out the party file")
    sizes = [size] if axes.sizes is None else sweep.numbers("--sizes", axes.sizes, LARGEST_PARTY)
    levels = [level] if axes.levels is None else sweep.numbers("--levels", axes.levels, HIGHEST_LEVEL)
    return [rolled_party(*each) for each in product(sizes, levels)]


def read_margin(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9]{0,2}\.?[0-9]{1,6})\s*%\s*", text)
    if not found or not _NARROWEST <= float(found[1]) <= 50:
        raise UsageError(f"--margin {text}: give a percentage from {_NARROWEST}% to 50%, like 1%")
    return float(found[1]) / 100


def answer(study: Study, harvest: Harvest, swept: bool = False) -> Answer:
    found = Answer(complete=not harvest.interrupted and harvest.loss is None)
    for experiment, tallies in zip(study.experiments, harvest.tallies, strict=False):  # it may have been cut short
        found.reports.append(report(study, experiment, tallies[0]))
        found.tallies.append(tallies[0])
        found.margin = max(found.margin, margin_of(tallies))
        if experiment.rival is not None:
            other = report(study, replace(experiment, module=experiment.rival, limits=()), tallies[1])
            found.comparisons.append(compare(found.reports[-1], other, tallies[0]))
    if swept:
        found.suggestions = sweep.suggestions(study.experiments, found.reports)
    return found
