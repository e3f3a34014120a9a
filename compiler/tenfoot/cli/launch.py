"""The process's entry point. Authors lint at every save, so it trims what Python spends on starting and stopping."""

import gc
import os


def launch() -> None:
    # Start-up makes many objects and no garbage, and the collector would look them over again and again.
    gc.set_threshold(500_000)
    # Tenfoot has no use for pydantic's plug-ins, and finding them means reading every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from tenfoot.cli.main import main

    try:
        main()
    finally:
        gc.freeze()  # or exit would sweep everything, just before the system takes it all back
