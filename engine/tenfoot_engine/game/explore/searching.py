"""Searching a square for secret doors, traps and construction tricks."""

from tenfoot_engine.game.commands import Search
from tenfoot_engine.game.events.exploring import SearchFoundNothing, SecretDoorFound, TrapFound, TrickFound
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.maps.dungeon_map import PlacedTrap, Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import discover_door, require_light
from tenfoot_engine.game.world.skills import try_skill, use_only_attempt
from tenfoot_engine.model.skills import ROOM_TRAPS, SECRET_DOORS
from tenfoot_engine.rules.characters import Character


def search(state: State, command: Search) -> None:
    searcher, referee = state.party.able_member(command.character_id), state.referee
    require_light(state, searcher, or_dark_sight=True)
    use_only_attempt(state, searcher, command.kind, state.here().key)
    find = {SECRET_DOORS: _find_doors, ROOM_TRAPS: _find_traps, "construction": _find_tricks}[command.kind]
    # Roll even if there is nothing to find, so that the roll reveals nothing.
    if not (try_skill(state, searcher, command.kind) and find(state, searcher)):
        referee.emit(SearchFoundNothing(searcher, command.kind))
    spend_turn(state)


def _find_doors(state: State, searcher: Character) -> bool:
    hidden = [way for way in state.here().ways if state.dungeons.has_hidden_door(way)]
    for way in hidden:
        discover_door(state, state.dungeon_map.doorways[way.door])
        state.referee.emit(SecretDoorFound(searcher, way.direction))
    return bool(hidden)


def _find_tricks(state: State, searcher: Character) -> bool:
    hidden = [trick.id for trick in state.here().tricks if trick.id not in state.dungeons.tricks_found]
    for feature_id in hidden:
        state.dungeons.tricks_found.add(feature_id)
        state.referee.emit(TrickFound(searcher, feature_id))
    return bool(hidden)


def _find_traps(state: State, searcher: Character) -> bool:
    """Find traps on this square, its room and its doors, and on adjacent squares (as if probing with a pole)."""
    here, dungeons = state.here(), state.dungeons
    traps = [(trap, "") for trap in _traps_at(here)]
    for way in here.ways:
        if dungeons.is_open(way):
            traps += [(trap, way.direction) for trap in _traps_at(state.dungeon_map.squares[way.to])]
        if dungeons.has_known_door(way):
            traps.append((state.dungeon_map.doorways[way.door].trap, way.direction))
    found = False
    for trap, direction in traps:
        if trap is not None and trap.id not in dungeons.traps_found and trap.id not in dungeons.traps_spent:
            dungeons.traps_found.add(trap.id)
            state.referee.emit(TrapFound(trap, searcher, direction))
            found = True
    return found


def _traps_at(square: Square) -> list[PlacedTrap | None]:
    return [square.trap, None if square.room is None else square.room.trap]
