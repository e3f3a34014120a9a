"""Seeded dice that give the same results on every machine, Python version and build."""

from hashlib import blake2b
from typing import Final, TypeVar

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.tables import TableRow

T = TypeVar("T")

_BLOCK: Final = 64  # bytes in a digest
_BYTE: Final = 256  # the number of possible byte values


class DiceStream:
    """A random stream for one purpose: BLAKE2 of the seed, the name and a counter, read a byte at a time.

    Seeding `random.Random` costs about as much as a round of battle. This costs nothing until it is used, and its
    whole state is its name and the number of bytes drawn.
    """

    def __init__(self, seed: int, name: str) -> None:
        self.seed = seed
        self.name = name
        self._blocks = 0
        self._block = b""
        self._offset = _BLOCK

    @property
    def drawn(self) -> int:
        """The number of bytes drawn so far."""
        return (self._blocks - 1) * _BLOCK + self._offset

    def seek(self, drawn: int) -> None:
        self._blocks = drawn // _BLOCK
        self._refill()
        self._offset = drawn % _BLOCK

    def roll_die(self, sides: int) -> int:
        if sides > _BYTE:
            return self._large_die(sides)
        while True:
            at = self._offset
            if at == _BLOCK:
                self._refill()
                at = 0
            byte = self._block[at]
            self._offset = at + 1
            face = byte % sides
            if byte - face + sides <= _BYTE:  # the last, partial run of faces would favour the low ones
                return face + 1

    def roll_total(self, dice: Dice) -> int:
        """Roll and return only the total, without recording each die."""
        total, sides = dice.bonus, dice.sides
        for _ in range(dice.count):
            total += self.roll_die(sides)
        return total * dice.times

    def weighted_index(self, weights: list[int]) -> int:
        """Pick a random index, with probability proportional to its weight."""
        left = self.roll_die(sum(weights))
        index = 0
        while left > weights[index]:
            left -= weights[index]
            index += 1
        return index

    def pick(self, choices: list[T]) -> T:
        return choices[self.roll_die(len(choices)) - 1]

    def pick_row(self, rows: tuple[TableRow, ...]) -> TableRow:
        return rows[self.weighted_index([row.weight for row in rows])]

    def _large_die(self, sides: int) -> int:
        while True:
            face, faces = 0, 1
            while faces < sides:
                face = face * _BYTE + self.roll_die(_BYTE) - 1
                faces *= _BYTE
            if face < faces - faces % sides:
                return face % sides + 1

    def _refill(self) -> None:
        self._block = blake2b(f"{self.seed}/{self.name}/{self._blocks}".encode()).digest()
        self._blocks += 1
        self._offset = 0
