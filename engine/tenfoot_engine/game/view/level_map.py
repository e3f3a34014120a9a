"""The party's level: as it has been seen, or laid bare."""

from tenfoot_engine.game.commands import PILE
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Spot, Way
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view.records import GoodsView, Label, Passage, PlaceView, SquareView
from tenfoot_engine.game.world.sight import lit


def place(state: State, pile: GoodsView | None, bare: bool) -> PlaceView:
    here, dungeons = state.here(), state.dungeons
    level = here.level
    floor = state.atlas.levels[here.dungeon.id, level.number].values()
    spots = [spot for spot in floor if bare or dungeons.seen[spot.index]]
    entered = {spot.chamber.id for spot in spots if spot.chamber and (bare or dungeons.walked[spot.index])}
    return PlaceView(
        dungeon=Label(here.dungeon.id, here.dungeon.name, here.dungeon.description),
        level=level.number,
        x=here.x,
        y=here.y,
        facing=state.facing,
        lit=lit(state),
        thin_walls=bool(level.walls) or not all(door.squares for door in level.doors),
        squares=tuple(_square(state, spot, entered, bare) for spot in spots),
        rooms=tuple(Label(room.id, room.name, room.description) for room in level.rooms if room.id in entered),
        pile=pile,
    )


def _square(state: State, spot: Spot, entered: set[str], bare: bool) -> SquareView:
    dungeons, link = state.dungeons, spot.link
    features = spot.features + [trick for trick in spot.tricks if bare or trick.id in dungeons.tricks_found]
    treasure = [PILE] if spot.index in dungeons.piles else []
    treasure += [cache.id for cache in spot.caches if dungeons.has_treasure(cache)]
    doors = [state.atlas.doorways[way.door].door for way in spot.ways if way.door != NO_DOOR]
    snares = [spot.snare, *(cache.snare for cache in spot.caches)]
    if spot.chamber and (spot.x, spot.y) == spot.chamber.room.centre:
        snares.append(spot.chamber.snare)
    live = [snare.id for snare in snares if snare and snare.id not in dungeons.traps_spent]
    return SquareView(
        x=spot.x,
        y=spot.y,
        walked=dungeons.walked[spot.index],
        ways={way.direction: kind for way in spot.ways if (kind := _passage(state, way, bare))},
        doors={way.direction: label for way in spot.ways if (label := _door_label(state, way, bare))},
        room=spot.chamber.id if spot.chamber and spot.chamber.id in entered else None,
        entrance=spot.entrance,
        doorway=any((spot.x, spot.y) in door.squares for door in doors),
        link=link.kind if link else None,
        link_rises=link is not None and link.kind in ("stairs", "ladder") and link.to.level < spot.level.number,
        link_label=Label("", link.name, link.description) if link else None,
        features=tuple(Label(feature.id, feature.name, feature.description) for feature in features),
        treasure=tuple(treasure),
        trap=any(bare or snare_id in dungeons.traps_found for snare_id in live),
    )


def _door_label(state: State, way: Way, bare: bool) -> Label | None:
    if way.door == NO_DOOR or _passage(state, way, bare) is None:
        return None
    door = state.atlas.doorways[way.door].door
    return Label(way.direction, door.name, door.description) if door.name or door.description else None


def _passage(state: State, way: Way, bare: bool) -> Passage | None:
    if way.door == NO_DOOR:
        return "open"
    door = state.dungeons.doors[way.door]
    if not door.known:
        return "secret_door" if bare else None
    # What a lever has done to a door far away is for the party to go and see.
    return "open_door" if door.open and (bare or state.spot in state.atlas.doorways[way.door].near) else "door"
