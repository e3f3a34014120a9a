"""Advancing time, and expiring effects."""

from typing import Final

from tenfoot_engine.game.events.exploring import LightExpired
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.provisions import feed_party
from tenfoot_engine.game.world.timers import elapse_timers
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import regenerate
from tenfoot_engine.rules.effect_sources import EffectSource, source_of_condition
from tenfoot_engine.rules.effects import apply_effects, expire_condition
from tenfoot_engine.rules.referee import Referee

_MAX_ROUNDS_PLAYED: Final = 1_000  # per call of `advance`; any further rounds are skipped in one step


def advance(state: State, rounds: int) -> None:
    """Play rounds one at a time while a creature has a per-round effect such as regeneration, then skip the rest."""
    referee, played = state.referee, 0
    if referee.round + rounds < referee.next_expiry and not _has_per_round_effects(state):
        referee.round += rounds
        return
    while played < rounds and played < _MAX_ROUNDS_PLAYED and _has_per_round_effects(state):
        played += 1
        _skip_rounds(state, 1)
        if not _end_round(state):
            break
    _skip_rounds(state, rounds - played)


def _has_per_round_effects(state: State) -> bool:
    for member in state.party.members:
        if member.stats.has_round_effects:
            return True
    check_everyone = state.party.allies or (state.encounter is not None and state.encounter.needs_full_rules)
    if check_everyone:
        for creature in state.all_creatures():
            if creature.stats.has_round_effects:
                return True
    return False


def _end_round(state: State) -> bool:
    """Apply per-round effects, and return whether they produced any events."""
    referee, stream = state.referee, state.referee.stream("effects")
    events_before = len(referee.events)
    for creature in state.all_creatures():
        if creature.alive and creature.stats.has_round_effects:
            regenerate(referee, creature)
            causes = {id(each.condition.mechanics): source_of_condition(each, stream) for each in creature.effects}
            for mechanics in creature.stats.all_mechanics:
                if mechanics.each_round:
                    cause = causes.get(id(mechanics)) or EffectSource(creature.kind, stream, creature)
                    apply_effects(referee, mechanics.each_round, creature, cause)
    return len(referee.events) > events_before


def _skip_rounds(state: State, rounds: int) -> None:
    """Advance the clock, feed the party for each day that has ended, and expire conditions and timers."""
    referee = state.referee
    referee.round += rounds
    if referee.round < referee.next_expiry:
        return
    day = state.book.rounds_in_day
    referee.next_expiry = (referee.round // day + 1) * day
    if days := referee.round // day - (referee.round - rounds) // day:
        feed_party(state, days)
    for creature in state.all_creatures():
        _expire_effects(referee, creature)
    if state.dungeons.zones:
        _expire_zones(state)
    if state.schedule.tasks:
        elapse_timers(state)


def rounds_left_in_turn(state: State) -> int:
    return state.book.rounds_in_turn - state.referee.round % state.book.rounds_in_turn


def _expire_effects(referee: Referee, creature: Creature) -> None:
    for effect in creature.effects:
        if effect.until > referee.round:
            referee.next_expiry = min(referee.next_expiry, effect.until)
            continue
        expire_condition(referee, creature, effect)
        if effect.condition.mechanics.light:
            referee.emit(LightExpired(creature))


def _expire_zones(state: State) -> None:
    referee, zones = state.referee, state.dungeons.zones
    for square in list(zones):
        zones[square] = [zone for zone in zones[square] if zone.until > referee.round]
        referee.next_expiry = min([referee.next_expiry] + [zone.until for zone in zones[square]])
        if not zones[square]:
            del zones[square]
