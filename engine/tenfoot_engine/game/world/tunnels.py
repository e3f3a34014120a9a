"""Ways that magic opens through walls."""

from typing import Final

from tenfoot_engine.game.events.exploring import TunnelOpened
from tenfoot_engine.game.events.magic import NoEffect
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.game.state.game_state import State, Tunnel
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction

_MAX_SQUARES: Final = 1_000


def dig_tunnel(state: State, feet: int, direction: Direction, until: int) -> None:
    """It goes through rock and doors to the first open floor. A gated door stops it."""
    start, referee = state.square, state.referee
    end = None if start is None or start.outdoors else _far_side(state, start, direction, feet)
    if start is None or end is None:
        referee.emit(NoEffect())
        return
    tunnels = [each for each in state.dungeons.tunnels if each.until > referee.round]
    state.dungeons.tunnels = [*tunnels, Tunnel(start.index, end.index, until)]
    referee.emit(TunnelOpened(direction))


def _far_side(state: State, start: Square, direction: Direction, feet: int) -> Square | None:
    floor, doorways = state.dungeon_map.levels[start.dungeon.id, start.level.number], state.dungeon_map.doorways
    across, down = DIRECTION_OFFSETS[direction]
    way = start.way(direction)
    for steps in range(1, min(feet // state.book.square_feet, _MAX_SQUARES) + 2):
        square = floor.get((start.x + across * steps, start.y + down * steps))
        if way is not None and way.door != NO_DOOR and doorways[way.door].door.gate is not None:
            return None
        if square is not None and not _is_solid(state, square):
            return None if steps == 1 and way is not None and state.dungeons.is_open(way) else square
        way = None if square is None else square.way(direction)
    return None


def _is_solid(state: State, square: Square) -> bool:
    doors = [state.dungeon_map.doorways[way.door].door for way in square.ways if way.door != NO_DOOR]
    kind = None if square.terrain is None else state.terrain_kind(square.terrain)
    rock = kind is not None and kind.blocks_sight and kind.gate is not None
    return rock or any((square.x, square.y) in door.squares for door in doors)


def tunnel_end(state: State, here: Square, direction: Direction) -> Square | None:
    """Where a tunnel that is open on that side comes out."""
    for tunnel in state.dungeons.tunnels:
        if tunnel.until > state.referee.round and here.index in (tunnel.start, tunnel.end):
            end = state.dungeon_map.squares[tunnel.start + tunnel.end - here.index]
            steps = abs(end.x - here.x) + abs(end.y - here.y)
            if ((end.x - here.x) // steps, (end.y - here.y) // steps) == DIRECTION_OFFSETS[direction]:
                return end
    return None
