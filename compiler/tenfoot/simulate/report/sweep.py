"""Sweeps over party levels, sizes and tactics, and the range of levels that the results suggest."""

import re
from dataclasses import dataclass

from tenfoot.simulate.report.summary import Report
from tenfoot.simulate.run.experiments import Experiment
from tenfoot.syntax.findings import UsageError

# A level suits an adventure if parties mostly win and are rarely wiped out, but sometimes lose a member.
MIN_VICTORY_RATE, MAX_WIPE_RATE, MIN_MEAN_DEATHS = 0.7, 0.1, 0.1
MAX_EXPERIMENTS = 200


@dataclass(frozen=True)
class LevelSuggestion:
    size: int
    tactic: str
    levels: tuple[int, int] | None  # None if every level that was tried is too low
    tried: tuple[int, int]
    safe: bool  # even the lowest of those levels is in little danger


def parse_ranges(flag: str, text: str, most: int) -> list[int]:
    """Parses a list such as `1-3` or `4,6`."""
    found: set[int] = set()
    for part in text.split(","):
        span = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:(?:-|–|to)\s*([0-9]{1,3})\s*)?", part)
        if not span or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= most:
            raise UsageError(f"{flag} {text}: give numbers from 1 to {most}, like `1-3` or `4,6`")
        found.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return sorted(found)


def suggest_levels(experiments: tuple[Experiment, ...], reports: list[Report]) -> list[LevelSuggestion]:
    groups: dict[tuple[int, str], dict[int, Report]] = {}
    for experiment, report in zip(experiments, reports, strict=False):  # a study may have been cut short
        members = experiment.party.members
        groups.setdefault((len(members), report.tactic), {})[members[0].level] = report
    return [_suggest(size, tactic, by_level) for (size, tactic), by_level in groups.items() if len(by_level) > 1]


def _suggest(size: int, tactic: str, by_level: dict[int, Report]) -> LevelSuggestion:
    tried = min(by_level), max(by_level)
    fair = [
        level
        for level, each in by_level.items()
        if each.outcomes["victory"].rate >= MIN_VICTORY_RATE and each.outcomes["wipe"].rate <= MAX_WIPE_RATE
    ]
    if not fair:
        return LevelSuggestion(size, tactic, None, tried, False)
    risky = [level for level in fair if by_level[level].deaths.mean >= MIN_MEAN_DEATHS]
    return LevelSuggestion(size, tactic, (fair[0], max(risky, default=fair[0])), tried, not risky)
