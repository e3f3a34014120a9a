"""Follows an adventure's files, and works out the page's parts after each save: the quickest first."""

import asyncio
import threading
from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from anyio import to_process, to_thread

from tenfoot.analysis.lint.linter import lint
from tenfoot.preview import parts
from tenfoot.preview.parts import Parts
from tenfoot.project.open import ENTRY_FILE, entry_file_of, read_draft
from tenfoot.project.watch import watch
from tenfoot.simulate.report.summary import build_report
from tenfoot.simulate.run.batches import DELVES_IN_A_BATCH
from tenfoot.simulate.run.experiments import Batch, BatchRunner, Experiment, Simulation
from tenfoot.simulate.run.parties import parties_for, read_party
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.simulate.run.tally import Tally
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import ContentError, UsageError

_SEED = 1


class LivePreview:
    def __init__(self, path: Path, packs: Sequence[Path], party: str | None, runs: int) -> None:
        self._path, self._packs, self._party, self._runs = path, packs, party, runs
        self.parts: Parts = {}
        self._changed = asyncio.Event()
        self._work: asyncio.Task[None] | None = None

    async def follow(self) -> None:
        """Until it is cancelled."""
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def read_again() -> list[Path]:
            loop.call_soon_threadsafe(self._cancel_work)
            watched, made, experiment = self._read()
            loop.call_soon_threadsafe(self._start_work, made, experiment)
            return [self._path, self._path / ENTRY_FILE, *watched]

        try:
            await to_thread.run_sync(watch, read_again, lambda: None, stop, abandon_on_cancel=True)
        finally:
            stop.set()
            self._cancel_work()

    async def changes(self) -> AsyncIterator[Parts]:
        """All the parts, and then those that have changed."""
        sent: Parts = {}
        while True:
            changed = self._changed
            if new := {name: part for name, part in self.parts.items() if sent.get(name) is not part}:
                sent |= new
                yield new
            await changed.wait()

    def _read(self) -> tuple[list[Path], Parts, Experiment | None]:
        watched: list[Path] = []
        try:
            draft = read_draft(self._path, load_world(), self._packs)
            watched, module = draft.watched_paths, None if draft.findings.failed else draft.module
            made = parts.findings_part(lint(draft, solve=False), stale=module is None and parts.BOOK in self.parts)
            if module is None:
                return watched, made, None
            party, _ = parties_for(module, None if self._party is None else read_party(self._party, draft.world))[0]
            return (
                watched,
                made | parts.adventure_parts(draft.world, module, entry_file_of(self._path).parent),
                Experiment(module, party, read_tactic("standard")),
            )
        except (ContentError, UsageError) as error:
            return watched, parts.failure_part(str(error)), None
        except Exception as error:
            return watched, parts.failure_part(f"this is a fault in Tenfoot: {error!r}"), None

    def _show(self, made: Parts) -> None:
        self.parts |= made
        self._changed.set()
        self._changed = asyncio.Event()

    def _cancel_work(self) -> None:
        if self._work:
            self._work.cancel()

    def _start_work(self, made: Parts, experiment: Experiment | None) -> None:
        self._show(made)
        if experiment:
            self._work = asyncio.create_task(self._solve_and_play(experiment))

    async def _solve_and_play(self, experiment: Experiment) -> None:
        simulation, tally = Simulation(load_world(), (experiment,), _SEED), Tally()
        try:
            self._show(await to_process.run_sync(parts.solver_parts, self._path, self._packs, cancellable=True))
            while tally.runs < self._runs:
                size = min(max(DELVES_IN_A_BATCH, tally.runs // 4), self._runs - tally.runs)
                numbers = range(tally.runs + 1, tally.runs + size + 1)
                tally.add(await to_process.run_sync(_play, experiment, numbers, cancellable=True))
                self._show(parts.runs_part(build_report(simulation, experiment, tally), self._runs))
        except Exception as error:
            self._show(parts.failure_part(f"this is a fault in Tenfoot: {error!r}"))


def _play(experiment: Experiment, numbers: range) -> Tally:
    return BatchRunner(Simulation(load_world(), (experiment,), _SEED)).play(Batch(0, numbers))[0]
