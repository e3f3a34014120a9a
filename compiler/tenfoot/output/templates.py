"""Templates, in which an author's text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tenfoot.prose import capitalised
from tenfoot.syntax.findings_text import printable


def environment(folder: Path) -> Environment:
    made = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    made.filters["capitalised"] = capitalised
    return made


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
