"""The life of a condition."""

from tenfoot_engine.model.mechanics import Trait
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.effect_sources import Cause
from tenfoot_engine.rules.referee import NEVER, Referee


def attach(
    referee: Referee, target: Creature, condition_id: str, until: int = NEVER, cause: Cause | None = None
) -> None:
    """Unless a condition stacks, it lasts until the later of two ends; or the sooner, if its end brings something."""
    condition = referee.book.conditions[condition_id]
    referee.next_expiry = min(referee.next_expiry, until)
    for effect in target.effects:
        if effect.condition is condition and not condition.stacks:
            effect.until = min(effect.until, until) if condition.mechanics.on_end else max(effect.until, until)
            return
    effect = Effect(condition, until)
    target.effects = [*target.effects, effect if cause is None else cause.stamp(effect)]
    target.refresh(referee.book)
    referee.tell(messages.CONDITION_GAINED, target, condition_id)


def end(referee: Referee, target: Creature, effect: Effect) -> None:
    if effect in target.effects:
        target.effects = [other for other in target.effects if other is not effect]
        target.refresh(referee.book)
        if effect.condition.mechanics.levels:
            target.hp = min(target.hp, target.max_hp)
        if not target.under(effect.condition.id):
            referee.tell(messages.CONDITION_ENDED, target, effect.condition.id)


def release(referee: Referee, target: Creature, condition_id: str) -> None:
    """Of a condition that stacks, the oldest dose."""
    for effect in target.effects:
        if effect.condition.id == condition_id:
            end(referee, target, effect)
            return


def release_trait(referee: Referee, target: Creature, trait: Trait) -> None:
    """End the first condition that gives it."""
    for effect in target.effects:
        if trait in effect.condition.mechanics.traits:
            end(referee, target, effect)
            return


def show_oneself(referee: Referee, creature: Creature) -> None:
    """End what lasts only until its bearer attacks or works magic, as invisibility does."""
    for effect in creature.effects:
        if effect.condition.fleeting:
            end(referee, creature, effect)
