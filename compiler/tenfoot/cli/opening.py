"""Opening the adventure that a command is to work on."""

from pathlib import Path

from tenfoot.adventure.draft import Draft
from tenfoot.adventure.loading import sound_module
from tenfoot.catalogs.records import load_world
from tenfoot.cli.output import echo
from tenfoot.convert.opening import read_draft
from tenfoot.diagnostics.render import printable
from tenfoot_engine.content.module import Module


def open_adventure(path: Path) -> tuple[Draft, Module]:
    """Raises ContentError if it has errors. What a conversion guessed is told, since every answer rests on it."""
    draft = read_draft(path, load_world())
    module = sound_module(draft)
    for finding in draft.findings.in_order():
        if finding.rule == "conversion":
            echo(printable(f"note: {finding.message}"), err=True)
    return draft, module
