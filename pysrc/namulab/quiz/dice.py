"""Small seeded draws, one after another, in plain Python numbers."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

from namulab.base import seeded

Item = TypeVar("Item")


def _draws(seed: int, purpose: str) -> Iterator[float]:
    for batch in count():
        yield from seeded.uniform(128, seed, f"quiz {purpose} {batch}").tolist()


class Dice:
    def __init__(self, seed: int, purpose: str) -> None:
        self._draws = _draws(seed, purpose)

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(next(self._draws) * (high - low + 1))

    def rolls(self, count: int, low: int, high: int) -> list[int]:
        return [self.roll(low, high) for _ in range(count)]

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.roll(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: next(self._draws))

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        """Different whole numbers from `low` to `high`, ascending."""
        return sorted(self.shuffled(range(low, high + 1))[:count])
