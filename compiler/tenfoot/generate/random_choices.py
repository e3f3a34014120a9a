"""Random choices from an engine dice stream, which gives the same results on every machine and Python version."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tenfoot_engine.model.dice import Chance
from tenfoot_engine.rules.dice_streams import DiceStream

T = TypeVar("T")


class Rng:
    def __init__(self, seed: int, purpose: str) -> None:
        self.stream = DiceStream(seed, purpose)

    def between(self, low: int, high: int) -> int:
        return low + self.stream.roll_die(high - low + 1) - 1

    def happens(self, chance: Chance | None) -> bool:
        return chance is not None and self.stream.roll_die(chance.sides) <= chance.needed

    def one_in(self, sides: int) -> bool:
        return self.stream.roll_die(sides) == 1

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.stream.roll_die(len(choices)) - 1]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return list(weights)[self.stream.weighted_index(list(weights.values()))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.stream.roll_die(len(left)) - 1) for _ in things]
