"""Setting the party's position. Traps and monsters at the destination are handled in `explore.movement`."""

from tenfoot_engine.game.events.exploring import (
    DoorSwungShut,
    DungeonEntered,
    LevelEntered,
    RoomEntered,
    TownEntered,
    Via,
)
from tenfoot_engine.game.events.people import PersonSeen
from tenfoot_engine.game.maps.dungeon_map import Square, places_left
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.experience import award_trip_xp
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.provisions import end_deprivation
from tenfoot_engine.game.world.retainers import bury_retainers, pay_retainers
from tenfoot_engine.game.world.sight import mark_visible_squares
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.story.people import is_at_hand


def set_party_square(state: State, square: Square, via: Via) -> None:
    referee, before = state.referee, state.square
    if before is None:
        state.party.value_at_departure = state.party.carried_value(state.book)
    state.square, state.came_from, state.mode = square, None, "exploring"
    if before is None or before.room is not square.room:
        state.cornered = state.residents_waiting = False
    state.dungeons.walked[square.index] = True
    state.people.talking_to = ""
    referee.scene = square.scene
    if state.dungeons.ajar:
        swing_doors_shut(state)
    if state.adventure.watches_steps:
        _signal_leaving(state, before)
    if square.outdoors:
        state.journey.towards, state.journey.covered = "", 0
        if before is None or not before.outdoors:
            state.signal("entered", square.dungeon.id)
    elif before is None or before.dungeon is not square.dungeon:
        referee.emit(DungeonEntered(square.dungeon.id, via))
    if not square.outdoors and (before is None or before.level is not square.level):
        referee.emit(LevelEntered(square.dungeon.id, square.level.number, via))
    if square.room is not None and (before is None or before.room is not square.room):
        referee.emit(RoomEntered(square.room.id))
        if square.room.id in state.adventure.people_at:
            _see_bystanders(state, square.room.id)
    mark_visible_squares(state)


def return_to_town(state: State) -> None:
    before = state.square
    state.square, state.came_from, state.mode = None, None, "town"
    state.party.odometer, state.cornered, state.residents_waiting = 0, False, False
    state.referee.scene, state.people.talking_to = TOWN, ""
    swing_doors_shut(state)
    _signal_leaving(state, before)
    state.dungeons.guessed.clear()
    state.journey.day_left = 0
    state.referee.emit(TownEntered(TOWN))
    for member in state.party.living():
        end_deprivation(state, member)
    if before is not None:
        award_trip_xp(state)
    if before is not None and state.has_retainers:
        bury_retainers(state)
        pay_retainers(state, setting_out=False)
        state.people.loyalty_due = bool(state.party.retainers())


def swing_doors_shut(state: State) -> None:
    dungeons = state.dungeons
    for doorway in list(dungeons.ajar):
        if state.square not in doorway.adjacent_squares and not dungeons.doors[doorway.index].wedged:
            dungeons.ajar.remove(doorway)
            dungeons.doors[doorway.index].open = False
            state.referee.emit(DoorSwungShut(doorway.door.id))
            state.signal("closed", doorway.door.id)


def _signal_leaving(state: State, before: Square | None) -> None:
    for place in places_left(before, state.square):
        state.signal("left", place)


def _see_bystanders(state: State, room_id: str) -> None:
    for person in state.adventure.people_at[room_id]:
        new = not (person.resident or state.people.recall(person.id).met)
        if new and is_at_hand(person, GameCircumstances(state)):
            state.people.memory(person.id).met = True
            state.referee.emit(PersonSeen(person.id))
