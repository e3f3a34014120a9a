"""Time passing, and what it brings to an end."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.provisions import provide
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.conditions import release
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.referee import Referee


def advance(state: State, rounds: int) -> None:
    referee = state.referee
    referee.round += rounds
    if referee.round < referee.next_expiry:
        return
    day = state.book.rounds_in_day
    referee.next_expiry = (referee.round // day + 1) * day
    for member in state.party.members:
        _expire(referee, member)
    if state.encounter is not None:
        for group in state.encounter.groups:
            for foe in group.foes:
                _expire(referee, foe)
    if state.dungeons.zones:
        _expire_zones(state)
    if days := referee.round // day - (referee.round - rounds) // day:
        provide(state, days)


def rounds_left_in_turn(state: State) -> int:
    return state.book.rounds_in_turn - state.referee.round % state.book.rounds_in_turn


def _expire(referee: Referee, creature: Creature) -> None:
    for effect in creature.effects:
        if effect.until > referee.round:
            referee.next_expiry = min(referee.next_expiry, effect.until)
            continue
        release(referee, creature, effect.condition.id)
        if effect.condition.mechanics.light:
            referee.tell(messages.LIGHT_EXPIRED, creature)


def _expire_zones(state: State) -> None:
    referee, zones = state.referee, state.dungeons.zones
    for square in list(zones):
        zones[square] = [zone for zone in zones[square] if zone.until > referee.round]
        referee.next_expiry = min([referee.next_expiry] + [zone.until for zone in zones[square]])
        if not zones[square]:
            del zones[square]
