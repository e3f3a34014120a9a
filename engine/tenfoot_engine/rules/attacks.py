"""Resolving one attack: the roll to hit, damage and on-hit effects."""

from tenfoot_engine.model.mechanics import Rider
from tenfoot_engine.model.rules import Soak
from tenfoot_engine.rules import checks, messages
from tenfoot_engine.rules.conditions import release_trait, show_oneself
from tenfoot_engine.rules.creatures import Creature, Foe
from tenfoot_engine.rules.damage import proof_against, provoke, slay, wound
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.effect_sources import Cause
from tenfoot_engine.rules.effects import resolve
from tenfoot_engine.rules.inventory import Piece
from tenfoot_engine.rules.magic_items import identify, spend_charge
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import Roll
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import bonus_against


def attack(referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int, landed: int = 0) -> bool:
    """Return whether the attack hit and did harm. `landed` counts this attack's earlier hits in the round."""
    stats = target.figures
    if stats.guarded:
        if "decoy" in stats.traits:
            referee.tell(messages.ATTACK_DECOYED, attacker, target)
            release_trait(referee, target, "decoy")
            return False
        bonus -= bonus_against(stats.versus, "ac", target, attacker)
    if strike.versus:
        bonus += bonus_against(strike.versus, "attack", attacker, target)
    roll: Roll | None = None
    if stats.can_defend or (stats.has_ac and not strike.melee):
        ac = stats.ac if strike.melee else stats.missile_ac
        if strike.target_ac is not None:
            ac = strike.target_ac
        needed = attacker.figures.thac0 - ac
        bonus += strike.to_hit
        if stats.house_ruled or attacker.figures.house_ruled:
            roll, strike = _roll_by_house_rules(referee, attacker, target, strike, needed, bonus)
        else:
            roll = referee.book.attack.attempt(referee.combat, needed, bonus)
            outcome = messages.ATTACK_HIT if roll.passed else messages.ATTACK_MISSED
            referee.tell(outcome, attacker, target, strike.name, roll)
    else:
        referee.tell(messages.ATTACK_UNOPPOSED, attacker, target, strike.name)
    if strike.piece is not None or stats.magic_armour or attacker.figures.unseen:
        _unmask(referee, attacker, target, strike)
    if roll is not None and not roll.passed:
        return False
    hp = target.hp
    harmful = _land(referee, attacker, target, strike)
    if stats.guarded:
        provoke(referee, target, strike.types, hp - target.hp, attacker if strike.melee else None, strike)
    if harmful and strike.piece is not None:
        _discharge(referee, attacker, target, strike.piece)
    if harmful and strike.riders:
        for rider in strike.riders:
            if rider.hits in (1, landed + 1) and _earned(rider, roll):
                resolve(referee, rider.effects, target, Cause(attacker.kind, referee.combat, attacker))
    return harmful


def _roll_by_house_rules(
    referee: Referee, attacker: Creature, target: Creature, strike: Strike, usual: int, bonus: int
) -> tuple[Roll | None, Strike]:
    """Return the roll (None if attacks hit automatically) and the strike, with its damage multiplied on a critical."""
    check = referee.book.rules.battle.attack
    if check.automatic:
        referee.tell(messages.ATTACK_UNOPPOSED, attacker, target, strike.name)
        return None, strike
    roll = checks.attempt(referee.book, "attack", referee.combat, attacker.figures, target.figures, usual, bonus)
    if roll.passed and checks.is_critical(check, roll):
        referee.tell(messages.ATTACK_CRITICAL, attacker, target, strike.name, roll)
        return roll, strike.multiplied(check.critical_times)
    referee.tell(messages.ATTACK_HIT if roll.passed else messages.ATTACK_MISSED, attacker, target, strike.name, roll)
    return roll, strike


def exposure(book: Rulebook, target: Creature) -> int:
    """The bonus to hit a retreating target."""
    return book.rules.battle.retreat_exposure + target.figures.shield_bonus


def _land(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if (target.figures.guarded or strike.bane) and _harmless(referee.book, attacker, target, strike):
        referee.tell(messages.DAMAGE_ABSORBED, target, attacker.kind)
        return False
    if not target.able and "dozing" in target.figures.traits and referee.book.rules.battle.edged_type in strike.types:
        slay(referee, target, attacker.kind)
        return True
    bonus = strike.damage_bonus + (bonus_against(strike.versus, "damage", attacker, target) if strike.versus else 0)
    soak = referee.book.soak
    if soak is not None and strike.damage:
        return _land_on_armour(referee, attacker, target, strike, bonus, soak)
    for prepared in strike.damage:
        wound(referee, target, prepared.roll(referee.combat, bonus), attacker.kind, strike.types)
        bonus = 0
    return True


def _land_on_armour(
    referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int, soak: Soak
) -> bool:
    """The soaked amount is taken off the first damage roll. A hit that does no damage has no on-hit effects."""
    hp = target.hp
    soaked = checks.roll_soak(referee.book, soak, referee.combat, target.figures, attacker.figures)
    if soaked.total > 0:
        referee.tell(messages.DAMAGE_SOAKED, target, soaked.total, soaked)
        bonus -= soaked.total
    for prepared in strike.damage:
        roll = prepared.roll(referee.combat, bonus)
        bonus = 0
        if roll.total > 0 or referee.book.least_damage:
            wound(referee, target, roll, attacker.kind, strike.types)
        else:
            referee.tell(messages.DAMAGE_GLANCED, target, roll)
    return target.hp < hp


def _earned(rider: Rider, roll: Roll | None) -> bool:
    if rider.from_roll is None and rider.by_margin is None:
        return True
    if roll is None or roll.needed is None:
        return False
    if rider.from_roll is not None and roll.total - roll.modifier >= rider.from_roll:
        return True
    return rider.by_margin is not None and roll.total >= roll.needed + rider.by_margin


def _discharge(referee: Referee, wielder: Creature, target: Creature, weapon: Piece) -> None:
    """Apply a charged weapon's on-hit effects. A dead target costs a charge only if the charge dealt the damage."""
    enchantment = weapon.enchantment
    if weapon.charges != 0 and (enchantment.damage is not None or (enchantment.on_hit and target.alive)):
        resolve(referee, enchantment.on_hit, target, Cause(weapon.kind, referee.combat, wielder))
        spend_charge(referee, wielder, weapon)


def _unmask(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> None:
    """An attack reveals an invisible attacker, and identifies the magic weapon and armour involved."""
    show_oneself(referee, attacker)
    if strike.piece is not None:
        identify(referee, attacker, strike.piece)
    for piece in target.figures.magic_armour:
        identify(referee, target, piece)


def _harmless(book: Rulebook, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if strike.bane is not None:
        return not target.tagged((strike.bane,))
    if not strike.damage:  # a touch attack, which has only its on-hit effects
        return False
    types = strike.types
    if book.options.hd5_counts_as_magical and isinstance(attacker, Foe) and _invulnerable(book, target):
        rules = book.rules.battle
        if attacker.hit_dice().count >= rules.mighty_hit_dice or _invulnerable(book, attacker):
            types += rules.mighty_types
    return proof_against(target.figures, types)


def _invulnerable(book: Rulebook, creature: Creature) -> bool:
    """Whether only silver or magic can harm it. Needing another damage type, such as fire, does not count."""
    needed = creature.figures.harmed_only_by
    return bool(needed) and all(each in book.rules.battle.mighty_types for each in needed)
