"""Conditions that cover a square, such as a web or a pool of burning oil."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Spot
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.effect_sources import Cause, cause_of
from tenfoot_engine.rules.effects import resolve


def lay(state: State, square: Spot, condition_id: str, until: int, cause: Cause | None = None) -> None:
    referee, zone = state.referee, Effect(state.book.conditions[condition_id], until)
    if cause is not None:
        zone.origin, zone.level = cause.origin, cause.level
    state.dungeons.zones.setdefault(square.index, []).append(zone)
    referee.next_expiry = min(referee.next_expiry, until)
    referee.tell(messages.ZONE_LAID, condition_id)


def step_into(state: State, square: Spot) -> None:
    for zone in state.dungeons.zones.get(square.index, []):
        state.referee.tell(messages.ZONE_ENTERED, zone.condition.id)
    catch(state, square, list(state.party.living()))


def catch(state: State, square: Spot, entrants: list[Creature]) -> None:
    """Apply a square's area effects to the creatures that have entered it."""
    referee = state.referee
    for zone in state.dungeons.zones.get(square.index, []):
        for entrant in entrants:
            resolve(referee, zone.condition.mechanics.on_enter, entrant, cause_of(zone, referee.stream("exploration")))


def silent(state: State) -> bool:
    return any("speaking" in zone.condition.mechanics.prevents for zone in _underfoot(state))


def sheltered(state: State) -> bool:
    """Whether the party is inside a sheltering effect such as a magic wall, or in a room with every door sealed."""
    if any("shelters" in zone.condition.mechanics.traits for zone in _underfoot(state)):
        return True
    room, doors = state.here().chamber, state.dungeons.doors
    if room is None or any(square.entrance or square.link for square in room.spots):
        return False
    exits = [way for square in room.spots for way in square.ways if state.atlas.spots[way.to].chamber is not room]
    now = state.referee.round
    return bool(exits) and all(way.door != NO_DOOR and doors[way.door].sealed_until > now for way in exits)


def _underfoot(state: State) -> list[Effect]:
    return [] if state.spot is None else state.dungeons.zones.get(state.spot.index, [])
