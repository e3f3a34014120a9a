"""Reruns an action whenever the files that it read change."""

from collections.abc import Callable
from pathlib import Path
from threading import Event

import watchfiles

_TICK = 200  # milliseconds


def watch(action: Callable[[], list[Path]], waiting: Callable[[], None], stop: Event | None = None) -> None:
    """`action` returns the files that it read or looked for. This ends with `stop`, or KeyboardInterrupt."""
    paths = {path.resolve() for path in action()}

    def is_relevant(_change: watchfiles.Change, name: str) -> bool:
        changed = Path(name)
        return changed in paths or (changed not in folders and any(changed in path.parents for path in paths))

    while not (stop and stop.is_set()):
        # Folders are watched, since an editor may save by replacing a file, and a file may not exist yet.
        folders = _folders(paths)
        changes = watchfiles.watch(
            *folders,
            watch_filter=is_relevant,
            recursive=False,
            rust_timeout=_TICK,
            yield_on_timeout=True,
            stop_event=stop,
        )
        for number, changed in enumerate(changes):
            if changed:
                paths = {path.resolve() for path in action()}
            if _folders(paths) != folders:
                break
            if changed or number == 0:  # the watch has begun by the first tick
                waiting()


def _folders(paths: set[Path]) -> set[Path]:
    return {next(folder for folder in path.parents if folder.is_dir()) for path in paths if path.parents}
