from collections.abc import Iterable
from itertools import pairwise
from random import Random

Input = dict[str, object]


def _cabled(n: int, cables: Iterable[tuple[int, int]]) -> Input:
    computers = [[int(i == j) for j in range(n)] for i in range(n)]
    for i, j in cables:
        computers[i][j] = computers[j][i] = 1
    return {"computers": computers}


def no_cables(rng: Random) -> Input:
    return _cabled(200, [])


def joined_late(rng: Random) -> Input:
    """Two groups form first, and a later cable joins them."""
    return _cabled(4, [(0, 3), (1, 2), (2, 3)])


def shuffled_chain(rng: Random) -> Input:
    return _cabled(200, pairwise(rng.sample(range(200), 200)))


def sparse(rng: Random, size: int) -> Input:
    n = min(size + 1, 200)
    return _cabled(n, [(rng.randrange(n), rng.randrange(n)) for _ in range(rng.randint(1, n))])
