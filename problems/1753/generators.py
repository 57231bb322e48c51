from itertools import pairwise
from random import Random

Input = dict[str, object]
N = 20_000


def parallel_edges(rng: Random) -> Input:
    edges = [(2, 1, 3), (2, 1, 9), (1, 3, 9), (1, 3, 3), (3, 2, 1), (4, 2, 1)]
    return {"n": 4, "start": 2, "edges": edges}


def late_shortcut(rng: Random) -> Input:
    return {"n": 5, "start": 1, "edges": [(1, 2, 9), (1, 3, 1), (3, 4, 1), (4, 2, 1), (2, 5, 1)]}


def longest_path(rng: Random) -> Input:
    """Listed from its far end, so a pass over all the edges gets one vertex further."""
    path = rng.sample(range(1, N + 1), N)
    edges = [(u, v, 10) for v, u in pairwise(path) for _ in range(10)]
    return {"n": N, "start": path[-1], "edges": edges}


def doubling_detours(rng: Random) -> Input:
    """Each edge has a detour that is cheaper, and slow to find for a wrongly ordered heap."""
    edges = []
    for u in range(1, N // 2):
        edges += [(u, u + 1, rng.randint(3, 10)), (u, N - u + 1, 1), (N - u + 1, u + 1, 1)]
    return {"n": N, "start": 1, "edges": edges}
