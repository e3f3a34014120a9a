"""Opening, closing, wedging, forcing and unlocking doors."""

from tenfoot_engine.game.commands import CloseDoor, ForceDoor, OpenDoor, PickLock, UnwedgeDoor, WedgeDoor
from tenfoot_engine.game.events.exploring import (
    DoorClosed,
    DoorForced,
    DoorOpened,
    DoorStayedStuck,
    DoorUnlocked,
    DoorUnwedged,
    DoorWedged,
    LockResisted,
)
from tenfoot_engine.game.explore.movement import arrive
from tenfoot_engine.game.explore.traps import roll_for_unfound_trap
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.maps.dungeon_map import Doorway
from tenfoot_engine.game.refusals.exploring import (
    AlreadyClosed,
    AlreadyOpen,
    CannotPick,
    DoorGateRefused,
    DoorIsSealed,
    DoorIsWedged,
    DoorLocked,
    DoorStuck,
    HeldOpen,
    InTheDoorway,
    LockedOut,
    NoDoorThere,
    NoSpike,
    NotLocked,
    NoTools,
    NotStuck,
    NotWedged,
    RiddleAsked,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import check_gate, consume, holds, pass_gate
from tenfoot_engine.game.world.perception import hear_forced_door
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.game.world.skills import require_skill, try_skill, use_only_attempt
from tenfoot_engine.game.world.traps import TRAP
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.skills import FORCE_DOORS, PICK_LOCKS
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import roll_chance


def open_door(state: State, command: OpenDoor) -> None:
    opener = state.party.optional_able_member(command.character_id)
    doorway = _require_openable(state, command.direction)
    if doorway.door.stuck:
        raise RefusalError(DoorStuck(command.direction))
    costs = _check_gate(state, doorway)
    state.end_validation()
    _unlock_and_pay(state, doorway, command.direction, costs)
    state.referee.emit(DoorOpened(command.direction))
    _swing_open(state, doorway, opener)


def close_door(state: State, command: CloseDoor) -> None:
    doorway, here = known_door(state, command.direction), state.here()
    door, ajar = state.dungeons.doors[doorway.index], doorway in state.dungeons.ajar
    if not door.open:
        raise RefusalError(AlreadyClosed(command.direction))
    if door.wedged:
        raise RefusalError(DoorIsWedged(command.direction))
    # If a trigger opened a gated or locked door, the party might be unable to reopen it.
    if not ajar and (doorway.door.gate is not None or door.locked):
        raise RefusalError(HeldOpen(command.direction))
    if (here.x, here.y) in doorway.door.squares:
        raise RefusalError(InTheDoorway())
    state.end_validation()
    door.open = False
    if ajar:
        state.dungeons.ajar.remove(doorway)
    state.referee.emit(DoorClosed(command.direction))
    state.signal("closed", doorway.door.id)


def wedge_door(state: State, command: WedgeDoor) -> None:
    door = state.dungeons.doors[known_door(state, command.direction).index]
    if door.wedged:
        raise RefusalError(DoorIsWedged(command.direction))
    spikes = [item for member in state.party.living() for item in state.book.items_with_role(member.pack, "wedge")]
    if not spikes:
        raise RefusalError(NoSpike())
    state.end_validation()
    consume(state, spikes[0].id)
    door.wedged = True
    state.referee.emit(DoorWedged(command.direction))


def unwedge_door(state: State, command: UnwedgeDoor) -> None:
    door = state.dungeons.doors[known_door(state, command.direction).index]
    if not door.wedged:
        raise RefusalError(NotWedged(command.direction))
    state.end_validation()
    door.wedged = False
    state.referee.emit(DoorUnwedged(command.direction))


def force_door(state: State, command: ForceDoor) -> None:
    character = state.party.able_member(command.character_id)
    doorway = _require_openable(state, command.direction)
    if not doorway.door.stuck:
        raise RefusalError(NotStuck(command.direction))
    costs = _check_gate(state, doorway)
    state.end_validation()
    state.noisy = True
    roll = roll_chance(character.stats.skills[FORCE_DOORS], state.referee.stream("exploration"))
    if roll.passed:
        _unlock_and_pay(state, doorway, command.direction, costs)
        state.referee.emit(DoorForced(command.direction, character, roll))
        _swing_open(state, doorway, character)
    else:
        for square in doorway.adjacent_squares:
            if square.room is not None and square.room.id in state.dungeons.residents:
                state.dungeons.residents[square.room.id].alert()
        state.referee.emit(DoorStayedStuck(command.direction, character, roll))
    hear_forced_door(state)


def pick_lock(state: State, command: PickLock) -> None:
    character = state.party.able_member(command.character_id)
    require_skill(character, PICK_LOCKS, CannotPick)
    if not character.has_item_with_role(state.book, "lockpicks"):
        raise RefusalError(NoTools(character.id))
    doorway = known_door(state, command.direction)
    door = state.dungeons.doors[doorway.index]
    if not door.locked:
        raise RefusalError(NotLocked(command.direction))
    require_light(state, character)
    attempt = f"{PICK_LOCKS}:{character.sheet.level}"
    use_only_attempt(state, character, attempt, doorway.key, LockedOut)
    if try_skill(state, character, PICK_LOCKS):
        state.dungeons.attempts.remove((character.id, attempt, doorway.key))  # only a failure prevents a retry
        door.locked = False
        state.referee.emit(DoorUnlocked(command.direction))
    else:
        state.referee.emit(LockResisted(character))
    spend_turn(state)


def known_door(state: State, direction: Direction) -> Doorway:
    """An undiscovered secret door gets the same refusal as a wall."""
    way = state.here().way(direction)
    if way is None or not state.dungeons.has_known_door(way):
        raise RefusalError(NoDoorThere(direction))
    return state.dungeon_map.doorways[way.door]


def _require_openable(state: State, direction: Direction) -> Doorway:
    doorway = known_door(state, direction)
    door, key = state.dungeons.doors[doorway.index], doorway.door.key
    if door.open:
        raise RefusalError(AlreadyOpen(direction))
    if door.sealed_until > state.referee.round and not door.passable:
        raise RefusalError(DoorIsSealed(direction))
    if (riddle := doorway.door.riddle) is not None and not _opens_without_answer(state, doorway):
        raise RefusalError(RiddleAsked(riddle.asks))
    if door.locked and not (key and state.party.count_item(key)):
        raise RefusalError(DoorLocked(direction))
    return doorway


def _opens_without_answer(state: State, doorway: Doorway) -> bool:
    gate, key = doorway.door.gate, doorway.door.key
    if state.dungeons.doors[doorway.index].locked and not (key and state.party.count_item(key)):
        return False
    return gate is None or doorway.key in state.dungeons.paid or holds(state, gate.requires)


def _check_gate(state: State, doorway: Doorway) -> list[Has]:
    return check_gate(state, doorway.door.gate, doorway.key, DoorGateRefused)


def _unlock_and_pay(state: State, doorway: Doorway, direction: Direction, costs: list[Has]) -> None:
    door = state.dungeons.doors[doorway.index]
    if door.locked:
        door.locked = False
        state.referee.emit(DoorUnlocked(direction))
    if door.wedged:
        door.wedged = False
        state.referee.emit(DoorUnwedged(direction))
    pass_gate(state, doorway.door.gate, doorway.key, costs)


def _swing_open(state: State, doorway: Doorway, opener: Character | None) -> None:
    state.dungeons.doors[doorway.index].open = True
    state.dungeons.ajar.append(doorway)
    state.signal("opened", doorway.door.id, actor="" if opener is None else opener.id)
    moved_to = roll_for_unfound_trap(state, doorway.trap, opener)
    if moved_to is not None:
        arrive(state, moved_to, TRAP)
