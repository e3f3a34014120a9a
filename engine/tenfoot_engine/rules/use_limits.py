"""Counting the uses of items and powers that have a usage limit."""

from tenfoot_engine.model.targeting import UsageLimit
from tenfoot_engine.rules.inventory import UseCounts
from tenfoot_engine.rules.referee import Referee


def times_used(referee: Referee, counts: UseCounts, key: str) -> int:
    count, resets_at = counts.get(key, (0, 0))
    return count if referee.round < resets_at else 0


def has_uses_left(referee: Referee, counts: UseCounts, key: str, limit: UsageLimit | None) -> bool:
    return limit is None or times_used(referee, counts, key) < limit.times


def count_use(referee: Referee, counts: UseCounts, key: str, limit: UsageLimit | None) -> None:
    """The period starts at the first use. A use with no limit is remembered for one turn."""
    count = times_used(referee, counts, key)
    span = referee.book.rounds_in_turn if limit is None else referee.roll_rounds(limit.per)
    counts[key] = (count + 1, counts[key][1] if count else referee.round + span)
