"""Resolving one attack: the roll to hit, damage and on-hit effects."""

from tenfoot_engine.model.mechanics import OnHitEffect
from tenfoot_engine.model.rules import DamageReduction
from tenfoot_engine.rules import checks
from tenfoot_engine.rules.conditions import end_fleeting_conditions, remove_condition_with_trait
from tenfoot_engine.rules.creatures import Creature, MonsterInstance
from tenfoot_engine.rules.damage import deal_damage, immune_to_damage, kill_creature, queue_retaliation
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import identify, spend_charge
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import PreparedDice, Roll
from tenfoot_engine.rules.rule_events import (
    AttackAutoHit,
    AttackCritical,
    AttackDecoyed,
    AttackHit,
    AttackMissed,
    DamageAbsorbed,
    DamageGlanced,
    DamageSoaked,
    SubdualDealt,
    Subdued,
)
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import bonus_against


def attack(referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int, landed: int = 0) -> bool:
    """Return whether the attack hit and did harm. `landed` counts this attack's earlier hits in the round."""
    stats = target.stats
    if stats.has_special_defences:
        if "decoy" in stats.traits:
            referee.emit(AttackDecoyed(attacker, target))
            remove_condition_with_trait(referee, target, "decoy")
            return False
        bonus -= bonus_against(stats.versus, "ac", target, attacker)
    if strike.versus:
        bonus += bonus_against(strike.versus, "attack", attacker, target)
    roll: Roll | None = None
    if stats.can_defend or (stats.has_ac and not strike.melee):
        ac = stats.ac if strike.melee else stats.missile_ac
        if strike.target_ac is not None:
            ac = strike.target_ac
        needed = attacker.stats.thac0 - ac
        bonus += strike.to_hit
        if stats.uses_house_rules or attacker.stats.uses_house_rules:
            roll, strike = _roll_by_house_rules(referee, attacker, target, strike, needed, bonus)
        else:
            roll = referee.book.attack.attempt(referee.combat_stream, needed, bonus)
            if roll.passed:
                referee.events.append(AttackHit(attacker, target, strike.name, roll))
            else:
                referee.events.append(AttackMissed(attacker, target, strike.name, roll))
    else:
        referee.emit(AttackAutoHit(attacker, target, strike.name))
    if strike.piece is not None or stats.magic_armour or attacker.stats.untargetable:
        _reveal_on_attack(referee, attacker, target, strike)
    if roll is not None and not roll.passed:
        return False
    hp = target.hp
    harmful = _apply_hit(referee, attacker, target, strike)
    if stats.has_special_defences:
        queue_retaliation(referee, target, strike.types, hp - target.hp, attacker if strike.melee else None, strike)
    if harmful and strike.piece is not None:
        _use_weapon_charge(referee, attacker, target, strike.piece)
    if harmful and strike.on_hit_effects:
        for rider in strike.on_hit_effects:
            if rider.hits in (1, landed + 1) and _roll_triggers_effect(rider, roll):
                apply_effects(
                    referee, rider.effects, target, EffectSource(attacker.kind, referee.combat_stream, attacker)
                )
    return harmful


def _roll_by_house_rules(
    referee: Referee, attacker: Creature, target: Creature, strike: Strike, usual: int, bonus: int
) -> tuple[Roll | None, Strike]:
    """Return the roll (None if attacks hit automatically) and the strike, with its damage multiplied on a critical."""
    check = referee.book.rules.battle.attack
    if check.automatic:
        referee.emit(AttackAutoHit(attacker, target, strike.name))
        return None, strike
    roll = checks.roll_check(referee.book, "attack", referee.combat_stream, attacker.stats, target.stats, usual, bonus)
    if roll.passed and checks.is_critical(check, roll):
        referee.emit(AttackCritical(attacker, target, strike.name, roll))
        return roll, strike.multiplied(check.critical_times)
    referee.emit((AttackHit if roll.passed else AttackMissed)(attacker, target, strike.name, roll))
    return roll, strike


def retreat_attack_bonus(book: Rulebook, target: Creature) -> int:
    """The bonus to hit a retreating target."""
    return book.rules.battle.retreat_exposure + target.stats.shield_bonus


