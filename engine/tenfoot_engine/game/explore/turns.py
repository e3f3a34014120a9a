"""The exploring turn, and what happens at its end."""

from tenfoot_engine.game.explore.wandering import check_wandering
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.perception import notice_party
from tenfoot_engine.game.world.provisions import is_deprived
from tenfoot_engine.rules.conditions import add_condition


def spend_turn(state: State) -> None:
    """Finish the turn that an action took, unless it was interrupted."""
    if state.mode != "exploring" or state.residents_waiting or state.party.wiped_out():
        return
    party, rules = state.party, state.book.rules.exploring
    clock.advance(state, clock.rounds_left_in_turn(state))
    party.odometer = 0
    party.turns_unrested += 1
    rest_every = state.book.rules.deprivation.rest_every if is_deprived(state) else rules.rest_every
    if party.turns_unrested >= rest_every:
        for member in party.living():
            add_condition(state.referee, member, rules.fatigue)
    end_turn(state, 0)


def end_turn(state: State, wandering_bonus: int) -> None:
    terrain = state.here().terrain
    if terrain is not None:
        state.signal("stayed_in", state.terrain_kind(terrain).id)
    if state.adventure.listening:
        notice_party(state)
    if not state.residents_waiting:
        check_wandering(state, wandering_bonus)
