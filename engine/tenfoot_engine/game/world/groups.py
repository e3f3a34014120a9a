"""Each group of monsters is in one place at a time: a room, a march or the encounter."""

from tenfoot_engine.game.events.encounters import FoesLeftBehind
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom, Square
from tenfoot_engine.game.state.encounter import NO_HOME, Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters, Residents, RoomRestock
from tenfoot_engine.game.world.spawning import make_group, number_foes, residents_of
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.creatures import OFF_GRID, Creature
from tenfoot_engine.rules.dice_streams import DiceStream


def own_groups(state: State, room_id: str) -> list[tuple[PlacedRoom, Group]]:
    """A room's own monsters that are in some room, and not in the encounter. Each comes with the room that it is in."""
    dungeon_map, found = state.dungeon_map, list[tuple[PlacedRoom, Group]]()
    residents_of(state, dungeon_map.room(room_id))
    busy = [] if state.encounter is None else state.encounter.groups
    for place, residents in state.dungeons.residents.items():
        for group in residents.groups or []:
            if home_of(group, place) == room_id and group not in busy:
                found.append((dungeon_map.room(place), group))
    return found


def home_of(group: Group, place: str) -> str:
    """The room that a group in that room belongs to, if any."""
    return place if group.home is None else group.home


def is_cleared(state: State, room_id: str) -> bool:
    """Whether none of the room's own monsters are left anywhere. This rolls nothing."""
    residents = state.dungeons.residents
    if room_id in residents and residents[room_id].groups is None:
        return False
    for place, each in residents.items():
        if any(home_of(group, place) == room_id for group in each.groups or []):
            return False
    away = [group for task in state.schedule.pending(MarchingMonsters) for group in task.groups]
    return all(group.home != room_id for group in away + ([] if state.encounter is None else state.encounter.groups))


def remove_group(state: State, room: PlacedRoom, group: Group) -> None:
    residents = state.dungeons.residents[room.id]
    group.home = home_of(group, room.id)
    residents.groups = [each for each in residents.groups or [] if each is not group]
    if residents.groups:
        residents.home = _home_room(state, residents.groups[0], room)


def put_groups(state: State, room: PlacedRoom, groups: list[Group]) -> Residents:
    """They join any that are there. The room's own monsters decide how all are met, or else the first to arrive."""
    present, all_residents = residents_of(state, room), state.dungeons.residents
    if not present:
        all_residents[room.id] = Residents(_home_room(state, groups[0], room))
    residents = all_residents[room.id]
    if any(group.home == room.id for group in groups):
        residents.home = room
    residents.groups = renumbered(present + groups)
    return residents


def renumbered(groups: list[Group]) -> list[Group]:
    """As the groups of one encounter."""
    for number, group in enumerate(groups, 1):
        group.id, group.fled_in_round, group.gone = f"group-{number}", 0, False
        for foe in group.foes:
            foe.number, foe.x = 0, OFF_GRID
    number_foes(groups)
    return groups


def draw_groups(state: State, row: TableRow, stream: DiceStream) -> list[Group]:
    """Take a wandering row's monsters out of the room that they come from. There may be fewer left, or none."""
    drawn: list[Group] = []
    for band in row.bands:
        wanted = max(1, stream.roll_total(band.count))
        for room, group in own_groups(state, row.home):
            foes = [foe for foe in group.foes if foe.kind in band.monsters][:wanted]
            wanted -= len(foes)
            if len(foes) == len(group.foes):
                remove_group(state, room, group)
                drawn.append(group)
            elif foes:
                group.foes = [foe for foe in group.foes if foe not in foes]
                drawn.append(make_group(state, foes))
                drawn[-1].home = row.home
    return renumbered(drawn)


def settle_survivors(state: State, encounter: Encounter, homes: list[str], fled: list[Group]) -> None:
    """After an encounter: those met outside a room go home, those that fled go where they flee to, and any of
    `homes` that has nobody left is cleared.
    """
    here, rooms = state.here().room, state.dungeon_map.room_centres
    for group in encounter.groups if encounter.home is None else []:
        if group.foes and group.home and group.home in rooms:
            put_groups(state, state.dungeon_map.room(group.home), [group])
    for group in fled:
        refuge = flees_to(state, group.home or "")
        if refuge is not None and refuge is not here and monster_route(state, state.here(), rooms[refuge.id]):
            group.home, group.counted = NO_HOME, True
            put_groups(state, refuge, [group]).alert()
    for room_id in homes:
        note_if_cleared(state, room_id)


def note_if_cleared(state: State, room_id: str) -> None:
    """Call when some of its monsters have been defeated."""
    if room_id in state.dungeon_map.room_centres and _clearing_matters(state, room_id) and is_cleared(state, room_id):
        state.signal("cleared", room_id)
        schedule_restock(state, state.dungeon_map.room(room_id))


def flees_to(state: State, room_id: str) -> PlacedRoom | None:
    keyed = state.dungeon_map.keyed_monsters(room_id)
    return None if keyed is None or keyed.flees_to is None else state.dungeon_map.room(keyed.flees_to)


def monster_route(state: State, start: Square, end: Square) -> list[Square] | None:
    doors = state.dungeons.doors
    return state.adventure.routes.route(
        start, end, lambda doorway: doors[doorway.index].open, lambda terrain: state.terrain_kind(terrain).gate is None
    )


def schedule_restock(state: State, room: PlacedRoom) -> None:
    if room.restock is not None and all(task.restock != room.id for task in state.schedule.pending(RoomRestock)):
        delay = max(1, state.referee.roll_rounds(room.restock.after))
        state.schedule.add(RoomRestock(state.referee.round + delay, room.id))


def _clearing_matters(state: State, room_id: str) -> bool:
    listened_for = ("cleared", room_id) in state.adventure.listeners.by_event
    return listened_for or state.dungeon_map.room(room_id).restock is not None


def _home_room(state: State, group: Group, room: PlacedRoom) -> PlacedRoom | None:
    centre = state.dungeon_map.room_centres.get(home_of(group, room.id))
    return None if centre is None else centre.room


def leave_immobile_behind(state: State, encounter: Encounter, group: Group) -> None:
    """When a group moves, those who cannot become a new group."""
    if stuck := [foe for foe in group.foes if foe.alive and not foe.stats.can_move]:
        state.referee.emit(FoesLeftBehind(split_group(encounter, group, stuck), list(stuck)))


def split_group(encounter: Encounter, group: Group, foes: list[Creature]) -> Group:
    """Returns the new group that these are taken into."""
    part = Group("", group.name, foes, group.morale)
    part.distance, part.npc_party, part.home, part.counted = group.distance, group.npc_party, group.home, group.counted
    group.foes = [foe for foe in group.foes if foe not in foes]
    encounter.add_group(part)
    return part
