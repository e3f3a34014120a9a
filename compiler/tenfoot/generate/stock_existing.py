"""Stocks the empty rooms of an author's own adventure."""

from collections import Counter
from dataclasses import dataclass, field

from tenfoot.formats.document import as_yaml, inline_yaml
from tenfoot.generate.stocking import RoomStocker
from tenfoot.language.draft import Draft
from tenfoot.syntax.findings import Edit
from tenfoot_engine.model.dungeon import Level, Room
from tenfoot_engine.model.module import Module

_CONTENTS = {"monsters", "treasure", "trap", "notes"}


@dataclass
class StockingResult:
    edits: list[Edit] = field(default_factory=list)
    rooms: set[str] = field(default_factory=set)  # those that were given something
    kind_counts: Counter[str] = field(default_factory=Counter)  # how many rooms came out as each kind
    skipped_rooms: list[str] = field(default_factory=list)  # rooms skipped because they have a YAML anchor


def stock_empty_rooms(draft: Draft, module: Module, seed: int) -> StockingResult:
    result = StockingResult()
    for level in module.levels:
        stocker = RoomStocker(draft.world, module, level.number, seed)
        for room in (room for room in level.rooms if _is_empty(room, level, draft)):
            node, (kind, fields) = draft.source_map.node(room), stocker.roll_contents(room.id)
            text = inline_yaml(fields) if node.style else as_yaml(fields, indent=node.span.column - 1)
            edit = node.edit_to_append_fields("\n".join(filter(None, text.splitlines())))
            if edit is None:
                result.skipped_rooms.append(room.id)
                continue
            result.kind_counts[kind] += 1
            if fields:
                result.edits.append(edit)
                result.rooms.add(room.id)
    return result


def _is_empty(room: Room, level: Level, draft: Draft) -> bool:
    """A room with any contents field, even `monsters: none`, is not empty."""
    placed = [each.square for each in level.features] + [each.square for each in level.traps]
    return _CONTENTS.isdisjoint(draft.source_map.node(room).keys) and set(room.squares).isdisjoint(placed)
