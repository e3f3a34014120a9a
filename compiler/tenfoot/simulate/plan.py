"""Turns the options of `simulate` into the experiments to run."""

import re
from dataclasses import dataclass, replace
from itertools import product

from tenfoot.language.intended_party import MAX_PARTY_SIZE, intended_party
from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot.simulate.report import sweep
from tenfoot.simulate.run.experiments import Experiment, Party
from tenfoot.simulate.run.parties import parties_for, rolled_party
from tenfoot.simulate.run.tactics import BUILT_IN_TACTICS, read_tactic
from tenfoot.simulate.run.without import Forbidden
from tenfoot.syntax.findings import UsageError
from tenfoot_engine.model.module import Module

_MIN_MARGIN = 0.01  # percent


@dataclass(frozen=True)
class SweepOptions:
    """The unparsed values of `--levels`, `--sizes` and `--tactics`."""

    levels: str | None = None
    sizes: str | None = None
    tactics: str | None = None

    @property
    def given(self) -> bool:
        return (self.levels, self.sizes, self.tactics) != (None, None, None)


def plan_experiments(
    module: Module,
    party: Party | None,
    tactic: str,
    sweep_options: SweepOptions,
    other_version: Module | None,
    forbidden: Forbidden | None,
) -> tuple[Experiment, ...]:
    if other_version is not None and forbidden is not None:
        raise UsageError("--compare and --without each make their own comparison: use one at a time")
    if not sweep_options.given:
        played = read_tactic(tactic)
        usual = [Experiment(module, each, played, limits) for each, limits in parties_for(module, party)]
        if other_version is not None:
            return tuple(replace(each, baseline=replace(each, module=other_version, limits=())) for each in usual)
        if forbidden is not None:  # the author's limits are for a party that has everything
            unlimited = [replace(each, limits=()) for each in usual]
            return tuple(replace(each, baseline=each, forbidden=forbidden) for each in unlimited)
        return tuple(usual)
    if other_version is not None or forbidden is not None:
        flag = "--without" if other_version is None else "--compare"
        raise UsageError(f"{flag} is for one party at a time: leave out --levels, --sizes and --tactics")
    tactics = [read_tactic(name) for name in _tactic_names(sweep_options.tactics or tactic)]
    parties = _swept_parties(module, party, sweep_options)
    if len(tactics) * len(parties) > sweep.MAX_EXPERIMENTS:
        raise UsageError(f"a sweep has at most {sweep.MAX_EXPERIMENTS} rows: try fewer levels or sizes")
    return tuple(Experiment(module, each, played) for played, each in product(tactics, parties))


def _tactic_names(option: str) -> list[str]:
    names = [name.strip() for name in option.split(",")]
    return list(
        dict.fromkeys(each for name in names for each in (BUILT_IN_TACTICS if name.lower() == "all" else [name]))
    )


def _swept_parties(module: Module, party: Party | None, sweep_options: SweepOptions) -> list[Party]:
    if party is not None and sweep_options.levels is sweep_options.sizes is None:
        return [party]
    size, level = intended_party(module) if party is None else (len(party.members), party.members[0].level)
    if party is not None and party != rolled_party(size, level):
        raise UsageError("--levels and --sizes roll their own parties: leave out the party file")
    sizes = (
        [size] if sweep_options.sizes is None else sweep.parse_ranges("--sizes", sweep_options.sizes, MAX_PARTY_SIZE)
    )
    levels = (
        [level] if sweep_options.levels is None else sweep.parse_ranges("--levels", sweep_options.levels, HIGHEST_LEVEL)
    )
    return [rolled_party(*each) for each in product(sizes, levels)]


def read_margin(text: str) -> float:
    found = re.fullmatch(r"\s*([0-9]{0,2}\.?[0-9]{1,6})\s*%\s*", text)
    if not found or not _MIN_MARGIN <= float(found[1]) <= 50:
        raise UsageError(f"--margin {text}: give a percentage from {_MIN_MARGIN}% to 50%, like 1%")
    return float(found[1]) / 100
