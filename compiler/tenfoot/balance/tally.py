"""Counts over many runs. They are all whole numbers, so the order in which batches merge cannot show."""

from collections import Counter
from dataclasses import dataclass, field, fields

from tenfoot_engine.autoplay.runs import Run


@dataclass
class Tally:
    runs: int = 0
    commands: int = 0
    battle_rounds: int = 0
    trips: int = 0
    outcomes: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)  # for giving up
    # How many runs had each figure.
    deaths: Counter[int] = field(default_factory=Counter)
    gold: Counter[int] = field(default_factory=Counter)
    xp: Counter[int] = field(default_factory=Counter)
    # By room, or by level for its corridors.
    deaths_at: Counter[str] = field(default_factory=Counter)
    wipes_at: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    # How many runs came upon each.
    rooms: Counter[str] = field(default_factory=Counter)
    monsters: Counter[str] = field(default_factory=Counter)
    items: Counter[str] = field(default_factory=Counter)
    spells: Counter[str] = field(default_factory=Counter)

    @staticmethod
    def of(runs: list[Run]) -> "Tally":
        deaths = [death for run in runs for death in run.deaths]
        return Tally(
            runs=len(runs),
            commands=sum([run.commands for run in runs]),
            battle_rounds=sum([run.battle_rounds for run in runs]),
            trips=sum([run.trips for run in runs]),
            outcomes=Counter([run.outcome for run in runs]),
            reasons=Counter([run.reason for run in runs if run.outcome == "gave_up"]),
            deaths=Counter([len(run.deaths) for run in runs]),
            gold=Counter([run.gold for run in runs]),
            xp=Counter([run.xp for run in runs]),
            deaths_at=Counter([death.scene for death in deaths]),
            wipes_at=Counter([run.last_scene for run in runs if run.outcome == "wipe"]),
            causes=Counter([death.cause for death in deaths]),
            rooms=Counter([room for run in runs for room in run.rooms]),
            monsters=Counter([monster for run in runs for monster in run.monsters]),
            items=Counter([item for run in runs for item in run.items]),
            spells=Counter([name for run in runs for name in run.spells]),
        )

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            mine = getattr(self, each.name)
            mine += getattr(other, each.name)
            setattr(self, each.name, mine)
