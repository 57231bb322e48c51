from collections.abc import Iterator
from random import Random

Input = dict[str, object]
TOP = 10**9


def one_sign(rng: Random) -> Iterator[Input]:
    yield {"values": [TOP - 1, TOP]}
    yield {"values": [-TOP, 1 - TOP, 2 - TOP]}


def tempting_to_use_twice(rng: Random) -> Input:
    return {"values": [-100, 1, 50]}


def tied_pairs(rng: Random) -> Input:
    return {"values": [-TOP, -7, 7, TOP]}


def no_exact_zero(rng: Random) -> Input:
    """Every value is 1 more than a multiple of 4, so no search can stop early."""
    return {"values": sorted(rng.sample(range(1 - TOP, TOP, 4), 100_000))}
