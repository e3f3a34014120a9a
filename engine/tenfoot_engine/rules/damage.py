"""Wounds, healing and death. Effects ask; these rules decide."""

from tenfoot_engine.model.mechanics import Defence
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.conditions import release_trait
from tenfoot_engine.rules.creatures import Creature, Death
from tenfoot_engine.rules.derived_stats import Figures, Strike
from tenfoot_engine.rules.effect_sources import Provocation
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rolls import Cup, Roll
from tenfoot_engine.rules.rulebook import Rulebook


def defences(figures: Figures, types: tuple[str, ...]) -> list[Defence]:
    """Those that stand against damage of these types."""
    return [
        each
        for each in figures.defences
        if (not each.against or _among(types, each.against)) and not _among(types, each.unless)
    ]


def proof_against(figures: Figures, types: tuple[str, ...]) -> bool:
    """Whether damage of these types does nothing at all."""
    if _among(types, figures.immune) or (figures.harmed_only_by and not _among(types, figures.harmed_only_by)):
        return True
    return any(each.proof for each in defences(figures, types))


def _among(types: tuple[str, ...], listed: tuple[str, ...]) -> bool:
    return any(each in listed for each in types)


def wound(
    referee: Referee, target: Creature, roll: Roll, cause: str, types: tuple[str, ...], halved: bool = False
) -> None:
    if not target.alive:
        return
    figures = target.figures
    amount = _after_defences(referee.book, figures, roll, types) if figures.guarded else roll.total
    if halved:
        amount = referee.book.half(amount)
    if amount < referee.book.least_damage:
        amount = referee.book.least_damage
    if figures.guarded:
        if _among(types, figures.scarred_by):
            target.scars += amount
        target.hurt_at = min(target.hurt_at, referee.round) if figures.regenerates else NEVER
    target.hp -= amount
    target.focused = False
    referee.tell(messages.DAMAGE_DEALT, target, amount, cause, roll)
    if target.hp <= 0:
        slay(referee, target, cause)
    elif not target.able:
        release_trait(referee, target, "dozing")


def _after_defences(book: Rulebook, figures: Figures, roll: Roll, types: tuple[str, ...]) -> int:
    """Two defences of one sort are no better than one."""
    standing = defences(figures, types)
    change = best_plus_worst([each.each_die for each in standing])
    amount = roll.total + sum([max(1, face + change) - face for face in roll.faces])
    if any(each.doubles for each in standing):
        amount *= 2
    return book.half(amount) if any(each.halves for each in standing) else amount


def provoke(
    referee: Referee, target: Creature, types: tuple[str, ...], lost: int, by: Creature | None, strike: Strike | None
) -> None:
    """Let a creature answer what has just struck it, harmfully or not."""
    for power in target.figures.powers:
        heeded = (not power.by or _among(types, power.by)) and not _among(types, power.not_by)
        if power.when == "struck" and heeded and lost >= power.least_damage:
            referee.sequels.append(Provocation(power, target, by, strike))


def heal(referee: Referee, target: Creature, roll: Roll) -> None:
    """By magic."""
    figures = target.figures
    if "being_healed" not in figures.prevented:
        restore(referee, target, roll, roll.total // 2 if "half_healed" in figures.traits else roll.total)


def restore(referee: Referee, target: Creature, roll: Roll, amount: int) -> None:
    amount = min(amount, target.max_hp - target.hp)
    if target.alive and amount > 0:
        target.hp += amount
        target.scars = min(target.scars, target.max_hp - target.hp)
        referee.tell(messages.HEALED, target, amount, roll)


def regenerate(referee: Referee, creature: Creature) -> None:
    """As a round ends."""
    rule = creature.figures.regenerates
    mendable = creature.max_hp - creature.scars - creature.hp
    if rule is None or mendable <= 0:
        return
    if rule.after is None or referee.round > creature.hurt_at + referee.roll_rounds(rule.after):
        roll = Cup(rule.heals).roll(referee.stream("effects"))
        restore(referee, creature, roll, min(mendable, roll.total))


def slay(referee: Referee, target: Creature, cause: str, manner: str = "") -> None:
    figures = target.figures
    target.death = Death(cause, manner, referee.scene, referee.round, max(0, target.hp))
    target.hp = 0
    target.alive = target.able = False
    if figures.intricate:
        _on_death(referee, target, manner)
    if target.effects:
        target.effects = []
        target.refresh(referee.book)
    referee.tell(messages.DIED, target, cause, manner)


def _on_death(referee: Referee, target: Creature, manner: str) -> None:
    """Some return, unless slain outright and not by wounds. Some have a power that answers their death."""
    for mechanics in target.figures.borne:
        if mechanics.returns is not None and not manner and target.scars < target.max_hp:
            target.rises_at = referee.round + referee.roll_rounds(mechanics.returns)
    referee.sequels += [Provocation(each, target, None, None) for each in target.figures.powers if each.when == "slain"]


def revive(referee: Referee, target: Creature, hp: int = 1) -> None:
    target.hp, target.alive = hp, True
    target.death, target.rises_at = None, NEVER
    target.refresh(referee.book)
    referee.tell(messages.REVIVED, target)
