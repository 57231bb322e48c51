from collections.abc import Iterator
from random import Random

Input = dict[str, object]


def ends_of_the_line(rng: Random) -> Iterator[Input]:
    for n, k in ((0, 0), (7, 7), (0, 1), (1, 0), (0, 100_000), (100_000, 0), (50_001, 100_000)):
        yield {"n": n, "k": k}


def overshoot(rng: Random) -> Input:
    """The quickest way passes K and steps back."""
    return {"n": 1, "k": 2**16 - 1}


def far_ahead(rng: Random, size: int) -> Input:
    k = rng.randint(0, min(10 * size * size, 100_000))
    return {"n": rng.randint(0, k // 3), "k": k}
