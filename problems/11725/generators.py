from itertools import pairwise
from random import Random

Input = dict[str, object]
N = 100_000


def child_before_parent(rng: Random) -> Input:
    return {"edges": [(2, 3), (3, 4), (4, 1)]}


def one_path(rng: Random) -> Input:
    edges = list(pairwise([1, *rng.sample(range(2, N + 1), N - 1)]))
    rng.shuffle(edges)
    return {"edges": edges}


def star(rng: Random) -> Input:
    return {"edges": [(leaf, 1000) for leaf in range(1, 1000)]}
