"""The steps of a walk on which nothing can happen. They are most of a delve, so they skip the usual checks."""

from typing import Final

from tenfoot_engine.game.commands import Command, MoveParty, OpenDoor
from tenfoot_engine.game.events.exploring import DoorOpened, PartyMoved, RoomEntered
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, PlacedRoom, Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.placement import swing_doors_shut
from tenfoot_engine.game.world.sight import look_around, sight_radius
from tenfoot_engine.game.world.tunnels import tunnel_end
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rulebook import UNLIMITED

_MOVES: Final = {direction: MoveParty(direction) for direction in DIRECTION_OFFSETS}
_OPENS: Final = {direction: OpenDoor(direction) for direction in DIRECTION_OFFSETS}


def next_command(state: State, direction: Direction) -> Command:
    """Open the door on that side, if there is one to open. Otherwise step."""
    way = state.here().way(direction)
    shut = way is not None and state.dungeons.has_known_door(way) and not state.dungeons.is_open(way)
    shut = shut and tunnel_end(state, state.here(), direction) is None
    return _OPENS[direction] if shut else _MOVES[direction]


def interrupts_walk(state: State, events: list[Event], familiar: bool, unrested_before: int) -> bool:
    """Whether the players have noticed anything but their own steps, or must now rest or tire."""
    for event in events:
        kind = type(event)
        if not (kind is PartyMoved or kind is DoorOpened or event.secret or (familiar and kind is RoomEntered)):
            return True
    unrested = state.party.turns_unrested
    rest_due = unrested > unrested_before and unrested == state.book.rest_every - 1
    return rest_due or state.mode != "exploring"


def take_quiet_steps(state: State, directions: tuple[Direction, ...], taken: int, log: list[Command]) -> int:
    """Go on from step `taken`, up to the first step on which a rule might apply. Returns that step's number.

    Each leaves the game, its events and its log just as `OpenDoor` and `MoveParty` would.
    """
    party, dungeons, book = state.party, state.dungeons, state.book
    speed = _undisturbed_speed(state)
    if not speed:
        return taken
    here, squares, events = state.here(), state.dungeon_map.squares, state.referee.events
    radius, turn_length = sight_radius(state), speed * book.familiar_pace
    while taken < len(directions):
        direction = directions[taken]
        way = here.way_towards.get(direction)
        if way is None:
            break
        there, familiar = squares[way.to], dungeons.walked[way.to]
        feet = party.odometer + (book.square_feet if familiar else book.square_feet * book.familiar_pace)
        if feet >= turn_length or there.trap is not None or there.terrain is not None:
            break
        entered = there.room if there.room is not here.room else None
        if entered is not None and not (familiar and _is_quiet(state, entered)):
            break
        if way.door != NO_DOOR and not dungeons.doors[way.door].open:
            if not _open_plain_door(state, way.door):
                break
            events.append(DoorOpened(direction))
            log.append(_OPENS[direction])
        events.append(PartyMoved(there.x, there.y, direction))
        log.append(_MOVES[direction])
        state.square, state.came_from, state.facing, party.odometer = there, here, direction, feet
        if dungeons.ajar:
            swing_doors_shut(state)
        if there.room is not here.room:
            _change_scene(state, there)
        if dungeons.looked[way.to] < radius:
            look_around(state, there, radius)
        dungeons.walked[way.to] = True
        here, taken = there, taken + 1
    return taken


def _undisturbed_speed(state: State) -> int:
    """The party's speed, or 0 if it cannot move or something is watching each step."""
    party, max_load, slowest = state.party, state.book.max_load, UNLIMITED
    if state.adventure.watches_steps or state.cornered or state.residents_waiting:
        return 0
    if state.dungeons.zones or state.referee.pending_effects or party.allies or state.people.talking_to:
        return 0
    if state.schedule.has_due(state.referee.round) or state.dungeons.tunnels:
        return 0
    for member in party.members:
        stats = member.stats
        if stats.senses or (member.alive and (not stats.can_move or member.load > max_load)):
            return 0
        if member.alive and stats.speed < slowest:
            slowest = stats.speed
    return slowest


def _is_quiet(state: State, room: PlacedRoom) -> bool:
    residents = state.dungeons.residents.get(room.id)
    if residents is not None and (residents.groups is None or residents.groups):
        return False
    return room.trap is None and room.restock is None and ("entered", room.id) not in state.adventure.listeners.by_event


def _open_plain_door(state: State, index: int) -> bool:
    doorway, door = state.dungeon_map.doorways[index], state.dungeons.doors[index]
    if not (doorway.plain and door.known) or door.locked or door.wedged or not door.passable:
        return False
    door.open = True
    state.dungeons.ajar.append(doorway)
    return True


def _change_scene(state: State, square: Square) -> None:
    state.referee.scene = square.scene
    if square.room is not None:
        state.referee.emit(RoomEntered(square.room.id))
