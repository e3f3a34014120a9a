"""The `tenfoot` command."""

import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from tenfoot.cli.encoding import prepare_streams
from tenfoot.cli.output import EXIT_INTERNAL_ERROR, echo
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot.syntax.findings_text import as_text, summary
from tenfoot.syntax.safe_text import printable

# Each command has a module of its name in this package, with a function of its name. These are the exceptions.
_RENAMED = {"map": "map.draw_maps", "compile": "compile.compile_adventure", "import": "import_.import_adventure"}
_SECTIONS = {
    "Write": ("new", "generate", "stock", "catalog", "preview", "lsp"),
    "Check": ("lint", "explain", "solve"),
    "Balance": ("budget", "simulate", "tune", "fight", "rate"),
    "Playtest": ("play", "replay"),
    "Publish and exchange": ("map", "book", "compile", "import", "export"),
    "Build": ("schema", "srd"),
}


class _SectionedGroup(TyperGroup):
    """Groups the commands in the help, in the order that an author uses them."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, names in _SECTIONS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(8), self.commands[name].get_short_help_str(200)) for name in names])


def make_app(asked_for: str = "") -> typer.Typer:
    """With only the command that is asked for, if that is one, since loading the others takes time."""
    app = typer.Typer(
        cls=_SectionedGroup,
        callback=_options,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # plain help suits any console, and is quick to start
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    names = [name for section in _SECTIONS.values() for name in section]
    for name in [asked_for] if asked_for in names else names:
        module, _, attribute = _RENAMED.get(name, f"{name}.{name}").partition(".")
        command = getattr(import_module(f"tenfoot.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        from tenfoot_engine.rules import dice_streams

        typer.echo(
            f"tenfoot {version('tenfoot')} ({'pure Python' if dice_streams.__file__.endswith('.py') else 'native'})"
        )
        raise typer.Exit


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
        make_app(*(sys.argv[1:] if arguments is None else arguments)[:1])(arguments, prog_name="tenfoot")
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
