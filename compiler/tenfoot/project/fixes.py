"""Applies the fixes that findings carry, until none is left."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from tenfoot.analysis.lint.linter import lint
from tenfoot.language.includes import real_path
from tenfoot.project.open import read_adventure_or_pack
from tenfoot.syntax.edited_file import EditedFile
from tenfoot.syntax.findings import Edit, Finding, Fix

_MAX_PASSES = 1000  # one fix may uncover the next, and YAML stops at each tab


def fix_all(paths: Iterable[Path], packs: Sequence[Path], *, unsafe: bool) -> tuple[list[EditedFile], int]:
    """The files that would change, not yet saved, and how many fixes that takes."""
    files: dict[Path, EditedFile] = {}  # by real path
    count = 0
    for path in paths:
        for _ in range(_MAX_PASSES):
            draft = read_adventure_or_pack(path, packs, {real: file.text for real, file in files.items()})
            own = set(draft.own_sources or draft.sources)  # other adventures may share its packs
            findings = [each for each in lint(draft, solve=False) if each.span.source in own]
            if not (fixes := compatible_fixes(findings, unsafe=unsafe)):
                break
            count += len(fixes)
            _apply(fixes, files)
    return [file for file in files.values() if file.changed], count


def _apply(fixes: list[Fix], files: dict[Path, EditedFile]) -> None:
    by_file: dict[Path, list[Edit]] = {}
    for edit in (edit for fix in fixes for edit in fix.edits):
        by_file.setdefault(Path(edit.span.source.name), []).append(edit)
    for path, edits in by_file.items():
        files[real_path(path)] = (files.get(real_path(path)) or EditedFile(path)).with_edits(edits)


def compatible_fixes(findings: Iterable[Finding], *, unsafe: bool) -> list[Fix]:
    """Those that can be applied together. The rest must be worked out afresh afterwards."""
    chosen: list[Fix] = []
    by_line: dict[tuple[str, int], list[Edit]] = {}
    for fix in (each.fix for each in findings if each.fix and (unsafe or each.fix.safe)):
        lines = [by_line.setdefault((edit.span.source.name, edit.span.line), []) for edit in fix.edits]
        if not any(_touch(edit, other) for edit, line in zip(fix.edits, lines, strict=True) for other in line):
            chosen.append(fix)
            for edit, line in zip(fix.edits, lines, strict=True):
                line.append(edit)
    return chosen


def _touch(one: Edit, other: Edit) -> bool:
    return (
        one.span.column <= other.span.column + other.span.width
        and other.span.column <= one.span.column + one.span.width
    )
