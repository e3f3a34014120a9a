"""Keeps the findings of each open adventure up to date: the quick ones at once, and the solver's after a pause."""

import asyncio
import gc
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from anyio import to_process

from tenfoot.analysis.lint.linter import SOLVER_RULES, lint
from tenfoot.editor.projects import Snapshot, find_entry
from tenfoot.editor.symbols import path_of
from tenfoot.language.includes import Unsaved
from tenfoot.syntax.findings import Finding, UsageError

_BURST = 0.001  # seconds, in which edits that are already on their way can arrive
_PAUSE = 0.4  # seconds without an edit, before the solver starts


@dataclass
class _Project:
    snapshot: Snapshot | None = None  # None if a file has changed since
    paths: set[Path] = field(default_factory=set)
    findings: list[Finding] = field(default_factory=list)
    task: asyncio.Task[None] | None = None


class Checker:
    def __init__(self, publish: Callable[[Path, list[Finding]], None], report: Callable[[Exception], None]) -> None:
        self._publish, self._report = publish, report
        self._unsaved: dict[Path, str] = {}  # the text of each open file
        self._projects: dict[Path, _Project] = {}  # by entry file
        self._published: set[Path] = set()

    def set_text(self, path: Path, text: str) -> None:
        self._unsaved[path] = text
        if not self._entries_of(path) and (entry := find_entry(path, self._unsaved)):
            self._projects.setdefault(entry, _Project()).paths.add(path)
        self.recheck(path)

    def close(self, path: Path) -> None:
        self._unsaved.pop(path, None)
        self.recheck(path)
        for entry, project in list(self._projects.items()):
            if project.paths.isdisjoint(self._unsaved) and project.task:
                project.task.cancel()
                del self._projects[entry]
        self._publish_all()

    def recheck(self, path: Path) -> None:
        """Cancels what was under way for whatever reads the file, or the folder that it is in."""
        for entry, project in self._projects.items():
            if not project.paths.isdisjoint((path, path.parent)):
                if project.task:
                    project.task.cancel()
                project.snapshot, project.task = None, asyncio.create_task(self._check(entry, project))

    def snapshot(self, path: Path) -> Snapshot | None:
        """The current snapshot of the adventure or pack that includes this file."""
        return next(map(self._current, self._entries_of(path)), None)

    def findings(self, path: Path) -> list[Finding]:
        found = (each for project in self._projects.values() for each in project.findings)
        return list(dict.fromkeys(each for each in found if path_of(each.span.source) == path))

    def _entries_of(self, path: Path) -> list[Path]:
        return [entry for entry, project in self._projects.items() if path in project.paths]

    def _current(self, entry: Path) -> Snapshot | None:
        project = self._projects[entry]
        if project.snapshot is None:
            try:
                project.snapshot = snapshot = Snapshot(entry, self._unsaved)
            except UsageError:  # it has been moved or deleted
                project.findings = []
                return None
            # A file that cannot be read for the moment still includes what it did.
            project.paths = snapshot.paths | (project.paths if snapshot.draft.module is None else set())
            # The solver's findings stay until it has run again, unless their lines have moved or changed.
            lasting = [each for each in project.findings if each.rule in SOLVER_RULES and _is_unmoved(each, snapshot)]
            project.findings = lint(snapshot.draft, solve=False) + ([] if snapshot.draft.findings.failed else lasting)
        return project.snapshot

    async def _check(self, entry: Path, project: _Project) -> None:
        try:
            await asyncio.sleep(_BURST)
            snapshot = self._current(entry)
            self._publish_all(project.paths)
            gc.collect()  # the last snapshot has cycles, and the author is not waiting now
            if snapshot and not snapshot.draft.findings.failed:
                await asyncio.sleep(_PAUSE)
                project.findings = await to_process.run_sync(_lint_in_full, entry, snapshot.unsaved, cancellable=True)
                self._publish_all(project.paths)
        except Exception as error:
            self._report(error)

    def _publish_all(self, among: set[Path] | None = None) -> None:
        """For each file that has findings or had them, and for the open ones `among` those given."""
        faulty = {
            path_of(source) for each in self._projects.values() for source in {e.span.source for e in each.findings}
        }
        for path in sorted(faulty | self._published | (among or set()).intersection(self._unsaved)):
            self._publish(path, self.findings(path))
        self._published = faulty


def _is_unmoved(finding: Finding, snapshot: Snapshot) -> bool:
    span, source = finding.span, snapshot.sources.get(path_of(finding.span.source))
    return source is not None and source.span(span.line).text == span.text


def _lint_in_full(entry: Path, unsaved: Unsaved) -> list[Finding]:
    return lint(Snapshot(entry, unsaved).draft)
