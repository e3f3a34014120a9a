"""From an adventure's text, or a tree that stands for it, to a Draft."""

from collections.abc import Iterator
from contextlib import contextmanager

from tenfoot.adventure.draft import Draft
from tenfoot.adventure.gathering import Gatherer
from tenfoot.adventure.lowering import lower
from tenfoot.adventure.source.adventure import Adventure
from tenfoot.adventure.source.content import Pack
from tenfoot.diagnostics.findings import ContentError, Source
from tenfoot.reading.nodes import Node
from tenfoot.reading.shapes import conform
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.world import World


def sound_module(draft: Draft) -> Module:
    if draft.module is None or draft.findings.failed:
        raise ContentError([finding for finding in draft.findings.in_order() if finding.severity == "error"])
    return draft.module


def draft_of(source: Source, world: World) -> Draft:
    with _drafting(world) as draft:
        gatherer = Gatherer(draft.findings)
        draft.sources, draft.paths = gatherer.sources, gatherer.paths
        root, packs = gatherer.gather(source)
        shelves = [conform(pack, Pack, "pack", draft.findings) for pack in packs]
        draft.module = lower(draft, *conform(root, Adventure, "adventure", draft.findings), shelves)
    return draft


def draft_of_tree(root: Node, world: World) -> Draft:
    with _drafting(world) as draft:
        draft.sources = [root.span.source]
        draft.module = lower(draft, *conform(root, Adventure, "adventure", draft.findings), [])
    return draft


@contextmanager
def _drafting(world: World) -> Iterator[Draft]:
    draft = Draft(world)
    try:
        yield draft
    except ContentError as error:
        for finding in error.findings:
            draft.findings.add(finding)
