"""Which adventure or pack an open file belongs to, and what was last read of it."""

from functools import cached_property
from pathlib import Path

from tenfoot.editor.symbols import SymbolIndex, path_of
from tenfoot.language.draft import Draft
from tenfoot.language.includes import Unsaved, current_source, real_path
from tenfoot.project.discover import has_adventure_fields, is_adventure, top_level_fields
from tenfoot.project.open import read_adventure_or_pack
from tenfoot.syntax.files import find_yaml_file
from tenfoot.syntax.findings import ContentError, Source, UsageError

_MAX_FOLDERS_UP = 4
_ENTRY_FILES = ("adventure.yaml", "adventure.yml", "pack.yaml", "pack.yml")


class Snapshot:
    """An adventure or a pack, as it stood at one moment."""

    def __init__(self, entry: Path, unsaved: Unsaved) -> None:
        """Raises UsageError if `entry` cannot be opened."""
        self.entry, self.unsaved = entry, dict(unsaved)
        self.draft: Draft = read_adventure_or_pack(entry, (), self.unsaved)

    @cached_property
    def symbols(self) -> SymbolIndex:
        return SymbolIndex(self.draft.names)

    @cached_property
    def sources(self) -> dict[Path, Source]:
        return {path_of(source): source for source in self.draft.sources}

    @cached_property
    def paths(self) -> set[Path]:
        """The files that it has read or looked for."""
        return {self.entry, *self.sources, *map(real_path, self.draft.watched_paths)}

    def is_own(self, source: Source) -> bool:
        """False for a file of a pack that the adventure names."""
        return source in (self.draft.own_sources or self.draft.sources)

    def with_texts(self, texts: Unsaved) -> "Snapshot":
        return Snapshot(self.entry, {**self.unsaved, **texts})


def find_entry(path: Path, unsaved: Unsaved) -> Path | None:
    """The main file of the adventure or pack that a file is a part of. None if it is not Tenfoot's."""
    try:
        fields = top_level_fields(current_source(path, unsaved))
        if path.name.lower() in _ENTRY_FILES or ("name" in fields and has_adventure_fields(fields)):
            return path
        for folder in path.parents[:_MAX_FOLDERS_UP]:
            for entry in (find_yaml_file(folder, "pack"), *sorted(filter(is_adventure, folder.glob("*.y*ml")))):
                if entry and entry != path and path in Snapshot(real_path(entry), unsaved).paths:
                    return real_path(entry)
        return path if has_adventure_fields(fields) or fields in ({"format"}, {"format", "name"}) else None
    except (ContentError, UsageError, OSError):
        return None
