"""Wounds, healing and death. Effects ask; these rules decide."""

from tenfoot_engine.rules import messages
from tenfoot_engine.rules.conditions import release_trait
from tenfoot_engine.rules.creatures import Creature, Death
from tenfoot_engine.rules.figures import Figures
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import Roll


def proof_against(figures: Figures, types: tuple[str, ...]) -> bool:
    """Whether damage of these types does nothing at all."""
    needs_one_of = bool(figures.harmed_only_by)
    for damage_type in types:
        if damage_type in figures.immune:
            return True
        if damage_type in figures.harmed_only_by:
            needs_one_of = False
    return needs_one_of


def wound(referee: Referee, target: Creature, roll: Roll, cause: str, halved: bool = False) -> None:
    if not target.alive:
        return
    amount = max(roll.total // 2 if halved else roll.total, referee.book.least_damage)
    target.hp -= amount
    referee.tell(messages.DAMAGE_DEALT, target, amount, cause, roll)
    if target.hp <= 0:
        slay(referee, target, cause)
    elif not target.able:
        release_trait(referee, target, "dozing")


def heal(referee: Referee, target: Creature, roll: Roll) -> None:
    amount = min(roll.total, target.max_hp - target.hp)
    if target.alive and amount > 0 and "healing" not in target.figures.prevented:
        target.hp += amount
        referee.tell(messages.HEALED, target, amount, roll)


def slay(referee: Referee, target: Creature, cause: str, manner: str = "") -> None:
    target.hp = 0
    target.alive = target.able = False
    target.death = Death(cause, manner, referee.scene, referee.round)
    if target.effects:
        target.effects = []
        target.refresh(referee.book)
    referee.tell(messages.DIED, target, cause)


def revive(referee: Referee, target: Creature) -> None:
    target.hp, target.death, target.alive = 1, None, True
    target.refresh(referee.book)
    referee.tell(messages.REVIVED, target)
