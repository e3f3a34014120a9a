"""Runs the search, and says what it found: the edits, the effect of each, and how the limits stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tenfoot.language.phrases.numbers import NUMBER, is_exactly
from tenfoot.simulate.run.experiments import Party
from tenfoot.simulate.run.parties import parties_for
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.statistics import Difference, Rate
from tenfoot.simulate.tune.sampler import Sample, Sampler, mean_of, per_run
from tenfoot.simulate.tune.search import Effort, TuningSearch, without_each
from tenfoot.simulate.tune.settings import Setting, edits_of
from tenfoot.simulate.tune.targets import GOLD, Target, is_met
from tenfoot.syntax.findings import Edit
from tenfoot_engine.model.module import Module

_EFFECT_RUNS = 500


@dataclass(frozen=True)
class Estimate:
    """A rate, or mean gold, with its 95% interval."""

    value: float
    low: float
    high: float
    runs: int


@dataclass(frozen=True)
class LimitResult:
    party: str
    measure: str
    min: float | None
    max: float | None
    before: Estimate
    after: Estimate
    met: bool


@dataclass(frozen=True)
class EditResult:
    file: str
    line: int
    place: str
    kind: str
    before: str
    after: str
    # For each limit: with this edit less without it, on the same seeds and with the other edits made.
    effects: tuple[Difference, ...]
    number_in_text: str  # the old number, if the room's own words have it


@dataclass(frozen=True)
class TuningReport:
    met: bool
    limits: tuple[LimitResult, ...]
    edits: tuple[EditResult, ...]
    seed: int  # of the `after` figures
    effect_runs: int
    delves: int
    settings: int  # how many figures it was free to change


@dataclass(frozen=True)
class Tuning:
    report: TuningReport
    edits: list[Edit]
    sample: Sample


def tune(sampler: Sampler, effort: Effort) -> Tuning:
    (before,) = sampler.sample([()], effort.sample_runs)  # the search adds more runs to this same sample
    search, settings = TuningSearch(sampler, effort), sampler.versions.settings
    changes, after = search.run()
    runs = min(_EFFECT_RUNS, effort.confirming_runs, search.runs_to_spare(len(changes))) if effort.few_edits else 0
    others = [each for each in without_each(changes) if runs > 0 and sampler.versions.module(each)]
    without = dict(zip(others, sampler.sample(others, runs), strict=True))
    edits = [
        _edit(
            settings[index],
            option,
            tuple(_effects(sampler.targets, after, without[rest], runs)) if rest in without else (),
        )
        for (index, option), rest in zip(changes, without_each(changes), strict=True)
    ]
    limits = tuple(
        LimitResult(
            target.party.label,
            limit.outcome,
            limit.least,
            limit.most,
            _estimate(old, limit.outcome),
            _estimate(new, limit.outcome),
            is_met(limit, mean_of(new, limit.outcome)),
        )
        for target, old, new in zip(sampler.targets, before, after, strict=True)
        for limit in target.limits
    )
    met = all(each.met for each in limits)
    report = TuningReport(
        met, limits, tuple(edits), sampler.seed, runs if without else 0, sampler.delves, len(settings)
    )
    return Tuning(report, edits_of(settings[index].options[option] for index, option in changes), after)


def missed_balance_rows(module: Module, party: Party, tally: Tally) -> bool:
    ((_, limits),) = parties_for(module, party)
    return not all(is_met(limit, mean_of(tally, limit.outcome)) for limit in limits)


def _estimate(tally: Tally, measure: str) -> Estimate:
    if measure == GOLD:
        gold = per_run(tally, GOLD)
        mean = Difference.of(sum(gold), sum(each * each for each in gold), tally.runs)
        return Estimate(mean.mean, mean.low, mean.high, tally.runs)
    rate = Rate.of(tally.outcomes[measure], tally.runs)
    return Estimate(rate.rate, rate.low, rate.high, tally.runs)


def _effects(targets: list[Target], edited: Sample, unedited: Sample, runs: int) -> Iterator[Difference]:
    for target, new, old in zip(targets, edited, unedited, strict=True):
        for measure in (limit.outcome for limit in target.limits):
            pairs = [a - b for a, b in zip(per_run(new, measure)[:runs], per_run(old, measure), strict=False)]
            of = Difference.of if measure == GOLD else Difference.of_rates
            yield of(sum(pairs), sum(each * each for each in pairs), len(pairs))


def _edit(setting: Setting, index: int, effects: tuple[Difference, ...]) -> EditResult:
    option, place = setting.options[index], setting.place
    numbers = re.findall(rf"\b{NUMBER}", place.prose, re.IGNORECASE) if setting.kind == "number" else []
    stale = next((each for each in numbers if setting.amount > 1 and is_exactly(each, round(setting.amount))), "")
    span = option.edits[0].span
    return EditResult(
        span.source.name, span.line, place.title, setting.kind, setting.written, option.text, effects, stale
    )
