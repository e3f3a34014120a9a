"""The battle round."""

from tenfoot_engine.crawl import clock, messages
from tenfoot_engine.crawl.aftermath import conclude, run_away
from tenfoot_engine.crawl.commands import ResolveBattleRound
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.morale import check_morale, flee, rout
from tenfoot_engine.crawl.orders import Orders, read_orders
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Foe
from tenfoot_engine.rules.figures import Strike
from tenfoot_engine.rules.harm import slay


def open_battle(state: State, encounter: Encounter, party_surprised: bool = False) -> None:
    state.mode, encounter.stance, encounter.pursuit = "battle", "attacks", None
    state.referee.tell(messages.BATTLE_STARTED)
    for group in encounter.groups:
        if group.morale <= state.book.rules.battle.craven_morale and not group.gone:
            rout(state, encounter, group)
            group.gone = True
    if party_surprised:
        _begin_round(state, encounter)
        _monsters_act(state, encounter, False)
        _end_round(state, encounter)
    _decide(state, encounter)


def resolve_round(state: State, command: ResolveBattleRound) -> None:
    encounter = state.meeting()
    orders = read_orders(state, encounter, command.declarations)
    _begin_round(state, encounter)
    if encounter.monsters_surprised:
        encounter.monsters_surprised = False
        _party_acts(state, encounter, orders)
    elif _party_has_initiative(state, encounter):
        _party_acts(state, encounter, orders)
        _monsters_act(state, encounter, orders.retreating > 0)
    else:
        _monsters_act(state, encounter, orders.retreating > 0)
        _party_acts(state, encounter, orders)
    if orders.slow_blows:
        _strike(state, encounter, orders.slow_blows)
    _end_round(state, encounter)
    if not _decide(state, encounter) and orders.retreating:
        run_away(state, encounter)


def _begin_round(state: State, encounter: Encounter) -> None:
    encounter.round += 1
    state.referee.tell(messages.ROUND_STARTED, encounter.round)


def _party_has_initiative(state: State, encounter: Encounter) -> bool:
    if encounter.initiative:
        return encounter.initiative < 0
    referee, cup = state.referee, state.book.initiative
    while True:
        party, monsters = cup.roll(referee.combat), cup.roll(referee.combat)
        referee.tell(messages.INITIATIVE_ROLLED, party, monsters)
        if party.total != monsters.total:
            return party.total > monsters.total


def _party_acts(state: State, encounter: Encounter, orders: Orders) -> None:
    if orders.blows:
        _strike(state, encounter, orders.blows)
    if (orders.retreating or orders.closing_on) and not (state.party.wiped() or state.party.immobile(state.book)):
        pace = min([member.figures.pace for member in state.party.members if member.alive])
        if orders.closing_on is not None:
            pace = -min(pace, orders.closing_on.distance - state.book.reach)
        for group in encounter.groups:
            if not group.gone:
                _shift(state, group, pace)


def _strike(state: State, encounter: Encounter, blows: list[tuple[Character, Strike, Group]]) -> None:
    for member, strike, declared in blows:
        group = _next_in_reach(state, encounter) if declared.gone else declared
        if group is None:
            return
        target = group.leader()
        if member.able and target is not None:
            exposure = state.book.rules.battle.retreat_exposure if group.broke_in else 0
            attack(state.referee, member, target, strike, exposure)
            if not target.alive:
                group.gone = group.leader() is None


def _next_in_reach(state: State, encounter: Encounter) -> Group | None:
    for group in encounter.groups:
        if not group.gone and group.distance <= state.book.reach:
            return group
    return None


def _monsters_act(state: State, encounter: Encounter, party_retreating: bool) -> None:
    check_morale(state, encounter)
    front: list[Foe] = []
    for group in encounter.groups:
        if group.gone or group.broke_in:
            continue
        if group.distance > state.book.reach:
            _shift(state, group, -max([foe.figures.pace for foe in group.foes if foe.able], default=0))
            continue
        for foe in group.foes:
            if foe.able and len(front) < encounter.abreast:
                front.append(foe)
    if front:
        _maul(state, front, state.party.able()[: encounter.abreast], party_retreating)


def _maul(state: State, front: list[Foe], rank: list[Character], party_retreating: bool) -> None:
    """Every monster picks its target before any strikes, and spends its whole routine on that one."""
    if not rank:
        return
    referee, choices = state.referee, state.referee.stream("monster_action")
    for foe, target in [(foe, rank[choices.die(len(rank)) - 1]) for foe in front]:
        bonus = state.book.rules.battle.retreat_exposure + target.figures.shield_bonus if party_retreating else 0
        for strike in foe.figures.routine:
            if target.able:
                attack(referee, foe, target, strike, bonus)


def _shift(state: State, group: Group, feet: int) -> None:
    distance = max(state.book.reach, group.distance + feet)
    if distance != group.distance:
        group.distance = distance
        state.referee.tell(messages.GROUP_MOVED, group.id, distance)


def _end_round(state: State, encounter: Encounter) -> None:
    for group in encounter.groups:
        if group.broke_in and not group.gone:
            flee(state, encounter, group)
    clock.advance(state, 1)


def _decide(state: State, encounter: Encounter) -> bool:
    """End the battle if either side is finished."""
    for group in encounter.groups:
        if not group.gone:
            break
    else:
        conclude(state, encounter, "victory")
        return True
    for member in state.party.members:
        if member.able:
            return False
    # A party that cannot lift a hand is lost, if any monster is left to see to it.
    for group in encounter.fighting():
        for member in state.party.living():
            slay(state.referee, member, group.foes[0].kind)
    return state.party.wiped()
