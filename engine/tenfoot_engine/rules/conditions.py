"""Adding and removing conditions."""

from tenfoot_engine.model.mechanics import Trait
from tenfoot_engine.rules.creatures import ActiveCondition, Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rule_events import ConditionEnded, ConditionGained


def add_condition(
    referee: Referee, target: Creature, condition_id: str, until: int = NEVER, cause: EffectSource | None = None
) -> None:
    """Reapplying a non-stacking condition keeps the later expiry, or the earlier one if it has `on_end` effects."""
    condition = referee.book.conditions[condition_id]
    referee.next_expiry = min(referee.next_expiry, until)
    for effect in target.effects:
        if effect.condition is condition and not condition.stacks:
            effect.until = min(effect.until, until) if condition.mechanics.on_end else max(effect.until, until)
            return
    effect = ActiveCondition(condition, until, condition.id)
    target.effects = [*target.effects, effect if cause is None else cause.record_on(effect)]
    target.refresh_stats(referee.book)
    referee.emit(ConditionGained(target, condition_id))


def end_condition(referee: Referee, target: Creature, effect: ActiveCondition) -> None:
    if effect in target.effects:
        target.effects = [other for other in target.effects if other is not effect]
        target.refresh_stats(referee.book)
        if effect.condition.mechanics.levels:
            target.hp = min(target.hp, target.max_hp)
        if not target.has_condition(effect.condition.id):
            referee.emit(ConditionEnded(target, effect.condition.id))


def remove_condition(referee: Referee, target: Creature, condition_id: str) -> None:
    """Remove a condition by id. A condition that stacks loses its oldest dose."""
    for effect in target.effects:
        if effect.condition.id == condition_id:
            end_condition(referee, target, effect)
            return


def remove_condition_with_trait(referee: Referee, target: Creature, trait: Trait) -> None:
    """End the first condition that grants the trait."""
    for effect in target.effects:
        if trait in effect.condition.mechanics.traits:
            end_condition(referee, target, effect)
            return


def end_fleeting_conditions(referee: Referee, creature: Creature) -> None:
    """End the conditions, such as invisibility, that last only until the creature attacks or uses magic."""
    for effect in creature.effects:
        if effect.condition.fleeting:
            end_condition(referee, creature, effect)
