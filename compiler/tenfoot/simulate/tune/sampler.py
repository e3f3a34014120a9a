"""Compiles edited versions of an adventure and plays them. All are played on the same seeds, and no run twice."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from tenfoot.analysis.lint.linter import lint
from tenfoot.language.draft import Draft
from tenfoot.language.includes import current_source, real_path
from tenfoot.language.load import draft_from_source
from tenfoot.simulate.run.batches import RunOptions, run_simulation
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.tune.settings import Setting, edits_of
from tenfoot.simulate.tune.targets import GOLD, Target
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.edited_file import with_edits
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.tactics import Tactic

Changes = tuple[tuple[int, int], ...]  # in order, each the index of a setting and of its option; none for the original
Sample = list[Tally]  # one for each target


class Versions:
    def __init__(self, draft: Draft, packs: Sequence[Path], settings: list[Setting]) -> None:
        self.settings = settings
        self._draft, self._packs = draft, packs
        self._modules: dict[Changes, Module | None] = {(): draft.module}

    def module(self, changes: Changes) -> Module | None:
        """None if the changes bring a new error or warning, such as a quest that can no longer be finished."""
        if changes not in self._modules:
            edits = edits_of(self.settings[setting].options[option] for setting, option in changes)
            texts = {
                real_path(Path(source.name)): with_edits(
                    "\n".join(source.lines), (each for each in edits if each.span.source == source)
                )
                for source in self._draft.own_sources
            }
            main = current_source(Path(self._draft.own_sources[0].name), texts)
            draft = draft_from_source(main, load_world(), self._packs, texts)
            self._modules[changes] = None if _faults(draft) - self._first_faults else draft.module
        return self._modules[changes]

    @cached_property
    def _first_faults(self) -> Counter[str]:
        return _faults(self._draft)


def _faults(draft: Draft) -> Counter[str]:
    return Counter(each.rule for each in lint(draft) if each.severity != "advice")


class Sampler:
    def __init__(
        self,
        versions: Versions,
        targets: list[Target],
        tactic: Tactic,
        seed: int,
        options: RunOptions,
        progress: Callable[[int], object],
    ) -> None:
        self.versions, self.targets, self.seed = versions, targets, seed
        self.delves = self.commands = 0  # played so far
        self._tactic, self._options, self._progress = tactic, options, progress
        self._samples: dict[Changes, Sample] = {}

    def use_fresh_seed(self) -> None:
        self.seed += 1
        self._samples = {}

    def sample(self, wanted: Sequence[Changes], runs: int) -> list[Sample]:
        """Each has at least that many runs. Raises KeyboardInterrupt or LostRunsError."""
        samples = {each: self._samples.setdefault(each, [Tally() for _ in self.targets]) for each in wanted}
        unfinished = [
            (tally, Experiment(module, target.party, self._tactic, first_run=tally.runs + 1))
            for changes, sample in samples.items()
            for tally, target in zip(sample, self.targets, strict=True)
            if tally.runs < runs and (module := self.versions.module(changes))
        ]
        if unfinished:
            simulation = Simulation(load_world(), tuple(each for _, each in unfinished), self.seed, keeps_results=True)
            results = run_simulation(simulation, replace(self._options, runs=runs), self._progress)
            if results.interrupted or results.error:
                raise results.error or KeyboardInterrupt
            for (tally, _), (more,) in zip(unfinished, results.tallies, strict=True):
                tally.add(more)
                self.delves += more.runs
                self.commands += more.commands
        return [samples[each] for each in wanted]


def per_run(tally: Tally, measure: str) -> list[int]:
    """Each run's gold; or, for an outcome, 1 if it ended so."""
    return [
        gold if measure == GOLD else int(outcome == measure) for _, (outcome, gold) in sorted(tally.results.items())
    ]


def mean_of(tally: Tally, measure: str) -> float:
    return (sum(per_run(tally, GOLD)) if measure == GOLD else tally.outcomes[measure]) / tally.runs
