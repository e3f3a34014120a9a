"""Handlers for the verbs that affect one creature. Scene verbs are queued for the game layer."""

from typing import Final, assert_never

from tenfoot_engine.model import verbs
from tenfoot_engine.model.dice import MAX_DICE, Dice
from tenfoot_engine.model.verbs import Verb
from tenfoot_engine.rules import checks
from tenfoot_engine.rules.advancement import drain_levels
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition, end_condition, remove_condition
from tenfoot_engine.rules.creatures import ActiveCondition, Creature
from tenfoot_engine.rules.damage import (
    applicable_defences,
    deal_damage,
    heal_by_magic,
    immune_to_damage,
    kill_creature,
    queue_retaliation,
    revive,
)
from tenfoot_engine.rules.effect_sources import EffectSource, PendingSceneVerb, source_of_condition
from tenfoot_engine.rules.item_damage import destroy_gear, ruin_item
from tenfoot_engine.rules.magic_items import lift_curses, spend_protection_charge
from tenfoot_engine.rules.monster_stats import ANY
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import PreparedDice, roll_chance
from tenfoot_engine.rules.rule_events import (
    DamageAbsorbed,
    EffectRolled,
    Healed,
    ImmuneToEffect,
    SaveFailed,
    SavePassed,
)
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import bonus_against, matches_filter

_MAX_DOSES: Final = 100


def apply_effects(referee: Referee, effects: tuple[Verb, ...], target: Creature, cause: EffectSource) -> None:
    """Apply verbs to a target. Revive, ApplyToSource, Conditional, Summon and RunScript also work on a dead one."""
    for verb in effects:
        if isinstance(verb, verbs.Revive):
            _revive(referee, verb, target, cause)
        elif isinstance(verb, verbs.ApplyToSource):
            if cause.source is not None:
                apply_effects(referee, verb.itself, cause.source, cause)
        elif isinstance(verb, verbs.Conditional):
            _apply_conditional(referee, verb, target, cause)
        elif isinstance(verb, (verbs.Summon, verbs.RunScript)):
            referee.pending_effects.append(PendingSceneVerb(verb, target, cause))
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
            drain_levels(referee, target, verb, cause.name)
        elif isinstance(verb, verbs.Cure):
            for condition_id in verb.cure:
                remove_condition(referee, target, condition_id)
        elif isinstance(verb, verbs.LiftCurses):
            lift_curses(referee, target)
        elif isinstance(verb, verbs.Slay):
            _slay(referee, verb, target, cause)
        elif isinstance(verb, verbs.RuinItem):
            ruin_item(referee, verb, target, cause)
        elif isinstance(verb, verbs.RollOnTable):
            _roll_on_table(referee, verb, target, cause)
        elif isinstance(
            verb,
            (
                verbs.AttractMonster,
                verbs.Calm,
                verbs.Detect,
                verbs.Dig,
                verbs.Displace,
                verbs.Dispel,
                verbs.LingerOnSquare,
                verbs.SealDoor,
                verbs.Charm,
                verbs.UnbarDoor,
            ),
        ):
            referee.pending_effects.append(PendingSceneVerb(verb, target, cause))
        else:
            assert_never(verb)


def expire_condition(referee: Referee, target: Creature, effect: ActiveCondition) -> None:
    """End a condition that has expired without being cured, and apply its `on_end` effects."""
    if effect in target.effects:
        end_condition(referee, target, effect)
        if on_end := effect.condition.mechanics.on_end:
            apply_effects(referee, on_end, target, source_of_condition(effect, referee.stream("effects")))


def check_immunity(referee: Referee, target: Creature, against: str) -> bool:
    immune = against in target.stats.immune
    if immune:
        referee.emit(ImmuneToEffect(target, against))
        spend_protection_charge(referee, target, against)
    return immune


def _damage(referee: Referee, verb: verbs.Damage, target: Creature, cause: EffectSource, halved: bool) -> None:
    hp = target.hp
    if immune_to_damage(target.stats, verb.types):
        referee.emit(DamageAbsorbed(target, cause.name))
    elif (hits := _roll_hit_count(verb, cause)) > 0:
        dice = Dice(verb.damage.count * hits, verb.damage.sides, verb.damage.bonus * hits, verb.damage.times)
        deal_damage(referee, target, PreparedDice(dice).roll(cause.stream), cause.name, verb.types, halved)
    # Retaliation never triggers retaliation, or two such monsters would loop forever.
    if cause.strike is None and cause.source is not target:
        queue_retaliation(referee, target, verb.types, hp - target.hp, by=None, strike=None)
    if verb.destroys and not target.alive and isinstance(target, Character):
        destroy_gear(referee, target, cause.save or referee.book.rules.saves[0].id, cause.stream)


