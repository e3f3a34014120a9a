"""Builds a Draft from an adventure's text, an equivalent tree, or a compiled module."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tenfoot.language.draft import Draft
from tenfoot.language.embedded import Embedder, check_branch_depth
from tenfoot.language.includes import NONE_UNSAVED, SourceLoader, Unsaved, resolve_path_node
from tenfoot.language.lower.adventure import lower_adventure
from tenfoot.language.packs.files import pack_files, why_empty
from tenfoot.language.schema.adventure import Adventure
from tenfoot.syntax.findings import ContentError, Source, UsageError
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import validate_tree
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overlay import CATALOGS, Overlay, apply_overlay
from tenfoot_engine.model.world import World

if TYPE_CHECKING:
    from tenfoot.language.packs.apply import PackStack


def require_valid_module(draft: Draft) -> Module:
    if draft.module is None or draft.findings.failed:
        raise ContentError([finding for finding in draft.findings.in_order() if finding.severity == "error"])
    return draft.module


def draft_from_source(
    source: Source, world: World, packs: Sequence[Path] = (), unsaved: Unsaved = NONE_UNSAVED
) -> Draft:
    """`packs` are applied after the packs that the adventure names."""
    with _new_draft(world, unsaved) as (draft, loader):
        _lower(draft, loader.load_adventure(source), loader, packs)
    return draft


def draft_from_tree(root: Node, world: World, packs: Sequence[Path] = ()) -> Draft:
    with _new_draft(world) as (draft, loader):
        draft.sources.append(root.span.source)
        _lower(draft, root, loader, packs)
    return draft


def draft_from_packs(world: World, packs: Sequence[Path], unsaved: Unsaved = NONE_UNSAVED) -> tuple[Draft, "PackStack"]:
    """Load packs without an adventure. The Draft has no Module."""
    stack = _pack_stack(world)
    with _new_draft(world, unsaved) as (draft, loader):
        _apply_packs(draft, stack, loader, packs)
    return draft, stack


def draft_from_module(module: Module, world: World, packs: Sequence[Path] = ()) -> Draft:
    """The module includes the packs it was compiled with. Extra `packs` may change stats, but not remove entries."""
    stack = _pack_stack(world, module.overlay)
    earlier = stack.world
    with _new_draft(world) as (draft, loader):
        _apply_packs(draft, stack, loader, packs)
        later = stack.world
        same_terms = (later.rules.saves, later.tables.coins) == (earlier.rules.saves, earlier.tables.coins)
        if not same_terms or any(getattr(earlier, kind).keys() - getattr(later, kind).keys() for kind in CATALOGS):
            raise UsageError("--pack takes away things that this compiled module may name: give its YAML instead")
        draft.module = module if later is earlier else replace(module, overlay=stack.overlay)
    return draft


def _lower(draft: Draft, root: Node, loader: SourceLoader, packs: Sequence[Path]) -> None:
    draft.own_sources, overlay = list(draft.sources), None
    if packs or loader.packs:
        _apply_packs(draft, stack := _pack_stack(draft.world), loader, packs)
        overlay = stack.overlay
    loader.require_complete()
    check_branch_depth(root, draft.findings)
    embedder = Embedder()
    adventure, root = validate_tree(root, Adventure, "adventure", draft.findings, embedder)
    draft.names.trees.append(root)
    module = lower_adventure(draft, adventure, root, embedder.paths)
    draft.module = replace(module, overlay=overlay)


def _pack_stack(base: World, own: Overlay | None = None) -> "PackStack":
    from tenfoot.language.packs.apply import PackStack  # noqa: PLC0415 - slow to import, and most adventures have none

    return PackStack(base, apply_overlay(base, own), list(own.packs) if own else [], dict(own.words) if own else {})


def _apply_packs(draft: Draft, stack: "PackStack", loader: SourceLoader, packs: Sequence[Path]) -> None:
    for path in packs:
        if not pack_files(path):
            raise UsageError(f"--pack {path} {why_empty(path)}")
    named = [(resolve_path_node(node), node.span) for node in loader.packs]
    stack.log = draft.names
    stack.apply_all([*named, *((path, None) for path in packs)], loader, draft.findings)
    draft.world = stack.world


@contextmanager
def _new_draft(world: World, unsaved: Unsaved = NONE_UNSAVED) -> Iterator[tuple[Draft, SourceLoader]]:
    draft = Draft(world)
    loader = SourceLoader(draft.findings, unsaved)
    draft.sources, draft.watched_paths = loader.sources, loader.paths
    draft.names.file_trees = loader.trees
    try:
        yield draft, loader
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
