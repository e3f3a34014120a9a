"""People as creatures."""

from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import Person, person_kind
from tenfoot_engine.rules.character_creation import CharacterRoller
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature, spawn_monster
from tenfoot_engine.rules.dice_streams import DiceStream


def roll_person(state: State, person: Person) -> Creature:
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
