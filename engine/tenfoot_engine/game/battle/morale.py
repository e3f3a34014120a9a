"""Monster morale checks and fleeing."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import GroupFled, MoraleChecked
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.groups import leave_immobile_behind
from tenfoot_engine.model.mechanics import MoraleOverride
from tenfoot_engine.rules import checks
from tenfoot_engine.rules.creatures import Creature, MonsterInstance


def check_morale(state: State, encounter: Encounter) -> None:
    """Check once at the side's first death and once when half of it is down. Both may happen in one turn."""
    if encounter.needs_full_rules:
        _check_timid_groups(state, encounter)
    if encounter.first_death_checked and encounter.half_down_checked:
        return
    size = down = dead = 0
    for group in encounter.groups:
        for foe in group.foes:
            size += 1
            if not foe.can_act and "flees" not in foe.stats.traits:
                down += 1
                if not foe.alive:
                    dead += 1
    if dead and not encounter.first_death_checked:
        encounter.first_death_checked = True
        _roll_for_each_group(state, encounter)
    if 2 * down >= size and not encounter.half_down_checked:
        encounter.half_down_checked = True
        _roll_for_each_group(state, encounter)


def _roll_for_each_group(state: State, encounter: Encounter) -> None:
    for group in encounter.fighting_groups():
        _roll_morale(state, encounter, group)


def _check_timid_groups(state: State, encounter: Encounter) -> None:
    """Monsters with the lowest morale flee, and flighty ones check morale, even without losses."""
    for group in encounter.fighting_groups():
        foe = group.first_alive()
        if foe is None or not _mobile_foes(group):
            continue
        if _morale_of(state, group) <= state.book.rules.battle.craven_morale:
            rout(state, encounter, group)
        elif "flighty" in foe.stats.traits:
            _roll_morale(state, encounter, group)


def _roll_morale(state: State, encounter: Encounter, group: Group) -> None:
    morale, foe = _morale_of(state, group), group.first_alive()
    if foe is None or morale >= state.book.rules.battle.fearless_morale:
        return
    if encounter.needs_full_rules and not _mobile_foes(group):
        return
    morale += foe.stats.bonus("morale")
    roll = checks.roll_check(state.book, "morale", state.referee.combat_stream, foe.stats, None, morale, 0)
    state.referee.emit(MoraleChecked(group, roll))
    if not roll.passed:
        rout(state, encounter, group)


def _morale_of(state: State, group: Group) -> int:
    foe = group.foes[0] if group.foes else None
    if isinstance(foe, MonsterInstance) and state.book.options.morale:
        for mechanics in foe.stats.all_mechanics:
            override = mechanics.nerve
            if override is not None and _override_applies(state, override, group):
                return override.morale or next(iter(foe.monster.other_morale.values()), group.morale)
    return group.morale


def _override_applies(state: State, override: MoraleOverride, group: Group) -> bool:
    if override.when == "led":
        return any(
            foe.is_leader and foe.can_act for each in state.current_encounter().fighting_groups() for foe in each.foes
        )
    if override.when == "melee":
        return group.distance <= state.book.reach
    if override.when == "pack":
        return len(group.foes) >= override.least and 2 * group.head_count() >= len(group.foes)
    if override.when == "scarred":
        return any(foe.lasting_damage for foe in group.foes)
    return override.when == "always" or group.at_lair


def rout_turned_groups(state: State, encounter: Encounter) -> None:
    """A group flees when every member that can move is turned or otherwise forced to flee."""
    for group in encounter.fighting_groups():
        if _all_turned(group):
            rout(state, encounter, group)


def _all_turned(group: Group) -> bool:
    turned = False
    for foe in group.foes:
        if foe.alive and foe.stats.can_move:
            if "flees" not in foe.stats.traits:
                return False
            turned = True
    return turned


def rout(state: State, encounter: Encounter, group: Group) -> None:
    group.fled_in_round = max(1, encounter.round)
    leave_immobile_behind(state, encounter, group)
    state.referee.emit(GroupFled(group, group.head_count()))


def move_routed_group(state: State, encounter: Encounter, group: Group) -> None:
    """Move a routed group away: at encounter speed in the round its morale fails, then at running speed."""
    if encounter.needs_full_rules:
        leave_immobile_behind(state, encounter, group)
    runner = group.first_alive()
    if runner is None:
        group.gone = True
        return
    stats = runner.stats
    if stats.speed == 0 or "vanishes" in stats.traits:
        group.gone = True
    else:
        group.gone = battlefield_of(state).flee(state, encounter, group, running=group.fled_in_round != encounter.round)


def _mobile_foes(group: Group) -> list[Creature]:
    return [foe for foe in group.foes if foe.alive and foe.stats.can_move]
