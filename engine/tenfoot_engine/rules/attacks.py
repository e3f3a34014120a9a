"""One blow, from the roll to hit to whatever rides on it."""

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
    """Whether it landed and did harm. `landed` is how many such blows have already, this round."""
    figures = target.figures
    if figures.guarded:
        if "decoy" in figures.traits:
            referee.tell(messages.ATTACK_DECOYED, attacker, target)
            release_trait(referee, target, "decoy")
            return False
        bonus -= bonus_against(figures.versus, "ac", target, attacker)
    if strike.versus:
        bonus += bonus_against(strike.versus, "attack", attacker, target)
    roll: Roll | None = None
    if figures.can_defend or (figures.has_ac and not strike.melee):
        ac = figures.ac if strike.melee else figures.missile_ac
        if strike.target_ac is not None:
            ac = strike.target_ac
        needed = attacker.figures.thac0 - ac
        bonus += strike.to_hit
        if figures.house_ruled or attacker.figures.house_ruled:
            roll, strike = _roll_by_house_rules(referee, attacker, target, strike, needed, bonus)
        else:
            roll = referee.book.attack.attempt(referee.combat, needed, bonus)
            outcome = messages.ATTACK_HIT if roll.passed else messages.ATTACK_MISSED
            referee.tell(outcome, attacker, target, strike.name, roll)
    else:
        referee.tell(messages.ATTACK_UNOPPOSED, attacker, target, strike.name)
    if strike.piece is not None or figures.magic_armour or attacker.figures.unseen:
        _unmask(referee, attacker, target, strike)
    if roll is not None and not roll.passed:
        return False
    hp = target.hp
    harmful = _land(referee, attacker, target, strike)
    if figures.guarded:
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
    """The roll, if there is one, and the blow as a critical hit leaves it."""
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
    """The bonus to hit someone who has turned to run."""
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
    for cup in strike.damage:
        wound(referee, target, cup.roll(referee.combat, bonus), attacker.kind, strike.types)
        bonus = 0
    return True


def _land_on_armour(
    referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int, soak: Soak
) -> bool:
    """What is soaked comes off the first of the blow's dice. Nothing rides on a blow that glances off."""
    hp = target.hp
    soaked = checks.roll_soak(referee.book, soak, referee.combat, target.figures, attacker.figures)
    if soaked.total > 0:
        referee.tell(messages.DAMAGE_SOAKED, target, soaked.total, soaked)
        bonus -= soaked.total
    for cup in strike.damage:
        roll = cup.roll(referee.combat, bonus)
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
    """A charge is not wasted on the dead, unless it is what killed them."""
    enchantment = weapon.enchantment
    if weapon.charges != 0 and (enchantment.damage is not None or (enchantment.on_hit and target.alive)):
        resolve(referee, enchantment.on_hit, target, Cause(weapon.kind, referee.combat, wielder))
        spend_charge(referee, wielder, weapon)


def _unmask(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> None:
    """A blow gives away an unseen attacker, and the magic in the arms and armour that meet."""
    show_oneself(referee, attacker)
    if strike.piece is not None:
        identify(referee, attacker, strike.piece)
    for piece in target.figures.magic_armour:
        identify(referee, target, piece)


def _harmless(book: Rulebook, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if strike.bane is not None:
        return not target.tagged((strike.bane,))
    if not strike.damage:  # a touch, which works or not by what rides on it
        return False
    types = strike.types
    if book.options.hd5_counts_as_magical and isinstance(attacker, Foe) and _invulnerable(book, target):
        rules = book.rules.battle
        if attacker.hit_dice().count >= rules.mighty_hit_dice or _invulnerable(book, attacker):
            types += rules.mighty_types
    return proof_against(target.figures, types)


def _invulnerable(book: Rulebook, creature: Creature) -> bool:
    """To all but silver or magic, and not for want of fire or the like."""
    needed = creature.figures.harmed_only_by
    return bool(needed) and all(each in book.rules.battle.mighty_types for each in needed)
