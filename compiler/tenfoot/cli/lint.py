"""`tenfoot lint`."""

from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli.options import ADVENTURE_HELP
from tenfoot.cli.output import Format, FormatOption, echo, echo_json
from tenfoot.diagnostics.findings import ContentError, Finding
from tenfoot.diagnostics.render import as_json, as_text, summary


def lint(
    adventures: Annotated[list[Path], typer.Argument(help=ADVENTURE_HELP, show_default=False)],
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Check adventures, and say where each fault is and how to mend it."""
    from tenfoot.adventure.loading import load_adventure
    from tenfoot.catalogs.records import load_world

    findings: list[Finding] = []
    for path in adventures:
        try:
            load_adventure(path, load_world())
        except ContentError as error:
            findings += error.findings
    if output_format is Format.JSON:
        echo_json({"findings": [as_json(finding) for finding in findings]})
    else:
        echo("\n".join([*map(as_text, findings), summary(findings)]))
    if findings:
        raise typer.Exit(1)
