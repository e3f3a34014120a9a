"""People who join the party, and those whom it attacks."""

from dataclasses import replace

from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.commands.player import AttackPerson
from tenfoot_engine.game.encounter.meeting import encounter_setup_in
from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.events.people import FollowerJoined
from tenfoot_engine.game.people.presence import is_resident, require_here
from tenfoot_engine.game.refusals.people import NobodyHere
from tenfoot_engine.game.state.encounter import NO_HOME
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters
from tenfoot_engine.game.world.person_creatures import roll_person
from tenfoot_engine.game.world.retainers import part_with
from tenfoot_engine.game.world.spawning import make_group, residents_of
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.people import Person
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError


def detach_person(state: State, person: Person) -> Creature:
    """From their room's monsters, or from where they wait."""
    memory = state.people.memory(person.id)
    body, memory.body, memory.met = memory.body, None, True
    lists = [each.groups or [] for each in state.dungeons.residents.values()] if person.resident else []
    for groups in lists + [task.groups for task in state.schedule.pending(MarchingMonsters)]:
        for group in groups:
            body = next((foe for foe in group.foes if foe.person == person.id), body)
            group.foes = [foe for foe in group.foes if foe.person != person.id]
        groups[:] = [group for group in groups if group.foes]
    return body or roll_person(state, person)


def add_follower(state: State, follower: Creature) -> None:
    """A retainer who has a class takes the last place in the marching order. Any other is an ally."""
    if isinstance(follower, Character) and follower.service is not None:
        follower.kind, follower.captive = follower.sheet.character_class.id, False
        state.party.members = [*state.party.members, follower]
    else:
        state.party.allies.append(follower)
    state.referee.emit(FollowerJoined(follower))


def attack_person(state: State, command: AttackPerson) -> None:
    """One of a room's monsters is attacked with the rest."""
    person, room = require_here(state, command.person_id), state.here().room
    if room is None or any(each.person == person.id for each in state.party.living_with_allies()):
        raise RefusalError(NobodyHere())
    state.end_validation()
    state.people.memory(person.id).attacked = True
    if is_resident(state, person):
        terms = replace(encounter_setup_in(state, room), aware=True, expected=True)
        start_encounter(state, residents_of(state, room), terms, room)
    else:
        group = make_group(state, [detach_person(state, person)])
        group.home = NO_HOME
        terms = RoomMonsters((), "indifferent", True, True, state.book.reach, faction=person.faction)
        start_encounter(state, [group], terms)
    if state.mode == "encounter":
        start_battle(state, state.current_encounter())


def turn_on_party(state: State, person: Person) -> None:
    """The party may be surprised."""
    for follower in [each for each in state.party.living_with_allies() if each.person == person.id]:
        part_with(state, follower, "betrayed")
        group = make_group(state, [detach_person(state, person)])
        follower.captive, group.home = False, NO_HOME
        state.people.memory(person.id).attacked = True
        start_encounter(state, [group], RoomMonsters((), "attacks", True, False, state.book.reach))
