"""`tenfoot stock`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo, report_written
from tenfoot.syntax.findings import Source, UsageError
from tenfoot.syntax.safe_text import printable

if TYPE_CHECKING:
    from tenfoot.language.draft import Draft
    from tenfoot.project.edited_adventure import EditedAdventure


def stock(
    adventure: Annotated[Path, typer.Argument(help="A YAML file, its folder, or an osrlib or Watabou file.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="PATH", help="The YAML to write, or a folder for it.")],
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The same seed gives the same contents.")] = 1,
    party: options.Party = None,
    wipe: options.Wipe = None,
    victory: options.Victory = None,
    gold: options.Gold = None,
    tune: options.Tune = True,
    packs: options.Packs = None,
    jobs: options.Jobs = None,
    force: options.Overwrite = False,
) -> None:
    """Roll contents for an adventure's empty rooms, and keep all that is written.

    What it rolls is then tuned to the target, or to the adventure's `balance:` rows. With neither, the target is that
    at least 60% of parties win, and at most 25% are wiped out.

    \b
    Example:
      tenfoot stock warren.yaml -o fuller.yaml --seed 3
    """
    from tenfoot.cli.tuning import read_request, tune_new_file
    from tenfoot.generate.stock_existing import stock_empty_rooms
    from tenfoot.language.load import require_valid_module
    from tenfoot.project.open import entry_file_of
    from tenfoot.prose import counted, first_few

    draft, files = _as_yaml(entry_file_of(adventure), packs or [])
    module = require_valid_module(draft)
    request = read_request(draft.world, party, (victory, wipe, gold), jobs, tune=tune)
    filled = stock_empty_rooms(draft, module, seed)
    written, unlisted = files.save_copy(filled.edits, out, packs or [], force=force), files.unlisted(packs or [])
    kinds = ", ".join(f"{count} {kind}" for kind, count in sorted(filled.kind_counts.items()))
    echo(f"Rolled for {counted(filled.kind_counts.total(), 'room')}: {kinds}." if kinds else "No room was empty.")
    if filled.skipped_rooms:
        echo(
            printable(f"These have a YAML anchor, and were left as they are: {first_few(filled.skipped_rooms)}."),
            err=True,
        )
    for pack in unlisted:
        echo(printable(f"Add {pack} to its `packs`, since its contents may come from there."), err=True)
    report_written(written)
    if tune and filled.rooms:
        tune_new_file(written[0], replace(request, packs=unlisted), filled.rooms)


def _as_yaml(path: Path, packs: list[Path]) -> tuple["Draft", "EditedAdventure"]:
    """Another tool's file is imported first."""
    from tenfoot.language import module_file
    from tenfoot.language.load import draft_from_source, require_valid_module
    from tenfoot.project.edited_adventure import EditedAdventure
    from tenfoot.project.open import try_import
    from tenfoot.srd.catalog.load import load_world
    from tenfoot.syntax.files import read_source

    if module_file.is_module(path):
        raise UsageError(f"{path} is a compiled module: give its YAML instead")
    imported = try_import(path, load_world())
    text = imported.as_yaml() if imported else None
    source = read_source(path) if text is None else Source(str(path), text.split("\n"))
    draft = draft_from_source(source, load_world(), packs)
    require_valid_module(draft)
    return draft, EditedAdventure(draft, text)
