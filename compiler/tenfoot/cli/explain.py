"""`tenfoot explain`."""

from enum import StrEnum
from typing import Annotated

import typer

from tenfoot.cli import completion
from tenfoot.cli.output import echo
from tenfoot.syntax.findings import UsageError


class ExplainFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"


def explain(
    rule: Annotated[
        str | None,
        typer.Argument(autocompletion=completion.rules, help="Such as unknown-monster. Leave it out to list them."),
    ] = None,
    output_format: Annotated[
        ExplainFormat, typer.Option("--format", case_sensitive=False, help="For a terminal, or a page.")
    ] = ExplainFormat.TEXT,
) -> None:
    """Say what a lint rule means, with a bad and a good example.

    \b
    Example:
      tenfoot explain soft-lock
    """
    from tenfoot.analysis.lint import manual
    from tenfoot.analysis.lint.linter import RULES
    from tenfoot.syntax.names import did_you_mean

    if rule is None:
        echo((manual.as_list if output_format is ExplainFormat.TEXT else manual.as_page)(list(RULES.values())))
    elif found := RULES.get(rule.lower().replace("_", "-")):
        echo((manual.as_text if output_format is ExplainFormat.TEXT else manual.as_markdown)(found))
    else:
        raise UsageError(f"there is no rule `{rule}`: {did_you_mean(rule, RULES) or '`tenfoot explain` lists them'}")
