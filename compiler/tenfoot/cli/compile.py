"""`tenfoot compile`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot.syntax.findings_text import as_text
from tenfoot.syntax.safe_text import printable


def compile_adventure(
    adventure: options.Adventure,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The module to write.")],
    force: Annotated[bool, typer.Option("--force", help="Overwrite a file that is not a compiled module.")] = False,
    packs: options.Packs = None,
    strict: options.Strict = False,
) -> None:
    """Lint an adventure, then write it as a versioned module.

    \b
    Example:
      tenfoot compile my-dungeon -o my-dungeon.json --strict
    """
    from tenfoot.analysis.lint import linter
    from tenfoot.language import module_file
    from tenfoot.language.load import require_valid_module
    from tenfoot.project.open import read_draft
    from tenfoot.srd.catalog.load import load_world
    from tenfoot.syntax.files import write_atomically

    draft = read_draft(adventure, load_world(), packs or ())
    findings = linter.lint(draft)
    if linter.should_fail(findings, strict=strict):
        raise ContentError(findings)
    for finding in findings:
        echo(as_text(finding), err=True)
    if out.is_file() and out.stat().st_size and not force and not module_file.is_module(out):
        raise UsageError(f"{out} exists and is not a compiled module: choose another name, or pass --force")
    write_atomically(out, module_file.render(require_valid_module(draft)))
    echo(printable(f"Wrote {out}."), err=True)
