"""When monsters break, and how they leave."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State


def check_morale(state: State, encounter: Encounter) -> None:
    """Once for the side's first death and once for half of it down. Both may fall in one turn."""
    if encounter.first_death_checked and encounter.half_down_checked:
        return
    size = down = dead = 0
    for group in encounter.groups:
        for foe in group.foes:
            size += 1
            if not foe.able:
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
        if group.morale < state.book.rules.battle.fearless_morale:
            roll = state.book.morale.attempt(state.referee.combat, group.morale)
            state.referee.tell(messages.MORALE_CHECKED, group.id, roll)
            if not roll.passed:
                rout(state, encounter, group)


def rout(state: State, encounter: Encounter, group: Group) -> None:
    group.broke_in = max(1, encounter.round)
    state.referee.tell(messages.GROUP_BROKE, group.id)


def flee(state: State, encounter: Encounter, group: Group) -> None:
    """Back off in the round of breaking, and run after that."""
    figures = (group.leader() or group.foes[0]).figures
    group.distance += figures.pace if group.broke_in == encounter.round else figures.speed
    group.gone = figures.speed == 0 or group.distance > state.book.rules.battle.out_of_sight
    state.referee.tell(messages.GROUP_MOVED, group.id, group.distance)
