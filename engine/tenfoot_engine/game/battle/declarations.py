"""Validates a round's declarations. One invalid declaration refuses them all, and every fault is reported."""

from tenfoot_engine.game.battle.missiles import Shot, plan_shot, ranges_of
from tenfoot_engine.game.commands import BattleDeclaration, Move
from tenfoot_engine.game.magic.casting import Casting, plan_spell
from tenfoot_engine.game.magic.item_use import plan_item_use
from tenfoot_engine.game.magic.targeting import select_targets
from tenfoot_engine.game.magic.turn_undead import require_can_turn
from tenfoot_engine.game.refusals.encounters import (
    AttackerBlind,
    CannotAttack,
    FormationSplit,
    FormationStuck,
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
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.before_triggers import before_declaration
from tenfoot_engine.model.mechanics import BackStab
from tenfoot_engine.model.story import Trigger
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.derived_stats import BARE_HANDS, Strike
from tenfoot_engine.rules.events import Event, RefusalError
from tenfoot_engine.rules.weapons import is_splash_weapon

MeleeAttack = tuple[Character, Strike, Group]


class Orders:
    """What the party will do this round."""

    def __init__(self, encounter: Encounter) -> None:
        self.encounter = encounter
        self.move: Move | None = None
        self.closing_on: Group | None = None
        self.attacks_on_closing: list[MeleeAttack] = []  # made only if the move brings the two sides into melee
        self.shots: list[Shot] = []
        self.magic: list[Casting | Character] = []  # a Character entry means turning undead
        self.melee_attacks: list[MeleeAttack] = []
        self.slow_attacks: list[MeleeAttack] = []
        self.replaced: list[tuple[Trigger, Character]] = []  # `before` triggers that act in place of a member's magic

    def add_melee_attack(self, member: Character, strike: Strike, group: Group) -> None:
        attacks = self.slow_attacks if strike.slow else self.melee_attacks
        for _ in member.stats.routine:  # twice when hasted
            attacks.append((member, strike, group))


def read_orders(state: State, encounter: Encounter, declarations: tuple[BattleDeclaration, ...]) -> Orders:
    able = state.party.able()
    if len(able) != len(declarations):
        raise _roster_mismatch(able)
    orders = Orders(encounter)
    faults: list[Event] = []
    for place, member in enumerate(able):
        declaration = declarations[place]
        if declaration.character_id != member.id:  # they may come in any order
            declaration = _declared_for(member, declarations, able)
        action = declaration.action
        if action != "hold":
            try:
                if action == "attack":  # most declarations, so it saves a call
                    _read_attack(state, orders, member, declaration, place < encounter.abreast)
                else:
                    read_order(state, orders, member, declaration, place < encounter.abreast)
            except RefusalError as fault:
                faults += fault.reasons
    if orders.move is not None:
        faults += _formation_split_faults(declarations)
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
        orders.magic.append(
            plan_spell(state, member, declaration.spell_id, declaration.spell_mode, declaration.reversed, targets)
        )
    elif action == "use_item":
        _read_item_use(state, orders, member, declaration)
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
    if (
        orders.encounter.monsters_surprised
        and strike.melee
        and (stab := available_back_stab(state, member, group)) is not None
    ):
        orders.melee_attacks.append((member, strike.multiplied(stab.times, stab.to_hit), group))
        return
    in_reach = group.distance <= state.book.reach
    if in_reach and strike.melee:
        if not in_front:
            raise RefusalError(NotInFrontRank(member.id))
        orders.add_melee_attack(member, strike, group)
        return
    item = strike.item
    if item is None or item.weapon is None or not ranges_of(member, item, strike.piece):
        if (
            not in_front
            or state.party.immobile_member(state.book)
            or group.distance - state.party.battle_speed() > state.book.reach
        ):
            raise RefusalError(OutOfReach(member.id))
        _order_closing(orders, member, group, strike)
        return
    shot = plan_shot(state, member, item, strike.piece, group, declaration.item_id)
    if in_reach and in_front and not shot.splash:
        raise RefusalError(OutOfRange(member.id))
    shot.in_front = in_front
    orders.shots += [shot] * (len(member.stats.routine) if shot.weapon.fires else 1)


def available_back_stab(state: State, member: Character, group: Group) -> BackStab | None:
    """A member with back-stab can leave any rank to attack surprised foes within one round's move."""
    figures = member.stats
    if not (
        state.current_encounter().monsters_surprised and figures.can_move and group.distance <= figures.combat_speed
    ):
        return None
    return next((each.back_stab for each in member.sheet.mechanics if each.back_stab is not None), None)


def _read_item_use(state: State, orders: Orders, member: Character, declaration: BattleDeclaration) -> None:
    item_id = declaration.item_id or ""
    piece, item = member.pack.find_piece(item_id), state.book.items.get(item_id)
    if piece is not None and piece.magic is not None:
        targets = _declared_targets(orders.encounter, member, declaration)
        orders.magic.append(plan_item_use(state, member, piece, declaration.spell_id, declaration.spell_mode, targets))
    elif item is not None and item_id in member.pack.items and is_splash_weapon(item):
        orders.shots.append(
            plan_shot(state, member, item, None, _attackable_group(orders.encounter, member, declaration), None)
        )
    elif item is not None and item.use is not None and (item_id in member.pack.items or item in member.equipped):
        targets = _declared_targets(orders.encounter, member, declaration)
        aim = select_targets(state, member, item.use, level=1, feet=item.use.feet or 0, names=targets)
        orders.magic.append(Casting(member, item.use, level=1, aim=aim))
    else:
        raise RefusalError(ItemUnusable(member.id))


def _read_move(state: State, orders: Orders, member: Character, declaration: BattleDeclaration, in_front: bool) -> None:
    if declaration.move is None:
        raise RefusalError(MissingMove(member.id))
    if state.party.immobile_member(state.book):
        raise RefusalError(FormationStuck(member.id))
    if declaration.move != "close" and "retreating" in member.stats.prevented:
        raise RefusalError(WillNotFallBack(member.id))
    if declaration.move != "close":
        orders.move = declaration.move
        return
    strike = member.stats.weapon_strikes.get(declaration.weapon_id or member.stats.best_melee_weapon or BARE_HANDS)
    if strike is None:
        raise RefusalError(NotWielded(member.id))
    _order_closing(
        orders,
        member,
        _declared_group(orders.encounter, member, declaration),
        strike if in_front and strike.melee else None,
    )


def _order_closing(orders: Orders, member: Character, group: Group, strike: Strike | None) -> None:
    orders.move, orders.closing_on = "close", orders.closing_on or group
    if strike is not None:
        orders.attacks_on_closing.append((member, strike, group))


def _formation_split_faults(declarations: tuple[BattleDeclaration, ...]) -> list[Event]:
    """Refusals for a split formation: either every member withdraws or retreats, or none does."""
    faults: list[Event] = []
    for move in ("fighting_withdrawal", "retreat"):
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
    if declaration.target_group_id is None:
        raise RefusalError(NoTarget(member.id))
    group = encounter.group(declaration.target_group_id)
    if group is None:
        raise RefusalError(UnknownGroup(member.id))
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
