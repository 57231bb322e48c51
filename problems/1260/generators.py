from itertools import pairwise
from random import Random

Input = dict[str, object]


def start_has_no_edge(rng: Random) -> Input:
    return {"n": 3, "start": 2, "edges": [(1, 3)]}


def repeated_edges(rng: Random) -> Input:
    return {"n": 10, "start": 1, "edges": [(1, 10), (10, 1), (1, 2), (2, 1), (1, 2), (2, 3)]}


def last_vertex(rng: Random) -> Input:
    return {"n": 1000, "start": 1000, "edges": [(999, 1000)]}


def one_path(rng: Random) -> Input:
    path = rng.sample(range(1, 1001), 1000)
    return {"n": 1000, "start": path[0], "edges": list(pairwise(path))}
