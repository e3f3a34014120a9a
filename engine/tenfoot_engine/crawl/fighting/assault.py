"""The party's part of a round: it moves, shoots, works magic and strikes, in that order."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.fighting.morale import rout_the_turned
from tenfoot_engine.crawl.fighting.orders import Blow, Orders
from tenfoot_engine.crawl.fighting.shooting import Shot, loose
from tenfoot_engine.crawl.magic.casting import Casting, cast
from tenfoot_engine.crawl.magic.devices import use
from tenfoot_engine.crawl.magic.turning import turn
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character


def party_acts(state: State, encounter: Encounter, orders: Orders) -> None:
    if orders.move is not None and not (state.party.wiped() or state.party.immobile(state.book)):
        _move(state, encounter, orders.move, orders.closing_on)
    for shot in orders.shots:
        if not shot.weapon.slow:
            _shoot(state, encounter, shot)
    for deed in orders.magic:
        _conjure(state, encounter, deed)
    if orders.blows:
        _strike(state, encounter, orders.blows)


def laggards_act(state: State, encounter: Encounter, orders: Orders) -> None:
    """Those with slow weapons."""
    for shot in orders.shots:
        if shot.weapon.slow:
            _shoot(state, encounter, shot)
    if orders.slow_blows:
        _strike(state, encounter, orders.slow_blows)


def _move(state: State, encounter: Encounter, move: str, closing_on: Group | None) -> None:
    reach, feet = state.book.reach, min([member.figures.pace for member in state.party.members if member.alive])
    if closing_on is not None:
        feet = -min(feet, closing_on.distance - reach)
    elif move == "fighting_withdrawal":
        feet //= 2
    if feet:
        for group in encounter.groups:
            group.distance = max(reach, group.distance + feet)
        state.referee.tell(messages.PARTY_SHIFTED, move, encounter.gap() if closing_on is None else closing_on.distance)


def _shoot(state: State, encounter: Encounter, shot: Shot) -> None:
    if shot.group.gone:
        standing = [group for group in encounter.groups if not group.gone]
        shot.group = min(standing, key=lambda group: group.distance, default=shot.group)
    group, figures = shot.group, shot.shooter.figures
    if shot.in_front and not shot.splash and group.distance <= state.book.reach:
        # The foe has closed in the meantime, so it comes to blows.
        if figures.favoured is not None:
            _strike(state, encounter, [(shot.shooter, figures.wielded[figures.favoured], group)])
    elif not group.gone and (target := group.mark()) is not None:
        loose(state, encounter, shot, target, _exposure(state, group))


def _conjure(state: State, encounter: Encounter, deed: Casting | Character) -> None:
    if isinstance(deed, Character):
        if deed.able:
            turn(state, encounter, deed)
    elif deed.piece is None:
        cast(state, deed)
    elif deed.caster.able:
        use(state, deed, deed.piece)
    rout_the_turned(state, encounter)


def _strike(state: State, encounter: Encounter, blows: list[Blow]) -> None:
    for member, strike, declared in blows:
        group = _next_in_reach(state, encounter) if declared.gone else declared
        if group is None:
            return
        target = group.mark()
        if member.able and member.figures.can_attack and target is not None:
            attack(state.referee, member, target, strike, _exposure(state, group))
            if not target.alive:
                group.gone = group.leader() is None


def _exposure(state: State, group: Group) -> int:
    return state.book.rules.battle.retreat_exposure if group.broke_in else 0


def _next_in_reach(state: State, encounter: Encounter) -> Group | None:
    for group in encounter.groups:
        if not group.gone and group.distance <= state.book.reach:
            return group
    return None
