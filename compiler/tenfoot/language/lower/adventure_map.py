"""The maps of all an adventure's levels: how they connect, and where each place is."""

import re
from collections.abc import Mapping
from itertools import pairwise

from tenfoot.language.lower.coordinate_map import ensure_list, room_areas
from tenfoot.language.lower.floor_plan import ENTRANCE, STAIRS_DOWN, STAIRS_UP
from tenfoot.language.lower.layout import LevelLayout
from tenfoot.language.schema import places as source
from tenfoot.language.schema.adventure import Adventure
from tenfoot.language.schema.coordinates import Position
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Link
from tenfoot_engine.model.geometry import Location, Square
from tenfoot_engine.model.overland import WILDERNESS

MAX_LEVEL_SQUARES = 250_000  # on one level, rock included
MAX_TOTAL_SQUARES = 1_000_000


class AdventureMap:
    def __init__(self, scope: Scope, adventure: Adventure, root: Node) -> None:
        dungeons, at = adventure.dungeons, root / "dungeons"
        self._scope, self._at, self._sites = scope, at, adventure.sites
        if not (dungeons or adventure.sites or adventure.wilderness or at.dropped or (root / "sites").dropped):
            scope.error("missing-field", at, "this adventure has no `dungeons`", "add one, with its `levels`")
        self._check_sizes(dungeons)
        self.layouts = {key: self._lay_out(key, dungeon, at / key) for key, dungeon in dungeons.items()}
        self._places: dict[str, Location] = {}
        all_layouts = [layout for levels in self.layouts.values() for layout in levels.values()]
        for layout in all_layouts:
            self._places |= {room_id: layout.locate(centre) for room_id, (centre, _) in layout.rooms.items()}
            for (kind, entry_id), squares in layout.squares.items():
                if kind == "links" and squares:
                    self._places[entry_id] = layout.locate(squares[0])
        self._places |= {key: Location(WILDERNESS, 1, site_square(n)) for n, key in enumerate(adventure.sites, 1)}
        complete = (
            bool(all_layouts) and not (at.dropped or adventure.sites) and all(map(self._has_all_levels, dungeons))
        )
        if complete and all(each.plan.usable and ENTRANCE not in each.plan.squares for each in all_layouts):
            remedy = (
                "draw @ where the party enters"
                if isinstance(all_layouts[0].level.map, str)
                else "give it an `entrance`"
            )
            scope.error("map", all_layouts[0].at / "map", "there is no way in from town", remedy)

    def find(self, place_id: str) -> Location | None:
        return self._places.get(place_id)

    def is_trick(self, feature_id: str) -> bool:
        features = (layout.level.features for levels in self.layouts.values() for layout in levels.values())
        holders: list[Mapping[str, source.SiteFeature]] = [*features, *(each.features for each in self._sites.values())]
        return any(each[feature_id].trick for each in holders if feature_id in each)

    def has_trap(self, entry_id: str) -> bool:
        for level in (layout.level for levels in self.layouts.values() for layout in levels.values()):
            holders = (level.rooms.get(entry_id), level.doors.get(entry_id), level.features.get(entry_id))
            if entry_id in level.traps or any(each and each.trap for each in holders):
                return True
        outdoors = (self._sites.get(entry_id), *(site.features.get(entry_id) for site in self._sites.values()))
        return any(each and each.trap for each in outdoors) or self._at.has_dropped_entries()

    def resolve_level(self, dungeon_id: str, number: int, at: Node) -> LevelLayout | None:
        found = self.layouts.get(dungeon_id, {}).get(number)
        if found is None and self._has_all_levels(dungeon_id):
            remedy = f"use one of: {', '.join(map(str, self.layouts[dungeon_id]))}"
            self._scope.error("unknown-reference", at, f"`{dungeon_id}` has no level {number}", remedy)
        return found

    def resolve_position(self, written: Position, at: Node, here: LevelLayout | None) -> Location | None:
        """An omitted dungeon or level defaults to the current one (`here`), or else to the only one."""
        dungeon_id = written.dungeon or (here.dungeon_id if here else next(iter(self.layouts), ""))
        if written.dungeon and not self._scope.resolve_kind(written.dungeon, at / "dungeon", "dungeon"):
            return None
        numbers = [here.number] if here and here.dungeon_id == dungeon_id else list(self.layouts.get(dungeon_id, ()))
        if (written.level is None and len(numbers) > 1) or not (written.dungeon or here or len(self.layouts) == 1):
            if not at.dropped:
                self._scope.error("missing-field", at, "this could be on several levels", "add `dungeon:` and `level:`")
            return None
        number = written.level if written.level is not None else next(iter(numbers), 0)
        layout, square = self.resolve_level(dungeon_id, number, at / "level"), (written.x, written.y)
        return layout.locate(square) if layout and not at.dropped and layout.check_on_floor([square], at) else None

    def _has_all_levels(self, dungeon_id: str) -> bool:
        levels = self._at / dungeon_id / "levels"
        return dungeon_id in self.layouts and not levels.dropped and len(self.layouts[dungeon_id]) == len(levels.keys)

    def _check_sizes(self, dungeons: dict[str, source.Dungeon]) -> None:
        """Runs before any map is built, so that a huge map is rejected quickly."""
        total = 0
        for dungeon_id, dungeon in dungeons.items():
            for key, level in dungeon.levels.items():
                size, span = _size(level), (self._at / dungeon_id / "levels" / key).key_span("map")
                total += size
                if size > MAX_LEVEL_SQUARES:
                    message = f"this map has {size:,} squares, and the most allowed is {MAX_LEVEL_SQUARES:,}"
                    raise self._scope.findings.fatal("too-large", span, message, "split the level")
                if total > MAX_TOTAL_SQUARES:
                    message = f"by here the maps have over {MAX_TOTAL_SQUARES:,} squares"
                    raise self._scope.findings.fatal("too-large", span, message, "split it into several adventures")

    def _lay_out(self, dungeon_id: str, dungeon: source.Dungeon, at: Node) -> dict[int, LevelLayout]:
        layouts: dict[int, LevelLayout] = {}
        for key, level in dungeon.levels.items():
            if not re.fullmatch("[0-9]{1,3}", key) or int(key) in layouts:
                message = f"`{key}` is not the number of a new level"
                self._scope.findings.error(
                    "bad-value", (at / "levels").key_span(key), message, "number the levels 1, 2, 3"
                )
                self._scope.findings.skipped_text += (at / "levels" / key).texts()
            else:
                layouts[int(key)] = LevelLayout(self._scope, dungeon_id, int(key), level, at / "levels" / key)
        layouts = dict(sorted(layouts.items()))
        if len(layouts) == len(at.entries("levels")) and not (at / "levels").dropped:
            _join_levels(list(layouts.values()))
        return layouts


