"""Templates, in which an author's text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tenfoot.prose import capitalised

SIGNATURE = '<meta name="generator" content="Tenfoot">'


def environment(folder: Path) -> Environment:
    made = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    made.filters["capitalised"] = capitalised
    return made
