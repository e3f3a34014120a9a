"""The process entry point. Minimises start-up and exit time, because authors lint on every save."""

import gc
import os


def launch() -> None:
    # Start-up creates many objects and no garbage, so frequent collections would be wasted.
    gc.set_threshold(500_000)
    # Tenfoot has no use for pydantic's plug-ins, and finding them means reading every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from tenfoot.cli.main import main

    try:
        main()
    finally:
        gc.freeze()  # skip the final collection: the OS frees the memory anyway
