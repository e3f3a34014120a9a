"""Checks under a pack's house rules: formulas, advantage, critical hits and damage reduction from armour."""

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Contest
from tenfoot_engine.model.rules import AttackCheck, Soak
from tenfoot_engine.rules.derived_stats import Figures
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.formulas import IN_CHECKS, USUAL
from tenfoot_engine.rules.rolls import Cup, Roll, Trial
from tenfoot_engine.rules.rulebook import Rulebook


def attempt(
    book: Rulebook, contest: Contest, stream: Stream, own: Figures, other: Figures | None, usual: int, modifier: int
) -> Roll:
    """Roll a check. `other` is the target of an attack, or the source of the effect being saved against."""
    if contest == "attack":
        prepared = book.attack
    elif contest == "save":
        prepared = book.save
    else:
        prepared = book.morale
    if not own.house_ruled and (other is None or not other.house_ruled):
        return prepared.attempt(stream, usual, modifier)
    check = prepared.check
    needed = usual if check.against is None else _value(book, check.against, own, other, usual)
    if check.bonus is not None:
        modifier += _value(book, check.bonus, own, other, usual)
    helped, hindered = contest in own.advantage, contest in own.disadvantage
    if contest == "attack" and other is not None:
        helped = helped or "defence" in other.disadvantage
        hindered = hindered or "defence" in other.advantage
    return _roll_with_advantage(prepared, stream, needed, modifier, int(helped) - int(hindered))


def _roll_with_advantage(prepared: Trial, stream: Stream, needed: int, modifier: int, edge: int) -> Roll:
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


def roll_soak(book: Rulebook, soak: Soak, stream: Stream, own: Figures, attacker: Figures) -> Roll:
    sides = _value(book, soak.die, own, attacker, 0)
    bonus = 0 if soak.bonus is None else _value(book, soak.bonus, own, attacker, 0)
    return Cup(Dice(1, sides) if sides > 0 else Dice.fixed(0)).roll(stream, bonus)


def _value(book: Rulebook, formula: Formula, own: Figures, other: Figures | None, usual: int) -> int:
    theirs = None if other is None else _variables(book, other)
    return formula.value(_variables(book, own) | {USUAL: usual}, book.rules.rounding, theirs)


def _variables(book: Rulebook, stats: Figures) -> dict[str, int]:
    ac_bonus = book.rules.creation.unarmoured_ac - stats.ac
    return stats.values | dict(zip(IN_CHECKS, [stats.ac, ac_bonus, stats.thac0], strict=True))
