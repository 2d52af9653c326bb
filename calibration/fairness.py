"""Whether a die's recorded throws look fair, by Pearson's chi-squared test."""

import math
from collections.abc import Sequence

from msgspec import Struct

THROWS_A_SIDE = 10
"""Fewer than this, and only a grossly loaded die could be told from a fair one."""
SUSPICIOUS = 0.01


class Fairness(Struct, frozen=True):
    counts: tuple[int, ...]
    p: float | None
    """How often a fair die would look at least this uneven. None with too few throws."""

    @property
    def verdict(self) -> str:
        throws, needed = sum(self.counts), THROWS_A_SIDE * len(self.counts)
        if self.p is None:
            return f"Too few throws to judge: {throws} of the {needed} that it takes."
        if self.p < SUSPICIOUS:
            odds = "less than once in 10,000 times" if self.p < 1e-4 else f"once in {1 / self.p:,.0f} times"
            return f"It looks uneven. In {throws} throws, a fair die would be this uneven {odds}."
        # Three standard errors of one side's count, as a share of that count.
        blind = 300 * math.sqrt((len(self.counts) - 1) / throws)
        return (
            f"No sign of bias in {throws} throws. A side that is favoured by less than {blind:.0f}% would not show yet."
        )


def judge(counts: Sequence[int]) -> Fairness:
    expected = sum(counts) / len(counts)
    if expected < THROWS_A_SIDE:
        return Fairness(tuple(counts), None)
    return Fairness(tuple(counts), _tail(sum((each - expected) ** 2 for each in counts) / expected, len(counts) - 1))


def _tail(chi_squared: float, freedom: int) -> float:
    """Exact for whole degrees of freedom, by the recurrence of the incomplete gamma function."""
    half, order = chi_squared / 2, freedom % 2 / 2
    total = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    while order < freedom / 2:
        total += math.exp(order * math.log(half or 1e-300) - half - math.lgamma(order + 1))
        order += 1
    return min(1.0, total)
