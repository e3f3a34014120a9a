"""The `tenfoot` command."""

import io
import os
import sys
from typing import Annotated

import typer

from tenfoot.cli import (
    book,
    budget,
    catalog,
    compile,
    explain,
    export,
    fight,
    generate,
    import_,
    lint,
    map,
    new,
    play,
    replay,
    schema,
    simulate,
    solve,
    srd,
    stock,
)
from tenfoot.cli.output import echo
from tenfoot.diagnostics.findings import ContentError, UsageError
from tenfoot.diagnostics.render import as_text, printable, summary

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown")
app.command()(new.new)
app.command()(generate.generate)
app.command()(stock.stock)
app.command()(lint.lint)
app.command()(explain.explain)
app.command()(solve.solve)
app.command("compile")(compile.compile_adventure)
app.command()(budget.budget)
app.command()(simulate.simulate)
app.command()(fight.fight)
app.command()(play.play)
app.command()(replay.replay)
app.command("map")(map.draw_maps)
app.command()(book.book)
app.command("import")(import_.import_adventure)
app.command()(export.export)
app.command()(catalog.catalog)
app.command()(schema.schema)
app.add_typer(srd.app, name="srd")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from tenfoot_engine.rules import streams

        typer.echo(f"tenfoot {version('tenfoot')} ({'pure Python' if streams.__file__.endswith('.py') else 'native'})")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """A ten-foot pole for B/X adventure authors: check a dungeon, then play it thousands of times."""


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can show every name
    try:
        app(arguments, prog_name="tenfoot")
    except ContentError as error:
        for finding in error.findings:
            echo(as_text(finding), err=True)
        echo(summary(error.findings), err=True)
        sys.exit(1)
    except UsageError as error:
        for line in str(error).splitlines():
            echo(f"error: {printable(line)}", err=True)
        sys.exit(2)
    except Exception as error:
        if os.environ.get("TENFOOT_DEBUG"):
            raise
        echo(f"error: this is a fault in Tenfoot: {printable(repr(error))}", err=True)
        echo("Please report it, with the traceback that TENFOOT_DEBUG=1 prints.", err=True)
        sys.exit(70)
