"""Validates a round's declarations. One invalid declaration refuses them all, and every fault is reported."""

from typing import Final, Literal

from tenfoot_engine.game.battle.missiles import Shot, aim_shot, plan_shot, ranges_of
from tenfoot_engine.game.battle.throwing import PlannedThrow, plan_toss
from tenfoot_engine.game.battlefield.base import MoveOrder
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.commands import BattleDeclaration, Move
from tenfoot_engine.game.magic.casting import Casting, aimed_at_cell, plan_spell
from tenfoot_engine.game.magic.item_use import plan_item_use
from tenfoot_engine.game.magic.targeting import select_targets
from tenfoot_engine.game.magic.turn_undead import require_can_turn
from tenfoot_engine.game.refusals.encounters import (
    AttackerBlind,
    CannotAttack,
    FormationSplit,
    ItemUnusable,
    MissingMove,
    MissingSpell,
    NoTarget,
    NotInFrontRank,
    NotWielded,
    OutOfRange,
    OutOfReach,
    RosterMismatch,
    UnknownAction,
    UnknownGroup,
    WillNotFallBack,
)
from tenfoot_engine.game.refusals.magic import UnknownTarget
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.before_triggers import before_declaration
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import BackStab
from tenfoot_engine.model.story import Trigger
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import BARE_HANDS, Strike
from tenfoot_engine.rules.events import Event, RefusalError
from tenfoot_engine.rules.weapons import is_splash_weapon

_FALLING_BACK: Final[tuple[Literal["fighting_withdrawal", "retreat"], ...]] = ("fighting_withdrawal", "retreat")
MeleeAttack = tuple[Character, Strike, Group, Creature | None]  # with the one foe that is named, if any


class Orders:
    """What the party will do this round."""

    def __init__(self, state: State, encounter: Encounter, declarers: list[Character]) -> None:
        self.encounter = encounter
        self.battlefield = battlefield_of(state)
        self.declarers = declarers
        self.closing: list[MoveOrder] = []
        self.attacks_on_closing: list[MeleeAttack] = []  # made only if the move brings the two sides into melee
        self.moves: list[MoveOrder] = []  # all but closing
        self.shots: list[Shot] = []
        self.magic: list[Casting | PlannedThrow | Character] = []  # a Character entry means turning undead
        self.melee_attacks: list[MeleeAttack] = []
        self.slow_attacks: list[MeleeAttack] = []
        self.replaced: list[tuple[Trigger, Character]] = []  # `before` triggers that act in place of a member's magic

    def add_melee_attack(self, member: Character, strike: Strike, group: Group, named: Creature | None) -> None:
        attacks = self.slow_attacks if strike.slow else self.melee_attacks
        for natural in member.stats.routine:  # twice when hasted
            attacks.append((member, natural if member.stats.shapeshifted else strike, group, named))

    def all_move(self, move: Move) -> bool:
        return bool(self.moves) and not self.closing and all(each.move == move for each in self.moves)


def read_orders(state: State, encounter: Encounter, declarations: tuple[BattleDeclaration, ...]) -> Orders:
    able = state.party.able()
    if len(able) != len(declarations):
        raise _roster_mismatch(able)
    orders = Orders(state, encounter, able)
    faults: list[Event] = []
    abreast = encounter.abreast
    for place, member in enumerate(able):
        declaration = declarations[place]
        if declaration.character_id != member.id:  # they may come in any order
            declaration = _declared_for(member, declarations, able)
        action = declaration.action
        if action != "hold":
            try:
                if action == "attack":  # most declarations, so it saves a call
                    _read_attack(state, orders, member, declaration, place < abreast)
                else:
                    read_order(state, orders, member, declaration, place < abreast)
            except RefusalError as fault:
                faults += fault.reasons
    if orders.moves:
        faults += _formation_split_faults(state, declarations)
    if faults:
        raise RefusalError(*faults)
    return orders


def _declared_for(
    member: Character, declarations: tuple[BattleDeclaration, ...], able: list[Character]
) -> BattleDeclaration:
    for declaration in declarations:
        if declaration.character_id == member.id:
            return declaration
    raise _roster_mismatch(able)


def _roster_mismatch(able: list[Character]) -> RefusalError:
    return RefusalError(RosterMismatch([member.id for member in able]))


