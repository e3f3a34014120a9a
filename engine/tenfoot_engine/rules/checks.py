"""Checks under a pack's house rules: formulas, advantage, critical hits and damage reduction from armour."""

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import CheckKind
from tenfoot_engine.model.rules import AttackCheck, DamageReduction
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.formulas import CHECK_VARIABLES, USUAL
from tenfoot_engine.rules.rolls import PreparedCheck, PreparedDice, Roll
from tenfoot_engine.rules.rulebook import Rulebook


def roll_check(
    book: Rulebook,
    contest: CheckKind,
    stream: DiceStream,
    own: DerivedStats,
    other: DerivedStats | None,
    usual: int,
    modifier: int,
) -> Roll:
    """Roll a check. `other` is the target of an attack, or the source of the effect being saved against."""
    if contest == "attack":
        prepared = book.attack
    elif contest == "save":
        prepared = book.save
    else:
        prepared = book.morale
    if not own.uses_house_rules and (other is None or not other.uses_house_rules):
        return prepared.attempt(stream, usual, modifier)
    check = prepared.check
    needed = usual if check.against is None else _evaluate_formula(book, check.against, own, other, usual)
    if check.bonus is not None:
        modifier += _evaluate_formula(book, check.bonus, own, other, usual)
    helped, hindered = contest in own.advantage, contest in own.disadvantage
    if contest == "attack" and other is not None:
        helped = helped or "defence" in other.disadvantage
        hindered = hindered or "defence" in other.advantage
    return _roll_with_advantage(prepared, stream, needed, modifier, int(helped) - int(hindered))


def _roll_with_advantage(prepared: PreparedCheck, stream: DiceStream, needed: int, modifier: int, edge: int) -> Roll:
    """An edge of 1 is advantage, and -1 is disadvantage."""
    check = prepared.check
    upwards = -edge if check.under else edge
    if not edge or check.advantage is not None:
        return prepared.attempt(stream, needed, modifier + upwards * (check.advantage or 0))
    first, second = prepared.attempt(stream, needed, modifier), prepared.attempt(stream, needed, modifier)
    kept, other = (second, first) if (second.total - first.total) * upwards > 0 else (first, second)
    kept.discarded = other.total - modifier
    return kept


def is_critical(check: AttackCheck, roll: Roll) -> bool:
    if check.critical is None:
        return False
    natural = roll.total - roll.modifier
    return natural <= check.critical if check.under else natural >= check.critical


def roll_damage_reduction(
    book: Rulebook, soak: DamageReduction, stream: DiceStream, own: DerivedStats, attacker: DerivedStats
) -> Roll:
    sides = _evaluate_formula(book, soak.die, own, attacker, 0)
    bonus = 0 if soak.bonus is None else _evaluate_formula(book, soak.bonus, own, attacker, 0)
    return PreparedDice(Dice(1, sides) if sides > 0 else Dice.fixed(0)).roll(stream, bonus)


def _evaluate_formula(
    book: Rulebook, formula: Formula, own: DerivedStats, other: DerivedStats | None, usual: int
) -> int:
    theirs = None if other is None else _variables(book, other)
    return formula.evaluate(_variables(book, own) | {USUAL: usual}, book.rules.rounding, theirs)


def _variables(book: Rulebook, stats: DerivedStats) -> dict[str, int]:
    ac_bonus = book.rules.creation.unarmoured_ac - stats.ac
    return stats.formula_values | dict(zip(CHECK_VARIABLES, [stats.ac, ac_bonus, stats.thac0], strict=True))
