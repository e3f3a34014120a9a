"""Conditions that lie on a square, such as a web or a pool of burning oil."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Spot
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.effect_sources import Cause, cause_of
from tenfoot_engine.rules.effects import resolve


def lay(state: State, spot: Spot, condition_id: str, until: int, cause: Cause | None = None) -> None:
    referee, zone = state.referee, Effect(state.book.conditions[condition_id], until)
    if cause is not None:
        zone.origin, zone.level = cause.origin, cause.level
    state.dungeons.zones.setdefault(spot.index, []).append(zone)
    referee.next_expiry = min(referee.next_expiry, until)
    referee.tell(messages.ZONE_LAID, condition_id)


def step_into(state: State, spot: Spot) -> None:
    for zone in state.dungeons.zones.get(spot.index, []):
        state.referee.tell(messages.ZONE_ENTERED, zone.condition.id)
    catch(state, spot, list(state.party.living()))


def catch(state: State, spot: Spot, comers: list[Creature]) -> None:
    """Let whatever lies on a square do its work on those who have come there."""
    referee = state.referee
    for zone in state.dungeons.zones.get(spot.index, []):
        for comer in comers:
            resolve(referee, zone.condition.mechanics.on_enter, comer, cause_of(zone, referee.stream("exploration")))


def silent(state: State) -> bool:
    return any("speaking" in zone.condition.mechanics.prevents for zone in _underfoot(state))


def sheltered(state: State) -> bool:
    """Inside a wall, or in a room whose every door is sealed."""
    if any("shelters" in zone.condition.mechanics.traits for zone in _underfoot(state)):
        return True
    chamber, doors = state.here().chamber, state.dungeons.doors
    if chamber is None or any(spot.entrance or spot.link for spot in chamber.spots):
        return False
    exits = [way for spot in chamber.spots for way in spot.ways if state.atlas.spots[way.to].chamber is not chamber]
    now = state.referee.round
    return bool(exits) and all(way.door != NO_DOOR and doors[way.door].sealed_until > now for way in exits)


def _underfoot(state: State) -> list[Effect]:
    return [] if state.spot is None else state.dungeons.zones.get(state.spot.index, [])
