"""Listening at doors."""

from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.commands import ListenAtDoor
from tenfoot_engine.game.explore.doors import known_door
from tenfoot_engine.game.state.dungeon_map import Chamber
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.game.world.skills import take_only_try, try_skill
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.model.skills import LISTEN


def listen_at_door(state: State, command: ListenAtDoor) -> None:
    """A failed roll, an empty room and a room of undead all give the same result."""
    listener = state.party.actor(command.character_id)
    doorway = known_door(state, command.direction)
    require_light(state, listener, or_dark_sight=True)
    take_only_try(state, listener, LISTEN, doorway.key, refusals.ALREADY_LISTENED)
    heard: list[str] = []
    if try_skill(state, listener, LISTEN):
        beyond = [square.chamber for square in doorway.near if square.chamber is not state.here().chamber]
        heard = [room.id for room in beyond if room is not None and _noisy(state, room)]
    state.dungeons.overheard.update(heard)
    state.referee.tell(messages.HEARD if heard else messages.HEARD_NOTHING, listener, command.direction)


def _noisy(state: State, room: Chamber) -> bool:
    noiseless = state.book.rules.exploring.noiseless
    foes = [foe for group in residents_of(state, room) for foe in group.foes]
    return any(not foe.tagged(noiseless) for foe in foes)
