"""Results go to stdout; progress, timing and hints go to stderr."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.safe_text import printable

if TYPE_CHECKING:
    from rich.console import RenderableType

    from tenfoot.formats.losses import ConversionLosses

EXIT_INTERRUPTED, EXIT_INTERNAL_ERROR, EXIT_BROKEN_PIPE = 130, 70, 141  # exit codes

# GitHub's runner treats a line that starts with `::`, or contains `##[`, as a workflow command.
_WORKFLOW_COMMAND = re.compile(r"(?m)^[^\S\n]*:(?=:)|##(?=\[)")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[Format, typer.Option("--format", case_sensitive=False, help="For people, or for programs.")]


def echo(text: str, *, err: bool = False) -> None:
    """Print text with CI workflow commands escaped, so that an author's text cannot inject them."""
    echo_verbatim(_WORKFLOW_COMMAND.sub(r"\g<0> ", text), err=err)


def echo_verbatim(text: str, *, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    try:
        typer.echo(text, file=stream, color=False if os.environ.get("NO_COLOR") else None)
    except OSError as error:
        # Python flushes the stream again at exit, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(EXIT_BROKEN_PIPE)
        raise UsageError(f"cannot write the output: {error.strerror}") from None


def echo_json(document: object) -> None:
    echo(json.dumps(document, indent=2).replace("##[", r"##\u005b"))


def echo_diff(lines: Iterable[str]) -> None:
    colours = {"+": "green", "-": "red", "@": "cyan"}
    shown = ("\t".join(map(printable, line.split("\t"))) for line in lines)
    echo("\n".join(typer.style(line, fg=colours.get(line[:1])) for line in shown))


def show(renderable: "RenderableType") -> None:
    from rich.console import Console

    console = Console(highlight=False, markup=False, emoji=False, legacy_windows=False)  # `echo` handles Windows
    with console.capture() as captured:
        console.print(renderable)
    echo("\n".join(line.rstrip() for line in captured.get().splitlines()))


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with the number of newly finished runs."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    console, started = Console(stderr=True), perf_counter()
    # With no total there is no percentage to show, so it counts the runs.
    columns = () if total else (TextColumn("Playing"), BarColumn(), TextColumn("{task.completed:,} runs"))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=total)
        yield lambda runs: progress.advance(task, runs)
    played = int(progress.tasks[0].completed)
    echo(f"Played {played:,} {'run' if played == 1 else 'runs'} in {perf_counter() - started:.1f} s.", err=True)


def write_generated(files: dict[str, str], folder: Path, *, check: bool, command: str) -> None:
    """Write generated files or, with `check`, only verify that they are up to date."""
    from tenfoot.syntax.files import stale_files, write_atomically

    outdated = stale_files(folder, files)
    if check and outdated:
        echo(f"error: out of date in {folder}: {', '.join(outdated)}. Run `{command}`.", err=True)
        raise typer.Exit(1)
    for name in outdated:
        write_atomically(folder / name, files[name])
    echo(f"{len(files)} files in {folder} are up to date" + (f" ({len(outdated)} written)." if outdated else "."))


def report_conversion(written: list[Path], losses: "ConversionLosses", output_format: Format) -> None:
    if output_format is Format.JSON:
        echo_json({"written": [path.as_posix() for path in written], "notes": losses.lines(None)})
        return
    lost = [f"- {line}" for line in losses.lines()]
    lines = ["Guessed, or not carried:", *lost] if lost else ["Nothing was left out."]
    echo("\n".join(map(printable, lines)))
    report_written(written)


def report_written(paths: list[Path]) -> None:
    what = f"{len(paths)} files in {paths[0].parent}" if len(paths) > 1 else paths[0]
    echo(printable(f"Wrote {what}."), err=True)
