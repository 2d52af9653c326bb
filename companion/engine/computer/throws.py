"""The ways in which a roll can fall, few enough to search."""

from bisect import bisect
from collections import Counter
from functools import lru_cache
from itertools import accumulate

from ..dice import Faces, Pool, ways
from ..prompts import Roll


@lru_cache(maxsize=1024)
def throws(pool: Pool, most: int) -> tuple[tuple[Roll, float], ...]:
    """One roll for each score, with its exact chance. With more scores than `most`, the middles of equal shares."""
    counts = ways(pool)
    scores, total = sorted(counts), sum(counts.values())
    if len(scores) <= most:
        chances = {score: counts[score] / total for score in scores}
    else:
        bounds = list(accumulate(counts[score] / total for score in scores))
        middles = Counter(scores[bisect(bounds, (share + 0.5) / most)] for share in range(most))
        chances = {score: shares / most for score, shares in middles.items()}
    faces = _faces_by_score(pool)
    return tuple((Roll(pool.die, faces[score]), chance) for score, chance in chances.items())


def _faces_by_score(pool: Pool) -> dict[int, Faces]:
    found: dict[int, Faces] = {0: ()}
    for _ in range(pool.size):
        found = {score + pool.worth(side): (*faces, side) for score, faces in found.items() for side in pool.die.values}
    return found
