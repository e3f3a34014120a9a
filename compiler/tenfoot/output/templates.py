"""The Jinja environment, which escapes the author's text and removes control characters from it."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tenfoot.prose import capitalised
from tenfoot.syntax.safe_text import printable


def create_environment(folder: Path) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    jinja.filters["capitalised"] = capitalised
    return jinja


def _without_controls(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value
