"""Estimates the value of a spell or item from its effects and what the party knows of the targets."""

from typing import Final

from tenfoot_engine.bot.memory.known_monsters import KnownMonsters
from tenfoot_engine.bot.usable_magic import UsableMagic
from tenfoot_engine.game.magic.targeting import weakest_first
from tenfoot_engine.game.view.party_view import Opponents, PartyView
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import (
    Charm,
    Conditional,
    Cure,
    Damage,
    Detect,
    Detectable,
    Inflict,
    LiftCurses,
    Revive,
    Save,
    Slay,
    Verb,
)
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effects import can_revive
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.target_filters import matches_filter

_HP_PER_HIT_DIE: Final = 4.5
_SAVE_FAILS: Final = 0.5


def possible_effects(
    verbs: tuple[Verb, ...], target: Creature, caster: Creature, odds: float = 1.0
) -> list[tuple[Verb, float]]:
    """The effects that a target may suffer, each with its approximate probability."""
    found: list[tuple[Verb, float]] = []
    for verb in verbs:
        if isinstance(verb, Save):
            share = (1 + _SAVE_FAILS) / 2 if verb.halves else _SAVE_FAILS
            found += possible_effects(verb.failed, target, caster, odds * share)
        elif not isinstance(verb, Conditional):
            found.append((verb, odds))
        elif matches_filter(target, verb.only, caster):
            found += possible_effects(
                verb.then, target, caster, odds if verb.chance is None else odds * verb.chance.probability
            )
        else:
            found += possible_effects(verb.otherwise, target, caster, odds)
    return found


def inflicted_conditions(option: UsableMagic) -> list[str]:
    """The conditions that it may give to its own user."""
    effects = possible_effects(option.use.effects, option.owner, option.owner)
    return [verb.inflict for verb, _ in effects if isinstance(verb, Inflict)]


def detected_by(book: Rulebook, option: UsableMagic) -> list[Detectable]:
    senses = [verb for each in inflicted_conditions(option) for verb in book.conditions[each].mechanics.senses]
    return [verb.detect for verb in [*option.use.effects, *senses] if isinstance(verb, Detect)]


def would_cure(view: PartyView, use: Use, level: int, patient: Character) -> bool:
    """Whether the use would remove a condition or curse from the patient, or revive them."""
    for verb, _ in possible_effects(use.effects, patient, patient):
        if isinstance(verb, Revive) and can_revive(view.book, verb, patient, level, view.clock()):
            return True
        if isinstance(verb, Cure) and any(patient.has_condition(each) for each in verb.cure):
            return True
        if isinstance(verb, LiftCurses) and patient.alive and _cursed(patient):
            return True
    return False


def _cursed(member: Character) -> bool:
    return any(each.condition.curse for each in member.effects) or any(piece.stuck for piece in member.pack.pieces)


def expected_harm(view: PartyView, knowledge: KnownMonsters, option: UsableMagic, foes: Opponents) -> float:
    """The expected Hit Dice that an attack removes from the fight. Zero if it would hit allies."""
    use = option.use
    if use.purpose != "attack" or use.concentration:
        return 0.0
    standing = [foe for foe in foes.standing() if matches_filter(foe, use.victims, option.owner)]
    total = 0.0
    for foe in _likely_targets(view, option, foes, standing):
        effects = possible_effects(use.effects, foe, option.owner)
        lost = sum([odds * _share_lost(knowledge, option, verb, foe) for verb, odds in effects])
        total += foe.level() * min(1.0, lost)
    return total


def _likely_targets(view: PartyView, option: UsableMagic, foes: Opponents, standing: list[Creature]) -> list[Creature]:
    use, book = option.use, view.book
    if use.aim == "creature":
        return standing[:1] if standing and standing[0] is foes.target() else []
    if use.span and book.on_grid:
        caught = view.caught_in_area(option.owner, use, foes)
        standing = [] if any(map(view.party.includes, caught)) else [foe for foe in standing if foe in caught]
    elif use.span:
        room = divide_up(use.span, book.square_feet) * view.abreast()
        spills = book.options.aoe_friendly_fire and foes.distance <= book.reach and room > foes.head_count()
        standing = [] if spills else standing[:room]
    if use.hit_dice is not None:
        return weakest_first(standing, int(use.hit_dice.mean))
    if use.hit_dice_per_level:
        return weakest_first(standing, use.hit_dice_per_level * option.level)
    return standing if use.count is None else standing[: int(use.count.mean)]


def _share_lost(knowledge: KnownMonsters, option: UsableMagic, verb: Verb, foe: Creature) -> float:
    """The fraction of one foe that the effect removes from the fight."""
    if isinstance(verb, Damage):
        if knowledge.harmless(verb.types, foe):
            return 0.0
        hits = option.level if verb.per == "level" else 1
        return hits * verb.damage.mean / (foe.level() * _HP_PER_HIT_DIE)
    if isinstance(verb, Inflict):
        return 0.0 if knowledge.immune(foe, verb.inflict) or foe.has_condition(verb.inflict) else 1.0
    if isinstance(verb, Charm):
        return 0.0 if knowledge.immune(foe, verb.sway) else 1.0
    return 1.0 if isinstance(verb, Slay) and not knowledge.immune(foe, verb.slay) else 0.0
