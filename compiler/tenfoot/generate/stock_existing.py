"""Stocks the empty rooms of an author's own adventure."""

import os
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tenfoot.formats.document import relative_path
from tenfoot.generate.stocking import RoomStocker
from tenfoot.generate.yaml_edits import YamlEditor
from tenfoot.language.draft import Draft
from tenfoot.language.includes import real_path
from tenfoot.syntax.files import resolve_ignoring_case
from tenfoot.syntax.findings import Source
from tenfoot_engine.model.dungeon import Level, Room
from tenfoot_engine.model.module import Module

_CONTENTS = {"monsters", "treasure", "trap", "notes"}


@dataclass
class StockingResult:
    files: dict[Path, str] = field(default_factory=dict)  # by output path, the main file first
    kind_counts: Counter[str] = field(default_factory=Counter)  # how many rooms came out as each kind
    skipped_rooms: list[str] = field(default_factory=list)  # rooms skipped because they have a YAML anchor
    unlisted_packs: list[Path] = field(default_factory=list)  # packs it needs but does not list under `packs`


def stock_empty_rooms(draft: Draft, module: Module, seed: int, out: Path, packs: list[Path]) -> StockingResult:
    """Included files keep the same position relative to `out` as they have to the original."""
    result, editors = StockingResult(), {source: YamlEditor(source) for source in draft.own_sources}
    for level in (level for dungeon in module.dungeons for level in dungeon.levels):
        stocker = RoomStocker(draft.world, module, level.number, seed)
        for room in (room for room in level.rooms if _is_empty(room, level, draft)):
            span = draft.source_map.node(room).span
            if not editors[span.source].can_add_to(span):
                result.skipped_rooms.append(room.id)
                continue
            kind, fields = stocker.roll_contents(room.id)
            result.kind_counts[kind] += 1
            if fields:
                editors[span.source].add(span, fields)
    main = draft.own_sources[0]
    for source, editor in editors.items():
        target = out if source is main else out.parent / os.path.relpath(source.name, Path(main.name).parent)
        named = _fix_pack_paths(editor, source, target)
        if source is main:
            result.unlisted_packs = [each for each in packs if real_path(each) not in named]
            if result.unlisted_packs and not named:
                editor.add(None, {"packs": [relative_path(out, each) for each in packs]})
                result.unlisted_packs = []
        if source is main or editor.changed or real_path(target) != real_path(Path(source.name)):
            result.files[target] = editor.text()
    return result


def _is_empty(room: Room, level: Level, draft: Draft) -> bool:
    """A room with any contents field, even `monsters: none`, is not empty."""
    placed = [each.square for each in level.features] + [each.square for each in level.traps]
    return _CONTENTS.isdisjoint(draft.source_map.node(room).keys) and set(room.squares).isdisjoint(placed)


def _fix_pack_paths(editor: YamlEditor, source: Source, target: Path) -> list[Path]:
    """Rewrite the pack paths that would break at `target`. Returns all the packs that the file names."""
    fields = editor.root.value if isinstance(editor.root, yaml.MappingNode) else []
    given = [value for key, value in fields if key.value == "packs"]
    nodes = [
        node for each in given for node in (each.value if isinstance(each, yaml.SequenceNode) else [each]) if node.value
    ]
    paths = [
        real_path(resolve_ignoring_case(Path(source.name).parent, node.value.replace("\\", "/"))) for node in nodes
    ]
    for node, path in zip(nodes, paths, strict=True):
        if real_path(resolve_ignoring_case(target.parent, node.value.replace("\\", "/"))) != path:
            editor.rewrite(node, relative_path(target, path))
    return paths
