"""Keeps the flags that say who is dead, and who is with the party."""

from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.rules.rule_events import Died, Revived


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
