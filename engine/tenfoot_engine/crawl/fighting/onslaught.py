"""The monsters' part of a round."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.fighting.morale import check_morale, leave_behind
from tenfoot_engine.crawl.fighting.rivals import carry_out, volley
from tenfoot_engine.crawl.magic.casting import Casting
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.attacks import attack, exposure
from tenfoot_engine.rules.creatures import Creature


def monsters_act(state: State, encounter: Encounter, magic: list[Casting], party_retreating: bool) -> None:
    check_morale(state, encounter)
    busy = carry_out(state, encounter, magic) if magic else []
    front: list[Creature] = []
    for group in encounter.groups:
        if group.gone or group.broke_in:
            continue
        if group.adventurers is not None:
            busy += volley(state, encounter, group, busy, party_retreating)
        if group.distance > state.book.reach:
            _close(state, encounter, group, busy)
            continue
        for foe in group.foes:
            if foe.able and len(front) < encounter.abreast:
                front.append(foe)
    if busy:
        front = [foe for foe in front if foe not in busy]
    if front:
        _maul(state, encounter, front, party_retreating)


def _close(state: State, encounter: Encounter, group: Group, busy: list[Creature]) -> None:
    paces = [foe.figures.pace for foe in group.foes if foe.able and foe.figures.can_move and foe not in busy]
    if any(paces):
        if encounter.bewitched:
            leave_behind(state, encounter, group)
        group.distance = max(state.book.reach, group.distance - max(paces))
        state.referee.tell(messages.GROUP_MOVED, group, group.strength(), group.distance)


def _maul(state: State, encounter: Encounter, front: list[Creature], party_retreating: bool) -> None:
    """Every monster picks its target before any strikes, and spends its whole routine on that one."""
    rank = state.party.exposed(encounter.abreast)
    if not rank:
        return
    referee, choices = state.referee, state.referee.stream("monster_action")
    for foe, target in [(foe, rank[choices.die(len(rank)) - 1]) for foe in front]:
        bonus = exposure(state.book, target) if party_retreating else 0
        for strike in foe.figures.routine:
            if target.able:
                attack(referee, foe, target, strike, bonus)
