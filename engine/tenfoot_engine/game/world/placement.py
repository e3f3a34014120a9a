"""Setting the party's position. Traps and monsters at the destination are handled in `explore.movement`."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import Spot
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.experience import settle_up
from tenfoot_engine.game.world.provisions import end_deprivation
from tenfoot_engine.game.world.sight import look_around
from tenfoot_engine.model.story import TOWN


def relocate(state: State, square: Spot, via: str) -> None:
    referee, before = state.referee, state.spot
    if before is None:
        state.party.set_out_with = state.party.value(state.book)
    state.spot, state.came_from, state.mode = square, None, "exploring"
    if before is None or before.chamber is not square.chamber:
        state.cornered = state.residents_waiting = False
    state.dungeons.walked[square.index] = True
    referee.scene = square.scene
    _swing_shut(state)
    if before is None or before.dungeon is not square.dungeon:
        referee.tell(messages.DUNGEON_ENTERED, square.dungeon.id, via)
    if before is None or before.level is not square.level:
        referee.tell(messages.LEVEL_ENTERED, square.dungeon.id, square.level.number, via)
    if square.chamber is not None and (before is None or before.chamber is not square.chamber):
        referee.tell(messages.ROOM_ENTERED, square.chamber.id)
    look_around(state)


def come_home(state: State) -> None:
    away = state.spot is not None
    state.spot, state.came_from, state.mode = None, None, "town"
    state.party.odometer, state.cornered, state.residents_waiting = 0, False, False
    state.referee.scene = TOWN
    _swing_shut(state)
    state.referee.tell(messages.TOWN_ENTERED, TOWN)
    for member in state.party.living():
        end_deprivation(state, member)
    if away:
        settle_up(state)


def _swing_shut(state: State) -> None:
    dungeons = state.dungeons
    if not dungeons.ajar:
        return
    for doorway in list(dungeons.ajar):
        if state.spot not in doorway.near and not dungeons.doors[doorway.index].wedged:
            dungeons.ajar.remove(doorway)
            dungeons.doors[doorway.index].open = False
            state.referee.tell(messages.DOOR_SWUNG_SHUT, doorway.door.id)
