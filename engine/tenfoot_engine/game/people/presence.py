"""Who is with the party or beside it, and whether they will talk."""

from tenfoot_engine.game.encounter.meeting import has_sleepers, stance_in
from tenfoot_engine.game.refusals.general import NoLivingMembers
from tenfoot_engine.game.refusals.people import NobodyHere, NoSharedLanguage, WillNotTalk
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances, holds
from tenfoot_engine.game.world.groups import home_of
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.people import Person
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.story.people import is_at_hand, stance_by_standing


def people_here(state: State) -> list[Person]:
    adventure, world = state.adventure, GameCircumstances(state)
    if not adventure.people:
        return []
    room = None if state.square is None else state.square.room
    here = adventure.module.people if state.square is None else adventure.people_at.get(room.id if room else "", [])
    found = [each.id for each in here if is_at_hand(each, world) and not is_resident(state, each)]
    found += [each.person for each in state.party.living_with_allies() if each.person]
    for group in _monsters_here(state):
        home = home_of(group, room.id if room else "")
        found += [foe.person or (home if _speaks_as_one(state, home) else "") for foe in group.foes if foe.alive]
    return [adventure.people[each] for each in dict.fromkeys(found) if each in adventure.people]


def is_resident(state: State, person: Person) -> bool:
    """Whether they are still one of a room's monsters, and have neither joined the party nor been charmed away."""
    stays = person.resident and builtin_flag("moved", person.id) not in state.story.flags
    return stays and not any(each.person == person.id for each in state.party.allies)


def require_here(state: State, person_id: str) -> Person:
    for person in people_here(state):
        if person.id == person_id:
            return person
    raise RefusalError(NobodyHere())


def require_willing(state: State, person: Person) -> None:
    if not state.party.able():
        raise RefusalError(NoLivingMembers())
    if not _will_talk(state, person):
        raise RefusalError(WillNotTalk(person.id))
    if not holds(state, person.understands):
        raise RefusalError(NoSharedLanguage(person.id))


def _will_talk(state: State, person: Person) -> bool:
    encounter, world = state.encounter, GameCircumstances(state)
    room = None if state.square is None else state.square.room
    if is_resident(state, person) and has_sleepers(state, room):
        return False
    if encounter is not None:
        if encounter.stance not in PEACEFUL or encounter.pursuit is not None:
            return False
    elif state.cornered:
        return False
    if not is_resident(state, person):
        estranged = stance_by_standing(person.faction, world, state.book.rules.factions) == "attacks"
        return not (estranged or state.people.recall(person.id).attacked)
    return encounter is not None or (room is not None and stance_in(state, room) in PEACEFUL)


def _monsters_here(state: State) -> list[Group]:
    """This rolls nothing."""
    if state.encounter is not None:
        return state.encounter.fighting_groups()
    room = None if state.square is None else state.square.room
    residents = None if room is None else state.dungeons.residents.get(room.id)
    return [] if residents is None else residents.groups or []


def _speaks_as_one(state: State, room_id: str) -> bool:
    return room_id in state.adventure.people and state.adventure.people[room_id].is_group
