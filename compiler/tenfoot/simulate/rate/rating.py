"""Finds the level at which a party wins half of its fights with a group of monsters.

Below level 1 the party shrinks: two of its four are level 1/2. Below that, one character meets several such groups.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tenfoot.simulate.report.summary import Report, build_report
from tenfoot.simulate.run.arena import arena_for_groups
from tenfoot.simulate.run.batches import FIGHTS_IN_A_BATCH
from tenfoot.simulate.run.experiments import Batch, BatchRunner, Experiment, Simulation
from tenfoot.simulate.run.parties import rolled_party
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.statistics import Rate
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.overlay import apply_overlay
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook

PARTY_SIZE, USUAL_RUNS = 4, 400
TACTIC = "reckless"  # the others run from what looks too strong, and so would measure Hit Dice
_GROUPS = (12, 8, 6, 4, 3, 2)
_HIGHEST_LEVEL = 14
_MOST_MONSTERS = 200
_FIRST_LOOK = 40  # fights, while it is still finding the right levels
_EVEN = 0.5
_MAGIC = "magic"  # the damage type


@dataclass(frozen=True)
class Rating:
    """With its 95% interval. Beyond the levels that can be tried, `low` or `high` is None."""

    level: float
    low: float | None
    high: float | None


@dataclass(frozen=True)
class Matchup:
    characters: int
    level: int
    groups: int = 1


class Rater:
    def __init__(
        self,
        world: World,
        content: Module,
        groups: tuple[MonsterGroupSpec, ...],
        tactic: Tactic,
        size: int = PARTY_SIZE,
        seed: int = 1,
        progress: Callable[[int], object] = lambda runs: None,
    ) -> None:
        """`world` has no packs applied: `content` carries those."""
        kinds = Rulebook(apply_overlay(world, content.overlay), content).monsters
        fought = [kinds[key] for group in groups for key in group.monsters]
        unprotected = [new for old in fought if (new := _harmed_by_any_weapon(old)) != old]
        self.assumes_magic_weapons = bool(unprotected)
        content = replace(content, monsters=(*content.monsters, *unprotected))
        most = sum(each.count.highest for each in groups)
        self._matchups = [
            *(Matchup(1, 1, each) for each in _GROUPS if each * most <= _MOST_MONSTERS),
            *(Matchup(each, 1) for each in range(1, size)),
            *(Matchup(size, level) for level in range(1, _HIGHEST_LEVEL + 1)),
        ]
        self.levels = [each.characters * each.level / each.groups / size for each in self._matchups]
        self.tallies: dict[int, Tally] = {}  # by index
        experiments = tuple(
            Experiment(
                arena_for_groups(world, content, tuple(_multiplied(each, matchup.groups) for each in groups)),
                rolled_party(matchup.characters, matchup.level),
                tactic,
            )
            for matchup in self._matchups
        )
        self._simulation = Simulation(world, experiments, seed, fights_only=True)
        self._runner, self._progress = BatchRunner(self._simulation), progress

    def play(self, index: int, runs: int) -> Tally:
        tally = self.tallies.setdefault(index, Tally())
        for first in range(tally.runs + 1, runs + 1, FIGHTS_IN_A_BATCH):
            (more,) = self._runner.play(Batch(index, range(first, min(first + FIGHTS_IN_A_BATCH, runs + 1))))
            tally.add(more)
            self._progress(more.runs)
        return tally

    def rate(self, runs: int = USUAL_RUNS) -> Rating:
        lost, won = -1, len(self.levels)  # a level known to lose, and one known to win
        while won - lost > 1:
            middle = self.levels.index(1) if won - lost > len(self.levels) else (lost + won) // 2
            first = self._victories(middle, min(runs, _FIRST_LOOK))
            rate = self._victories(middle, runs) if first.low < _EVEN < first.high else first
            lost, won = (lost, middle) if rate.rate >= _EVEN else (middle, won)
        start = max(0, lost)
        level = self._crossing(start, lambda index: self._victories(index, runs).rate)
        low = self._crossing(start, lambda index: self._victories(index, runs).high)
        high = self._crossing(start, lambda index: self._victories(index, runs).low)
        least, most = self.levels[0], self.levels[-1]
        return Rating(
            _rounded(level), None if low == least else _rounded(low), None if high == most else _rounded(high)
        )

    def reports(self, runs: int) -> dict[Matchup, Report]:
        """Of the levels that have been played that many times."""
        return {
            self._matchups[index]: build_report(self._simulation, self._simulation.experiments[index], tally)
            for index, tally in sorted(self.tallies.items())
            if tally.runs >= runs
        }

    def _victories(self, index: int, runs: int) -> Rate:
        tally = self.play(index, runs)
        return Rate.of(tally.outcomes["victory"], tally.runs)

    def _crossing(self, index: int, share: Callable[[int], float]) -> float:
        """Where the share passes one half, near that index, or else the end of the levels."""
        while share(index) >= _EVEN:
            if index == 0:
                return self.levels[0]
            index -= 1
        while index + 1 < len(self.levels) and share(index + 1) < _EVEN:
            index += 1
        if index + 1 == len(self.levels):
            return self.levels[-1]
        part = (_EVEN - share(index)) / (share(index + 1) - share(index))
        return self.levels[index] + part * (self.levels[index + 1] - self.levels[index])


def _harmed_by_any_weapon(monster: Monster) -> Monster:
    """Rolled parties have no magic weapons. A rating says how hard the fight is for a party that has."""

    def weakened(ability: Ability) -> Ability:
        if ability.mechanics is None or _MAGIC not in ability.mechanics.harmed_only_by:
            return ability
        return replace(ability, mechanics=replace(ability.mechanics, harmed_only_by=()))

    return replace(monster, abilities=tuple(map(weakened, monster.abilities)))


def _multiplied(group: MonsterGroupSpec, times: int) -> MonsterGroupSpec:
    count = group.count
    return replace(group, count=replace(count, count=count.count * times, bonus=count.bonus * times))


def _rounded(level: float) -> float:
    return round(level, 3 if level < 1 else 2)
