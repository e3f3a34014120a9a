"""Conditions that cover a square, such as a web or a pool of burning oil."""

from tenfoot_engine.game.events.exploring import ZoneCreated, ZoneEntered
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.creatures import ActiveCondition, Creature
from tenfoot_engine.rules.effect_sources import EffectSource, source_of_condition
from tenfoot_engine.rules.effects import apply_effects


def add_zone(state: State, square: Square, condition_id: str, until: int, cause: EffectSource | None = None) -> None:
    referee, zone = state.referee, ActiveCondition(state.book.conditions[condition_id], until, condition_id)
    if cause is not None:
        zone.origin, zone.level = cause.origin, cause.level
    state.dungeons.zones.setdefault(square.index, []).append(zone)
    referee.next_expiry = min(referee.next_expiry, until)
    referee.emit(ZoneCreated(condition_id))


def enter_zones(state: State, square: Square) -> None:
    for zone in state.dungeons.zones.get(square.index, []):
        state.referee.emit(ZoneEntered(zone.condition.id))
    apply_zones(state, square, list(state.party.living()))


def apply_zones(state: State, square: Square, entrants: list[Creature]) -> None:
    """Apply a square's area effects to the creatures that have entered it."""
    referee = state.referee
    for zone in state.dungeons.zones.get(square.index, []):
        for entrant in entrants:
            apply_effects(
                referee,
                zone.condition.mechanics.on_enter,
                entrant,
                source_of_condition(zone, referee.stream("exploration")),
            )


def is_silenced(state: State) -> bool:
    return any("speaking" in zone.condition.mechanics.prevents for zone in _zones_here(state))


def is_sheltered(state: State) -> bool:
    """Whether the party is inside a sheltering effect such as a magic wall, or in a room with every door sealed."""
    if any("shelters" in zone.condition.mechanics.traits for zone in _zones_here(state)):
        return True
    room, doors = state.here().room, state.dungeons.doors
    if room is None or any(square.entrance or square.link for square in room.squares):
        return False
    exits = [
        way for square in room.squares for way in square.ways if state.dungeon_map.squares[way.to].room is not room
    ]
    now = state.referee.round
    return bool(exits) and all(way.door != NO_DOOR and doors[way.door].sealed_until > now for way in exits)


def _zones_here(state: State) -> list[ActiveCondition]:
    return [] if state.square is None else state.dungeons.zones.get(state.square.index, [])
