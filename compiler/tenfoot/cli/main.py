"""The `tenfoot` command."""

import os
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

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
from tenfoot.cli.encoding import prepare_streams
from tenfoot.cli.output import EXIT_INTERNAL_ERROR, echo
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot.syntax.findings_text import as_text, printable, summary

_SECTIONS: dict[str, dict[str, Callable[..., None]]] = {
    "Write": {"new": new.new, "generate": generate.generate, "stock": stock.stock, "catalog": catalog.catalog},
    "Check": {"lint": lint.lint, "explain": explain.explain, "solve": solve.solve},
    "Balance": {"budget": budget.budget, "simulate": simulate.simulate, "fight": fight.fight},
    "Playtest": {"play": play.play, "replay": replay.replay},
    "Publish and exchange": {
        "map": map.draw_maps,
        "book": book.book,
        "compile": compile.compile_adventure,
        "import": import_.import_adventure,
        "export": export.export,
    },
}


class _SectionedGroup(TyperGroup):
    """Groups the commands in the help, in the order that an author uses them."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in {**_SECTIONS, "Build": ("schema", "srd")}.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(8), self.commands[name].get_short_help_str(200)) for name in names])


app = typer.Typer(
    cls=_SectionedGroup,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # plain help suits any console, and is quick to start
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
for _section in _SECTIONS.values():
    for _name, _command in _section.items():
        app.command(_name)(_command)
app.command()(schema.schema)
app.add_typer(srd.app, name="srd")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from tenfoot_engine.rules import dice_streams

        typer.echo(
            f"tenfoot {version('tenfoot')} ({'pure Python' if dice_streams.__file__.endswith('.py') else 'native'})"
        )
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the build.")
    ] = False,
) -> None:
    """A ten-foot pole for B/X adventure authors: check a dungeon, then play it thousands of times.

    \b
    To begin:
      tenfoot new my-dungeon
      tenfoot lint my-dungeon
      tenfoot simulate my-dungeon
    """


def main(arguments: list[str] | None = None) -> None:
    prepare_streams()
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
        sys.exit(EXIT_INTERNAL_ERROR)
