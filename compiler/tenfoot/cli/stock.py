"""`tenfoot stock`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, report_written
from tenfoot.syntax.findings import Source, UsageError
from tenfoot.syntax.findings_text import printable

if TYPE_CHECKING:
    from tenfoot.language.draft import Draft


def stock(
    adventure: Annotated[Path, typer.Argument(help="A YAML file, its folder, or an osrlib or Watabou file.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="PATH", help="The YAML to write, or a folder for it.")],
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same contents.")] = 1,
    packs: options.Packs = None,
    force: options.Overwrite = False,
) -> None:
    """Roll contents for an adventure's empty rooms, and keep all that is written.

    \b
    Example:
      tenfoot stock warren.yaml -o fuller.yaml --seed 3
    """
    from tenfoot.generate.stock_existing import stock_empty_rooms
    from tenfoot.language.load import require_valid_module
    from tenfoot.project.open import ENTRY_FILE, entry_file_of
    from tenfoot.prose import counted, first_few
    from tenfoot.syntax.files import encode_like, is_folder, require_overwritable, write_atomically

    path, out = entry_file_of(adventure), out / ENTRY_FILE if is_folder(out) or not out.suffix else out
    draft = _as_yaml(path, packs or [])
    filled = stock_empty_rooms(draft, require_valid_module(draft), seed, out, packs or [])
    files = {target: encode_like(text, path) for target, text in filled.files.items()}
    for target in files:
        require_overwritable(target, force)
    for target, content in files.items():
        write_atomically(target, content)
    kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(filled.kind_counts.items()))
    echo(f"Rolled for {counted(filled.kind_counts.total(), 'room')}: {kinds}." if kinds else "No room was empty.")
    if filled.skipped_rooms:
        echo(
            printable(f"These have a YAML anchor, and were left as they are: {first_few(filled.skipped_rooms)}."),
            err=True,
        )
    for pack in filled.unlisted_packs:
        echo(printable(f"Add {pack} to its `packs`, since its contents may come from there."), err=True)
    report_written(list(filled.files))


def _as_yaml(path: Path, packs: list[Path]) -> "Draft":
    """Another tool's file is imported first."""
    from tenfoot.language import module_file
    from tenfoot.language.load import draft_from_source
    from tenfoot.project.open import try_import
    from tenfoot.srd.catalog.load import load_world
    from tenfoot.syntax.files import read_source

    if module_file.is_module(path):
        raise UsageError(f"{path} is a compiled module: give its YAML instead")
    imported = try_import(path, load_world())
    source = Source(str(path), imported.as_yaml().split("\n")) if imported else read_source(path)
    return draft_from_source(source, load_world(), packs)
