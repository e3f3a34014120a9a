"""From a path to a Module, whichever kind of file it is."""

from pathlib import Path

from tenfoot.adventure import module_file
from tenfoot.adventure.draft import Draft
from tenfoot.adventure.loading import draft_of, draft_of_tree, sound_module
from tenfoot.convert import importing
from tenfoot.convert.document import as_node
from tenfoot.diagnostics.findings import ContentError, UsageError
from tenfoot.reading.files import in_any_case, read_head, read_source, yaml_named
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.world import World

ENTRY_FILE = "adventure.yaml"


def load_adventure(path: Path, world: World) -> Module:
    """Raises ContentError with every error found."""
    return sound_module(read_draft(path, world))


def entry_of(path: Path) -> Path:
    if not path.is_dir():
        return path
    entry = yaml_named(path, "adventure") or in_any_case(path, "adventure.json")
    if not entry.exists():
        raise UsageError(f"the folder {path} has no {ENTRY_FILE}")
    return entry


def read_draft(path: Path, world: World) -> Draft:
    """As far as it can be read."""
    path, draft = entry_of(path), Draft(world)
    try:
        if module_file.is_module(path):
            draft.module = module_file.read(path)
        elif read_head(path).lstrip().startswith(("{", "[")) and (imported := importing.read(path, world)):
            draft = draft_of_import(imported, world)
        else:
            draft = draft_of(read_source(path), world)
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
    draft.paths.append(path)
    return draft


def draft_of_import(imported: importing.Imported, world: World) -> Draft:
    """Its findings point into the other tool's file."""
    draft = draft_of_tree(as_node(imported.document, imported.source.span()), world)
    for finding in imported.losses.findings():
        draft.findings.add(finding)
    return draft
