"""The search: try the likeliest edits side by side, keep the best, and confirm the result on fresh seeds."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.tune.blame import blame
from tenfoot.simulate.tune.sampler import Changes, Sample, Sampler, mean_of
from tenfoot.simulate.tune.settings import Place
from tenfoot.simulate.tune.targets import GOLD, gap, is_range, position, standard_error
from tenfoot_engine.model.module import OutcomeLimit

USUAL_DELVES = 20_000
_QUICK_COMMANDS = 6_000_000  # a few minutes' play
# Distances are on the scale of `position`, on which 10% to 20% is 0.14.
_FAR = 0.12
_USUAL_SLOPE = 0.1  # what one doubling moves a rate
_LEAST_STEP, _LEAST_FIRST_STEP, _LONGEST_STEP = 0.2, 0.7, 1.6  # doublings
_LEAST_GAIN = 0.012
_EDIT_COST, _DOUBLING_COST = 0.015, 0.003  # so that fewer and smaller edits win ties
_RATE_PER_DANGER = 0.25  # what a rate moves as the logarithm of the danger does
_RUNS_FOR_EQUAL_TRUST = 400
_MOST_OF_RANGE = 0.25  # the share of a range, at each end, that counts as too near its edge
_CANDIDATES = 5
_ELIMINATION_ROUNDS = (
    (_CANDIDATES, 1),
    (2, 2),
    (1, 3),
)  # how many candidates are played, and for how many samples' runs
_MOST_FAILURES = 6  # rounds in a row that find nothing better
_LEAST_BLAME = 0.3  # beside the worst, for a setting to be moved along with it


@dataclass(frozen=True)
class Effort:
    delves: int  # the most that are played in all
    sample_runs: int  # the fewest on which a version is judged
    confirming_runs: int
    few_edits: bool  # if not, it changes many settings at once, and stops as soon as it is sure
    commands: float = math.inf  # the most that are played before it stops searching

    @staticmethod
    def thorough(delves: int, parties: int) -> "Effort":
        runs = max(40, delves // parties)
        sample = max(2, min(100, runs // 80), runs // 200)
        return Effort(delves, sample, confirming_runs=max(min(2000, runs // 5), runs // 10), few_edits=True)

    @staticmethod
    def quick(*, is_narrow: bool) -> "Effort":
        """A short search for a generated file, where the number of edits does not matter."""
        return Effort(USUAL_DELVES, 50, 1600 if is_narrow else 400, False, _QUICK_COMMANDS)


@dataclass(frozen=True)
class _WorstMiss:
    """The limit that a version misses by most."""

    target: int
    limit: OutcomeLimit
    gap: float

    @property
    def direction(self) -> int:
        """Of the sizes that would help."""
        return 1 if (self.gap > 0) != (self.limit.outcome == "victory") else -1


class TuningSearch:
    def __init__(self, sampler: Sampler, effort: Effort) -> None:
        self._sampler, self._effort = sampler, effort
        self._settings, self._rows = sampler.versions.settings, len(sampler.targets)
        self._margin = 2 * standard_error(effort.confirming_runs)
        self._slopes: dict[int, float] = {}  # by setting, as last measured
        self._failures = Counter[tuple[int, int]]()  # by setting and direction

    def run(self) -> tuple[Changes, Sample]:
        """The best version found. Its sample is of runs that had no part in choosing its edits."""
        changes: Changes = ()
        failures, effort = 0, self._effort
        if self._is_on_target(changes, effort.confirming_runs):
            return changes, self._sample(changes)
        while failures < _MOST_FAILURES and self._can_afford_round(changes):
            better = self._improved(changes, is_stuck=failures % 2 == 1)
            changes, failures = (changes, failures + 1) if better is None else (better, 0)
            if better is not None and self._is_on_target(changes, 8 * effort.sample_runs, 1.4):
                changes = self._pruned(changes)
                if self._is_confirmed(changes) or not self._can_afford_round(changes):
                    return changes, self._sample(changes)
        if (changes := self._pruned(changes)) and not self._is_confirmed(changes) and effort.few_edits:
            is_nearer = self._distance(self._sample(changes)) < self._distance(self._sample(()))
            changes = changes if is_nearer else ()  # chance made them look good
        return changes, self._sample(changes)

    def runs_to_spare(self, versions: int, reserve: int = 0) -> int:
        """How many more runs each of so many versions can have, if `reserve` runs are to be left."""
        return ((self._effort.delves - self._sampler.delves) // self._rows - reserve) // max(1, versions)

    def _can_afford_round(self, changes: Changes) -> bool:
        effort = self._effort
        # The elimination rounds, extra samples of the winner, and one sample for each edit's effect.
        samples = sum(count * runs for count, runs in _ELIMINATION_ROUNDS) + 4 + (len(changes) + 1) * effort.few_edits
        has_runs = self.runs_to_spare(1, effort.confirming_runs) >= samples * effort.sample_runs
        return has_runs and self._sampler.commands < effort.commands

    def _sample(self, changes: Changes, runs: int = 0) -> Sample:
        return self._sampler.sample([changes], runs or self._effort.sample_runs)[0]

    def _values(self, sample: Sample) -> Iterator[tuple[int, OutcomeLimit, float]]:
        for index, (target, tally) in enumerate(zip(self._sampler.targets, sample, strict=True)):
            yield from ((index, limit, mean_of(tally, limit.outcome)) for limit in target.limits)

    def _is_within(self, sample: Sample, margin: float, most_of_range: float = math.inf) -> bool:
        return not any(gap(limit, value, margin, most_of_range) for _, limit, value in self._values(sample))

    def _is_on_target(self, changes: Changes, most_runs: int, strictness: float = 1) -> bool:
        """Plays only as many runs as it takes to tell."""
        effort, runs = self._effort, self._effort.sample_runs
        margin, most_of_range = strictness * self._margin, strictness * _MOST_OF_RANGE
        while True:
            sample = self._sample(changes, runs)
            error = standard_error(runs := sample[0].runs)
            if not self._is_within(sample, margin - 2 * error, most_of_range):
                if changes or not effort.few_edits or not self._is_within(sample, -2 * error):
                    return False
            elif self._is_within(sample, 3 * error):
                return True
            if runs >= most_runs or self._sampler.commands > effort.commands:
                is_untouched = effort.few_edits and not changes  # then it is enough that it keeps its limits
                return self._is_within(sample, 0 if is_untouched else margin, most_of_range)
            runs = min(2 * runs, most_runs)

    def _is_confirmed(self, changes: Changes) -> bool:
        self._sampler.use_fresh_seed()
        if self._effort.few_edits:
            self._sample(changes, self._effort.confirming_runs)
        return self._is_on_target(changes, self._effort.confirming_runs)

    def _needs(self, sample: Sample) -> list[_WorstMiss]:
        """They aim well inside the limits, since the next measurement will differ a little."""
        return [
            _WorstMiss(n, limit, gap(limit, value, 2 * self._margin, 0.45)) for n, limit, value in self._values(sample)
        ]

    def _distance(self, sample: Sample) -> float:
        return sum(abs(each.gap) for each in self._needs(sample))

    def _improved(self, changes: Changes, *, is_stuck: bool) -> Changes | None:
        sample = self._sample(changes)
        pressing = [bool(gap(limit, value, self._margin, _MOST_OF_RANGE)) for _, limit, value in self._values(sample)]
        # Meet the danger limits first: deaths also lower the treasure brought home.
        need, _ = max(
            zip(self._needs(sample), pressing, strict=True),
            key=lambda each: (each[1], each[0].limit.outcome != GOLD, abs(each[0].gap)),
        )
        is_hurried = not self._effort.few_edits or self._sampler.delves > self._effort.delves / 2
        ranked = self._ranked(changes, need, sample[need.target])
        if need.limit.outcome == GOLD:
            moves = [self._gold_move(changes, need, sample[need.target], ranked)]
        elif is_hurried and abs(need.gap) > _FAR * self._effort.few_edits and not self._is_narrow(need):
            moves = [
                self._joint_move(changes, need, ranked, min(max(0.5, abs(need.gap) / _USUAL_SLOPE / 2), _LONGEST_STEP))
            ]
        elif is_stuck:  # several edits may do what none does alone
            moves = [self._joint_move(changes, need, ranked, step) for step in (_LEAST_FIRST_STEP, _LONGEST_STEP)]
        else:
            steps = (self._moved(changes, index, self._step(index, need)) for index, _ in ranked)
            moves = list(islice((each for each in steps if each is not None), _CANDIDATES))
        return self._best_move(changes, need, [each for each in dict.fromkeys(moves) if each != changes])

    def _is_narrow(self, need: _WorstMiss) -> bool:
        """Whether a long step might pass right over the target."""
        return abs(need.gap) < _FAR and is_range(need.limit)

    def _ranked(self, changes: Changes, need: _WorstMiss, tally: Tally) -> list[tuple[int, float]]:
        """The settings that can still move as needed, the likeliest first, each with its blame."""
        weights = {}
        for index, weight in enumerate(blame(self._settings, tally)):
            setting, size = self._settings[index], self._size(changes, index)
            fits = (setting.kind == "treasure") == (need.limit.outcome == GOLD)
            if fits and size * need.direction < 0:  # taking back a part of an edit adds none
                weight = 10 * (weight + 1)
            can_move = size * need.direction < 0 or any((e.size - size) * need.direction > 0 for e in setting.options)
            if fits and weight and can_move:
                weights[index] = weight / 4 ** self._failures[index, need.direction]
        ranked = sorted(weights.items(), key=lambda each: -each[1])
        spare_potions = [each for each in ranked if self._settings[each[0]].kind == "potion"][
            1:
        ]  # one room does as well as another
        return [each for each in ranked if each not in spare_potions]

    def _size(self, changes: Changes, index: int) -> float:
        option = dict(changes).get(index)
        return 0 if option is None else self._settings[index].options[option].size

    def _step(self, index: int, need: _WorstMiss) -> float:
        """A first step is long enough for its effect to show."""
        least = _LEAST_STEP if index in self._slopes else _LEAST_FIRST_STEP
        return need.direction * min(max(least, abs(need.gap) / self._slopes.get(index, _USUAL_SLOPE)), _LONGEST_STEP)

    def _moved(self, changes: Changes, index: int, step: float) -> Changes | None:
        """With the option nearest to that step, or a shorter one if it does not lint. None if there is none."""
        size, others = self._size(changes, index), [each for each in changes if each[0] != index]
        sizes = {(index, n): option.size for n, option in enumerate(self._settings[index].options)}
        ahead = {change: new - size for change, new in (sizes | {(index, -1): 0}).items() if (new - size) * step > 0}
        while ahead:
            change = min(ahead, key=lambda each: abs(ahead[each] - step))
            moved = tuple(sorted([*others, change] if change[1] >= 0 else others))
            if self._sampler.versions.module(moved):
                return moved
            ahead = {other: length for other, length in ahead.items() if abs(length) < abs(ahead[change])}
        self._failures[index, 1 if step > 0 else -1] += _MOST_FAILURES
        return None

    def _joint_move(self, changes: Changes, need: _WorstMiss, ranked: list[tuple[int, float]], step: float) -> Changes:
        """Moves one setting in each of the places that are most to blame."""
        places: set[Place] = set()
        for index, weight in ranked:
            place = self._settings[index].place
            if weight < _LEAST_BLAME * ranked[0][1] and places:
                break
            if place not in places and (moved := self._moved(changes, index, need.direction * step)) is not None:
                changes = moved
                places.add(place)
        return changes

    def _gold_move(self, changes: Changes, need: _WorstMiss, tally: Tally, ranked: list[tuple[int, float]]) -> Changes:
        """Gold adds up, so the change that is needed can be worked out."""
        mean, weights = mean_of(tally, GOLD), blame(self._settings, tally)
        yields = [
            weight * 2 ** self._size(changes, n) * (self._settings[n].kind == "treasure")
            for n, weight in enumerate(weights)
        ]
        brought_home = min(1, max(0.1, mean / (sum(yields) or 1)))
        short = (((need.limit.least or 0) + (need.limit.most or 0)) / 2 - mean) / brought_home
        tolerance = min(abs(short) / 2, ((need.limit.most or 0) - (need.limit.least or 0)) / 6)
        for index, _ in ranked:
            if short * need.direction > tolerance and yields[index]:
                moved = self._moved(changes, index, math.log2(max(0.01, 1 + short / yields[index])))
                if moved is not None:
                    short -= yields[index] * (2 ** (self._size(moved, index) - self._size(changes, index)) - 1)
                    changes = moved
        return changes

    def _best_move(self, changes: Changes, need: _WorstMiss, moves: list[Changes]) -> Changes | None:
        """The best move, found by sampling fewer candidates each round. None if it gains nothing."""
        if not moves:
            return None
        leaders, heats = (
            moves,
            _ELIMINATION_ROUNDS if self._effort.few_edits or len(moves) > 1 else _ELIMINATION_ROUNDS[:1],
        )
        for count, samples in heats:
            leaders = leaders[:count]
            self._sampler.sample([changes, *leaders], samples * self._effort.sample_runs)
            leaders.sort(key=lambda each: self._cost(each) - self._gain(changes, each, need))
        is_better = self._gain(changes, leaders[0], need) > _LEAST_GAIN
        for move in moves:
            self._learn(changes, move, need, is_rejected=not is_better and move == leaders[0])
        return leaders[0] if is_better else None

    def _cost(self, changes: Changes) -> float:
        sizes = [self._size(changes, index) for index, _ in changes]
        return _EDIT_COST * len(sizes) + _DOUBLING_COST * sum(each * each for each in sizes)

    def _progress(self, changes: Changes, move: Changes, need: _WorstMiss) -> float:
        """How far the move takes the rate in the needed direction.

        In a few hundred runs that is mostly noise. Deaths for each room reached are steadier, and go with it.
        """
        old, new = (self._sample(each)[need.target] for each in (changes, move))
        start, end = (position(need.limit, mean_of(each, need.limit.outcome)) for each in (old, new))
        measured = (end - start) * math.copysign(1, need.gap)
        if need.limit.outcome == GOLD:
            return measured
        implied = need.direction * _RATE_PER_DANGER * math.log(_danger(new) / _danger(old))
        trust = max(
            new.runs / (new.runs + _RUNS_FOR_EQUAL_TRUST), 1 - (standard_error(new.runs) * 2 / (measured or 1e-9)) ** 2
        )
        return trust * measured + (1 - trust) * implied

    def _gain(self, changes: Changes, move: Changes, need: _WorstMiss) -> float:
        """Progress past the target counts against it, as does missing other limits by more."""
        old, new = (
            sum(
                abs(each.gap)
                for each in self._needs(self._sample(version))
                if (each.target, each.limit) != (need.target, need.limit)
            )
            for version in (changes, move)
        )
        progress = self._progress(changes, move, need)
        excess = max(0, progress - abs(need.gap))
        return progress - excess * (1.6 if is_range(need.limit) else 1) - max(0, new - old)

    def _learn(self, changes: Changes, move: Changes, need: _WorstMiss, *, is_rejected: bool) -> None:
        progress, indexes = self._progress(changes, move, need), {index for index, _ in {*changes} ^ {*move}}
        is_clear = progress > 1.5 * standard_error(self._sample(move)[0].runs)
        for index in indexes:
            if is_clear and len(indexes) == 1:
                self._slopes[index] = progress / abs(self._size(move, index) - self._size(changes, index))
            self._failures[index, need.direction] += not is_clear and (is_rejected or progress <= _LEAST_GAIN)

    def _pruned(self, changes: Changes) -> Changes:
        """Without the edits that later ones have made needless."""
        effort = self._effort
        while changes and effort.few_edits:
            shorter = [each for each in without_each(changes) if self._sampler.versions.module(each)]
            runs = min(4 * effort.sample_runs, self.runs_to_spare(2 * len(changes) + 3, effort.confirming_runs))
            if not shorter or runs < effort.sample_runs:
                break
            whole, *samples = self._sampler.sample([changes, *shorter], runs)
            distance, best = min(zip(map(self._distance, samples), shorter, strict=True))
            if distance > self._distance(whole) + _EDIT_COST:
                break
            if self._is_within(whole, 0) and not self._is_on_target(best, 2 * runs, 1.4):
                break
            changes = best
        return changes


def _danger(tally: Tally) -> float:
    return (tally.causes.total() + 0.1 * tally.runs) / (tally.rooms.total() + tally.runs)


def without_each(changes: Changes) -> list[Changes]:
    return [changes[:n] + changes[n + 1 :] for n in range(len(changes))]
