from itertools import pairwise
from random import Random

Input = dict[str, object]


def one_edge(rng: Random) -> Input:
    return {"n": 2, "edge": [(2, 1)]}


def triangle(rng: Random) -> Input:
    return {"n": 3, "edge": [(1, 2), (2, 3), (3, 1)]}


def longest_path(rng: Random) -> Input:
    return {"n": 20_000, "edge": list(pairwise(range(20_000, 0, -1)))}


def diamonds(rng: Random) -> Input:
    """The number of shortest paths doubles at every layer of two nodes."""
    layers = [[1], *([node, node + 1] for node in range(2, 120, 2))]
    return {"n": 119, "edge": [(a, b) for near, far in pairwise(layers) for a in near for b in far]}
