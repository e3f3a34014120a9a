"""Reruns an action whenever the files that it read change."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

# Polling a few files is cheap, and unlike system events it works on network drives and across an editor's renames.
_POLL_INTERVAL = 0.2  # seconds

FileStamp = tuple[int, int, int] | None


def watch(action: Callable[[], list[Path]], waiting: Callable[[], None]) -> NoReturn:
    """`action` returns the files to watch until its next run."""
    paths: list[Path] = []
    while True:
        before = _stamps(paths)  # so that a save during the action is not missed
        paths = action()
        seen = {path: before.get(path, stamp) for path, stamp in _stamps(paths).items()}
        waiting()
        while (now := _stamps(paths)) == seen:
            time.sleep(_POLL_INTERVAL)
        while now != seen:  # an editor may save in several steps
            time.sleep(_POLL_INTERVAL / 2)
            seen, now = now, _stamps(paths)


def _stamps(paths: list[Path]) -> dict[Path, FileStamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> FileStamp:
    try:
        status = path.stat()
    except OSError:
        return None
    # A folder's mtime changes with every editor swap file, so track only whether it exists.
    return (0, 0, 0) if path.is_dir() else (status.st_mtime_ns, status.st_size, status.st_ino)
