"""Chance, which is handed in from outside, and the draws that random play makes with it."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Protocol, TypeVar

T = TypeVar("T")


class Chance(Protocol):
    """`random.Random` is one."""

    def random(self) -> float: ...


def one_of(chance: Chance, items: Sequence[T]) -> T:
    return items[int(chance.random() * len(items))]


def weighted(chance: Chance, items: Sequence[T], weights: Iterable[float]) -> T:
    bounds = list(accumulate(weights))
    return items[bisect(bounds, chance.random() * bounds[-1], 0, len(bounds) - 1)]
