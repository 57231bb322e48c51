from collections.abc import Iterator
from random import Random

Input = dict[str, object]
TALLEST = 10**9


def all_the_wood(rng: Random) -> Iterator[Input]:
    yield {"m": 1, "heights": [1]}
    yield {"m": 2 * TALLEST, "heights": [TALLEST, 0, TALLEST]}


def never_exactly_m(rng: Random) -> Iterator[Input]:
    yield {"m": 4, "heights": [5, 5, 5]}
    yield {"m": 1, "heights": [TALLEST, TALLEST]}


def sum_passes_32_bits(rng: Random) -> Input:
    """Halfway up, and at 2^29, the wood is a multiple of 2^32."""
    return {"m": 2 * TALLEST, "heights": [TALLEST] * 2**12}


def most_trees(rng: Random) -> Input:
    return {"m": 2 * TALLEST, "heights": rng.choices(range(TALLEST), k=10**6)}
