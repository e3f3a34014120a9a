"""Opening, forcing and unlocking doors."""

from tenfoot_engine.content.geometry import Direction
from tenfoot_engine.content.story import Has
from tenfoot_engine.crawl import messages, refusals
from tenfoot_engine.crawl.atlas import NO_DOOR, Doorway
from tenfoot_engine.crawl.commands import ForceDoor, OpenDoor, PickLock
from tenfoot_engine.crawl.gates import check_gate, pass_gate
from tenfoot_engine.crawl.moving import arrive
from tenfoot_engine.crawl.sight import require_light
from tenfoot_engine.crawl.skills import FORCE_DOORS, PICK_LOCKS, require_skill, take_only_try, try_skill
from tenfoot_engine.crawl.state import State
from tenfoot_engine.crawl.traps import TRAP, risk_unless_found
from tenfoot_engine.crawl.turns import spend_turn
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import try_chance


def open_door(state: State, command: OpenDoor) -> None:
    doorway = _openable(state, command.direction)
    if doorway.door.stuck:
        raise RefusalError(refusals.STUCK, command.direction)
    _undo_fastenings(state, doorway, command.direction, _check_gate(state, doorway))
    state.referee.tell(messages.DOOR_OPENED, command.direction)
    _swing_open(state, doorway, None)


def force_door(state: State, command: ForceDoor) -> None:
    character = state.party.actor(command.character_id)
    doorway = _openable(state, command.direction)
    if not doorway.door.stuck:
        raise RefusalError(refusals.NOT_STUCK, command.direction)
    dues = _check_gate(state, doorway)
    state.noisy = True
    roll = try_chance(character.figures.skills[FORCE_DOORS], state.referee.stream("exploration"))
    if roll.passed:
        _undo_fastenings(state, doorway, command.direction, dues)
        state.referee.tell(messages.DOOR_FORCED, command.direction, character.id, roll)
        _swing_open(state, doorway, character)
    else:
        state.dungeons.alerted.update([spot.chamber.id for spot in doorway.near if spot.chamber is not None])
        state.referee.tell(messages.DOOR_HELD, command.direction, character.id, roll)


def pick_lock(state: State, command: PickLock) -> None:
    character = state.party.actor(command.character_id)
    require_skill(character, PICK_LOCKS, refusals.CANNOT_PICK)
    if not character.carries(state.book, "lockpicks"):
        raise RefusalError(refusals.NO_TOOLS, character.id)
    doorway = _known_door(state, command.direction)
    door = state.dungeons.doors[doorway.index]
    if not door.locked:
        raise RefusalError(refusals.NOT_LOCKED, command.direction)
    require_light(state)
    take_only_try(state, character, f"{PICK_LOCKS}:{character.sheet.level}", str(doorway.index), refusals.LOCKED_OUT)
    if try_skill(state, character, PICK_LOCKS):
        door.locked = False
        state.referee.tell(messages.DOOR_UNLOCKED, command.direction)
    else:
        state.referee.tell(messages.LOCK_RESISTED, character.id)
    spend_turn(state)


def _known_door(state: State, direction: Direction) -> Doorway:
    """A secret door that has not been found is refused just as a wall is."""
    way = state.here().way(direction)
    if way is None or way.door == NO_DOOR or not state.dungeons.doors[way.door].known:
        raise RefusalError(refusals.NO_DOOR, direction)
    return state.atlas.doorways[way.door]


def _openable(state: State, direction: Direction) -> Doorway:
    doorway = _known_door(state, direction)
    door, key = state.dungeons.doors[doorway.index], doorway.door.key
    if door.open:
        raise RefusalError(refusals.ALREADY_OPEN, direction)
    if door.locked and not (key and state.party.count(key)):
        raise RefusalError(refusals.LOCKED, direction)
    return doorway


def _check_gate(state: State, doorway: Doorway) -> list[Has]:
    return check_gate(state, doorway.door.gate, f"door:{doorway.index}", refusals.DOOR_GATE_REFUSED)


def _undo_fastenings(state: State, doorway: Doorway, direction: Direction, dues: list[Has]) -> None:
    door = state.dungeons.doors[doorway.index]
    if door.locked:
        door.locked = False
        state.referee.tell(messages.DOOR_UNLOCKED, direction)
    pass_gate(state, doorway.door.gate, f"door:{doorway.index}", dues)


def _swing_open(state: State, doorway: Doorway, opener: Character | None) -> None:
    state.dungeons.doors[doorway.index].open = True
    state.dungeons.ajar.append(doorway)
    thrown_to = risk_unless_found(state, doorway.snare, opener)
    if thrown_to is not None:
        arrive(state, thrown_to, TRAP)
