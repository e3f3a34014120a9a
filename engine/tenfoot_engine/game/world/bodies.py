"""People as creatures."""

from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import Person, person_kind
from tenfoot_engine.rules.character_creation import CharacterRoller
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature, spawn_monster
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rule_events import Died, Revived


def roll_body(state: State, person: Person) -> Creature:
    """Each has a stream of its own, so that they are the same whenever they are met."""
    stream = state.referee.stream(f"person:{person.id}")
    body: Creature
    if person.monster is not None:
        body = spawn_monster(state.referee, person.monster, max(1, stream.roll_total(person.monster.hp)))
    else:
        assert person.character is not None
        body = roll_follower(state, person.character, person_kind(person.id), person.name, stream)
    body.id = body.kind = person_kind(person.id)
    body.person, body.captive = person.id, person.captive
    return body


def roll_follower(state: State, spec: MemberSpec, creature_id: str, name: str, stream: DiceStream) -> Character:
    """Their savings are their own, and so are left out."""
    class_id = spec.class_id or state.book.rules.creation.recruits[0]
    character = CharacterRoller(state.book, spec, class_id, creature_id, name).roll(stream)
    character.pack.coins = {}
    character.update_load(state.book)
    return character


def record_death(state: State, person_id: str, dead: bool) -> None:
    _record(state, builtin_flag("dead", person_id), dead)
    _record(state, builtin_flag("with", person_id), not dead and _is_member(state, person_id))


def record_joining(state: State, person_id: str) -> None:
    _record(state, builtin_flag("moved", person_id), True)
    _record(state, builtin_flag("with", person_id), True)


def record_leaving(state: State, person_id: str) -> None:
    _record(state, builtin_flag("with", person_id), False)


def note_deaths(state: State) -> None:
    """Of the people who have died or been raised in this command."""
    changed = [event.target for event in state.referee.events if isinstance(event, (Died, Revived))]
    for creature in changed:
        if creature.person in state.adventure.people:
            record_death(state, creature.person, not creature.alive)


def _is_member(state: State, person_id: str) -> bool:
    return any(each.person == person_id for each in state.party.members)


def _record(state: State, flag: str, value: bool) -> None:
    if state.story.flags.get(flag, False) != value:
        state.story.flags[flag] = value
        state.signal("flag", flag, value)
