"""Stocks the empty rooms of an author's own adventure."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tenfoot.formats.document import path_from
from tenfoot.generate.stocking import Stocker
from tenfoot.generate.yaml_edits import Editor
from tenfoot.language.draft import Draft
from tenfoot.language.includes import real_path
from tenfoot.syntax.files import in_any_case
from tenfoot.syntax.findings import Source
from tenfoot_engine.model.dungeon import Level, Room
from tenfoot_engine.model.module import Module

_CONTENTS = {"monsters", "treasure", "trap", "notes"}


@dataclass
class Filled:
    files: dict[Path, str] = field(default_factory=dict)  # by where each is to go, the adventure's own first
    rolled: Counter[str] = field(default_factory=Counter)  # how many rooms came out as each kind
    shared: list[str] = field(default_factory=list)  # the rooms that were left, since a YAML anchor shares their fields
    unnamed: list[Path] = field(default_factory=list)  # the packs that it must be given, and does not name


def fill(draft: Draft, module: Module, seed: int, out: Path, packs: list[Path]) -> Filled:
    """Its included files go beside `out`, as they lie beside the original."""
    filled, editors = Filled(), {source: Editor(source) for source in draft.own_sources}
    for level in (level for dungeon in module.dungeons for level in dungeon.levels):
        stocker = Stocker(draft.world, module, level.number, seed)
        for room in (room for room in level.rooms if _is_empty(room, level, draft)):
            span = draft.origins.node(room).span
            if not editors[span.source].can_add_to(span):
                filled.shared.append(room.id)
                continue
            kind, fields = stocker.contents(room.id)
            filled.rolled[kind] += 1
            if fields:
                editors[span.source].add(span, fields)
    main = draft.own_sources[0]
    for source, editor in editors.items():
        target = out if source is main else out.parent / os.path.relpath(source.name, Path(main.name).parent)
        named = _keep_packs_in_reach(editor, source, target)
        if source is main:
            filled.unnamed = [each for each in packs if real_path(each) not in named]
            if filled.unnamed and not named:
                editor.add(None, {"packs": [path_from(out, each) for each in packs]})
                filled.unnamed = []
        if source is main or editor.changed or real_path(target) != real_path(Path(source.name)):
            filled.files[target] = editor.text()
    return filled


def _is_empty(room: Room, level: Level, draft: Draft) -> bool:
    """Even `monsters: none` shows that its author has seen to it."""
    placed = [each.square for each in level.features] + [each.square for each in level.traps]
    return _CONTENTS.isdisjoint(draft.origins.node(room).keys) and set(room.squares).isdisjoint(placed)


def _keep_packs_in_reach(editor: Editor, source: Source, target: Path) -> list[Path]:
    """Rewrites the paths that would not lead to their packs from `target`. Gives all the packs that it names."""
    fields = editor.root.value if isinstance(editor.root, yaml.MappingNode) else []
    given = [value for key, value in fields if key.value == "packs"]
    nodes = [
        node for each in given for node in (each.value if isinstance(each, yaml.SequenceNode) else [each]) if node.value
    ]
    paths = [real_path(in_any_case(Path(source.name).parent, node.value.replace("\\", "/"))) for node in nodes]
    for node, path in zip(nodes, paths, strict=True):
        if real_path(in_any_case(target.parent, node.value.replace("\\", "/"))) != path:
            editor.rewrite(node, path_from(target, path))
    return paths
