"""What the party can see."""

from tenfoot_engine.game.maps.dungeon_map import Doorway, Square, Way
from tenfoot_engine.game.refusals.exploring import RequiresLight
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.skills import ROOM_TRAPS
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError


def is_lit(state: State) -> bool:
    return state.party.light_radius() > 0 or _has_ambient_light(state)


def dark_sight_range(state: State, member: Character) -> int:
    feet = member.stats.infravision
    return 0 if feet and state.party.has_trait("utterly_dark") else feet


def require_light(state: State, looker: Character, or_dark_sight: bool = False) -> None:
    if "seeing" in looker.stats.prevented or not (is_lit(state) or (or_dark_sight and dark_sight_range(state, looker))):
        raise RefusalError(RequiresLight())


def mark_visible_squares(state: State) -> None:
    here, radius = state.here(), sight_radius(state)
    if state.dungeons.looked[here.index] < radius:
        look_around(state, here, radius)


def sight_radius(state: State) -> int:
    """In squares."""
    lit = state.here().lit and _has_ambient_light(state)
    feet = state.book.rules.battle.out_of_sight if lit else state.party.light_radius()
    if feet == 0:
        feet = max([dark_sight_range(state, member) for member in state.party.members if member.can_act], default=0)
    return feet // state.book.square_feet


def look_around(state: State, square: Square, radius: int) -> None:
    state.dungeons.looked[square.index] = radius
    state.dungeons.see(squares_in_sight(state, square, radius))


def squares_in_sight(state: State, square: Square, radius: int) -> list[int]:
    view = state.dungeon_map.visible_squares(square, radius)
    if not square.level_has_terrain:
        return view
    squares = [state.dungeon_map.squares[index] for index in view]
    opaque = {(e.x, e.y) for e in squares if e.terrain is not None and state.terrain_kind(e.terrain).blocks_sight}
    return [each.index for each in squares if opaque.isdisjoint(_between(square, each))] if opaque else view


def _between(one: Square, other: Square) -> list[tuple[int, int]]:
    """The squares on the straight line between two, without either."""
    across, down = other.x - one.x, other.y - one.y
    steps = max(abs(across), abs(down))
    return [(one.x + round(across * n / steps), one.y + round(down * n / steps)) for n in range(1, steps)]


def longest_view(state: State, limit: int) -> int:
    """In squares, up to `limit`: the length of the party's room, or of a clear straight line from its square."""
    here = state.here()
    longest = 1 if here.room is None else here.room.length
    for first in here.ways:
        length = 0
        way: Way | None = first
        while way is not None and state.dungeons.is_open(way) and length < limit:
            length += 1
            way = state.dungeon_map.squares[way.to].way(first.direction)
        longest = max(longest, length)
    return min(longest, limit)


def discover_door(state: State, doorway: Doorway) -> None:
    """Reveal a secret door. A trap on it could not be found before, so everyone may search again from either side."""
    dungeons = state.dungeons
    if not dungeons.doors[doorway.index].known:
        dungeons.doors[doorway.index].known = True
        dungeons.news += [square.index for square in doorway.adjacent_squares if dungeons.seen[square.index]]
        dungeons.attempts -= {
            (each.id, ROOM_TRAPS, square.key) for each in state.party.members for square in doorway.adjacent_squares
        }


def _has_ambient_light(state: State) -> bool:
    """Whether the square has its own light, and no magical darkness blocks it."""
    if not state.here().lit:
        return False
    for member in state.party.members:  # noqa: SIM110 - runs at every step, and a generator is too slow
        if member.stats.causes_darkness:
            return False
    return True


def is_within(state: State, one: Square, other: Square, feet: int) -> bool:
    """Whether a splash or a blast of that radius carries from one square to the other."""
    return one is other or other in squares_around(state, one, feet)


def squares_around(state: State, centre: Square, feet: int) -> list[Square]:
    """Those within a radius that no wall or shut door cuts off, the nearest first."""
    radius, found = feet // state.book.square_feet, {centre: 0}
    queue = [centre]
    for square in queue:
        for way in square.ways if found[square] < 2 * radius else []:
            beyond = state.dungeon_map.squares[way.to]
            near = max(abs(beyond.x - centre.x), abs(beyond.y - centre.y)) <= radius
            if near and beyond not in found and state.dungeons.is_open(way):
                found[beyond] = found[square] + 1
                queue.append(beyond)
    return queue
