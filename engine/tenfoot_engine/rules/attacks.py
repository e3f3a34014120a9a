"""One blow, from the roll to hit to whatever rides on it."""

from dataclasses import replace

from tenfoot_engine.content.effects import BackStab
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.conditions import release_trait
from tenfoot_engine.rules.creatures import Creature, Foe
from tenfoot_engine.rules.effects import Cause, resolve
from tenfoot_engine.rules.enchantments import identify
from tenfoot_engine.rules.figures import Strike
from tenfoot_engine.rules.harm import proof_against, slay, wound
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook


def attack(referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int) -> bool:
    """Whether it landed and did harm."""
    figures = target.figures
    if figures.can_defend or (figures.has_ac and not strike.melee):
        needed = attacker.figures.thac0 - figures.ac
        roll = referee.book.attack.attempt(referee.combat, needed, strike.to_hit + bonus)
        hit = roll.passed
        referee.tell(messages.ATTACK_HIT if hit else messages.ATTACK_MISSED, attacker, target, strike.name, roll)
    else:
        hit = True
        referee.tell(messages.ATTACK_UNOPPOSED, attacker, target, strike.name)
    if strike.piece is not None or figures.wards or attacker.figures.unseen:
        _unmask(referee, attacker, target, strike)
    if not hit:
        return False
    if (figures.immune or figures.harmed_only_by or strike.bane) and _harmless(referee.book, attacker, target, strike):
        referee.tell(messages.DAMAGE_ABSORBED, target, attacker.kind)
        return False
    if not target.able and "dozing" in figures.traits and _bladed(strike):
        slay(referee, target, attacker.kind)
        return True
    damage_bonus = strike.damage_bonus
    for cup in strike.damage:
        wound(referee, target, cup.roll(referee.combat, damage_bonus), attacker.kind)
        damage_bonus = 0
    if strike.on_hit:
        resolve(referee, strike.on_hit, target, Cause(attacker.kind, referee.combat))
    return True


def exposure(book: Rulebook, target: Creature) -> int:
    """The bonus to hit someone who has turned to run."""
    return book.rules.battle.retreat_exposure + target.figures.shield_bonus


def from_behind(strike: Strike, stab: BackStab) -> Strike:
    dice = tuple([replace(cup.dice, times=cup.dice.times * stab.times) for cup in strike.damage])
    blow = Strike(strike.name, dice, strike.to_hit + stab.to_hit, strike.damage_bonus * stab.times)
    blow.types, blow.slow, blow.item, blow.piece = strike.types, strike.slow, strike.item, strike.piece
    return blow


def _unmask(referee: Referee, attacker: Creature, target: Creature, strike: Strike) -> None:
    """A blow gives away an unseen attacker, and the magic in the arms and armour that meet."""
    release_trait(referee, attacker, "unseen")
    if strike.piece is not None:
        identify(referee, attacker, strike.piece)
    for piece in target.figures.wards:
        identify(referee, target, piece)


def _harmless(book: Rulebook, attacker: Creature, target: Creature, strike: Strike) -> bool:
    if strike.bane is not None:
        return strike.bane not in target.tags(book)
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


def _bladed(strike: Strike) -> bool:
    item = strike.item
    if not strike.melee or item is None or item.weapon is None:
        return False
    return item.kind == "weapon" and "blunt" not in item.weapon.qualities
