"""Checks that an osrlib export is winnable exactly when the original adventure is."""

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.solver.solution import Solution
from tenfoot.analysis.verdict import Verdict, verdict
from tenfoot.formats import detect
from tenfoot.language.draft import Draft
from tenfoot.language.load import require_valid_module
from tenfoot.project.open import draft_of_import
from tenfoot.prose import joined
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import ContentError, Source
from tenfoot_engine.model.module import Module


def describe_verdict_change(draft: Draft, module: Module, exported: str) -> str:
    """How and why the export's solver verdict differs from the adventure's. Empty if it does not."""
    ours = _verdict(draft, module)
    try:
        imported = detect.from_source(Source("export.json", exported.split("\n")), load_world())
        assert imported is not None
        read_back = draft_of_import(imported, load_world())
        theirs = _verdict(read_back, require_valid_module(read_back))
    except ContentError as error:
        return f"the export cannot be solved: {error.findings[0].message}"
    if ours.winnable and ours.has_goal and not theirs.has_goal:
        return "this adventure can be won, and its export has no quest to win"
    if ours.winnable and theirs.winnable is False:
        return f"this adventure can be won, and its export cannot: {_cause(theirs)}"
    if ours.winnable is False and theirs.winnable:
        return f"this adventure cannot be won, and its export can: here, {_cause(ours)}"
    if ours.soft_lock is False and theirs.soft_locks:
        return f"the export can be lost for good, and this adventure cannot: {theirs.soft_locks[0].subject}"
    return ""


def _verdict(draft: Draft, module: Module) -> Verdict:
    return verdict(LintContext(draft, module), Solution(draft.world, module))


def _cause(found: Verdict) -> str:
    return joined(note.message for fault in found.blocked[:1] for note in fault.because[-2:])
