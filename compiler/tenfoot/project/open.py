"""Opens any supported kind of file or folder as a Draft."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tenfoot.language.draft import Draft
from tenfoot.language.includes import NONE_UNSAVED, Unsaved, current_source
from tenfoot.language.load import draft_from_module, draft_from_packs, draft_from_source, draft_from_tree
from tenfoot.language.packs.files import pack_files
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.files import find_yaml_file, read_head, resolve_ignoring_case
from tenfoot.syntax.findings import ContentError, UsageError
from tenfoot.syntax.nodes import as_node
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

if TYPE_CHECKING:
    from tenfoot.formats.detect import ImportedAdventure

ENTRY_FILE = "adventure.yaml"


def entry_file_of(path: Path) -> Path:
    if not path.is_dir():
        return path
    entry = find_yaml_file(path, "adventure") or resolve_ignoring_case(path, "adventure.json")
    if not entry.exists():
        raise UsageError(f"the folder {path} has no {ENTRY_FILE}")
    return entry


def _is_pack(path: Path) -> bool:
    """Whether a path that was given for an adventure can only be a pack."""
    if not path.is_dir():
        return path.is_file() and (path.suffix.lower() == ".md" or path == find_yaml_file(path.parent, "pack"))
    if find_yaml_file(path, "adventure") or resolve_ignoring_case(path, "adventure.json").exists():
        return False
    return find_yaml_file(path, "pack") is not None or any(each.suffix.lower() == ".md" for each in pack_files(path))


def read_adventure_or_pack(path: Path, packs: Sequence[Path], unsaved: Unsaved = NONE_UNSAVED) -> Draft:
    if not _is_pack(path):
        return read_draft(path, load_world(), packs, unsaved)
    is_pack_yaml = path == find_yaml_file(path.parent, "pack")
    return draft_from_packs(load_world(), [*packs, path.parent if is_pack_yaml else path], unsaved)[0]


def read_draft(path: Path, world: World, packs: Sequence[Path] = (), unsaved: Unsaved = NONE_UNSAVED) -> Draft:
    """Read as much as possible. Content errors go into the draft's findings instead of being raised."""
    path, draft = entry_file_of(path), Draft(world)
    try:
        if module := _try_module(path):
            draft = draft_from_module(module, world, packs)
        elif imported := try_import(path, world):
            draft = draft_of_import(imported, world, packs)
        else:
            draft = draft_from_source(current_source(path, unsaved), world, packs, unsaved)
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
    draft.watched_paths.append(path)
    return draft


def _may_be_json(path: Path) -> bool:
    """The readers of JSON files are slow to import, and most files are YAML."""
    return read_head(path).lstrip().startswith(("{", "["))


def _try_module(path: Path) -> Module | None:
    if not _may_be_json(path):
        return None
    from tenfoot.language import module_file  # noqa: PLC0415

    return module_file.read(path) if module_file.is_module(path) else None


def try_import(path: Path, world: World) -> "ImportedAdventure | None":
    """Import another tool's file. None if the file is not one."""
    if not _may_be_json(path):
        return None
    from tenfoot.formats import detect  # noqa: PLC0415

    return detect.read(path, world)


def draft_of_import(imported: "ImportedAdventure", world: World, packs: Sequence[Path] = ()) -> Draft:
    """The draft's findings have positions in the imported file."""
    draft = draft_from_tree(as_node(imported.document, imported.source.span()), world, packs)
    for finding in imported.losses.findings():
        draft.findings.add(finding)
    return draft
