"""Builds a Draft from an adventure's text, an equivalent tree, or a compiled module."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from tenfoot.language.draft import Draft
from tenfoot.language.includes import Gatherer, path_named
from tenfoot.language.lower.adventure import lower
from tenfoot.language.packs.apply import Stack
from tenfoot.language.packs.folders import pack_files, why_empty
from tenfoot.language.schema.adventure import Adventure
from tenfoot.syntax.findings import ContentError, Source, UsageError
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import conform
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overlay import CATALOGS, overlaid
from tenfoot_engine.model.world import World


def sound_module(draft: Draft) -> Module:
    if draft.module is None or draft.findings.failed:
        raise ContentError([finding for finding in draft.findings.in_order() if finding.severity == "error"])
    return draft.module


def draft_of(source: Source, world: World, packs: Sequence[Path] = ()) -> Draft:
    """`packs` are applied after the packs that the adventure names."""
    with _drafting(world) as (draft, loader):
        _lower(draft, loader.gather(source), loader, packs)
    return draft


def draft_of_tree(root: Node, world: World, packs: Sequence[Path] = ()) -> Draft:
    with _drafting(world) as (draft, loader):
        draft.sources.append(root.span.source)
        _lower(draft, root, loader, packs)
    return draft


def draft_of_packs(world: World, packs: Sequence[Path]) -> tuple[Draft, Stack]:
    """Load packs without an adventure. The Draft has no Module."""
    stack = Stack(world, world)
    with _drafting(world) as (draft, loader):
        _lay(draft, stack, loader, packs)
    return draft, stack


def draft_of_module(module: Module, world: World, packs: Sequence[Path] = ()) -> Draft:
    """The module includes the packs it was compiled with. Extra `packs` may change stats, but not remove entries."""
    earlier, own = overlaid(world, module.overlay), module.overlay
    stack = Stack(world, earlier, list(own.packs) if own else [], dict(own.words) if own else {})
    with _drafting(world) as (draft, loader):
        _lay(draft, stack, loader, packs)
        later = stack.world
        same_terms = (later.rules.saves, later.tables.coins) == (earlier.rules.saves, earlier.tables.coins)
        if not same_terms or any(getattr(earlier, kind).keys() - getattr(later, kind).keys() for kind in CATALOGS):
            raise UsageError("--pack takes away things that this compiled module may name: give its YAML instead")
        draft.module = module if later is earlier else replace(module, overlay=stack.overlay)
    return draft


def _lower(draft: Draft, root: Node, loader: Gatherer, packs: Sequence[Path]) -> None:
    stack, draft.own_sources = Stack(draft.world, draft.world), list(draft.sources)
    _lay(draft, stack, loader, packs)
    module = lower(draft, *conform(root, Adventure, "adventure", draft.findings))
    draft.module = replace(module, overlay=stack.overlay)


def _lay(draft: Draft, stack: Stack, loader: Gatherer, packs: Sequence[Path]) -> None:
    for path in packs:
        if not pack_files(path):
            raise UsageError(f"--pack {path} {why_empty(path)}")
    named = [(path_named(node), node.span) for node in loader.packs]
    stack.lay_all([*named, *((path, None) for path in packs)], loader, draft.findings)
    draft.world = stack.world


@contextmanager
def _drafting(world: World) -> Iterator[tuple[Draft, Gatherer]]:
    draft = Draft(world)
    loader = Gatherer(draft.findings)
    draft.sources, draft.paths = loader.sources, loader.paths
    try:
        yield draft, loader
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
