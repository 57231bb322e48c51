from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

Input = dict[str, object]


def first_is_alone(rng: Random) -> Iterator[Input]:
    yield {"n": 1, "links": []}
    yield {"n": 3, "links": [(2, 3)]}


def every_pair(rng: Random) -> Input:
    return {"n": 100, "links": list(combinations(range(1, 101), 2))}


def chain_from_the_far_end(rng: Random) -> Input:
    """Every link points towards computer 1, and the one that touches it comes last."""
    return {"n": 100, "links": list(pairwise(range(100, 0, -1)))}


def few_links(rng: Random, size: int) -> Input:
    """About one link a computer, so that some are spared."""
    n = min(size + 2, 100)
    return {"n": n, "links": rng.sample(list(combinations(range(n, 0, -1), 2)), n - 1)}
