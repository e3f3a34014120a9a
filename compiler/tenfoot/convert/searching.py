"""Finding every adventure and pack under a folder, for `lint --all`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from tenfoot.diagnostics.findings import ContentError, UsageError
from tenfoot.reading.files import read_source, yaml_named

_TOP_FIELD = re.compile(r"(\w+) *:")


def content_under(root: Path) -> Iterator[Path]:
    """A folder with `adventure.yaml` or `pack.yaml` is one whole, and is not searched further."""
    if not root.is_dir():
        yield root
        return
    for name, folders, files in os.walk(root):
        folder = Path(name)
        if yaml_named(folder, "adventure") or yaml_named(folder, "pack"):
            folders.clear()
            yield folder
        elif "pyvenv.cfg" in files:  # where Tenfoot's own starter may be installed
            folders.clear()
        else:
            folders[:] = sorted(each for each in folders if not each.startswith("."))
            yield from filter(_is_adventure, (folder / each for each in sorted(files)))


def _is_adventure(path: Path) -> bool:
    """An included file has no `name`, and other tools' YAML has no `dungeons`."""
    if path.suffix.lower() not in (".yaml", ".yml") or path.name.startswith("."):
        return False
    try:
        fields = {found[1] for line in read_source(path).lines if (found := _TOP_FIELD.match(line))}
    except (ContentError, UsageError):
        return False
    return {"name", "dungeons"} <= fields or {"format", "name", "include"} <= fields
