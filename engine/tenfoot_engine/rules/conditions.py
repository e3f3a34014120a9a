"""The life of a condition."""

from tenfoot_engine.content.effects import Trait
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.creatures import Creature, Effect, Origin
from tenfoot_engine.rules.referee import NEVER, Referee


def attach(referee: Referee, target: Creature, condition_id: str, until: int = NEVER, origin: Origin = "other") -> None:
    """A condition does not stack with itself: it lasts until the later of the two ends."""
    for effect in target.effects:
        if effect.condition.id == condition_id:
            effect.until = max(effect.until, until)
            return
    target.effects.append(Effect(referee.book.world.conditions[condition_id], until, origin))
    referee.next_expiry = min(referee.next_expiry, until)
    target.refresh(referee.book)
    referee.tell(messages.CONDITION_GAINED, target, condition_id)


def release(referee: Referee, target: Creature, condition_id: str) -> None:
    if target.under(condition_id):
        target.effects = [effect for effect in target.effects if effect.condition.id != condition_id]
        target.refresh(referee.book)
        referee.tell(messages.CONDITION_ENDED, target, condition_id)


def release_trait(referee: Referee, target: Creature, trait: Trait) -> None:
    """End whichever conditions give it."""
    for effect in target.effects:
        if trait in effect.condition.mechanics.traits:
            release(referee, target, effect.condition.id)
