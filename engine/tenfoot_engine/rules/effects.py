"""Handlers for the verbs that affect one creature. Scene verbs are queued for the game layer."""

from typing import Final, assert_never

from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import MOST_DICE, Dice
from tenfoot_engine.model.verbs import Verb
from tenfoot_engine.rules import checks, messages
from tenfoot_engine.rules.advancement import drain
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import attach, end, release
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.damage import defences, heal, proof_against, provoke, revive, slay, wound
from tenfoot_engine.rules.effect_sources import Cause, Staging, cause_of
from tenfoot_engine.rules.item_damage import destroy_gear, ruin
from tenfoot_engine.rules.magic_items import lift_curses, spend_ward
from tenfoot_engine.rules.monster_stats import ANY
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import Cup, try_chance
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import bonus_against, fits

_MOST_DOSES: Final = 100


def resolve(referee: Referee, effects: tuple[Verb, ...], target: Creature, cause: Cause) -> None:
    """Apply verbs to a target. The first four work on a living or dead target. The rest skip a dead one."""
    for verb in effects:
        if isinstance(verb, verbs.Revive):
            _revive(referee, verb, target, cause)
        elif isinstance(verb, verbs.Itself):
            if cause.source is not None:
                resolve(referee, verb.itself, cause.source, cause)
        elif isinstance(verb, verbs.Maybe):
            _maybe(referee, verb, target, cause)
        elif isinstance(verb, verbs.Summon):
            referee.sequels.append(Staging(verb, target, cause))
        elif not target.alive:
            continue
        elif isinstance(verb, verbs.Damage):
            _damage(referee, verb, target, cause, halved=False)
        elif isinstance(verb, verbs.Save):
            _save(referee, verb, target, cause)
        elif isinstance(verb, verbs.Inflict):
            _inflict(referee, verb, target, cause)
        elif isinstance(verb, verbs.Heal):
            _heal(referee, verb, target, cause)
        elif isinstance(verb, verbs.Drain):
            drain(referee, target, verb, cause.name)
        elif isinstance(verb, verbs.Cure):
            for condition_id in verb.cure:
                release(referee, target, condition_id)
        elif isinstance(verb, verbs.Lift):
            lift_curses(referee, target)
        elif isinstance(verb, verbs.Slay):
            _slay(referee, verb, target, cause)
        elif isinstance(verb, verbs.Ruin):
            ruin(referee, verb, target, cause)
        elif isinstance(verb, verbs.Pick):
            _pick(referee, verb, target, cause)
        elif isinstance(
            verb,
            (
                verbs.Attract,
                verbs.Detect,
                verbs.Dispel,
                verbs.Linger,
                verbs.Seal,
                verbs.Sway,
                verbs.Unbar,
            ),
        ):
            referee.sequels.append(Staging(verb, target, cause))
        else:
            assert_never(verb)


def run_its_course(referee: Referee, target: Creature, effect: Effect) -> None:
    """End a condition that has expired without being cured, and apply its `on_end` effects."""
    if effect in target.effects:
        end(referee, target, effect)
        resolve(referee, effect.condition.mechanics.on_end, target, cause_of(effect, referee.stream("effects")))


def shrugs_off(referee: Referee, target: Creature, against: str) -> bool:
    immune = against in target.figures.immune
    if immune:
        referee.tell(messages.SHRUGGED_OFF, target, against)
        spend_ward(referee, target, against)
    return immune


def _damage(referee: Referee, verb: verbs.Damage, target: Creature, cause: Cause, halved: bool) -> None:
    hp = target.hp
    if proof_against(target.figures, verb.types):
        referee.tell(messages.DAMAGE_ABSORBED, target, cause.name)
    elif (hits := _hits(verb, cause)) > 0:
        dice = Dice(verb.damage.count * hits, verb.damage.sides, verb.damage.bonus * hits, verb.damage.times)
        wound(referee, target, Cup(dice).roll(cause.stream), cause.name, verb.types, halved)
    # Retaliation never triggers retaliation, or two such monsters would loop forever.
    if cause.strike is None and cause.source is not target:
        provoke(referee, target, verb.types, hp - target.hp, by=None, strike=None)
    if verb.destroys and not target.alive and isinstance(target, Character):
        destroy_gear(referee, target, cause.save or referee.book.rules.saves[0].id, cause.stream)