def site_square(number: int) -> Square:
    """They are apart, so that no step leads from one to the next."""
    return 2 * number, 0


def _size(level: source.Level) -> int:
    areas = room_areas(level)
    sides = [side for door in level.doors.values() if not isinstance(door.at, str) for side in ensure_list(door.at)]
    drawn = 0
    if isinstance(level.map, str):
        drawn = len(level.map) - level.map.count("\n")
    else:
        areas, sides = areas + level.map.floor, sides + level.map.walls
    areas = areas + [
        area for each in level.terrain.values() if not isinstance(each.at, int | str) for area in ensure_list(each.at)
    ]
    return drawn + sum(area.width * area.height for area in areas) + sum(side.length for side in sides)


def _join_levels(layouts: list[LevelLayout]) -> None:
    """Check one dungeon's entrance, and join each level's only > to the next level's only <."""
    entrances = [(layout, square) for layout in layouts for square in layout.plan.squares.get(ENTRANCE, ())]
    for layout, square in entrances[1:]:
        layout.plan.report_error(square, "this dungeon already has a way in from town", "keep one @")
    for above, below in pairwise([None, *layouts, None]):
        downs = above.plan.squares.get(STAIRS_DOWN, []) if above else []
        ups = below.plan.squares.get(STAIRS_UP, []) if below else []
        if above and below and len(downs) == len(ups) == 1:
            top, foot = above.locate(downs[0]), below.locate(ups[0])
            above.stairs.append(Link(f"{above.dungeon_id}/{above.number}>", "stairs", top.square, foot))
            below.stairs.append(Link(f"{below.dungeon_id}/{below.number}<", "stairs", foot.square, top))
        elif all(layout.plan.usable for layout in (above, below) if layout):
            _report_unmatched_stairs(above, downs, ups, f"{STAIRS_UP} on the level below")
            _report_unmatched_stairs(below, ups, downs, f"{STAIRS_DOWN} on the level above")


def _report_unmatched_stairs(
    layout: LevelLayout | None, stairs: list[Square], others: list[Square], other: str
) -> None:
    if layout and len(stairs) > 1:
        remedy = "draw the others as letters, and list them under `links:`"
        layout.plan.report_error(stairs[1], "a level has only one flight of stairs drawn like this", remedy)
    elif layout and stairs and not others:
        layout.plan.report_error(stairs[0], f"these stairs have no {other} to lead to", "draw it, or use a link")
