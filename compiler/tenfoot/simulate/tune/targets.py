"""What the tuner aims at: for each party, limits on its outcomes and its gold."""

import math
import re
from dataclasses import dataclass

from tenfoot.simulate.run.experiments import Party
from tenfoot.simulate.run.parties import parties_for
from tenfoot.syntax.findings import UsageError
from tenfoot_engine.model.module import Module, OutcomeLimit

GOLD = "gold"  # limited as an outcome is, but by its mean
USUAL_LIMITS = (OutcomeLimit("victory", least=0.6), OutcomeLimit("wipe", most=0.25))
_GOLD_TOLERANCE = 0.1  # either side of a single figure
_PERCENT = r"([0-9]{1,3}(?:\.[0-9]{1,6})?)"
_AMOUNT = r"([0-9][0-9,]{0,11})\s*(?:[a-z]{2})?"
_TO = r"\s*(?:-|–|to)\s*"


@dataclass(frozen=True)
class Target:
    party: Party
    limits: tuple[OutcomeLimit, ...]


def read_limits(victory: str | None, wipe: str | None, gold: str | None) -> tuple[OutcomeLimit, ...]:
    """A single share is the least for victory, and the most for wipes."""
    limits = []
    if victory is not None:
        low, high = _shares("--victory", victory)
        limits.append(OutcomeLimit("victory", low, high))
    if wipe is not None:
        low, high = _shares("--wipe", wipe)
        limits.append(OutcomeLimit("wipe", None, low) if high is None else OutcomeLimit("wipe", low, high))
    if sum(each.least or 0 for each in limits) > 1:
        raise UsageError(f"--victory {victory} and --wipe {wipe} come to more than 100% of the runs: lower one")
    return (*limits, *([] if gold is None else [_gold(gold)]))


def _shares(flag: str, text: str) -> tuple[float, float | None]:
    found = re.fullmatch(rf"(?:{_PERCENT}\s*%?{_TO})?{_PERCENT}\s*%", text.strip())
    shares = [round(float(each) / 100, 8) for each in found.groups() if each] if found else []
    if not shares or shares[-1] > 1 or (len(shares) > 1 and shares[0] >= shares[1]):
        raise UsageError(f"{flag} {text}: give a percentage, or a range from low to high, like 10%-20%")
    return shares[0], shares[1] if len(shares) > 1 else None


def _gold(text: str) -> OutcomeLimit:
    found = re.fullmatch(rf"{_AMOUNT}(?:{_TO}{_AMOUNT})?", text.strip())
    amounts = [float(each.replace(",", "")) for each in found.groups() if each] if found else []
    if len(amounts) == 1:
        amounts = [round(amounts[0] * (1 + sign * _GOLD_TOLERANCE)) for sign in (-1, 1)]
    if not amounts or amounts[0] >= amounts[1]:
        raise UsageError(f"--gold {text}: give the mean that a party should win, like 2000 or 1500-2500")
    return OutcomeLimit(GOLD, *amounts)


def targets_for(module: Module, party: Party | None, limits: tuple[OutcomeLimit, ...]) -> list[Target]:
    """`limits` replace the adventure's own. With neither, the usual ones hold."""
    rows = [Target(*each) for each in parties_for(module, party)]
    if limits:
        return [Target(rows[0].party, limits)]
    return [each for each in rows if each.limits] or [Target(rows[0].party, USUAL_LIMITS)]


def balance_row(party: str, limits: tuple[OutcomeLimit, ...]) -> dict[str, object]:
    """As an author would write it. A row cannot limit gold."""
    row: dict[str, object] = {"party": party}
    for limit in (each for each in limits if each.outcome != GOLD):
        bounds = {"min": limit.least, "max": limit.most}
        row[limit.outcome] = {name: f"{share * 100:g}%" for name, share in bounds.items() if share is not None}
    return row


def is_range(limit: OutcomeLimit) -> bool:
    return bool(limit.least) and limit.most is not None


def is_met(limit: OutcomeLimit, value: float) -> bool:
    return (limit.least is None or value >= limit.least) and (limit.most is None or value <= limit.most)


def position(limit: OutcomeLimit, value: float) -> float:
    """On this scale a rate's error depends only on the runs, and not on the rate. Gold counts by its ratio."""
    return 0.4 * math.log(value + 10) if limit.outcome == GOLD else math.asin(math.sqrt(value))


def standard_error(runs: int) -> float:
    """Of a rate's position."""
    return 0.5 / math.sqrt(runs)


def gap(limit: OutcomeLimit, value: float, margin: float, most_of_range: float = math.inf) -> float:
    """How far the value's position must move, to be `margin` inside the limit. A margin below 0 widens the limit.

    In a range, the margin is at most that share of the range.
    """
    is_free_below, is_free_above = not limit.least, limit.most is None or (limit.most == 1 and limit.outcome != GOLD)
    low = position(limit, limit.least or 0)
    high = position(limit, 1 if limit.most is None else limit.most)
    margin = min(margin, (high - low) * most_of_range)
    here = position(limit, value)
    if not is_free_below and here < low + margin:
        return low + margin - here
    return high - margin - here if not is_free_above and here > high - margin else 0
