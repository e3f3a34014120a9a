"""Throwing outside a battle."""

from tenfoot_engine.game.battle.throwing import offering_effects, plan_toss, resolve_toss
from tenfoot_engine.game.commands.player import Throw
from tenfoot_engine.game.encounter.actions import fight_after_magic
from tenfoot_engine.game.explore.magic import spend_round
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.refusals.encounters import MidPursuit
from tenfoot_engine.game.refusals.items import BattleOnly
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.events import RefusalError


def throw(state: State, command: Throw) -> None:
    thrower, encounter = state.party.able_member(command.character_id), state.encounter
    if encounter is not None and encounter.pursuit is not None:
        raise RefusalError(MidPursuit())
    throw_plan = plan_toss(state, thrower, command.item_id, command.target_id)
    if throw_plan.group is not None and not offering_effects(state.book, throw_plan.item_id):
        raise RefusalError(BattleOnly(throw_plan.item_id))
    state.end_validation()
    foes = [] if encounter is None else encounter.foes_fighting()
    hit_points = sum([foe.hp for foe in foes])
    resolve_toss(state, throw_plan)
    resolve_pending(state)
    harmed = sum([foe.hp for foe in foes]) < hit_points
    if encounter is not None and not state.party.wiped_out() and (harmed or not encounter.fighting_groups()):
        fight_after_magic(state, encounter)
    else:
        spend_round(state)
