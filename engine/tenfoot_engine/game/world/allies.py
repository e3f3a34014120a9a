"""Allies joining and leaving the party, and effects that last only while their source maintains them."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.encounter import Arrival, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.spawning import group_of
from tenfoot_engine.rules.conditions import release_trait
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.effects import run_its_course


def enlist(state: State, recruit: Creature) -> None:
    state.party.allies.append(recruit)
    state.referee.tell(messages.ALLY_JOINED, recruit)


def win_over(state: State, group: Group, foe: Creature) -> None:
    """A monster that changes sides counts as routed."""
    group.foes = [other for other in group.foes if other is not foe]
    enlist(state, foe)
    xp = foe.xp_value(state.book)
    state.party.monster_xp += xp
    state.referee.tell(messages.MONSTER_DEFEATED, foe.kind, True, xp)


def loosen_bonds(state: State) -> None:
    """End the effects that are no longer maintained, and remove allies who are dead or no longer allied."""
    for creature in state.everyone():
        for effect in creature.effects:
            if _lapsed(state, effect):
                run_its_course(state.referee, creature, effect)
    for ally in list(state.party.allies):
        if not (ally.alive and "allied" in ally.figures.traits):
            _part(state, ally)


def _lapsed(state: State, effect: Effect) -> bool:
    source, ends_with = effect.source, effect.condition.ends_with
    if effect.kept and (source is None or not (source.able and source.focused)):
        return True
    if ends_with is None or source is None:
        return False
    if state.encounter is None:
        return True
    fighters = state.party.side() + state.encounter.foes_fighting()
    if ends_with == "kind":
        return not any(each.alive and each.kind == source.kind for each in fighters)
    return not (source.able and source in fighters)


def _part(state: State, ally: Creature) -> None:
    state.party.allies.remove(ally)
    if not ally.alive:
        return
    rebels, encounter = "rebels" in ally.figures.traits, state.encounter
    state.referee.tell(messages.ALLY_LEFT, ally, rebels)
    release_trait(state.referee, ally, "rebels")
    if rebels and encounter is not None:
        encounter.admit(group_of(state, [ally]))
    elif rebels and ally.kind in state.book.monsters:
        state.arrivals.append(Arrival(ally.kind, 1, due=state.referee.round, summoned=False))
