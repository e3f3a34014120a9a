"""The ways in which the party comes to meet monsters: in their room, spawned, arriving, or provoked."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.encounter.start import stance_without_roll, start_encounter
from tenfoot_engine.game.events.encounters import (
    Provoked,
)
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import NO_HOME, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters, Residents
from tenfoot_engine.game.world.groups import renumbered
from tenfoot_engine.game.world.skills import try_skill
from tenfoot_engine.game.world.spawning import residents_of, spawn_groups, treasure_owners
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.skills import MOVE_SILENTLY
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.rules.rulebook import UNLIMITED
from tenfoot_engine.rules.skills import best_at

_ATTRACTED: Final = RoomMonsters(bands=(), stance="attacks", aware=True)  # for monsters attracted by noise
_SPAWNED: Final = RoomMonsters(bands=())
_FIXED: Final = ("attacks", "hostile", "indifferent", "friendly")


def meet_residents(state: State) -> None:
    """Start an encounter with the monsters in the party's room, if there are any."""
    room = state.here().room
    if room is None or not (groups := residents_of(state, room)):
        return
    start_encounter(state, groups, encounter_setup_in(state, room), room)


def encounter_setup_in(state: State, room: PlacedRoom) -> RoomMonsters:
    """How the monsters that are in a room would be met now."""
    residents = state.dungeons.residents[room.id]
    setup = _SPAWNED if residents.home is None else residents.home.definition.residents or _SPAWNED
    if residents.home is not room:
        setup = replace(setup, distance=None)
    if setup.asleep and (residents.state != "unaware" or residents.home is not room):
        setup = replace(setup, asleep=False)
    if residents.state == "provoked":
        return replace(setup, stance="attacks", peaceful_if=None, faction="")
    return setup if residents.reaction is None or setup.stance in _FIXED else replace(setup, stance=residents.reaction)


def has_sleepers(state: State, room: PlacedRoom | None) -> bool:
    return room is not None and room.id in state.dungeons.residents and encounter_setup_in(state, room).asleep


def stance_in(state: State, room: PlacedRoom) -> Stance | None:
    """Of the monsters in a room, as they would be met now. None if a roll would decide."""
    return stance_without_roll(state, encounter_setup_in(state, room), residents_of(state, room)[0].foes[0])


def meet_spawned(state: State, groups: list[Group], distance: int | None) -> None:
    """Monsters that are spawned in an empty room stay there, so that the party can come back to them."""
    home = state.here().room
    if home is not None and not residents_of(state, home):
        for group in groups:
            group.home = NO_HOME
        residents = state.dungeons.residents[home.id] = Residents(None)
        residents.groups = groups
    else:
        home = None
    start_encounter(state, groups, replace(_SPAWNED, distance=distance), home)


def encounter_setup_away(state: State, groups: list[Group]) -> RoomMonsters:
    """How a room's monsters are met away from home. They are coming towards the party, so it cannot surprise them."""
    keyed = state.dungeon_map.keyed_monsters(groups[0].home or "")
    return replace(keyed or _SPAWNED, aware=True, distance=None, asleep=False)


def attack_if_theft_seen(state: State) -> bool:
    """If the room's monsters see the party try to take their treasure, they attack first. Returns True if so."""
    room = state.here().room
    owners = treasure_owners(state, room)
    if room is None or not any(_sees_party(state, foe) for group in owners for foe in group.foes):
        return False
    if has_sleepers(state, room) and _sneaks_past(state):
        return False
    state.dungeons.residents[room.id].state = "provoked"
    state.referee.emit(Provoked())
    start_encounter(
        state, owners, replace(encounter_setup_in(state, room), aware=True, expected=True, distance=None), room
    )
    return True


def _sneaks_past(state: State) -> bool:
    thieves = best_at(MOVE_SILENTLY, state.party.members)
    return bool(thieves) and try_skill(state, thieves[0], MOVE_SILENTLY)


def _sees_party(state: State, foe: Creature) -> bool:
    return bool(state.party.front_rank_targets(UNLIMITED, "sees_unseen" in foe.stats.traits))


def attack_if_cornered(state: State) -> bool:
    """A cornered party that stops for anything meets the room's monsters again. Returns True if interrupted."""
    if state.cornered:
        meet_residents(state)
    return state.mode != "exploring"


def meet_arrivals(state: State) -> None:
    """Start an encounter with any monsters that have come to the party in a corridor, or been attracted to it."""
    if state.square is None:  # none follow the party to town
        state.schedule.take_due(IncomingMonsters, NEVER)
        return
    marches = state.schedule.take_due(MarchingMonsters, state.referee.round)
    if groups := renumbered([group for task in marches for group in task.groups]):
        start_encounter(state, groups, encounter_setup_away(state, groups), wandering=True)
        return
    due = state.schedule.take_due(IncomingMonsters, state.referee.round)
    if due:
        bands = tuple([MonsterGroupSpec((each.monster,), Dice.fixed(each.count)) for each in due])
        start_encounter(
            state, spawn_groups(state, bands, state.referee.stream("encounter"), "spawned"), _ATTRACTED, wandering=True
        )
