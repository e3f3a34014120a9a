"""Checking a round's declarations. One bad declaration refuses them all, and every fault is named."""

from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.commands import BattleDeclaration
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Event, Message, RefusalError
from tenfoot_engine.rules.figures import BARE_HANDS, Strike


class Orders:
    """What the party will do this round."""

    def __init__(self) -> None:
        self.blows: list[tuple[Character, Strike, Group]] = []
        self.slow_blows: list[tuple[Character, Strike, Group]] = []
        self.closing_on: Group | None = None
        self.retreating = 0  # members


def read_orders(state: State, encounter: Encounter, declarations: tuple[BattleDeclaration, ...]) -> Orders:
    able = state.party.able()
    declared = {declaration.character_id: declaration for declaration in declarations}
    orders = Orders()
    faults: list[Event] = []
    place = 0
    for member in able:
        declaration = declared.get(member.id)
        if declaration is None:
            break
        place += 1
        action = declaration.action
        if action == "hold":
            continue
        if action == "attack":
            fault = _attack(state, encounter, orders, member, declaration, place)
        else:
            fault = _move(state, encounter, orders, declaration) if action == "move" else refusals.UNKNOWN_ACTION
        if fault is not None:
            faults.append(Event(fault, (member.id,)))
    if not place == len(able) == len(declarations):
        raise RefusalError(refusals.ROSTER_MISMATCH, [member.id for member in able])
    if 0 < orders.retreating < place:
        faults.append(Event(refusals.FORMATION_SPLIT, ("retreat",)))
    if faults:
        refusal = RefusalError(faults[0].message)
        refusal.reasons = faults
        raise refusal
    return orders


def _attack(
    state: State, encounter: Encounter, orders: Orders, member: Character, declaration: BattleDeclaration, place: int
) -> Message | None:
    group_id = declaration.target_group_id
    if group_id is None:
        return refusals.NO_TARGET
    group = _group(encounter, group_id)
    if group is None:
        return refusals.UNKNOWN_GROUP
    strike = member.figures.wielded.get(declaration.weapon_id or BARE_HANDS)
    if strike is None:
        return refusals.NOT_WIELDED
    if group.distance > state.book.reach or not strike.melee:
        return refusals.OUT_OF_REACH
    if place > encounter.abreast:
        return refusals.NOT_IN_FRONT_RANK
    (orders.slow_blows if strike.slow else orders.blows).append((member, strike, group))
    return None


def _move(state: State, encounter: Encounter, orders: Orders, declaration: BattleDeclaration) -> Message | None:
    if declaration.move is None:
        return refusals.MISSING_MOVE
    if state.party.immobile(state.book):
        return refusals.FORMATION_STUCK
    if declaration.move == "retreat":
        orders.retreating += 1
        return None
    group = _group(encounter, declaration.target_group_id)
    if group is None:
        return refusals.UNKNOWN_GROUP
    orders.closing_on = orders.closing_on or group
    return None


def _group(encounter: Encounter, group_id: str | None) -> Group | None:
    for group in encounter.groups:
        if group.id == group_id and not group.gone:
            return group
    return None
