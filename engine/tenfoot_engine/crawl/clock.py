"""Time passing, and the conditions that it ends."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effects import release
from tenfoot_engine.rules.referee import NEVER, Referee


def advance(state: State, rounds: int) -> None:
    referee = state.referee
    referee.round += rounds
    if referee.round < referee.next_expiry:
        return
    referee.next_expiry = NEVER
    for member in state.party.members:
        _expire(referee, member)
    if state.encounter is not None:
        for group in state.encounter.groups:
            for foe in group.foes:
                _expire(referee, foe)


def rounds_left_in_turn(state: State) -> int:
    return state.book.rounds_in_turn - state.referee.round % state.book.rounds_in_turn


def _expire(referee: Referee, creature: Creature) -> None:
    for effect in creature.effects:
        if effect.until > referee.round:
            referee.next_expiry = min(referee.next_expiry, effect.until)
            continue
        release(referee, creature, effect.condition.id)
        if effect.condition.mechanics.light:
            referee.tell(messages.LIGHT_EXPIRED, creature.id)
