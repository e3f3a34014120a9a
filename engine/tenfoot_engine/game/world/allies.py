"""Allies joining and leaving the party, and effects that last only while their source maintains them."""

from typing import Final

from tenfoot_engine.game.events.magic import AllyJoined, AllyLeft
from tenfoot_engine.game.state.encounter import NO_HOME, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.experience import count_defeat
from tenfoot_engine.game.world.spawning import make_group
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.story import AddAllies
from tenfoot_engine.rules.conditions import add_condition, remove_condition_with_trait
from tenfoot_engine.rules.creatures import ActiveCondition, Creature, spawn_monster
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import expire_condition
from tenfoot_engine.rules.referee import NEVER

_MAX_ALLIES: Final = 50


def add_ally(state: State, recruit: Creature) -> None:
    state.party.allies.append(recruit)
    state.referee.emit(AllyJoined(recruit))


def convert_to_ally(state: State, group: Group, foe: Creature) -> None:
    """A monster that changes sides counts as routed."""
    group.foes = [other for other in group.foes if other is not foe]
    add_ally(state, foe)
    count_defeat(state, group, foe)


def end_unmaintained_effects(state: State) -> None:
    """End the effects that are no longer maintained, and remove allies who are dead or no longer allied."""
    for member in state.party.members:
        if member.effects:
            _end_unmaintained(state, member)
    for ally in state.party.allies:
        _end_unmaintained(state, ally)
    if state.encounter is not None:
        for group in state.encounter.groups:
            for foe in group.foes:
                if foe.effects:
                    _end_unmaintained(state, foe)
    for ally in state.party.allies.copy():
        if not (ally.alive and ("allied" in ally.stats.traits or _has_joined(state, ally))):
            _remove_ally(state, ally)


def _end_unmaintained(state: State, creature: Creature) -> None:
    for effect in creature.effects:
        if (effect.source is not None or effect.needs_concentration) and _is_unmaintained(state, effect):
            expire_condition(state.referee, creature, effect)


def _has_joined(state: State, ally: Creature) -> bool:
    return state.story.flags.get(builtin_flag("with", ally.person)) is True


def _is_unmaintained(state: State, effect: ActiveCondition) -> bool:
    source, ends_with = effect.source, effect.condition.ends_with
    if effect.needs_concentration:
        if source is None or not (source.can_act and source.concentrating):
            return True
        if not any(each is source for each in state.all_creatures()):  # the party has left its caster behind
            return True
    if ends_with is None or source is None:
        return False
    if state.encounter is None:
        return True
    fighters = state.party.living_with_allies() + state.encounter.foes_fighting()
    if ends_with == "kind":
        return not any(each.alive and each.kind == source.kind for each in fighters)
    return not (source.can_act and source in fighters)


def _remove_ally(state: State, ally: Creature) -> None:
    state.party.allies.remove(ally)
    if not ally.alive:
        return
    rebels, encounter = "rebels" in ally.stats.traits, state.encounter
    state.referee.emit(AllyLeft(ally, rebels))
    remove_condition_with_trait(state.referee, ally, "rebels")
    if rebels and encounter is not None:
        group = make_group(state, [ally])
        group.home = NO_HOME
        encounter.add_group(group)
    elif rebels and ally.kind in state.book.monsters:
        state.schedule.add(IncomingMonsters(state.referee.round, ally.kind, 1, summoned=False))


def recruit_allies(state: State, does: AddAllies) -> None:
    referee, stream = state.referee, state.referee.stream("story")
    count = min(stream.roll_total(does.allies.count), _MAX_ALLIES - len(state.party.allies))
    until = NEVER if does.lasts is None else referee.round + referee.roll_rounds(does.lasts)
    for number in range(count):
        hp = does.allies.hp[number % len(does.allies.hp)] if does.allies.hp else 0
        ally = spawn_monster(referee, state.book.monsters[stream.pick(list(does.allies.monsters))], hp)
        ally.number = number + 1 if count > 1 else 0
        add_ally(state, ally)
        add_condition(referee, ally, state.book.rules.magic.bond, until, EffectSource(ally.kind, stream))
