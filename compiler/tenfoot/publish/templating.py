"""Templates, in which an author's text stays text."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tenfoot.diagnostics.findings import UsageError

SIGNATURE = '<meta name="generator" content="Tenfoot">'
_HEAD = 500  # bytes, within which a page of ours says so


def environment(folder: Path) -> Environment:
    return Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def require_room(path: Path, force: bool) -> None:
    """A page may replace an earlier one of ours, and anything else only by force."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder: name a file, such as {path / 'report.html'}")
    if path.is_file() and not force:
        try:
            with path.open("rb") as file:
                head = file.read(_HEAD)
        except OSError as error:
            raise UsageError(f"cannot open {path}: {error.strerror}") from None
        if head and SIGNATURE.encode() not in head:
            raise UsageError(f"{path} exists and is not a page that Tenfoot wrote: choose another name, or add --force")
