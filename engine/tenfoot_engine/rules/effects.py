"""A handler for each verb of the effect vocabulary, and the life of a condition."""

from typing import assert_never

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.effects import Damage, Inflict, Save, Slay, Verb
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.harm import proof_against, slay, wound
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rolls import Cup
from tenfoot_engine.rules.streams import Stream


def resolve(referee: Referee, verbs: tuple[Verb, ...], target: Creature, cause: str, stream: Stream) -> None:
    for verb in verbs:
        if not target.alive:
            return
        if isinstance(verb, Damage):
            _damage(referee, verb, target, cause, stream)
        elif isinstance(verb, Inflict):
            _inflict(referee, verb, target)
        elif isinstance(verb, Slay):
            _slay(referee, verb, target, cause)
        elif isinstance(verb, Save):
            _save(referee, verb, target, cause, stream)
        else:
            assert_never(verb)


def _shrugs_off(referee: Referee, target: Creature, against: str) -> bool:
    immune = against in target.figures.immune
    if immune:
        referee.tell(messages.SHRUGGED_OFF, target.id, against)
    return immune


def _damage(referee: Referee, verb: Damage, target: Creature, cause: str, stream: Stream) -> None:
    if proof_against(target.figures, verb.types):
        referee.tell(messages.DAMAGE_ABSORBED, target.id, cause)
        return
    dice = verb.damage
    if verb.hits is not None:
        hits = stream.total(verb.hits)
        if hits < 1:
            return
        dice = Dice(dice.count * hits, dice.sides, dice.bonus * hits, dice.times)
    wound(referee, target, Cup(dice).roll(stream), cause, verb.halved)


def _inflict(referee: Referee, verb: Inflict, target: Creature) -> None:
    if not _shrugs_off(referee, target, verb.inflict):
        until = referee.round + referee.roll_rounds(verb.lasts) if verb.lasts else NEVER
        attach(referee, target, verb.inflict, until)


def _slay(referee: Referee, verb: Slay, target: Creature, cause: str) -> None:
    if not _shrugs_off(referee, target, verb.slay):
        slay(referee, target, cause)


def _save(referee: Referee, verb: Save, target: Creature, cause: str, stream: Stream) -> None:
    if verb.against is not None and _shrugs_off(referee, target, verb.against):
        return
    figures = target.figures
    modifier = verb.modifier + (figures.bonus("magic_saves") if verb.magical else 0)
    roll = referee.book.save.attempt(stream, figures.saves[verb.save], modifier)
    referee.tell(messages.SAVE_PASSED if roll.passed else messages.SAVE_FAILED, target.id, verb.save, roll)
    resolve(referee, verb.passed if roll.passed else verb.failed, target, cause, stream)


def attach(referee: Referee, target: Creature, condition_id: str, until: int = NEVER) -> None:
    """A condition does not stack with itself: it lasts until the later of the two ends."""
    for effect in target.effects:
        if effect.condition.id == condition_id:
            effect.until = max(effect.until, until)
            return
    target.effects.append(Effect(referee.book.world.conditions[condition_id], until))
    referee.next_expiry = min(referee.next_expiry, until)
    target.refresh(referee.book)
    referee.tell(messages.CONDITION_GAINED, target.id, condition_id)


def release(referee: Referee, target: Creature, condition_id: str) -> None:
    if target.under(condition_id):
        target.effects = [effect for effect in target.effects if effect.condition.id != condition_id]
        target.refresh(referee.book)
        referee.tell(messages.CONDITION_ENDED, target.id, condition_id)
