"""Monsters on the move: answering an alarm or a noise, patrolling, and arriving."""

from itertools import pairwise
from typing import Final

from tenfoot_engine.game.events.encounters import AlarmRaised, GroupArrived, MonstersSetOut
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom, Square
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters, PatrolMove
from tenfoot_engine.game.world.groups import (
    home_of,
    monster_route,
    note_if_cleared,
    own_groups,
    put_groups,
    remove_group,
)
from tenfoot_engine.game.world.spawning import encounter_distance, number_foes, residents_of, spawn_groups
from tenfoot_engine.game.world.traps import spring_on_monsters
from tenfoot_engine.model.story import PlaceMonsters
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.creatures import OFF_GRID

MAX_MONSTERS_IN_ROOM: Final = 200  # a trigger places no more in a room that has this many


def send_monsters(state: State, home: str, to: Square, only_by_route: bool = True) -> None:
    """A room's own monsters set out, from wherever they are. Outside an encounter, the walk is part of the turn."""
    by_room: dict[PlacedRoom, list[Group]] = {}
    for room, group in own_groups(state, home):
        if room is not to.room:
            by_room.setdefault(room, []).append(group)
    for room, groups in by_room.items():
        route = monster_route(state, state.dungeon_map.room_centres[room.id], to)
        if route is not None or not only_by_route:
            _march(state, room, groups, route or [to])


def place_monsters(state: State, does: PlaceMonsters) -> None:
    room = state.dungeon_map.room(does.room)
    if sum([len(group.foes) for group in residents_of(state, room)]) < MAX_MONSTERS_IN_ROOM:
        groups = spawn_groups(state, (does.place_monsters,), state.referee.stream("story"), "spawned")
        for group in groups:
            group.home = room.id
        _arrive(state, groups, state.dungeon_map.room_centres[room.id], provoked=False)


def raise_alarm_if_due(state: State, encounter: Encounter) -> None:
    room = state.here().room
    keyed = None if room is None else room.definition.residents
    alarm = None if keyed is None else keyed.alarm
    if room is None or alarm is None or encounter.alarm_raised or encounter.round < alarm.after:
        return
    own = [
        group for group in encounter.fighting_groups() if encounter.home is room and home_of(group, room.id) == room.id
    ]
    if any(foe.can_act for group in own for foe in group.foes):
        encounter.alarm_raised = True
        state.referee.emit(AlarmRaised(room.id))
        for called in alarm.calls:
            send_monsters(state, called, state.here())


def start_patrols(state: State) -> None:
    """In a restored game, only an edit can have left any to start."""
    started = {task.patrol for task in state.schedule.pending(PatrolMove)}
    for room_id, patrol in state.adventure.patrols.items():
        if room_id not in started:
            leg = patrol.through.index(room_id) + 1 if room_id in patrol.through else 0
            state.schedule.add(PatrolMove(state.referee.round + patrol.every * state.book.rounds_in_turn, room_id, leg))


def move_patrols(state: State) -> None:
    """After a long wait, a patrol goes straight to where its round has brought it."""
    now = state.referee.round
    for task in state.schedule.take_due(PatrolMove, now):
        patrol = state.adventure.patrols.get(task.patrol)
        if patrol is not None:
            period = patrol.every * state.book.rounds_in_turn
            missed = (now - task.due) // period
            leg = (task.leg + missed) % len(patrol.through)
            state.schedule.add(PatrolMove(task.due + (missed + 1) * period, task.patrol, leg + 1))
            send_monsters(state, task.patrol, state.dungeon_map.room_centres[patrol.through[leg]])


def finish_marches(state: State) -> None:
    for task in state.schedule.take_due(MarchingMonsters, state.referee.round):
        if task.groups:
            _arrive(state, task.groups, state.dungeon_map.squares[task.destination], provoked=task.to_battle)


def _march(state: State, room: PlacedRoom, groups: list[Group], route: list[Square]) -> None:
    here = state.square
    if here is not None and here.room is None and here in route:
        route = route[: route.index(here) + 1]
    walkers = [group for group in groups if _speed(group) > 0]
    if not walkers:
        return
    for group in walkers:
        remove_group(state, room, group)
    state.referee.emit(MonstersSetOut([foe.kind for group in walkers for foe in group.foes], room.id))
    walkers = _pass_traps(state, walkers, route)
    if walkers and state.encounter is None:
        _arrive(state, walkers, route[-1], provoked=False)
    elif walkers:
        rounds = divide_up((len(route) - 1) * state.book.square_feet, min([_speed(group) for group in walkers]))
        march = MarchingMonsters(state.referee.round + rounds, walkers, route[-1].index)
        march.to_battle = _is_with_party(state, route[-1])
        for group in walkers if march.to_battle and state.book.on_grid else []:
            group.comes_by = _way_in(state, route).index
        state.schedule.add(march)
        state.current_encounter().needs_full_rules = True


def _way_in(state: State, route: list[Square]) -> Square:
    """The square at which a route enters the party's room, or comes into its stretch of corridor."""
    entry, farthest = route[-1], state.book.rules.battle.grid.heard_within // state.book.square_feet
    for square in route[-2::-1][: farthest if entry.room is None else len(route)]:
        joined = any(way.to == square.index and state.dungeons.is_open(way) for way in entry.ways)
        if square.room is not entry.room or not joined:
            break
        entry = square
    return entry


def _is_with_party(state: State, square: Square) -> bool:
    here = state.square
    return here is square or (here is not None and here.room is not None and here.room is square.room)


def _speed(group: Group) -> int:
    return min([0 if "stays_put" in foe.stats.traits else foe.stats.combat_speed for foe in group.foes], default=0)


def _pass_traps(state: State, groups: list[Group], route: list[Square]) -> list[Group]:
    """Only a trap that resets springs on monsters, and not in their own room. Returns the groups that are left."""
    homes = [group.home or "" for group in groups]
    for before, square in pairwise(route):
        room = square.room
        for trap in (square.trap, None if room is None or room is before.room else room.trap):
            if groups and trap is not None and trap.definition.resets and (room is None or room.id not in homes):
                spring_on_monsters(state, trap, groups)
                groups = [group for group in groups if group.foes]
    for home in [] if groups else dict.fromkeys(homes):
        note_if_cleared(state, home)
    return groups


def _arrive(state: State, groups: list[Group], square: Square, provoked: bool) -> None:
    encounter, with_party = state.encounter, _is_with_party(state, square)
    if with_party and encounter is not None:
        for group in groups:
            group.distance = max(state.book.reach, encounter_distance(state, square.room))
            encounter.add_group(group)
            state.referee.emit(GroupArrived([foe.kind for foe in group.foes], group.distance))
        for foe in [foe for group in groups for foe in group.foes]:
            foe.number, foe.x = 0, OFF_GRID
        number_foes(encounter.groups)
        encounter.needs_full_rules = True
    elif square.room is not None:
        residents = put_groups(state, square.room, groups)
        if provoked:
            residents.state = "provoked"
        elif with_party:
            residents.alert()
        state.residents_waiting = state.residents_waiting or with_party
    elif with_party and state.mode == "exploring":  # `meet_arrivals` starts the encounter
        state.schedule.add(MarchingMonsters(state.referee.round, groups, square.index))
    else:
        for group in groups:
            if group.home:
                put_groups(state, state.dungeon_map.room(group.home), [group]).alert()
