"""From a path to a Module."""

from pathlib import Path

from tenfoot.adventure import module_file
from tenfoot.adventure.draft import Draft
from tenfoot.adventure.gathering import Gatherer
from tenfoot.adventure.lowering import lower
from tenfoot.adventure.source.adventure import Adventure
from tenfoot.adventure.source.content import Pack
from tenfoot.diagnostics.findings import ContentError, Source, UsageError
from tenfoot.reading.files import read_source, yaml_named
from tenfoot.reading.shapes import conform
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.world import World

ENTRY_FILE = "adventure.yaml"


def load_adventure(path: Path, world: World) -> Module:
    """Raises ContentError with every error found."""
    return sound_module(read_draft(path, world))


def sound_module(draft: Draft) -> Module:
    if draft.module is None or draft.findings.failed:
        raise ContentError([finding for finding in draft.findings.in_order() if finding.severity == "error"])
    return draft.module


def read_draft(path: Path, world: World) -> Draft:
    """Read YAML or a compiled module, as far as it can be read."""
    if path.is_dir():
        folder, path = path, yaml_named(path, "adventure") or path
        if path is folder:
            raise UsageError(f"the folder {folder} has no {ENTRY_FILE}")
    draft = Draft(world)
    try:
        if module_file.is_module(path):
            draft.module = module_file.read(path)
        else:
            draft = draft_of(read_source(path), world)
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
    draft.paths.append(path)
    return draft


def draft_of(source: Source, world: World) -> Draft:
    draft = Draft(world)
    gatherer = Gatherer(draft.findings)
    draft.sources, draft.paths = gatherer.sources, gatherer.paths
    try:
        root, packs = gatherer.gather(source)
        shelves = [conform(pack, Pack, "pack", draft.findings) for pack in packs]
        draft.module = lower(draft, *conform(root, Adventure, "adventure", draft.findings), shelves)
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
    return draft
