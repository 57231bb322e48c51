from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def tight_fits(rng: Random) -> Iterator[Input]:
    yield {"k": 1, "items": [(2, 5)]}
    yield {"k": 100_000, "items": [(100_000, 1000)]}
    yield {"k": 10, "items": [(6, 7), (5, 5), (5, 5), (1, 0)]}


def everything_fits(rng: Random) -> Input:
    return {"k": 100_000, "items": [(1000, 1000)] * 100}


def half_fits(rng: Random, size: int) -> Input:
    weights = [rng.randint(1, min(20 * size, 4000)) for _ in range(min(size + 2, 100))]
    items = [(weight, rng.randint(0, 1000)) for weight in weights]
    return {"k": min(sum(weights) // 2, 100_000), "items": items}


def most_subsets(rng: Random) -> Input:
    return half_fits(rng, 200)
