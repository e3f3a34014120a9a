"""Imports an osrlib level."""

import re
from typing import cast

from tenfoot.formats.document import Fields, one_or_list
from tenfoot.formats.json_source import import_error
from tenfoot.formats.map_builder import LevelGeometry, MapLayout, build_layout, edge_between
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import import_stocking, import_story
from tenfoot.formats.osrlib.import_context import ImportContext, LevelKey, edge_at, is_number
from tenfoot.language.lower.floor_plan import DOOR, SECRET_DOOR, neighbours
from tenfoot_engine.model.geometry import Direction, Edge, Square

DEFAULT_FEATURE_NAMES = {
    "treasure_cache": "Treasure",
    "construction_trick": "Trick of construction",
    "custom": "Feature",
}
_MAX_NAME_LENGTH = 70
_ROOM_LABEL = re.compile(r"[A-Za-z]{0,2}[0-9]{1,3}[A-Za-z]?|[A-Za-z]")


class LevelReader:
    def __init__(self, context: ImportContext, level_key: LevelKey) -> None:
        self._context, self._level_key, self._level = context, level_key, context.levels[level_key]
        self._title = f"{level_key[0]} level {level_key[1]}"

    def read(self) -> Fields:
        level, context = self._level, self._context
        ways = self._passable_edges()
        doors = {edge: self._door(edge, way) for edge, way in sorted(ways.items()) if way.kind == "door"}
        areas = {int(area.id) if is_number(area.id) else next(context.spare_numbers): area for area in level.areas}
        geometry = self._build_geometry(ways, areas)
        for edge, door in doors.items():
            plain = door.keys() <= {"secret"} and not context.has_door_id(self._level_key, edge)
            glyph = SECRET_DOOR if "secret" in door else DOOR
            geometry.doors[edge] = glyph if plain else ""
        layout = build_layout(geometry)
        links = {
            context.link_ids[self._level_key, each.position]: self._link(each, layout) for each in self._transitions()
        }
        features = self._features(layout)
        return Fields(
            level.span,
            map=layout.map,
            wandering=import_stocking.import_wandering(context, level.wandering, self._title),
            rooms={self._room_id(area): self._room(area, number, layout) for number, area in areas.items()},
            doors={
                context.door_id(self._level_key, edge): Fields(doors[edge].span, {"at": at} | doors[edge])
                for edge, at in layout.doors.items()
            },
            links=links,
            features=features,
            notes=level.guidance,
        )

    def _room_id(self, area: osr.Area) -> str:
        return self._context.room_ids[self._level_key, area.id]

    def _passable_edges(self) -> dict[Edge, osr.Edge]:
        """The open edges and doors. Any edge that is not listed is a wall."""
        level, ways = self._level, {}
        for key, way in level.edges.items():
            found = osr.EDGE_KEY.fullmatch(key)
            if not found:
                raise import_error(way.span, f"`{key}` is not an edge", "write it like `3,0:west`")
            edge = edge_at(int(found[1]), int(found[2]), cast(Direction, found[3]))
            if way.kind != "wall" and all(0 <= x < level.width and 0 <= y < level.height for x, y in edge):
                ways[edge] = way
            elif way.kind != "wall":
                self._context.note_loss("a way that leads off the grid is a wall", f"{self._title} {key}", way)
        return ways

    def _build_geometry(self, ways: dict[Edge, osr.Edge], areas: dict[int, osr.Area]) -> LevelGeometry:
        level = self._level
        features = [*level.features, *(feature for area in level.areas for feature in area.features)]
        squares = [each.position for each in level.transitions] + [each.cell for each in features if each.cell]
        squares += self._context.arrivals.get(self._level_key, [])
        rooms: dict[int, list[Square]] = {}
        room_squares: set[Square] = set()
        for number, area in areas.items():
            rooms[number] = [cell for cell in dict.fromkeys(area.cells) if cell not in room_squares]
            if not rooms[number]:  # entirely inside earlier areas, so it takes its squares from them
                rooms = {n: [cell for cell in cells if cell not in area.cells] or cells for n, cells in rooms.items()}
                rooms[number] = area.cells
                self._context.note_loss("an area within another takes its squares from it", self._room_id(area), area)
            if len(rooms[number]) < len(set(area.cells)):
                self._context.note_loss("a square in two areas belongs to the first", self._room_id(area), area)
            room_squares.update(area.cells)
        floor = {square for edge in ways for square in edge}.union(
            room_squares, squares, filter(None, [level.entrance])
        )
        floor = floor or {(0, 0)}
        touching = {edge_between(one, other) for one in floor for other in neighbours(one) if other in floor}
        return LevelGeometry(
            floor, self._entrance(), walls=touching - ways.keys(), rooms=rooms, reserved_squares=squares
        )

    def _entrance(self) -> Square | None:
        levels = [level for (dungeon, _), level in self._context.levels.items() if dungeon == self._level_key[0]]
        first = next((level for level in levels if level.entrance), None)
        if self._level.entrance and self._level is not first:
            self._context.note_loss(
                "a dungeon has one way in from town, so a second is left out", self._title, self._level
            )
        return self._level.entrance if self._level is first else None

    def _door(self, edge: Edge, way: osr.Edge) -> Fields:
        door = way.door or osr.Door()
        gate = import_story.import_gate(self._context, door.requires, f"{self._title} at {edge[1][0]},{edge[1][1]}")
        plain = {"secret": door.kind == "secret", "stuck": door.stuck, "locked": door.locked, "open": door.starts_open}
        return Fields(way.span, plain | gate)

    def _room(self, area: osr.Area, number: int, layout: MapLayout) -> Fields:
        context, room_id, encounter = self._context, self._room_id(area), area.encounter
        label = area.id if _ROOM_LABEL.fullmatch(area.id) and not is_number(area.id) else number
        usual = (
            number if layout.rooms[number] == number or room_id == str(number) else self._level.areas.index(area) + 1
        )
        loose = [
            phrase
            for each in area.features
            if _is_room_treasure(each)
            for phrase in import_stocking.import_cache(context, each, room_id)
        ]
        if area.trap and area.trap.trigger == "open":
            context.note_loss("a trap on opening a room's door springs on entering the room", room_id, area.trap)
        bands = [import_story.monster_group_phrase(context, each) for each in encounter.monsters] if encounter else []
        return Fields(
            area.span,
            at=layout.rooms[number],
            label=None if label == usual else label,
            name=area.name or f"Area {label}",
            description=area.description,
            monsters=one_or_list(bands),
            stance=encounter and encounter.stance,
            aware=encounter and encounter.aware,
            alignment=encounter and encounter.alignment,
            treasure=one_or_list(loose + import_stocking.import_rolled_treasure(context, area)),
            trap=import_stocking.import_trap(context, area.trap, room_id),
        )

    def _transitions(self) -> list[osr.Transition]:
        kept: dict[Square, osr.Transition] = {}
        for each in self._level.transitions:
            if kept.setdefault(each.position, each) is not each:
                self._context.note_loss("a square has one link, so a second is left out", self._title, each)
        return list(kept.values())

    def _link(self, theirs: osr.Transition, layout: MapLayout) -> Fields:
        context, level_key = self._context, (theirs.to_dungeon_id, theirs.to_level_number)
        link_id = context.link_ids[self._level_key, theirs.position]
        kind, _, way = theirs.kind.partition("_")
        if theirs.side:
            context.note_loss(
                "a passage is taken from its square, and not by walking through one side", link_id, theirs
            )
        return Fields(
            theirs.span,
            {
                "at": layout.mark_square(theirs.position),
                "kind": None if kind == "stairs" else kind,
                "name": f"Stairs {way}" if way else None,
                "to": context.link_ids.get((level_key, theirs.to_position))
                or context.position(level_key, theirs.to_position),
            }
            | import_story.import_gate(context, theirs.requires, link_id),
        )

    def _features(self, layout: MapLayout) -> dict[str, Fields]:
        context, level, features = self._context, self._level, {}
        owned: list[tuple[osr.Feature, str]] = [(each, "") for each in level.features]
        owned += [
            (each, self._room_id(area)) for area in level.areas for each in area.features if not _is_room_treasure(each)
        ]
        for theirs, room_id in owned:
            if not (theirs.cell or room_id):
                context.note_loss("a feature with no square and no area is left out", theirs.id, theirs)
                continue
            feature_id = context.feature_ids.claim(theirs.id, *context.prefixed_ids(self._level_key, theirs.id))
            brief = 0 < len(theirs.description) <= _MAX_NAME_LENGTH and "\n" not in theirs.description
            trick = theirs.kind == "construction_trick"
            treasure = import_stocking.import_cache(context, theirs, feature_id)
            if trick and (treasure or theirs.trap):
                context.note_loss(
                    "a trick of construction with treasure or a trap is an ordinary feature", feature_id, theirs
                )
            in_room = int(room_id) if is_number(room_id) else room_id
            features[feature_id] = Fields(
                theirs.span,
                at=layout.mark_square(theirs.cell) if theirs.cell else in_room,
                name=theirs.description if brief else DEFAULT_FEATURE_NAMES[theirs.kind],
                description=None if brief else theirs.description,
                trick=trick and not (treasure or theirs.trap),
                treasure=one_or_list(treasure),
                trap=import_stocking.import_trap(context, theirs.trap, feature_id),
            )
        return features


def _is_room_treasure(feature: osr.Feature) -> bool:
    """A cache with no description, square or trap is imported as the room's own treasure."""
    return feature.kind == "treasure_cache" and not (feature.description or feature.cell or feature.trap)
