"""Finding every adventure and pack under a folder, for `lint --all`."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from tenfoot.language.draft import Draft
from tenfoot.language.includes import real_path
from tenfoot.syntax.files import find_yaml_file, read_source
from tenfoot.syntax.findings import ContentError, Source, UsageError

_FIELD = re.compile(r"""( *)["']?(\w+)["']? *:""")


def find_content(root: Path) -> Iterator[Path]:
    """Candidate adventures and packs. Some may turn out to be included by others."""
    if not root.is_dir():
        yield root
        return
    for name, folders, files in os.walk(root):
        if "pyvenv.cfg" in files:  # a virtualenv, which may hold Tenfoot's own starter adventure
            folders.clear()
            continue
        folder = Path(name)
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        entry = find_yaml_file(folder, "adventure")
        if entry or find_yaml_file(folder, "pack"):
            yield folder
        yield from (folder / each for each in sorted(files) if folder / each != entry and is_adventure(folder / each))


def top_level_drafts(drafts: dict[Path, Draft]) -> dict[Path, Draft]:
    """The drafts that no other draft includes or uses as a pack."""
    read = {path: {real_path(Path(source.name)) for source in draft.sources} for path, draft in drafts.items()}
    return {
        path: drafts[path] for path in drafts if not (read[path] and any(read[path] < each for each in read.values()))
    }


def is_adventure(path: Path) -> bool:
    """Guess from the top-level fields, one of which may be misspelt. The file need not be valid YAML."""
    if path.suffix.lower() not in (".yaml", ".yml") or path.name.startswith("."):
        return False
    try:
        return has_adventure_fields(top_level_fields(read_source(path)))
    except (ContentError, UsageError):
        return False


def top_level_fields(source: Source) -> set[str]:
    found = list(filter(None, map(_FIELD.match, source.lines)))
    return {each[2] for each in found if each[1] == found[0][1]}


def has_adventure_fields(fields: set[str]) -> bool:
    if "dungeons" in fields:
        return not fields.isdisjoint(("format", "name"))
    return "format" in fields and not fields.isdisjoint(("include", "sites"))
