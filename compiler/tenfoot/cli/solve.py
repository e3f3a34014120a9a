"""`tenfoot solve`."""

from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo, echo_json


def solve(
    adventure: options.Adventure,
    limit: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Steps to try for each question.", show_default="as `lint` does"),
    ] = None,
    packs: options.Packs = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Prove that an adventure can be won, and find where it can be lost for good.

    \b
    Example:
      tenfoot solve my-dungeon
    """
    from tenfoot.analysis import verdict
    from tenfoot.analysis.lint.context import LintContext
    from tenfoot.analysis.solver.solution import Solution
    from tenfoot.cli.loading import open_adventure

    draft, module = open_adventure(adventure, packs)
    found = verdict.verdict(LintContext(draft, module), Solution(draft.world, module, limit))
    if output_format is Format.JSON:
        echo_json(verdict.as_json(found))
    else:
        echo(verdict.as_text(found))
    if found.winnable is False:
        raise typer.Exit(1)