def read_order(state: State, orders: Orders, member: Character, declaration: BattleDeclaration, in_front: bool) -> None:
    """Add one member's declaration to the orders, or raise RefusalError."""
    action = declaration.action
    if action == "attack":
        _read_attack(state, orders, member, declaration, in_front)
    elif action == "move":
        _read_move(state, orders, member, declaration, in_front)
    elif action == "cast":
        if declaration.spell_id is None:
            raise RefusalError(MissingSpell(member.id))
        targets = _declared_targets(orders.encounter, member, declaration)
        casting = plan_spell(state, member, declaration.spell_id, declaration.spell_mode, declaration.reversed, targets)
        orders.magic.append(aimed_at_cell(state, casting, declaration.cell))
    elif action == "use_item":
        _read_item_use(state, orders, member, declaration)
    elif action == "throw":
        _read_throw(state, orders, member, declaration)
    elif action == "turn_undead":
        require_can_turn(member)
        orders.magic.append(member)
    elif action != "hold":
        raise RefusalError(UnknownAction(member.id))
    if state.find_before_trigger is not None and (trigger := before_declaration(state, member, declaration)):
        orders.replaced.append((trigger, member))
        orders.magic = [
            each for each in orders.magic if (each.caster if isinstance(each, Casting) else each) is not member
        ]
        orders.shots = [each for each in orders.shots if each.shooter is not member]


def _read_attack(
    state: State, orders: Orders, member: Character, declaration: BattleDeclaration, in_front: bool
) -> None:
    group = _attackable_group(orders.encounter, member, declaration)
    strike = member.stats.weapon_strikes.get(declaration.weapon_id or BARE_HANDS)
    if strike is None:
        raise RefusalError(NotWielded(member.id))
    named = _named_foe(group, declaration) if state.book.on_grid and declaration.targets else None
    if declaration.subdue:
        strike = _subduing(strike)
    if (
        orders.encounter.monsters_surprised
        and strike.melee
        and (stab := available_back_stab(state, member, group)) is not None
    ):
        orders.melee_attacks.append((member, strike.multiplied(stab.times, stab.to_hit), group, named))
        return
    feet = orders.battlefield.distance(state, member, group) if state.book.on_grid else group.distance  # saves a call
    in_reach = feet <= state.book.reach
    if in_reach and strike.melee:
        if not in_front:
            raise RefusalError(NotInFrontRank(member.id))
        orders.add_melee_attack(member, strike, group, named)
        return
    item = strike.item
    if item is None or strike.subdues or not ranges_of(member, item, strike.piece):
        if not (in_front and strike.melee and feet - orders.battlefield.pace(state, member) <= state.book.reach):
            raise RefusalError(OutOfReach(member.id))
        _order_closing(orders, MoveOrder(member, "close", group, named), member, strike)
        return
    shot = plan_shot(state, member, item, strike.piece, group, declaration.item_id)
    if in_reach and in_front and not shot.splash:
        raise RefusalError(OutOfRange(member.id))
    shot.in_front = in_front
    if named is not None:
        aim_shot(state, shot, named)
    orders.shots += [shot] * (len(member.stats.routine) if shot.weapon.fires else 1)


def available_back_stab(state: State, member: Character, group: Group) -> BackStab | None:
    """A member with back-stab can leave any rank to attack surprised foes within one round's move."""
    stats = member.stats
    near = battlefield_of(state).distance(state, member, group) <= stats.combat_speed
    if not (state.current_encounter().monsters_surprised and stats.can_move and near):
        return None
    return next((each.back_stab for each in member.sheet.mechanics if each.back_stab is not None), None)


def _read_item_use(state: State, orders: Orders, member: Character, declaration: BattleDeclaration) -> None:
    item_id = declaration.item_id or ""
    piece, item = member.pack.find_piece(item_id), state.book.items.get(item_id)
    if piece is not None and piece.magic is not None:
        targets = _declared_targets(orders.encounter, member, declaration)
        casting = plan_item_use(state, member, piece, declaration.spell_id, declaration.spell_mode, targets)
        orders.magic.append(aimed_at_cell(state, casting, declaration.cell))
    elif item is not None and item_id in member.pack.items and is_splash_weapon(item):
        _order_thrown_weapon(state, orders, member, item, declaration)
    elif item is not None and item.use is not None and (item_id in member.pack.items or item in member.equipped):
        targets = _declared_targets(orders.encounter, member, declaration)
        aim = select_targets(state, member, item.use, level=1, feet=item.use.feet or 0, names=targets)
        orders.magic.append(Casting(member, item.use, level=1, aim=aim))
    else:
        raise RefusalError(ItemUnusable(member.id))


