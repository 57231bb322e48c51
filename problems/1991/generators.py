from collections.abc import Iterator
from itertools import pairwise
from random import Random

Input = dict[str, object]


def only_the_root(rng: Random) -> Input:
    return {"nodes": [(1, 0, 0)]}


def one_path(rng: Random) -> Iterator[Input]:
    path = list(pairwise([1, *rng.sample(range(2, 27), 25), 0]))
    yield {"nodes": [(node, child, 0) for node, child in path]}
    yield {"nodes": [(node, 0, child) for node, child in path]}
