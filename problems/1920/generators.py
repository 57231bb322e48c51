from collections.abc import Iterator
from random import Random

Input = dict[str, object]
LOW, HIGH = -(2**31), 2**31 - 1


def extremes(rng: Random) -> Iterator[Input]:
    yield {"numbers": [5], "queries": [4, 5, 6, 0, 5]}
    yield {"numbers": [HIGH, -1, LOW, 1, 1], "queries": [LOW, LOW + 1, 0, 1, HIGH - 1, HIGH]}


def half_present(rng: Random, size: int) -> Input:
    count = min(size, 1000)
    pool = [rng.randint(LOW, HIGH) for _ in range(2 * count)]
    return {"numbers": pool[:count], "queries": rng.sample(pool, count)}


def longest_searches(rng: Random) -> Input:
    pool = [rng.randint(LOW, HIGH) for _ in range(190_000)]
    return {"numbers": pool[:100_000], "queries": pool[-100_000:]}