def _roll_hit_count(verb: verbs.Damage, cause: EffectSource) -> int:
    hits = 1 if verb.hits is None else cause.stream.roll_total(verb.hits)
    if verb.per == "level":
        hits *= cause.level
    elif verb.per == "hit_point" and cause.source is not None:
        hits *= cause.source.hp
    return min(hits, MAX_DICE) if verb.damage.count else hits


def _heal(referee: Referee, verb: verbs.Heal, target: Creature, cause: EffectSource) -> None:
    roll = PreparedDice(verb.heal).roll(cause.stream)
    if verb.borrowed:
        target.hp += max(0, roll.total)
        referee.emit(Healed(target, max(0, roll.total), roll))
    else:
        heal_by_magic(referee, target, roll)


def _inflict(referee: Referee, verb: verbs.Inflict, target: Creature, cause: EffectSource) -> None:
    condition = referee.book.conditions[verb.inflict]
    if check_immunity(referee, target, condition.id):
        return
    if condition.curse and check_immunity(referee, target, referee.book.rules.magic.curse):
        return
    until = referee.round + referee.roll_rounds(verb.lasts) if verb.lasts else cause.until
    doses = 1 if verb.doses is None else min(_MAX_DOSES, cause.stream.roll_total(verb.doses))
    for _ in range(doses):
        add_condition(referee, target, condition.id, until, cause)
    if condition.mechanics.saps and min(target.stats.scores.values(), default=1) <= 0:
        kill_creature(referee, target, cause.name, condition.id)


def _revive(referee: Referee, verb: verbs.Revive, target: Creature, cause: EffectSource) -> None:
    death = target.death
    if death is not None and can_revive(referee.book, verb, target, cause.level, referee.round):
        revive(referee, target, max(1, death.hp) if verb.unhurt else 1)
        apply_effects(referee, verb.afterwards, target, cause)


def can_revive(book: Rulebook, verb: verbs.Revive, target: Creature, level: int, now: int) -> bool:
    death = target.death
    if death is None or not isinstance(target, Character):
        return False
    if verb.revive not in (ANY, death.manner) or death.manner in verb.unless:
        return False
    if verb.within is None:
        return True
    allowed = verb.within.amount.lowest + verb.each_level * max(0, level - verb.above)
    return (now - death.when) // book.to_rounds(1, verb.within.unit) <= allowed


def _slay(referee: Referee, verb: verbs.Slay, target: Creature, cause: EffectSource) -> None:
    if not check_immunity(referee, target, verb.slay):
        kill_creature(referee, target, cause.name, verb.slay)


def _save(referee: Referee, verb: verbs.Save, target: Creature, cause: EffectSource) -> None:
    if verb.against is not None and check_immunity(referee, target, verb.against):
        return
    stats = target.stats
    damage_verbs = [each for each in verb.failed if isinstance(each, verbs.Damage)]
    applicable = [each for damage_verb in damage_verbs for each in applicable_defences(stats, damage_verb.types)]
    cause.save = verb.save
    passed = any(each.always_saves for each in applicable)
    if not passed:
        modifier = verb.modifier + verb.per_level * cause.level + stats.bonus("saves")
        modifier += best_plus_worst([each.saves for each in applicable])
        if verb.magical:
            modifier += stats.bonus("magic_saves")
        if cause.source is not None:
            modifier += bonus_against(stats.versus, "saves", target, cause.source)
        source = None if cause.source is None else cause.source.stats
        roll = checks.roll_check(referee.book, "save", cause.stream, stats, source, stats.saves[verb.save], modifier)
        referee.emit((SavePassed if roll.passed else SaveFailed)(target, verb.save, roll))
        passed = roll.passed
    if passed and verb.halves:
        for damage_verb in damage_verbs:
            _damage(referee, damage_verb, target, cause, halved=True)
    apply_effects(referee, verb.passed if passed else verb.failed, target, cause)


def _apply_conditional(referee: Referee, verb: verbs.Conditional, target: Creature, cause: EffectSource) -> None:
    met = matches_filter(target, verb.only, cause.source)
    if met and verb.chance is not None:
        roll = roll_chance(verb.chance, referee.stream("effects"))
        referee.emit(EffectRolled(target, roll))
        met = roll.passed
    apply_effects(referee, verb.then if met else verb.otherwise, target, cause)


def _roll_on_table(referee: Referee, verb: verbs.RollOnTable, target: Creature, cause: EffectSource) -> None:
    roll = PreparedDice(verb.roll).roll(referee.stream("effects"))
    referee.emit(EffectRolled(target, roll))
    for result in verb.results:
        if roll.total <= result.up_to:
            apply_effects(referee, result.effects, target, cause)
            return
