"""`tenfoot lsp`."""

from typing import Annotated

import typer


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors always add it
) -> None:
    """Serve an editor: findings as you type, completion, hover, renaming and fixes.

    An editor starts this itself, and talks to it over standard input and output.

    \b
    Example:
      tenfoot lsp
    """
    import gc
    import logging

    from tenfoot.lsp.server import server
    from tenfoot.srd.catalog.load import load_world

    logging.getLogger("pygls").setLevel(logging.CRITICAL)  # it would print a traceback for each refused request
    load_world()
    gc.freeze()  # otherwise the collection after each edit would scan the whole World
    server.start_io()
