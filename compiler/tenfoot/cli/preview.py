"""`tenfoot preview`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import echo


def preview(
    adventure: options.Adventure,
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", show_default="any that is free")] = 0,
    browser: Annotated[bool, typer.Option(help="Whether to open the page, when run from a terminal.")] = True,
    party: options.Party = None,
    runs: options.Runs = None,
    packs: options.Packs = None,
) -> None:
    """Show the map, the book, the findings, the route and the deaths on a page that follows each save.

    Only this computer can see the page. It runs until you press Ctrl-C.

    \b
    Examples:
      tenfoot preview my-dungeon
      tenfoot preview my-dungeon --port 8000 --party 4@2
    """
    from tenfoot.cli.batch import DEFAULT_RUNS
    from tenfoot.preview import app
    from tenfoot.preview.live_preview import LivePreview
    from tenfoot.project.open import read_draft
    from tenfoot.simulate.run.parties import read_party
    from tenfoot.srd.catalog.load import load_world

    draft = read_draft(adventure, load_world(), packs or ())  # bad usage is refused now, and not on the page
    if party is not None and not draft.findings.failed:
        read_party(party, draft.world)
    with app.listen(port) as listener, suppress(KeyboardInterrupt):
        address = f"http://{app.LOOPBACK}:{listener.getsockname()[1]}/"
        echo(address)
        echo("The page follows each save. Press Ctrl-C to stop.", err=True)
        if browser and sys.stdout.isatty():
            typer.launch(address)
        app.serve(LivePreview(adventure, packs or (), party, runs or DEFAULT_RUNS), listener)
