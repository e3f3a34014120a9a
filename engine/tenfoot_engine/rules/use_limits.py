"""Counting the uses of what works only so often."""

from tenfoot_engine.model.targeting import Allowance
from tenfoot_engine.rules.inventory import Tally
from tenfoot_engine.rules.referee import Referee


def times_used(referee: Referee, tally: Tally, key: str) -> int:
    count, forgotten_at = tally.get(key, (0, 0))
    return count if referee.round < forgotten_at else 0


def allowed(referee: Referee, tally: Tally, key: str, limit: Allowance | None) -> bool:
    return limit is None or times_used(referee, tally, key) < limit.times


def count_use(referee: Referee, tally: Tally, key: str, limit: Allowance | None) -> None:
    """The span runs from the first use. A use with no limit is remembered for a turn."""
    count = times_used(referee, tally, key)
    span = referee.book.rounds_in_turn if limit is None else referee.roll_rounds(limit.per)
    tally[key] = (count + 1, tally[key][1] if count else referee.round + span)
