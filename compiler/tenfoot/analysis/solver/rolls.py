"""The ways in which a roll can fall, and the odds of each."""

from collections.abc import Sequence
from functools import cache
from math import ceil, floor, inf
from statistics import fmean

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.syntax.dice_ranges import ways_to_roll
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.record import record
from tenfoot_engine.model.rules import Check
from tenfoot_engine.model.story import RolledBranch
from tenfoot_engine.model.verbs import ApplyToSource, Conditional, RollOnTable, Save, Verb

_MAX_TOTALS = 2_000  # for a roll with more, every row of its table is taken to be as likely as its width


@record
class Roll:
    """One that was made in a step."""

    subject: object  # the branch, effect or alarm
    ways: tuple[int, ...]  # the results that can come up
    result: int
    odds: float | None  # of that result; None if it is no roll of the dice, and may go as the party likes


def chance_odds(chance: Chance) -> list[float]:
    """Of passing, and of failing."""
    return [chance.probability, 1 - chance.probability]


def branch_odds(context: SolverContext, branch: RolledBranch) -> list[float]:
    """An ability check is for an average score."""
    if isinstance(branch.test, Chance):
        return chance_odds(branch.test)
    rules, mean = context.world.rules, context.world.rules.creation.scores.mean
    return _check_odds(rules.exploring.ability_check, [floor(mean), ceil(mean)], branch.test.modifier)


def save_odds(context: SolverContext, save: Save) -> list[float]:
    needed = [member.stats.saves[save.save] for member in context.usual_party]
    return _check_odds(context.world.rules.battle.save, needed, save.modifier)


def table_odds(table: RollOnTable) -> list[float]:
    """Of each row, and then of a roll that is past them all."""
    totals, below, odds = _totals(table.roll), -inf, []
    for top in (*(row.up_to for row in table.results), inf):
        odds.append(sum(share for total, share in totals.items() if below < total <= top))
        below = max(below, top)
    return odds


def _check_odds(check: Check, needed: list[int], modifier: int) -> list[float]:
    def passes(natural: int, target: int) -> bool:
        plain = natural + modifier <= target if check.under else natural + modifier >= target
        return natural != check.never and (plain or natural == check.always)

    totals = _totals(check.dice).items()
    odds = fmean(sum(share for natural, share in totals if passes(natural, target)) for target in needed)
    return [round(odds, 9), round(1 - odds, 9)]


@cache
def _totals(dice: Dice) -> dict[int, float]:
    if dice.count * dice.sides > _MAX_TOTALS or dice.count > 20:
        width = dice.highest - dice.lowest
        points = {dice.lowest + width * n // _MAX_TOTALS for n in range(_MAX_TOTALS + 1)}
        return dict.fromkeys(points, 1 / len(points))
    return {total * dice.times: ways / dice.sides**dice.count for total, ways in ways_to_roll(dice).items()}


def branches_of(context: SolverContext, verb: Verb) -> tuple[list[tuple[Verb, ...]], Sequence[float | None]]:
    """The effects that may follow from one, and the odds of each. Whom a filter picks out is the party's choice."""
    match verb:
        case Save():
            return [verb.passed, verb.failed], save_odds(context, verb)
        case RollOnTable():
            return [*(row.effects for row in verb.results), ()], table_odds(verb)
        case Conditional():
            odds = chance_odds(verb.chance) if verb.chance else [None, None if verb.only else 0]
            return [verb.then, verb.otherwise], odds
        case ApplyToSource():
            return [verb.itself], [1]
    return [()], [1]
