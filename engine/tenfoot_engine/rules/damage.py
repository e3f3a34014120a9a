"""Damage, healing and death, with the immunities and defences that apply to them."""

from tenfoot_engine.model.mechanics import Defence
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.conditions import remove_condition_with_trait
from tenfoot_engine.rules.creatures import Creature, Death
from tenfoot_engine.rules.derived_stats import DerivedStats, Strike
from tenfoot_engine.rules.effect_sources import PendingRetaliation
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rolls import PreparedDice, Roll
from tenfoot_engine.rules.rule_events import DamageDealt, Died, Healed, Revived
from tenfoot_engine.rules.rulebook import Rulebook


def applicable_defences(stats: DerivedStats, types: tuple[str, ...]) -> list[Defence]:
    """The defences that apply to damage of these types."""
    return [
        each
        for each in stats.defences
        if (not each.against or _any_listed(types, each.against)) and not _any_listed(types, each.unless)
    ]


def immune_to_damage(stats: DerivedStats, types: tuple[str, ...]) -> bool:
    """Whether damage of these types does nothing at all."""
    if _any_listed(types, stats.immune) or (stats.harmed_only_by and not _any_listed(types, stats.harmed_only_by)):
        return True
    return bool(stats.defences) and any(each.proof for each in applicable_defences(stats, types))


def _any_listed(types: tuple[str, ...], listed: tuple[str, ...]) -> bool:
    for each in listed:  # noqa: SIM110 - a hot path, where a generator is too slow
        if each in types:
            return True
    return False


def deal_damage(
    referee: Referee, target: Creature, roll: Roll, cause: str, types: tuple[str, ...], halved: bool = False
) -> None:
    if not target.alive:
        return
    stats = target.stats
    amount = _after_defences(referee.book, stats, roll, types) if stats.has_special_defences else roll.total
    if halved:
        amount = referee.book.halve_damage(amount)
    if amount < referee.book.min_damage:
        amount = referee.book.min_damage
    if stats.has_special_defences:
        if _any_listed(types, stats.scarred_by):
            target.lasting_damage += amount
        target.hurt_at = min(target.hurt_at, referee.round) if stats.regenerates else NEVER
    target.hp -= amount
    target.concentrating = False
    referee.events.append(DamageDealt(target, amount, cause, roll))
    if target.hp <= 0:
        kill_creature(referee, target, cause)
    elif not target.can_act:
        remove_condition_with_trait(referee, target, "dozing")


def _after_defences(book: Rulebook, stats: DerivedStats, roll: Roll, types: tuple[str, ...]) -> int:
    """Two defences of the same kind do not stack."""
    applicable = applicable_defences(stats, types)
    change = best_plus_worst([each.each_die for each in applicable])
    amount = roll.total + sum([max(1, face + change) - face for face in roll.faces])
    if any(each.doubles for each in applicable):
        amount *= 2
    return book.halve_damage(amount) if any(each.halves for each in applicable) else amount


def queue_retaliation(
    referee: Referee, target: Creature, types: tuple[str, ...], lost: int, by: Creature | None, strike: Strike | None
) -> None:
    """Queue the target's powers that trigger when it is struck, even by a hit that did no damage."""
    for power in target.stats.powers:
        triggered = (not power.by or _any_listed(types, power.by)) and not _any_listed(types, power.not_by)
        if power.when == "struck" and triggered and lost >= power.least_damage:
            referee.pending_effects.append(PendingRetaliation(power, target, by, strike))


def heal_by_magic(referee: Referee, target: Creature, roll: Roll) -> None:
    """Apply magical healing."""
    stats = target.stats
    if "being_healed" not in stats.prevented:
        restore_hp(referee, target, roll, roll.total // 2 if "half_healed" in stats.traits else roll.total)


def restore_hp(referee: Referee, target: Creature, roll: Roll, amount: int) -> None:
    amount = min(amount, target.max_hp - target.hp)
    if target.alive and amount > 0:
        target.hp += amount
        target.lasting_damage = min(target.lasting_damage, target.max_hp - target.hp)
        referee.emit(Healed(target, amount, roll))


def regenerate(referee: Referee, creature: Creature) -> None:
    """Apply regeneration at the end of a round."""
    rule = creature.stats.regenerates
    healable = creature.max_hp - creature.lasting_damage - creature.hp
    if rule is None or healable <= 0:
        return
    if rule.after is None or referee.round > creature.hurt_at + referee.roll_rounds(rule.after):
        roll = PreparedDice(rule.heals).roll(referee.stream("effects"))
        restore_hp(referee, creature, roll, min(healable, roll.total))


def kill_creature(referee: Referee, target: Creature, cause: str, options: str = "") -> None:
    stats = target.stats
    target.death = Death(cause, options, referee.scene, referee.round, max(0, target.hp))
    target.hp = 0
    target.alive = target.can_act = False
    if stats.has_special_actions:
        _on_death(referee, target, options)
    if target.effects:
        target.effects = []
        target.refresh_stats(referee.book)
    referee.emit(Died(target, cause, options))


def _on_death(referee: Referee, target: Creature, options: str) -> None:
    """Schedule any return from the dead (not after an instant-death effect), and queue powers that trigger on death."""
    for mechanics in target.stats.all_mechanics:
        if mechanics.returns is not None and not options and target.lasting_damage < target.max_hp:
            target.rises_at = referee.round + referee.roll_rounds(mechanics.returns)
    referee.pending_effects += [
        PendingRetaliation(each, target, None, None) for each in target.stats.powers if each.when == "slain"
    ]


def revive(referee: Referee, target: Creature, hp: int = 1) -> None:
    target.hp, target.alive = hp, True
    target.death, target.rises_at = None, NEVER
    target.refresh_stats(referee.book)
    referee.emit(Revived(target))