def _hits(verb: verbs.Damage, cause: Cause) -> int:
    hits = 1 if verb.hits is None else cause.stream.total(verb.hits)
    if verb.per == "level":
        hits *= cause.level
    elif verb.per == "hit_point" and cause.source is not None:
        hits *= cause.source.hp
    return min(hits, MOST_DICE) if verb.damage.count else hits


def _heal(referee: Referee, verb: verbs.Heal, target: Creature, cause: Cause) -> None:
    roll = Cup(verb.heal).roll(cause.stream)
    if verb.borrowed:
        target.hp += max(0, roll.total)
        referee.tell(messages.HEALED, target, max(0, roll.total), roll)
    else:
        heal(referee, target, roll)


def _inflict(referee: Referee, verb: verbs.Inflict, target: Creature, cause: Cause) -> None:
    condition = referee.book.conditions[verb.inflict]
    if shrugs_off(referee, target, condition.id):
        return
    if condition.curse and shrugs_off(referee, target, referee.book.rules.magic.curse):
        return
    until = referee.round + referee.roll_rounds(verb.lasts) if verb.lasts else cause.until
    doses = 1 if verb.doses is None else min(_MOST_DOSES, cause.stream.total(verb.doses))
    for _ in range(doses):
        attach(referee, target, condition.id, until, cause)
    if condition.mechanics.saps and min(target.figures.scores.values(), default=1) <= 0:
        slay(referee, target, cause.name, condition.id)


def _revive(referee: Referee, verb: verbs.Revive, target: Creature, cause: Cause) -> None:
    death = target.death
    if death is not None and can_revive(referee.book, verb, target, cause.level, referee.round):
        revive(referee, target, max(1, death.hp) if verb.unhurt else 1)
        resolve(referee, verb.afterwards, target, cause)


def can_revive(book: Rulebook, verb: verbs.Revive, target: Creature, level: int, now: int) -> bool:
    death = target.death
    if death is None or not isinstance(target, Character):
        return False
    if verb.revive not in (ANY, death.manner) or death.manner in verb.unless:
        return False
    if verb.within is None:
        return True
    allowed = verb.within.amount.lowest + verb.each_level * max(0, level - verb.above)
    return (now - death.when) // book.rounds(1, verb.within.unit) <= allowed


def _slay(referee: Referee, verb: verbs.Slay, target: Creature, cause: Cause) -> None:
    if not shrugs_off(referee, target, verb.slay):
        slay(referee, target, cause.name, verb.slay)


def _save(referee: Referee, verb: verbs.Save, target: Creature, cause: Cause) -> None:
    if verb.against is not None and shrugs_off(referee, target, verb.against):
        return
    stats = target.figures
    damage_verbs = [each for each in verb.failed if isinstance(each, verbs.Damage)]
    applicable = [each for damage_verb in damage_verbs for each in defences(stats, damage_verb.types)]
    cause.save = verb.save
    passed = any(each.always_saves for each in applicable)
    if not passed:
        modifier = verb.modifier + verb.per_level * cause.level + stats.bonus("saves")
        modifier += best_plus_worst([each.saves for each in applicable])
        if verb.magical:
            modifier += stats.bonus("magic_saves")
        if cause.source is not None:
            modifier += bonus_against(stats.versus, "saves", target, cause.source)
        source = None if cause.source is None else cause.source.figures
        roll = checks.attempt(referee.book, "save", cause.stream, stats, source, stats.saves[verb.save], modifier)
        referee.tell(messages.SAVE_PASSED if roll.passed else messages.SAVE_FAILED, target, verb.save, roll)
        passed = roll.passed
    if passed and verb.halves:
        for damage_verb in damage_verbs:
            _damage(referee, damage_verb, target, cause, halved=True)
    resolve(referee, verb.passed if passed else verb.failed, target, cause)


def _maybe(referee: Referee, verb: verbs.Maybe, target: Creature, cause: Cause) -> None:
    met = fits(target, verb.only, cause.source)
    if met and verb.chance is not None:
        roll = try_chance(verb.chance, referee.stream("effects"))
        referee.tell(messages.FATE_ROLLED, target, roll)
        met = roll.passed
    resolve(referee, verb.then if met else verb.otherwise, target, cause)


def _pick(referee: Referee, verb: verbs.Pick, target: Creature, cause: Cause) -> None:
    roll = Cup(verb.roll).roll(referee.stream("effects"))
    referee.tell(messages.FATE_ROLLED, target, roll)
    for result in verb.results:
        if roll.total <= result.up_to:
            resolve(referee, result.effects, target, cause)
            return
