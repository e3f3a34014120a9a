"""Monster morale checks and fleeing."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.mechanics import Nerve
from tenfoot_engine.rules import checks
from tenfoot_engine.rules.creatures import Creature, Foe


def check_morale(state: State, encounter: Encounter) -> None:
    """Check once at the side's first death and once when half of it is down. Both may happen in one turn."""
    if encounter.intricate:
        _check_the_timid(state, encounter)
    if encounter.first_death_checked and encounter.half_down_checked:
        return
    size = down = dead = 0
    for group in encounter.groups:
        for foe in group.foes:
            size += 1
            if not foe.able and "flees" not in foe.figures.traits:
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
    for group in encounter.fighting():
        _roll(state, encounter, group)


def _check_the_timid(state: State, encounter: Encounter) -> None:
    """Monsters with the lowest morale flee, and flighty ones check morale, even without losses."""
    for group in encounter.fighting():
        foe = group.first_alive()
        if foe is None or not _runners(group):
            continue
        if _morale_of(state, group) <= state.book.rules.battle.craven_morale:
            rout(state, encounter, group)
        elif "flighty" in foe.figures.traits:
            _roll(state, encounter, group)


def _roll(state: State, encounter: Encounter, group: Group) -> None:
    morale, foe = _morale_of(state, group), group.first_alive()
    if foe is None or morale >= state.book.rules.battle.fearless_morale:
        return
    if encounter.intricate and not _runners(group):
        return
    morale += foe.figures.bonus("morale")
    roll = checks.attempt(state.book, "morale", state.referee.combat, foe.figures, None, morale, 0)
    state.referee.tell(messages.MORALE_CHECKED, group, roll)
    if not roll.passed:
        rout(state, encounter, group)


def _morale_of(state: State, group: Group) -> int:
    foe = group.foes[0] if group.foes else None
    if isinstance(foe, Foe) and state.book.options.morale:
        for mechanics in foe.figures.borne:
            override = mechanics.nerve
            if override is not None and _applies(state, override, group):
                return override.morale or next(iter(foe.monster.other_morale.values()), group.morale)
    return group.morale


def _applies(state: State, override: Nerve, group: Group) -> bool:
    if override.when == "led":
        return any(foe.leads and foe.able for each in state.current_encounter().fighting() for foe in each.foes)
    if override.when == "melee":
        return group.distance <= state.book.reach
    if override.when == "pack":
        return len(group.foes) >= override.least and 2 * group.head_count() >= len(group.foes)
    if override.when == "scarred":
        return any(foe.scars for foe in group.foes)
    return override.when == "always" or group.at_lair


def rout_the_turned(state: State, encounter: Encounter) -> None:
    """A group flees when every member that can move is turned or otherwise forced to flee."""
    for group in encounter.fighting():
        runners = _runners(group)
        if runners and all("flees" in foe.figures.traits for foe in runners):
            rout(state, encounter, group)


def rout(state: State, encounter: Encounter, group: Group) -> None:
    group.broke_in = max(1, encounter.round)
    leave_behind(state, encounter, group)
    state.referee.tell(messages.GROUP_BROKE, group, group.head_count())


def leave_behind(state: State, encounter: Encounter, group: Group) -> None:
    """When a group moves, members that cannot move are split into a new group."""
    stuck = [foe for foe in group.foes if foe.alive and not foe.figures.can_move]
    if stuck:
        rest = Group("", group.name, stuck, group.morale)
        rest.distance, rest.adventurers = group.distance, group.adventurers
        group.foes = [foe for foe in group.foes if foe not in stuck]
        encounter.admit(rest)
        state.referee.tell(messages.LEFT_BEHIND, rest, list(stuck))


def flee(state: State, encounter: Encounter, group: Group) -> None:
    """Move a routed group away: at encounter speed in the round its morale fails, then at running speed."""
    if encounter.intricate:
        leave_behind(state, encounter, group)
    runner = group.first_alive()
    if runner is None:
        group.gone = True
        return
    figures = runner.figures
    group.distance += figures.pace if group.broke_in == encounter.round else figures.speed
    out_of_sight = group.distance > state.book.rules.battle.out_of_sight
    group.gone = out_of_sight or figures.speed == 0 or "vanishes" in figures.traits
    state.referee.tell(messages.GROUP_MOVED, group, group.head_count(), group.distance)


def _runners(group: Group) -> list[Creature]:
    return [foe for foe in group.foes if foe.alive and foe.figures.can_move]
