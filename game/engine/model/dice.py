"""Chance that can be repeated and saved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

T = TypeVar("T")
MASK = 0xFFFFFFFF


def _scramble(bits: int) -> int:
    """Spread every bit of a 32-bit number over all the others (MurmurHash3's finishing step)."""
    bits = (bits ^ bits >> 16) * 0x85EBCA6B & MASK
    bits = (bits ^ bits >> 13) * 0xC2B2AE35 & MASK
    return bits ^ bits >> 16


@dataclass
class Dice:
    """A random generator of our own, so that a seed deals alike in every Python and every release."""

    counter: int
    """The whole state: a save needs only this number."""

    @classmethod
    def seeded(cls, seed: int) -> Self:
        """Dice for a seed. Neighbouring seeds give unrelated throws."""
        return cls(_scramble(seed & MASK ^ _scramble(seed >> 32 & MASK)))

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        self.counter = (self.counter + 0x9E3779B9) & MASK
        return _scramble(self.counter) / (MASK + 1)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return int(self.fraction() * limit)

    def between(self, low: float, high: float) -> float:
        """A number from `low` up to `high`."""
        return low + self.fraction() * (high - low)

    def chance(self, probability: float) -> bool:
        """True with the given probability."""
        return self.fraction() < probability

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, each as likely as the next."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a random order (the Fisher-Yates shuffle)."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
