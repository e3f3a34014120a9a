"""The party's part of a round: missiles, magic, movement and melee, in that order."""

from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.declarations import MeleeAttack, Orders
from tenfoot_engine.game.battle.missiles import Shot, take_shot
from tenfoot_engine.game.battle.morale import rout_turned_groups
from tenfoot_engine.game.battle.throwing import PlannedThrow, resolve_toss
from tenfoot_engine.game.battlefield.base import Battlefield
from tenfoot_engine.game.magic.casting import Casting, apply_magic, cancel_if_targets_dead, cast_memorised
from tenfoot_engine.game.magic.item_use import resolve_item_use
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.magic.turn_undead import resolve_turning
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.attacks import attack, retreat_attack_bonus
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import remove_condition
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.sentient_swords import on_sword_used
from tenfoot_engine.rules.target_filters import melee_blocked


def party_acts(state: State, encounter: Encounter, orders: Orders) -> None:
    if encounter.needs_full_rules:
        attack_routines.attack_own_side(state, state.party.living_with_allies())
    for shot in orders.shots:
        if not shot.weapon.slow:
            _shoot(state, encounter, shot, orders)
    for action in orders.magic:
        _resolve_magic(state, encounter, action)
    if orders.closing:
        _close(state, encounter, orders)
    if orders.melee_attacks:
        _make_melee_attacks(state, encounter, orders.battlefield, orders.melee_attacks)
    if state.party.allies:
        _allies_act(state, encounter, orders.battlefield)
    if orders.moves:  # last, so that allies strike before they fall back
        orders.battlefield.move_party(state, encounter, orders.moves)


def slow_weapons_act(state: State, encounter: Encounter, orders: Orders) -> None:
    """Slow weapons attack after both sides have acted."""
    for shot in orders.shots:
        if shot.weapon.slow:
            _shoot(state, encounter, shot, orders)
    if orders.slow_attacks:
        _make_melee_attacks(state, encounter, orders.battlefield, orders.slow_attacks)


def _close(state: State, encounter: Encounter, orders: Orders) -> None:
    orders.battlefield.move_party(state, encounter, orders.closing)
    for member, strike, group, named in orders.attacks_on_closing:
        if orders.battlefield.strikes_on_closing(state, member, group, orders.declarers):
            orders.add_melee_attack(member, strike, group, named)


def _shoot(state: State, encounter: Encounter, shot: Shot, orders: Orders) -> None:
    if shot.group.gone:
        standing = [group for group in encounter.groups if not group.gone]
        shot.group = min(standing, key=lambda group: group.distance, default=shot.group)
    group, shooter, field = shot.group, shot.shooter, orders.battlefield
    if shot.in_front and not shot.splash and field.distance(state, shooter, group) <= state.book.reach:
        # The foe has closed since the declaration, so the shot becomes a melee attack.
        if shooter.stats.best_melee_weapon is not None:
            strike = shooter.stats.weapon_strikes[shooter.stats.best_melee_weapon]
            attacks = orders.slow_attacks if strike.slow or shot.weapon.slow else orders.melee_attacks
            attacks.append((shooter, strike, group, shot.named))
    elif not group.gone and (target := field.missile_target(state, shooter, group, shot.named)) is not None:
        bonus = retreat_attack_bonus(state.book, target) if group.fled_in_round else 0
        take_shot(state, encounter, shot, target, bonus)


def _resolve_magic(state: State, encounter: Encounter, action: Casting | PlannedThrow | Character) -> None:
    if isinstance(action, Character):
        if action.can_act:
            resolve_turning(state, encounter, action)
    elif isinstance(action, PlannedThrow):
        resolve_toss(state, action)
    elif action.from_memory:
        cast_memorised(state, action)
    elif action.caster.can_act and not cancel_if_targets_dead(state, action):
        if action.piece is None:
            apply_magic(state, action)
        else:
            resolve_item_use(state, action, action.piece)
    resolve_pending(state)
    rout_turned_groups(state, encounter)


def _make_melee_attacks(state: State, encounter: Encounter, field: Battlefield, attacks: list[MeleeAttack]) -> None:
    referee = state.referee
    for member, strike, declared, named in attacks:
        if not (member.can_act and member.stats.can_attack):
            continue
        target = field.melee_target(state, encounter, member, declared, named)
        if target is None:
            continue
        group = declared if target in declared.foes else encounter.group_of(target) or declared
        if encounter.needs_full_rules or strike.piece is not None or strike.subdues:
            _before_melee_attack(state, member, strike, target)
        attack(referee, member, target, strike, retreat_attack_bonus(state.book, target) if group.fled_in_round else 0)
        if not target.alive:
            group.gone = group.first_alive() is None
        if referee.pending_effects:
            resolve_pending(state)


def _before_melee_attack(state: State, member: Character, strike: Strike, target: Creature) -> None:
    """Attacking a creature that a ward bars ends the ward for the whole party. Also triggers sentient swords."""
    referee, sword = state.referee, strike.piece
    if melee_blocked(target, member):
        for effect in member.effects:
            if any(each.bars for each in effect.condition.mechanics.versus):
                for other in state.party.living_with_allies():
                    remove_condition(referee, other, effect.condition.id)
    if sword is not None and sword.personality is not None:
        on_sword_used(referee, member, sword, sword.personality, target.has_any_tag((sword.personality.purpose,)))
    if strike.subdues or (sword is not None and (sword.personality is not None or sword.enchantment.on_hit)):
        state.current_encounter().needs_full_rules = True


def _allies_act(state: State, encounter: Encounter, field: Battlefield) -> None:
    """Allies attack whoever is in reach."""
    field.update(state, encounter)
    able = [ally for ally in state.party.allies if ally.can_act and ally.stats.can_attack and not ally.captive]
    for ally in able[: encounter.abreast]:
        target = field.melee_target(state, encounter, ally, None, None)
        attack_routines.take_melee_turn(state, encounter, ally, target, bonus=0, charging=False)
        resolve_pending(state)
