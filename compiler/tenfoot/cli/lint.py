"""`tenfoot lint`."""

import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, echo_json, echo_verbatim
from tenfoot.prose import first_few, joined
from tenfoot.syntax.findings import Finding, UsageError
from tenfoot.syntax.findings_text import as_json, as_text, printable, summary

_MAX_SHOWN = 200  # in text output; the other formats show every finding


class LintFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


def lint(
    adventures: Annotated[list[Path], typer.Argument(metavar="ADVENTURE", help=f"{options.ADVENTURE_HELP} Or a pack.")],
    output_format: Annotated[
        LintFormat, typer.Option("--format", case_sensitive=False, help="For people, programs, or CI annotations.")
    ] = LintFormat.TEXT,
    packs: options.Packs = None,
    strict: options.Strict = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again each time that a file is saved.")] = False,
    search: Annotated[bool, typer.Option("--all", help="Check every adventure and pack under these folders.")] = False,
) -> None:
    """Check adventures or packs, and say where each fault is and how to mend it.

    \b
    Examples:
      tenfoot lint my-dungeon
      tenfoot lint my-dungeon --watch
      tenfoot lint . --all --strict --format github
    """
    if watch:
        return _watch(lambda: _check(adventures, packs or [], output_format, search=search)[1], output_format)
    raise typer.Exit(_check(adventures, packs or [], output_format, search=search, strict=strict)[0])


def _check(
    given: list[Path], packs: list[Path], output_format: LintFormat, *, search: bool, strict: bool = False
) -> tuple[int, list[Path]]:
    """Returns the exit code, and the files that the findings depend on."""
    from tenfoot.analysis.lint import linter
    from tenfoot.project import discover
    from tenfoot.project.open import ENTRY_FILE, read_adventure_or_pack
    from tenfoot.syntax.findings_ci import fingerprint

    targets = [path for folder in given for path in discover.find_content(folder)] if search else given
    if not targets:
        raise UsageError(f"there is no adventure or pack under {joined(map(str, given), 'or')}")
    drafts = {}
    for path in targets:
        try:
            drafts[path] = read_adventure_or_pack(path, packs)
        except UsageError as error:
            echo(f"error: {printable(str(error))}", err=True)
    all_opened = drafts.keys() == set(targets)
    if search:
        drafts = discover.top_level_drafts(drafts)
        echo(printable(f"Checking {first_few(list(map(str, drafts)))}."), err=True)
    # Remove duplicates: adventures that share a pack may reach it by different paths.
    found = [finding for draft in drafts.values() for finding in linter.lint(draft)]
    findings = list({(fingerprint(each), each.span.line, each.span.column): each for each in found}.values())
    if drafts:
        _show(findings, output_format)
    read = [path for draft in drafts.values() for path in draft.watched_paths]
    code = 1 if linter.should_fail(findings, strict=strict) else 0
    return (code if all_opened else 2), [*targets, *(path / ENTRY_FILE for path in targets), *read]


def _show(findings: list[Finding], output_format: LintFormat) -> None:
    match output_format:
        case LintFormat.JSON:
            echo_json({"findings": [as_json(finding) for finding in findings]})
        case LintFormat.SARIF:
            from importlib.metadata import version

            from tenfoot.analysis.lint.linter import RULES
            from tenfoot.syntax.findings_ci import as_sarif

            rules = {name: (rule.summary, rule.explanation) for name, rule in RULES.items()}
            echo_json(as_sarif(findings, rules, version("tenfoot")))
        case LintFormat.GITHUB:
            from tenfoot.syntax.findings_ci import as_github

            echo_verbatim("\n".join([*map(as_github, findings), summary(findings)]))
        case LintFormat.TEXT:
            shown = set(sorted(findings, key=lambda finding: finding.severity != "error")[:_MAX_SHOWN])
            more = f" Only {_MAX_SHOWN} are shown." if len(findings) > _MAX_SHOWN else ""
            echo("\n".join([*(as_text(finding) for finding in findings if finding in shown), summary(findings) + more]))
            if findings:
                echo(f"For what a rule means, run `tenfoot explain {findings[0].rule}`.", err=True)


def _watch(check: Callable[[], list[Path]], output_format: LintFormat) -> None:
    from tenfoot.project.watch import watch

    def check_afresh() -> list[Path]:
        if sys.stdout.isatty() and output_format is LintFormat.TEXT:
            typer.echo("\x1b[2J\x1b[H", nl=False)
        return check()

    try:
        watch(check_afresh, lambda: echo("Watching for changes. Press Ctrl-C to stop.", err=True))
    except KeyboardInterrupt:
        return
