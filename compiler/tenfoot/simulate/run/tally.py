"""Counts over many runs. They are integers under a bounded set of keys, so merging is exact and memory is bounded."""

from collections import Counter
from dataclasses import dataclass, field, fields

from tenfoot_engine.bot.run_result import RunResult

_EXACT_BELOW = 10_000  # larger values are rounded to four significant digits
RATED_OUTCOMES = ("victory", "defeat", "wipe", "gave_up")  # excludes `stalled`, which is a bug in Tenfoot
FATES = ("met", "befriended", "dead")  # of a person
WORST_FIRST = ("wipe", "defeat", "gave_up", "victory", "stalled")
_SEVERITY_RANK = {outcome: place for place, outcome in enumerate(WORST_FIRST)}


@dataclass
class Tally:
    runs: int = 0
    commands: int = 0
    battle_rounds: int = 0
    left_lying: int = 0
    raised: int = 0  # deaths that were undone
    outcomes: Counter[str] = field(default_factory=Counter)
    reasons: Counter[tuple[str, str]] = field(default_factory=Counter)  # for giving up, and where
    # How many runs had each value.
    deaths: Counter[int] = field(default_factory=Counter)
    gold: Counter[int] = field(default_factory=Counter)
    xp: Counter[int] = field(default_factory=Counter)
    days: Counter[int] = field(default_factory=Counter)
    trips: Counter[int] = field(default_factory=Counter)
    journey_hours: Counter[int] = field(default_factory=Counter)
    # Out of doors, by kind of roll, terrain, and an evasion's percentage.
    checks_made: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    checks_passed: Counter[tuple[str, str, int]] = field(default_factory=Counter)
    runs_lost: int = 0  # in which the party lost its way
    retainers: Counter[str] = field(default_factory=Counter)  # totals: `served`, `deaths`, `left` and `pay`
    # By room, or by level for its corridors.
    hp_lost_at: Counter[str] = field(default_factory=Counter)
    deaths_at: Counter[str] = field(default_factory=Counter)
    wipes_at: Counter[str] = field(default_factory=Counter)
    deaths_after_alarm: Counter[str] = field(default_factory=Counter)
    wipes_after_alarm: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    # How many characters of each class.
    characters: Counter[str] = field(default_factory=Counter)
    survivors: Counter[str] = field(default_factory=Counter)
    levelled: Counter[str] = field(default_factory=Counter)
    # How many runs encountered each one.
    rooms: Counter[str] = field(default_factory=Counter)
    caches: Counter[str] = field(default_factory=Counter)
    objectives: Counter[tuple[str, str]] = field(default_factory=Counter)
    story_endings: Counter[str] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)  # quests
    alarms: Counter[str] = field(default_factory=Counter)
    people: Counter[tuple[str, str]] = field(default_factory=Counter)  # by id, and `met`, `befriended` or `dead`
    standings: Counter[tuple[str, int]] = field(default_factory=Counter)  # at the end
    deeds: Counter[str] = field(default_factory=Counter)
    monsters: Counter[str] = field(default_factory=Counter)
    items: Counter[str] = field(default_factory=Counter)
    spells: Counter[str] = field(default_factory=Counter)
    # For each metric, this run's value minus the baseline's on the same seed: the sum, and the sum of squares.
    differences: Counter[str] = field(default_factory=Counter)
    squared_differences: Counter[str] = field(default_factory=Counter)
    # By run number: the outcome and the gold. Only if the simulation asks for them, since they grow with the runs.
    results: dict[int, tuple[str, int]] = field(default_factory=dict)
    # For choosing example runs, which are identified by number.
    endings: Counter[tuple[str, int]] = field(default_factory=Counter)  # the outcome and the deaths
    first_ending: dict[tuple[str, int], int] = field(default_factory=dict)
    first_wipe_at: dict[str, int] = field(default_factory=dict)
    worst: tuple[int, ...] = ()  # a sort key that ends with the run's number

    @staticmethod
    def of(runs: list[RunResult], numbers: range) -> "Tally":
        deaths = [death for run in runs for death in run.deaths]
        endings = [(run.outcome, len(run.deaths)) for run in runs]
        numbered = list(zip(runs, numbers, strict=True))[::-1]  # so that the first of each kind is the one kept
        tally = Tally(
            runs=len(runs),
            commands=sum([len(run.log) for run in runs]),
            battle_rounds=sum([run.battle_rounds for run in runs]),
            left_lying=sum([run.gold_left_behind for run in runs]),
            raised=len(deaths) - len([member for run in runs for member in run.party if not member.alive]),
            outcomes=Counter([run.outcome for run in runs]),
            reasons=Counter([(run.reason, run.scene) for run in runs if run.outcome == "gave_up"]),
            deaths=Counter([count for _, count in endings]),
            gold=_rounded(Counter([run.gold for run in runs])),
            xp=_rounded(Counter([run.xp for run in runs])),
            days=_rounded(Counter([run.days for run in runs])),
            trips=Counter([run.trips for run in runs]),
            deaths_at=Counter([death.scene for death in deaths]),
            wipes_at=Counter([run.scene for run in runs if run.outcome == "wipe"]),
            causes=Counter([death.cause for death in deaths]),
            characters=Counter([member.kind for run in runs for member in run.party]),
            survivors=Counter([member.kind for run in runs for member in run.party if member.alive]),
            levelled=Counter([m.kind for run in runs if run.levelled for m in run.party if m.id in run.levelled]),
            rooms=Counter([room for run in runs for room in run.rooms]),
            caches=Counter([cache for run in runs for cache in run.caches]),
            objectives=Counter([objective for run in runs for objective in run.objectives]),
            story_endings=Counter([run.ending for run in runs if run.ending]),
            failed=Counter([quest for run in runs for quest in run.failed]),
            alarms=Counter([room for run in runs for room in run.alarms]),
            wipes_after_alarm=Counter([run.scene for run in runs if run.outcome == "wipe" and run.scene in run.alarms]),
            monsters=Counter([monster for run in runs for monster in run.monsters]),
            items=Counter([item for run in runs for item in run.items]),
            spells=Counter([name for run in runs for name in run.spells]),
            endings=Counter(endings),
            first_ending=dict(zip(endings[::-1], numbers[::-1], strict=True)),
            first_wipe_at={run.scene: number for run, number in numbered if run.outcome == "wipe"},
            worst=min(
                [(_SEVERITY_RANK[run.outcome], -len(run.deaths), len(run.log), number) for run, number in numbered]
            ),
        )
        for run in runs:
            if run.hp_lost:
                tally.hp_lost_at.update(run.hp_lost)
                tally.deaths_after_alarm.update(run.alarms)
            if journey := run.journey:
                tally.journey_hours.update(_rounded(Counter([journey.hours()])))
                tally.checks_made.update({key: each.made for key, each in journey.checks.items()})
                tally.checks_passed.update({key: each.passed for key, each in journey.checks.items()})
                tally.runs_lost += any(key[0] == "lost" and each.passed for key, each in journey.checks.items())
            if people := run.people:
                tally.people.update((each, fate) for fate in FATES for each in getattr(people, fate))
                tally.standings.update(people.standings)
                tally.deeds.update(people.deeds)
                tally.retainers.update(people.retainers)
        return tally

    def record_differences(self, runs: list[RunResult], others: list[RunResult]) -> None:
        for run, other in zip(runs, others, strict=True):
            differences = _run_metrics(run)
            differences.subtract(_run_metrics(other))
            self.differences.update(differences)
            self.squared_differences.update({name: difference * difference for name, difference in differences.items()})

    def add(self, later: "Tally") -> None:
        for each in fields(self):
            mine, theirs = getattr(self, each.name), getattr(later, each.name)
            if isinstance(mine, Counter):
                mine.update(theirs)
            elif isinstance(mine, dict):
                setattr(self, each.name, theirs | mine)
            elif isinstance(mine, tuple):
                setattr(self, each.name, min(mine or theirs, theirs))
            else:
                setattr(self, each.name, mine + theirs)


def deaths_key(scene: str) -> str:
    """The key in `Tally.differences` for the deaths in one place."""
    return f"deaths in {scene}"


def _run_metrics(run: RunResult) -> Counter[str]:
    metrics = Counter([run.outcome, *[deaths_key(death.scene) for death in run.deaths]])
    metrics.update(deaths=len(run.deaths), gold=run.gold, xp=run.xp, days=run.days, trips=run.trips)
    return metrics


def _rounded(counts: Counter[int]) -> Counter[int]:
    rounded = Counter[int]()
    for value, count in counts.items():
        rounded[value if value < _EXACT_BELOW else round(value, 4 - len(str(value)))] += count
    return rounded