def _apply_hit(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if (target.stats.has_special_defences or strike.bane) and _cannot_harm(referee.book, attacker, target, strike):
        referee.emit(DamageAbsorbed(target, attacker.kind))
        return False
    if strike.subdues:
        _subdue(referee, attacker, target, strike)
        return False
    if not target.can_act and "dozing" in target.stats.traits and referee.book.rules.battle.edged_type in strike.types:
        kill_creature(referee, target, attacker.kind)
        return True
    bonus = strike.damage_bonus + (bonus_against(strike.versus, "damage", attacker, target) if strike.versus else 0)
    soak = referee.book.damage_reduction
    if soak is not None and strike.damage:
        return _apply_reduced_hit(referee, attacker, target, strike, bonus, soak)
    for prepared in strike.damage:
        deal_damage(referee, target, prepared.roll(referee.combat_stream, bonus), attacker.kind, strike.types)
        bonus = 0
    return True


def _subdue(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> None:
    """The damage is tallied apart from wounds, and a foe yields when it would have died. The mindless never do."""
    rules = referee.book.rules
    roll = (strike.damage[0] if strike.damage else PreparedDice(rules.battle.unarmed)).roll(
        referee.combat_stream, strike.damage_bonus
    )
    beaten_before, amount = target.subdual >= target.hp, max(referee.book.min_damage, roll.total)
    target.subdual += amount
    referee.emit(SubdualDealt(target, amount, roll))
    if target.subdual >= target.hp and not (beaten_before or target.has_any_tag(rules.exploring.mindless)):
        referee.emit(Subdued(target))
        own = tuple([verb for each in target.stats.all_mechanics for verb in each.on_subdued])
        cause = EffectSource(attacker.kind, referee.combat_stream, attacker)
        apply_effects(referee, own or rules.battle.subdued, target, cause)


def _apply_reduced_hit(
    referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int, soak: DamageReduction
) -> bool:
    """The soaked amount is taken off the first damage roll. A hit that does no damage has no on-hit effects."""
    hp = target.hp
    soaked = checks.roll_damage_reduction(referee.book, soak, referee.combat_stream, target.stats, attacker.stats)
    if soaked.total > 0:
        referee.emit(DamageSoaked(target, soaked.total, soaked))
        bonus -= soaked.total
    for prepared in strike.damage:
        roll = prepared.roll(referee.combat_stream, bonus)
        bonus = 0
        if roll.total > 0 or referee.book.min_damage:
            deal_damage(referee, target, roll, attacker.kind, strike.types)
        else:
            referee.emit(DamageGlanced(target, roll))
    return target.hp < hp


def _roll_triggers_effect(rider: OnHitEffect, roll: Roll | None) -> bool:
    if rider.from_roll is None and rider.by_margin is None:
        return True
    if roll is None or roll.needed is None:
        return False
    if rider.from_roll is not None and roll.total - roll.modifier >= rider.from_roll:
        return True
    return rider.by_margin is not None and roll.total >= roll.needed + rider.by_margin


def _use_weapon_charge(referee: Referee, wielder: Creature, target: Creature, weapon: ItemInstance) -> None:
    """Apply a charged weapon's on-hit effects. A dead target costs a charge only if the charge dealt the damage."""
    enchantment = weapon.enchantment
    if weapon.charges != 0 and (enchantment.damage is not None or (enchantment.on_hit and target.alive)):
        apply_effects(referee, enchantment.on_hit, target, EffectSource(weapon.kind, referee.combat_stream, wielder))
        spend_charge(referee, wielder, weapon)


def _reveal_on_attack(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> None:
    """An attack reveals an invisible attacker, and identifies the magic weapon and armour involved."""
    end_fleeting_conditions(referee, attacker)
    if strike.piece is not None:
        identify(referee, attacker, strike.piece)
    for piece in target.stats.magic_armour:
        identify(referee, target, piece)


def _cannot_harm(book: Rulebook, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if strike.bane is not None:
        return not target.has_any_tag((strike.bane,))
    if not strike.damage:  # a touch attack, which has only its on-hit effects
        return False
    types = strike.types
    if (
        book.options.hd5_counts_as_magical
        and isinstance(attacker, MonsterInstance)
        and _needs_silver_or_magic(book, target)
    ):
        rules = book.rules.battle
        if attacker.hit_dice().count >= rules.mighty_hit_dice or _needs_silver_or_magic(book, attacker):
            types += rules.mighty_types
    return immune_to_damage(target.stats, types)


def _needs_silver_or_magic(book: Rulebook, creature: Creature) -> bool:
    """Whether only silver or magic can harm it. Needing another damage type, such as fire, does not count."""
    needed = creature.stats.harmed_only_by
    return bool(needed) and all(each in book.rules.battle.mighty_types for each in needed)
