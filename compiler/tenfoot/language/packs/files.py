"""Which files in a folder belong to a pack."""

import os
from pathlib import Path

from tenfoot.language.includes import MAX_FILES

PAGES, _YAML = (".md", ".markdown"), (".yaml", ".yml")
_IGNORED_FILES = ("readme", "license", "licence", "changelog", "contributing", "notice", "credits")
_MAX_DIRECTORY_ENTRIES = 20 * MAX_FILES  # directory entries of any kind, so that a path to a whole disk fails quickly


def pack_files(path: Path) -> list[Path]:
    """`pack.yaml` comes first. A pack may be a single file."""
    if not path.is_dir():
        return [path] if path.is_file() else []
    found: list[Path] = []
    seen = 0
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(folder, name) for name in sorted(names) if _is_content(Path(name))]
        seen += len(folders) + len(names)
        if seen > _MAX_DIRECTORY_ENTRIES:
            return [path] * (MAX_FILES + 1)  # makes the caller report too many files
    return sorted(found, key=lambda each: each.stem.lower() != "pack")


def why_empty(path: Path) -> str:
    """Why a pack has no files, for an error message."""
    return "has no Markdown or YAML in it" if path.is_dir() else "is not there"


def _is_content(name: Path) -> bool:
    hidden = name.name.startswith((".", "~"))
    return not hidden and name.suffix.lower() in PAGES + _YAML and name.stem.lower() not in _IGNORED_FILES
