"""A handler for each verb of the effect vocabulary."""

from typing import assert_never

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.effects import Cure, Damage, Heal, Inflict, Lift, Linger, Revive, Save, Slay, Verb
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import attach, release
from tenfoot_engine.rules.creatures import Creature, Origin
from tenfoot_engine.rules.enchantments import destroy_gear, lift_curses
from tenfoot_engine.rules.harm import heal, proof_against, revive, slay, wound
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rolls import Cup
from tenfoot_engine.rules.streams import Stream


class Cause:
    """What some effects come of: a monster, a trap, a spell or an item."""

    def __init__(self, name: str, stream: Stream) -> None:
        self.name = name
        self.stream = stream
        self.origin: Origin = "other"
        self.level = 1  # the caster's
        self.until = NEVER  # the end of a condition that gives no span of its own
        self.save: str | None = None  # the category that was rolled against it
        self.lingering: list[str] = []  # conditions for the caller to lay on a square


def resolve(referee: Referee, verbs: tuple[Verb, ...], target: Creature, cause: Cause) -> None:
    for verb in verbs:
        if isinstance(verb, Revive):
            _revive(referee, verb, target, cause)
        elif not target.alive:
            continue
        elif isinstance(verb, Damage):
            _damage(referee, verb, target, cause)
        elif isinstance(verb, Heal):
            heal(referee, target, Cup(verb.heal).roll(cause.stream))
        elif isinstance(verb, Inflict):
            _inflict(referee, verb, target, cause)
        elif isinstance(verb, Cure):
            for condition_id in verb.cure:
                release(referee, target, condition_id)
        elif isinstance(verb, Linger):
            cause.lingering.append(verb.linger)
        elif isinstance(verb, Lift):
            lift_curses(referee, target)
        elif isinstance(verb, Slay):
            _slay(referee, verb, target, cause)
        elif isinstance(verb, Save):
            _save(referee, verb, target, cause)
        else:
            assert_never(verb)


def _shrugs_off(referee: Referee, target: Creature, against: str) -> bool:
    immune = against in target.figures.immune
    if immune:
        referee.tell(messages.SHRUGGED_OFF, target, against)
    return immune


def _damage(referee: Referee, verb: Damage, target: Creature, cause: Cause) -> None:
    if proof_against(target.figures, verb.types):
        referee.tell(messages.DAMAGE_ABSORBED, target, cause.name)
        return
    hits = (1 if verb.hits is None else cause.stream.total(verb.hits)) * (cause.level if verb.per_level else 1)
    if hits < 1:
        return
    dice = Dice(verb.damage.count * hits, verb.damage.sides, verb.damage.bonus * hits, verb.damage.times)
    wound(referee, target, Cup(dice).roll(cause.stream), cause.name, verb.halved)
    if verb.destroys and not target.alive and isinstance(target, Character):
        destroy_gear(referee, target, cause.save or referee.book.rules.saves[0].id, cause.stream)


def _inflict(referee: Referee, verb: Inflict, target: Creature, cause: Cause) -> None:
    if not _shrugs_off(referee, target, verb.inflict):
        until = referee.round + referee.roll_rounds(verb.lasts) if verb.lasts else cause.until
        attach(referee, target, verb.inflict, until, cause.origin)


def _revive(referee: Referee, verb: Revive, target: Creature, cause: Cause) -> None:
    death = target.death
    if death is None or not isinstance(target, Character) or verb.of not in (None, death.manner):
        return
    allowed = verb.revive.amount.lowest + verb.each_level * max(0, cause.level - verb.above)
    if (referee.round - death.when) // referee.book.rounds(1, verb.revive.unit) <= allowed:
        revive(referee, target)
        resolve(referee, verb.then, target, cause)


def _slay(referee: Referee, verb: Slay, target: Creature, cause: Cause) -> None:
    if not _shrugs_off(referee, target, verb.slay):
        slay(referee, target, cause.name, verb.slay)


def _save(referee: Referee, verb: Save, target: Creature, cause: Cause) -> None:
    if verb.against is not None and _shrugs_off(referee, target, verb.against):
        return
    figures = target.figures
    modifier = verb.modifier + figures.bonus("saves") + (figures.bonus("magic_saves") if verb.magical else 0)
    roll = referee.book.save.attempt(cause.stream, figures.saves[verb.save], modifier)
    referee.tell(messages.SAVE_PASSED if roll.passed else messages.SAVE_FAILED, target, verb.save, roll)
    cause.save = verb.save
    resolve(referee, verb.passed if roll.passed else verb.failed, target, cause)
