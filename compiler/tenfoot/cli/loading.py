"""Opening the adventure and the packs that a command is to work on."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tenfoot.analysis.lint.linter import lint
from tenfoot.cli.output import echo
from tenfoot.language.draft import Draft
from tenfoot.language.load import draft_from_packs, require_valid_module
from tenfoot.project.open import entry_file_of, read_draft
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import ContentError
from tenfoot.syntax.findings_text import as_text
from tenfoot.syntax.safe_text import printable
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

if TYPE_CHECKING:
    from tenfoot.language.packs.apply import PackStack


def open_adventure(path: Path, packs: Sequence[Path] | None = None) -> tuple[Draft, Module]:
    """Raises ContentError if it has errors. Prints any guesses made on import, since the results depend on them."""
    draft = read_draft(path, load_world(), packs or ())
    module = require_valid_module(draft)
    for finding in draft.findings.in_order():
        if finding.rule == "conversion":
            echo(printable(f"note: {finding.message}"), err=True)
    return draft, module


def open_for_print(path: Path, packs: Sequence[Path] | None) -> tuple[World, Module, Path]:
    """The world, the module and its picture folder. Raises ContentError if a picture is missing."""
    draft, module = open_adventure(path, packs)
    if missing := [
        replace(each, severity="error") for each in draft.findings.in_order() if each.rule == "missing-picture"
    ]:
        raise ContentError(missing)
    return draft.world, module, entry_file_of(path).parent


def open_packs(packs: Sequence[Path] | None) -> "PackStack":
    """Raises ContentError if they have errors. Prints their warnings, since they may never be linted otherwise."""
    draft, stack = draft_from_packs(load_world(), packs or ())
    draft.findings.stop_if_failed()
    for finding in lint(draft):
        if finding.severity == "warning":
            echo(as_text(finding), err=True)
    return stack


def open_content(adventure: Path | None, packs: Sequence[Path] | None) -> tuple[World, Module]:
    """For a fight: an adventure's monsters and rules or, with none, an empty Module that carries the packs."""
    if adventure is None:
        stack = open_packs(packs)
        return stack.world, Module("", (), overlay=stack.overlay)
    draft, module = open_adventure(adventure, packs)
    return draft.world, module
