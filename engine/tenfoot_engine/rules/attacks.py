"""One blow, from the roll to hit to whatever rides on it."""

from tenfoot_engine.rules import messages
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effects import resolve
from tenfoot_engine.rules.figures import Strike
from tenfoot_engine.rules.harm import proof_against, wound
from tenfoot_engine.rules.referee import Referee


def attack(referee: Referee, attacker: Creature, target: Creature, strike: Strike, bonus: int) -> None:
    figures = target.figures
    if figures.can_defend:
        needed = attacker.figures.thac0 - figures.ac
        roll = referee.book.attack.attempt(referee.combat, needed, strike.to_hit + bonus)
        if not roll.passed:
            referee.tell(messages.ATTACK_MISSED, attacker.id, target.id, strike.name, roll)
            return
        referee.tell(messages.ATTACK_HIT, attacker.id, target.id, strike.name, roll)
    else:
        referee.tell(messages.ATTACK_UNOPPOSED, attacker.id, target.id, strike.name)
    if proof_against(figures, strike.types):
        referee.tell(messages.DAMAGE_ABSORBED, target.id, attacker.kind)
        return
    damage_bonus = strike.damage_bonus
    for cup in strike.damage:
        wound(referee, target, cup.roll(referee.combat, damage_bonus), attacker.kind)
        damage_bonus = 0
    if strike.on_hit:
        resolve(referee, strike.on_hit, target, attacker.kind, referee.combat)
