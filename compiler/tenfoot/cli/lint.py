"""`tenfoot lint`."""

import sys
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, echo_diff, echo_json, echo_verbatim
from tenfoot.prose import counted, first_few, joined
from tenfoot.syntax.findings import Finding, UsageError
from tenfoot.syntax.findings_text import as_json, as_text, summary
from tenfoot.syntax.safe_text import printable

if TYPE_CHECKING:
    from tenfoot.language.draft import Draft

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
    fix: Annotated[bool, typer.Option("--fix", help="Apply each safe fix to the files.")] = False,
    unsafe: Annotated[bool, typer.Option("--unsafe-fixes", help="Include the fixes that are guesses.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Show what --fix would change, and change nothing.")] = False,
) -> None:
    """Check adventures or packs, and say where each fault is and how to fix it.

    \b
    Examples:
      tenfoot lint my-dungeon
      tenfoot lint my-dungeon --fix
      tenfoot lint my-dungeon --watch
      tenfoot lint . --all --strict --format github
    """
    if diff and (watch or output_format is not LintFormat.TEXT):
        raise UsageError("--diff prints one diff: leave out --watch and --format")
    if fix and watch:
        raise UsageError("--fix would change files under your editor: leave out --watch")

    def check() -> tuple[int, list[Path]]:
        targets = _targets(adventures, search=search)
        drafts, all_opened = _read(targets, packs or [], search=search)
        if fix and not diff and _fix(list(drafts), packs or [], unsafe=unsafe):
            drafts, _ = _read(list(drafts), packs or [])
        if diff:
            failed = _show_diff(list(drafts), packs or [], unsafe=unsafe)
        else:
            failed = _report(list(drafts.values()), output_format, strict=strict)
        return (int(failed) if all_opened else 2), _depended_on(targets, drafts)

    if watch:
        return _watch(lambda: check()[1], output_format)
    raise typer.Exit(check()[0])


def _targets(given: list[Path], *, search: bool) -> list[Path]:
    from tenfoot.project.discover import find_content

    targets = [path for folder in given for path in find_content(folder)] if search else given
    if not targets:
        raise UsageError(f"there is no adventure or pack under {joined(map(str, given), 'or')}")
    return targets


def _read(targets: list[Path], packs: list[Path], *, search: bool = False) -> tuple[dict[Path, "Draft"], bool]:
    """The drafts by path, and whether every target could be opened."""
    from tenfoot.project.discover import top_level_drafts
    from tenfoot.project.open import read_adventure_or_pack

    drafts = {}
    for path in targets:
        try:
            drafts[path] = read_adventure_or_pack(path, packs)
        except UsageError as error:
            echo(f"error: {printable(str(error))}", err=True)
    all_opened = drafts.keys() == set(targets)
    if search:
        drafts = top_level_drafts(drafts)
        echo(printable(f"Checking {first_few(list(map(str, drafts)))}."), err=True)
    return drafts, all_opened


def _depended_on(targets: list[Path], drafts: dict[Path, "Draft"]) -> list[Path]:
    from tenfoot.project.open import ENTRY_FILE

    read = [path for draft in drafts.values() for path in draft.watched_paths]
    return [*targets, *(path / ENTRY_FILE for path in targets), *read]


def _fix(targets: list[Path], packs: list[Path], *, unsafe: bool) -> bool:
    from tenfoot.project.fixes import fix_all

    files, count = fix_all(targets, packs, unsafe=unsafe)
    for file in files:
        file.save()
    if files:
        echo(printable(f"Fixed {counted(count, 'problem')} in {first_few([str(e.path) for e in files])}."), err=True)
    return bool(files)


def _show_diff(targets: list[Path], packs: list[Path], *, unsafe: bool) -> bool:
    from tenfoot.project.fixes import fix_all

    files, count = fix_all(targets, packs, unsafe=unsafe)
    for file in files:
        echo_diff(file.diff())
    echo(f"Would fix {counted(count, 'problem')}.", err=True)
    return bool(files)


def _report(drafts: list["Draft"], output_format: LintFormat, *, strict: bool) -> bool:
    """Whether the findings fail the check."""
    from tenfoot.analysis.lint import linter
    from tenfoot.syntax.findings_ci import fingerprint

    # Remove duplicates: adventures that share a pack may reach it by different paths.
    found = [finding for draft in drafts for finding in linter.lint(draft)]
    findings = list({(fingerprint(each), each.span.line, each.span.column): each for each in found}.values())
    if drafts:
        _show(findings, output_format)
    return linter.should_fail(findings, strict=strict)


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
            _hint_at_fixes(findings)
            if findings:
                echo(f"For what a rule means, run `tenfoot explain {findings[0].rule}`.", err=True)


def _hint_at_fixes(findings: list[Finding]) -> None:
    fixable = Counter(each.fix.safe for each in findings if each.fix)
    if fixable[True]:
        echo(f"`--fix` can fix {counted(fixable[True], 'problem')}.", err=True)
    if fixable[False]:
        echo(f"`--fix --unsafe-fixes` guesses at {counted(fixable[False], 'problem')}. Try `--diff` first.", err=True)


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
