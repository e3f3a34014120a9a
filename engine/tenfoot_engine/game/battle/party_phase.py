"""The party's part of a round: missiles, magic, movement and melee, in that order."""

from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.declarations import MeleeAttack, Orders
from tenfoot_engine.game.battle.missiles import Shot, take_shot
from tenfoot_engine.game.battle.morale import rout_turned_groups
from tenfoot_engine.game.commands import Move
from tenfoot_engine.game.events.encounters import PartyMovedInBattle
from tenfoot_engine.game.magic.casting import Casting, apply_magic, cancel_if_targets_dead, cast_memorised
from tenfoot_engine.game.magic.item_use import resolve_item_use
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.magic.turn_undead import resolve_turning
from tenfoot_engine.game.state.encounter import Encounter, Group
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
    if orders.move == "close":
        _move(state, encounter, "close", orders.closing_on)
        for member, strike, group in orders.attacks_on_closing:
            if group.gone or group.distance <= state.book.reach:
                orders.add_melee_attack(member, strike, group)
    if orders.melee_attacks:
        _make_melee_attacks(state, encounter, orders.melee_attacks)
    if state.party.allies:
        _allies_act(state, encounter)
    if orders.move is not None and orders.move != "close":  # last, so that allies strike before they fall back
        _move(state, encounter, orders.move, None)


def slow_weapons_act(state: State, encounter: Encounter, orders: Orders) -> None:
    """Slow weapons attack after both sides have acted."""
    for shot in orders.shots:
        if shot.weapon.slow:
            _shoot(state, encounter, shot, orders)
    if orders.slow_attacks:
        _make_melee_attacks(state, encounter, orders.slow_attacks)


def _move(state: State, encounter: Encounter, move: Move, closing_on: Group | None) -> None:
    if state.party.wiped_out() or state.party.immobile_member(state.book):
        return
    reach, feet = state.book.reach, state.party.battle_speed()  # `feet` is what the gap widens by
    if closing_on is not None:
        feet = -min(feet, closing_on.distance - reach)
    elif move == "fighting_withdrawal":
        feet //= 2
    if feet and not (closing_on is not None and closing_on.gone):
        for group in encounter.groups:
            group.distance = max(reach, group.distance + feet)
        state.referee.tell(
            PartyMovedInBattle(move, encounter.nearest_distance() if closing_on is None else closing_on.distance)
        )


def _shoot(state: State, encounter: Encounter, shot: Shot, orders: Orders) -> None:
    if shot.group.gone:
        standing = [group for group in encounter.groups if not group.gone]
        shot.group = min(standing, key=lambda group: group.distance, default=shot.group)
    group, figures = shot.group, shot.shooter.stats
    if shot.in_front and not shot.splash and group.distance <= state.book.reach:
        # The foe has closed since the declaration, so the shot becomes a melee attack.
        if figures.best_melee_weapon is not None:
            strike = figures.weapon_strikes[figures.best_melee_weapon]
            attacks = orders.slow_attacks if strike.slow or shot.weapon.slow else orders.melee_attacks
            attacks.append((shot.shooter, strike, group))
    elif not group.gone and (target := group.target("sees_unseen" in figures.traits)) is not None:
        take_shot(
            state, encounter, shot, target, retreat_attack_bonus(state.book, target) if group.fled_in_round else 0
        )


def _resolve_magic(state: State, encounter: Encounter, action: Casting | Character) -> None:
    if isinstance(action, Character):
        if action.can_act:
            resolve_turning(state, encounter, action)
    elif action.from_memory:
        cast_memorised(state, action)
    elif action.caster.can_act and not cancel_if_targets_dead(state, action):
        if action.piece is None:
            apply_magic(state, action)
        else:
            resolve_item_use(state, action, action.piece)
    resolve_pending(state)
    rout_turned_groups(state, encounter)


def _make_melee_attacks(state: State, encounter: Encounter, attacks: list[MeleeAttack]) -> None:
    referee = state.referee
    for member, strike, declared in attacks:
        group = _next_in_reach(state, encounter) if declared.gone else declared
        if group is None:
            return
        target = group.target(encounter.needs_full_rules and "sees_unseen" in member.stats.traits)
        if member.can_act and member.stats.can_attack and target is not None:
            if encounter.needs_full_rules or strike.piece is not None:
                _before_melee_attack(state, member, strike, target)
            attack(
                referee,
                member,
                target,
                strike,
                retreat_attack_bonus(state.book, target) if group.fled_in_round else 0,
            )
            if not target.alive:
                group.gone = group.first_alive() is None
            if state.referee.pending_effects:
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
    if sword is not None and (sword.personality is not None or sword.enchantment.on_hit):
        state.current_encounter().needs_full_rules = True


def _allies_act(state: State, encounter: Encounter) -> None:
    """Allies stay with the party and attack the first group in melee range."""
    able = [ally for ally in state.party.allies if ally.can_act and ally.stats.can_attack and not ally.captive]
    for ally in able[: encounter.abreast]:
        group = _next_in_reach(state, encounter)
        target = None if group is None else group.target("sees_unseen" in ally.stats.traits)
        attack_routines.take_melee_turn(state, encounter, ally, target, bonus=0, charging=False)
        resolve_pending(state)


def _next_in_reach(state: State, encounter: Encounter) -> Group | None:
    for group in encounter.groups:
        if not group.gone and group.distance <= state.book.reach:
            return group
    return None
