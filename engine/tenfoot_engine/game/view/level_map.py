"""The view of the party's current level: what the party has seen, or all of it for the referee."""

from tenfoot_engine.game.commands import PILE
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square, Way
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view.records import GoodsView, Label, Passage, PlaceView, SquareView
from tenfoot_engine.game.world.sight import is_lit
from tenfoot_engine.game.world.terrain import terrain_name
from tenfoot_engine.model.dungeon import FLOOR, Terrain


def place_view(state: State, pile: GoodsView | None, reveal_all: bool) -> PlaceView:
    here, dungeons = state.here(), state.dungeons
    level = here.level
    floor = [here] if here.outdoors else state.dungeon_map.levels[here.dungeon.id, level.number].values()
    squares = [square for square in floor if reveal_all or dungeons.seen[square.index]]
    entered = {square.room.id for square in squares if square.room and (reveal_all or dungeons.walked[square.index])}
    return PlaceView(
        dungeon=Label(here.dungeon.id, here.dungeon.name, here.dungeon.description),
        level=level.number,
        x=here.x,
        y=here.y,
        facing=state.facing,
        lit=is_lit(state),
        thin_walls=bool(level.walls) or not all(door.squares for door in level.doors),
        squares=tuple(_square_view(state, square, entered, reveal_all) for square in squares),
        rooms=tuple(
            Label(room.id, room.name, room.read_aloud or room.description) for room in level.rooms if room.id in entered
        ),
        pile=pile,
    )


def _square_view(state: State, square: Square, entered: set[str], reveal_all: bool) -> SquareView:
    dungeons, link = state.dungeons, square.link
    features = square.features + [trick for trick in square.tricks if reveal_all or trick.id in dungeons.tricks_found]
    treasure = [PILE] if square.index in dungeons.piles else []
    treasure += [cache.id for cache in square.caches if dungeons.has_treasure(cache)]
    doors = [state.dungeon_map.doorways[way.door].door for way in square.ways if way.door != NO_DOOR]
    traps = [square.trap, *(cache.trap for cache in square.caches)]
    if square.room and (square.x, square.y) == square.room.definition.centre:
        traps.append(square.room.trap)
    live = [trap.id for trap in traps if trap and trap.id not in dungeons.traps_spent]
    return SquareView(
        x=square.x,
        y=square.y,
        walked=dungeons.walked[square.index],
        ways={way.direction: kind for way in square.ways if (kind := _passage(state, way, reveal_all))},
        doors={way.direction: label for way in square.ways if (label := _door_label(state, way, reveal_all))},
        room=square.room.id if square.room and square.room.id in entered else None,
        entrance=square.entrance,
        doorway=any((square.x, square.y) in door.squares for door in doors),
        link=link.kind if link else None,
        link_rises=link is not None and link.kind in ("stairs", "ladder") and link.to.level < square.level.number,
        link_label=Label("", link.name, link.description) if link else None,
        features=tuple(Label(feature.id, feature.name, feature.description) for feature in features),
        treasure=tuple(treasure),
        trap=any(reveal_all or trap_id in dungeons.traps_found for trap_id in live),
        terrain=None if square.terrain is None else _terrain_label(state, square.terrain),
    )


def _terrain_label(state: State, terrain: Terrain) -> Label | None:
    kind = state.terrain_kind(terrain)
    return None if kind.id == FLOOR else Label(kind.like, terrain_name(state, terrain))


def _door_label(state: State, way: Way, reveal_all: bool) -> Label | None:
    if way.door == NO_DOOR or _passage(state, way, reveal_all) is None:
        return None
    door = state.dungeon_map.doorways[way.door].door
    return Label(way.direction, door.name, door.description) if door.name or door.description else None


def _passage(state: State, way: Way, reveal_all: bool) -> Passage | None:
    if way.door == NO_DOOR:
        return "open"
    door = state.dungeons.doors[way.door]
    if not door.known:
        return "secret_door" if reveal_all else None
    # Only an adjacent door is shown open, so the players must go and see what a lever did to a distant one.
    return (
        "open_door"
        if door.open and (reveal_all or state.square in state.dungeon_map.doorways[way.door].adjacent_squares)
        else "door"
    )
