"""When monsters break, and how they leave."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.creatures import Creature


def check_morale(state: State, encounter: Encounter) -> None:
    """Once for the side's first death and once for half of it down. Both may fall in one turn."""
    if encounter.first_death_checked and encounter.half_down_checked:
        return
    size = down = dead = 0
    for group in encounter.groups:
        for foe in group.foes:
            size += 1
            if not foe.able and "flees" not in foe.figures.traits:
                down += 1
                dead += not foe.alive
    if dead and not encounter.first_death_checked:
        encounter.first_death_checked = True
        _test(state, encounter)
    if 2 * down >= size and not encounter.half_down_checked:
        encounter.half_down_checked = True
        _test(state, encounter)


def _test(state: State, encounter: Encounter) -> None:
    for group in encounter.fighting():
        if group.morale < state.book.rules.battle.fearless_morale and (not encounter.bewitched or _runners(group)):
            roll = state.book.morale.attempt(state.referee.combat, group.morale)
            state.referee.tell(messages.MORALE_CHECKED, group, roll)
            if not roll.passed:
                rout(state, encounter, group)


def rout_the_turned(state: State, encounter: Encounter) -> None:
    """A group runs when all of it that could is under some such compulsion."""
    for group in encounter.fighting():
        runners = _runners(group)
        if runners and all("flees" in foe.figures.traits for foe in runners):
            rout(state, encounter, group)


def rout(state: State, encounter: Encounter, group: Group) -> None:
    group.broke_in = max(1, encounter.round)
    leave_behind(state, encounter, group)
    state.referee.tell(messages.GROUP_BROKE, group, group.strength())


def leave_behind(state: State, encounter: Encounter, group: Group) -> None:
    """When a group moves, those who cannot go with it become a group of their own."""
    stuck = [foe for foe in group.foes if foe.alive and not foe.figures.can_move]
    if stuck:
        number = max([int(other.id.rpartition("-")[2]) for other in encounter.groups]) + 1
        rest = Group(f"group-{number}", group.name, stuck, group.morale)
        rest.distance, rest.adventurers = group.distance, group.adventurers
        group.foes = [foe for foe in group.foes if foe not in stuck]
        encounter.groups.append(rest)
        state.referee.tell(messages.LEFT_BEHIND, rest, list(stuck))


def flee(state: State, encounter: Encounter, group: Group) -> None:
    """Back off in the round of breaking, and run after that."""
    if encounter.bewitched:
        leave_behind(state, encounter, group)
    runner = group.leader()
    if runner is None:
        group.gone = True
        return
    figures = runner.figures
    group.distance += figures.pace if group.broke_in == encounter.round else figures.speed
    group.gone = figures.speed == 0 or group.distance > state.book.rules.battle.out_of_sight
    state.referee.tell(messages.GROUP_MOVED, group, group.strength(), group.distance)


def _runners(group: Group) -> list[Creature]:
    return [foe for foe in group.foes if foe.alive and foe.figures.can_move]