def _read_throw(state: State, orders: Orders, member: Character, declaration: BattleDeclaration) -> None:
    """A flask or a throwing weapon that is aimed at a foe is a shot like any other."""
    item_id, group = declaration.item_id or "", orders.encounter.group(declaration.target_group_id)
    item = state.book.items.get(item_id) if item_id in member.pack.items else None
    if group is not None and item is not None and item.weapon and item.weapon.ranges and not item.weapon.fires:
        _order_thrown_weapon(state, orders, member, item, declaration)
    elif target := next(iter(declaration.targets), declaration.target_group_id):
        orders.magic.append(plan_toss(state, member, item_id, target))
    else:
        raise RefusalError(NoTarget(member.id))


def _order_thrown_weapon(
    state: State, orders: Orders, member: Character, item: Item, declaration: BattleDeclaration
) -> None:
    group = _attackable_group(orders.encounter, member, declaration)
    shot = plan_shot(state, member, item, None, group, None)
    aim_shot(state, shot, _named_foe(group, declaration) if declaration.targets else None)
    orders.shots.append(shot)


def _read_move(state: State, orders: Orders, member: Character, declaration: BattleDeclaration, in_front: bool) -> None:
    if declaration.move is None:
        raise RefusalError(MissingMove(member.id))
    order = MoveOrder(member, declaration.move, None, None)
    order.cell = None if declaration.move == "close" else declaration.cell
    orders.battlefield.check_move(state, order)
    if declaration.move != "close":
        if "retreating" in member.stats.prevented:
            raise RefusalError(WillNotFallBack(member.id))
        orders.moves.append(order)
        return
    strike = member.stats.weapon_strikes.get(declaration.weapon_id or member.stats.best_melee_weapon or BARE_HANDS)
    if strike is None:
        raise RefusalError(NotWielded(member.id))
    if declaration.subdue:
        strike = _subduing(strike)
    group = order.group = _declared_group(orders.encounter, member, declaration)
    order.named = _named_foe(group, declaration) if declaration.targets else None
    _order_closing(orders, order, member, strike if in_front and strike.melee else None)


def _order_closing(orders: Orders, order: MoveOrder, member: Character, strike: Strike | None) -> None:
    orders.closing.append(order)
    if strike is not None and order.group is not None:
        orders.attacks_on_closing.append((member, strike, order.group, order.named))


def _subduing(strike: Strike) -> Strike:
    copy = strike.multiplied(1)
    copy.subdues = True
    return copy


def _named_foe(group: Group, declaration: BattleDeclaration) -> Creature | None:
    name = declaration.targets[0]
    named = next((foe for foe in group.foes if foe.id == name and foe.alive), None)
    if named is None and name != group.id:
        raise RefusalError(UnknownTarget(name))
    return named


def _formation_split_faults(state: State, declarations: tuple[BattleDeclaration, ...]) -> list[Event]:
    """Either every member retreats, or none does. In ranks, the same goes for withdrawing."""
    faults: list[Event] = []
    for move in _FALLING_BACK[1:] if state.book.on_grid else _FALLING_BACK:
        chosen_by = [each.character_id for each in declarations if each.action == "move" and each.move == move]
        if 0 < len(chosen_by) < len(declarations):
            others = [each.character_id for each in declarations if each.character_id not in chosen_by]
            faults.append(FormationSplit(move, chosen_by, others))
    return faults


def _attackable_group(encounter: Encounter, member: Character, declaration: BattleDeclaration) -> Group:
    """The declared target group. Raises RefusalError if the member cannot attack it."""
    if not member.stats.can_attack:
        blind = "seeing" in member.stats.prevented
        raise RefusalError((AttackerBlind if blind else CannotAttack)(member.id))
    group = encounter.group(declaration.target_group_id)
    if group is None:
        raise RefusalError((NoTarget if declaration.target_group_id is None else UnknownGroup)(member.id))
    if encounter.needs_full_rules and group.target("sees_unseen" in member.stats.traits) is None:
        raise RefusalError(NoTarget(member.id))
    return group


def _declared_targets(encounter: Encounter, member: Character, declaration: BattleDeclaration) -> tuple[str, ...]:
    if declaration.targets or declaration.target_group_id is None:
        return declaration.targets
    return (_declared_group(encounter, member, declaration).id,)


def _declared_group(encounter: Encounter, member: Character, declaration: BattleDeclaration) -> Group:
    group = encounter.group(declaration.target_group_id)
    if group is None:
        raise RefusalError(UnknownGroup(member.id))
    return group
