"""Resting for a turn, a night or a day."""

from tenfoot_engine.game.commands import Rest
from tenfoot_engine.game.events.exploring import Rested, RestInterrupted
from tenfoot_engine.game.events.overland import TimeSpentOutdoors
from tenfoot_engine.game.explore.turns import end_turn
from tenfoot_engine.game.explore.wandering import end_day_in_camp
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.outdoors import end_travel_fatigue, spend_outdoors
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.rules.conditions import remove_condition
from tenfoot_engine.rules.damage import restore_hp
from tenfoot_engine.rules.rolls import PreparedDice


def rest(state: State, command: Rest) -> None:
    referee, rules = state.referee, state.book.rules
    if command.kind == "turn":
        turns = 1
    elif command.kind == "night":
        turns = rules.time.turns_in_night
    else:
        turns = rules.time.turns_in_day
    state.end_validation()
    state.party.odometer = 0
    camp = state.square
    camping = camp is not None and camp.outdoors and command.kind != "turn" and not state.cornered
    if camp is None or camping:
        if camping and not has_service(state, "inn"):
            referee.emit(TimeSpentOutdoors(turns))
        _rest_for(state, turns)
    else:
        for _ in range(turns):
            _rest_for(state, 1)
            end_turn(state, rules.exploring.wandering_at_rest)
            if command.kind != "turn" and state.run_story is not None:
                state.run_story(state)
            disturbed = state.mode != "exploring" or state.square is not camp
            if (disturbed and command.kind != "turn") or state.party.wiped_out():
                referee.emit(RestInterrupted(command.kind))
                return
    referee.emit(Rested(command.kind))
    if command.kind != "turn":
        for member in state.party.members:
            member.slept = True
    if command.kind == "day":
        _heal_naturally(state)
        if state.adventure.overland is not None:
            end_travel_fatigue(state)
    if camping and spend_outdoors(state, 0):
        end_day_in_camp(state)


def _heal_naturally(state: State) -> None:
    referee, dice = state.referee, PreparedDice(state.book.rules.exploring.natural_healing)
    day = referee.round // state.book.rounds_in_day
    for member in state.party.living():
        every = max([each.mends_every for each in member.stats.all_mechanics])
        if member.hp < member.max_hp and day % every == 0:
            roll = dice.roll(referee.stream("effects"))
            restore_hp(referee, member, roll, roll.total)


def _rest_for(state: State, turns: int) -> None:
    party, rules = state.party, state.book.rules
    clock.advance(state, clock.rounds_left_in_turn(state) + (turns - 1) * state.book.rounds_in_turn)
    party.turns_unrested = 0
    party.turns_rested += turns
    for member in party.members:
        if member.effects:
            remove_condition(state.referee, member, rules.exploring.fatigue)
            if party.turns_rested >= rules.encounters.exhaustion_rest:
                remove_condition(state.referee, member, rules.encounters.exhaustion)
