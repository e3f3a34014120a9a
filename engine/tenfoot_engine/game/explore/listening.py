"""Listening at doors."""

from tenfoot_engine.game.commands import ListenAtDoor
from tenfoot_engine.game.events.exploring import Heard, HeardNothing
from tenfoot_engine.game.explore.doors import known_door
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.refusals.exploring import AlreadyListened
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.game.world.skills import try_skill, use_only_attempt
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.model.skills import LISTEN


def listen_at_door(state: State, command: ListenAtDoor) -> None:
    """A failed roll, an empty room and a room of undead all give the same result."""
    listener = state.party.able_member(command.character_id)
    doorway = known_door(state, command.direction)
    require_light(state, listener, or_dark_sight=True)
    use_only_attempt(state, listener, LISTEN, doorway.key, AlreadyListened)
    heard: list[str] = []
    if try_skill(state, listener, LISTEN):
        beyond = [square.room for square in doorway.adjacent_squares if square.room is not state.here().room]
        heard = [room.id for room in beyond if room is not None and _has_audible_monsters(state, room)]
    for room_id in heard:
        state.dungeons.residents[room_id].heard = True
    state.referee.emit((Heard if heard else HeardNothing)(listener, command.direction))


def _has_audible_monsters(state: State, room: PlacedRoom) -> bool:
    noiseless = state.book.rules.exploring.noiseless
    foes = [foe for group in residents_of(state, room) for foe in group.foes]
    return any(not foe.has_any_tag(noiseless) for foe in foes)
